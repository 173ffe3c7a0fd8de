// Package fingerprint tells whether two drawings are the same without holding both. It reads every field by reflection,
// so a shape that gains one needs no change here.
package fingerprint

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"hash"
	"math"
	"reflect"

	"github.com/delvepress/delvepress/render/internal/ink"
)

// Of returns a name that other values share only if they are equal, field by field and through pointers.
func Of(values ...any) string {
	name, _ := Weighed(values...)
	return name
}

// Weighed is Of, and also says about how many bytes the values hold. They must have no map, function or channel.
func Weighed(values ...any) (name string, weight int) {
	r := reader{hash: sha256.New(), buffer: make([]byte, 0, 2*batch), seen: map[uintptr]uint64{}}
	r.read(reflect.ValueOf(values))
	r.flush()
	return hex.EncodeToString(r.hash.Sum(nil)[:12]), r.weight
}

// batch is how many bytes are hashed at once.
const batch = 2 << 10

type reader struct {
	hash   hash.Hash
	buffer []byte
	weight int
	seen   map[uintptr]uint64 // the pointers so far, counted from 1, since a map has many of each symbol
}

func (r *reader) flush() {
	r.hash.Write(r.buffer)
	r.weight, r.buffer = r.weight+len(r.buffer), r.buffer[:0]
}

func (r *reader) whole(n uint64) { r.buffer = binary.AppendUvarint(r.buffer, n) }

func (r *reader) float(x float64) {
	r.buffer = binary.LittleEndian.AppendUint64(r.buffer, math.Float64bits(x))
}

func (r *reader) text(s string) {
	r.whole(uint64(len(s)))
	r.buffer = append(r.buffer, s...)
}

func (r *reader) read(v reflect.Value) {
	switch kind := v.Kind(); {
	case v.CanFloat():
		r.float(v.Float())
	case v.CanUint():
		r.whole(v.Uint())
	case v.CanInt():
		r.buffer = binary.AppendVarint(r.buffer, v.Int())
	case kind == reflect.String:
		r.text(v.String())
	case kind == reflect.Struct:
		for i := range v.NumField() {
			r.read(v.Field(i))
		}
	case kind == reflect.Slice, kind == reflect.Array:
		r.list(v)
	case v.IsZero(): // false or nil
		r.whole(0)
	case kind == reflect.Bool:
		r.whole(1)
	case kind == reflect.Interface:
		r.text(v.Elem().Type().String())
		r.read(v.Elem())
	case kind == reflect.Pointer:
		r.pointer(v)
	default:
		panic("a drawing cannot hold a " + v.Type().String())
	}
}

func (r *reader) pointer(v reflect.Value) {
	if n, isKnown := r.seen[v.Pointer()]; isKnown {
		r.whole(n)
		return
	}
	r.seen[v.Pointer()] = uint64(len(r.seen)) + 1
	r.whole(r.seen[v.Pointer()])
	r.read(v.Elem())
}

func (r *reader) list(v reflect.Value) {
	if r.whole(uint64(v.Len())); len(r.buffer) > batch { //nolint:gosec // A length is never negative.
		r.flush()
	}
	switch {
	case v.Type() == reflect.TypeFor[[]byte]():
		r.buffer = append(r.buffer, v.Bytes()...)
	case v.Type() == reflect.TypeFor[[]ink.Point]() && v.CanInterface(): // which are most of a map
		points, _ := reflect.TypeAssert[[]ink.Point](v)
		for _, p := range points {
			r.float(p.X)
			r.float(p.Y)
		}
	default:
		for i := range v.Len() {
			r.read(v.Index(i))
		}
	}
}
