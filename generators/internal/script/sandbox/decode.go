package sandbox

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/delvepress/delvepress/adventure"
)

const (
	maxList  = 10_000
	maxDepth = 32
	// maxAdded bounds the new text in one thing, which might hold one long string thousands of times.
	maxAdded = 4 * maxText
)

// decoder reads tables back into Go values.
type decoder struct {
	*call
	path    []string
	parents []*lua.LTable
	added   int
}

// decode overwrites a thing with a table. It writes through none of the thing's slices and pointers, so a shallow copy
// keeps the original safe. The old values serve to leave what is unchanged exactly as it was.
func decode[T any](c *call, name string, table lua.LValue, thing *T) error {
	return (&decoder{call: c}).value(name, table, reflect.ValueOf(thing).Elem())
}

// fault puts the path in hand before an error.
func (d *decoder) fault(separator string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s%s%w", strings.Join(d.path, ""), separator, err)
}

func (d *decoder) value(step string, from lua.LValue, to reflect.Value) error {
	d.path = append(d.path, step)
	defer func() { d.path = d.path[:len(d.path)-1] }()
	if err := d.allowance.spend(4); err != nil {
		return err
	}
	if from == lua.LNil {
		to.SetZero()
		return nil
	}
	switch special := to.Addr().Interface().(type) {
	case *adventure.Money:
		gp, err := number(from, 0, maxNumber)
		*special = adventure.Money(math.Round(gp * float64(adventure.GP)))
		return d.fault(" ", err)
	case *adventure.Direction:
		if plainText(from) == special.String() {
			return nil
		}
		return d.fault(": ", special.UnmarshalText([]byte(plainText(from))))
	case *adventure.Cell:
		return d.fault(" ", decodeCell(from, special))
	}
	switch to.Kind() {
	case reflect.Pointer:
		fresh := reflect.New(to.Type().Elem())
		if !to.IsNil() {
			fresh.Elem().Set(to.Elem())
		}
		to.Set(fresh)
		return d.value("", from, fresh.Elem())
	case reflect.Struct:
		return d.record(from, to)
	case reflect.Slice:
		return d.list(from, to)
	default:
		return d.fault(" ", d.scalar(step, from, to))
	}
}

func (d *decoder) scalar(step string, from lua.LValue, to reflect.Value) error {
	switch to.Kind() {
	case reflect.Int:
		if from == lua.LNumber(to.Int()) {
			return nil
		}
		low, high := limits(step)
		n, err := number(from, low, high)
		to.SetInt(int64(roundDown(n)))
		return err
	case reflect.Bool:
		truth, ok := from.(lua.LBool)
		if !ok {
			return fmt.Errorf("must be true or false, not %s", describe(from))
		}
		to.SetBool(bool(truth))
	case reflect.String:
		text, ok := from.(lua.LString)
		if !ok {
			return fmt.Errorf("must be text, not %s", describe(from))
		}
		if string(text) == to.String() {
			return nil
		}
		if d.added += len(text); d.added > maxAdded {
			return fmt.Errorf("is too much: a hook adds at most %d KB of text", maxAdded>>10)
		}
		to.SetString(string(text))
		return checkText(string(text))
	default:
	}
	return nil
}

// limits gives the range of a whole number by its field.
func limits(step string) (low, high float64) {
	switch step {
	case ".ac", ".weak_ac", ".thac0":
		return -100, 100
	case ".elevation":
		return -maxNumber, maxNumber
	case ".count", ".nearby", ".number", ".charges":
		return 0, maxList
	}
	return 0, maxNumber
}

func decodeCell(from lua.LValue, to *adventure.Cell) error {
	if pair, err := items(from); err == nil && len(pair) == 2 {
		x, badX := number(pair[0], -maxNumber, maxNumber)
		y, badY := number(pair[1], -maxNumber, maxNumber)
		if badX == nil && badY == nil {
			*to = adventure.Cell{X: roundDown(x), Y: roundDown(y)}
			return nil
		}
	}
	return errors.New("must be a square of the map, such as { 12, 7 }")
}

func (d *decoder) record(from lua.LValue, to reflect.Value) error {
	table, ok := from.(*lua.LTable)
	switch {
	case !ok:
		return d.fault(" ", fmt.Errorf("must be a table in { }, not %s", describe(from)))
	case slices.Contains(d.parents, table):
		return d.fault(" ", errors.New("contains itself"))
	case len(d.parents) == maxDepth:
		return d.fault(" ", errors.New("is nested too deeply"))
	}
	d.parents = append(d.parents, table)
	defer func() { d.parents = d.parents[:len(d.parents)-1] }()
	fields := d.fields.of(to.Type())
	if err := knownKeys(table, fields.names); err != nil {
		return d.fault(": ", err)
	}
	for i, name := range fields.names {
		if err := d.value("."+name, table.RawGetString(name), to.FieldByIndex(fields.indexes[i])); err != nil {
			return err
		}
	}
	if group, ok := to.Addr().Interface().(*adventure.Group); ok && len(group.HP) == 0 {
		// The generator will roll it, so it costs what gen.monster would.
		if err := d.allowance.spend(rulesCost + creatureCost*group.Count); err != nil {
			return d.fault(" ", errors.New("makes too many monsters"))
		}
	}
	return d.fault(" ", checkPart(to))
}

func (d *decoder) list(from lua.LValue, to reflect.Value) error {
	values, err := items(from)
	switch {
	case err != nil:
		return d.fault(" ", err)
	case len(values) > max(maxList, to.Len()):
		return d.fault(" ", fmt.Errorf("has %d items, and the limit is %d", len(values), maxList))
	case len(values) == 0:
		if to.Len() > 0 {
			to.SetZero()
		}
		return nil
	}
	fresh := reflect.MakeSlice(to.Type(), len(values), len(values))
	reflect.Copy(fresh, to)
	to.Set(fresh)
	for i, value := range values {
		if err := d.value(fmt.Sprintf("[%d]", i+1), value, fresh.Index(i)); err != nil {
			return err
		}
	}
	return nil
}
