// Package dice has dice expressions and the named streams that they are rolled on.
package dice

import (
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
	"slices"
)

// Stream is a source of rolls that depends only on a seed and a path. It uses integers alone, so it is the same on
// every system. It is not safe for concurrent use.
type Stream struct {
	key   uint64
	state uint64
}

// NewStream returns the root stream of a seed.
func NewStream(seed string) *Stream {
	return (&Stream{}).At(seed)
}

// At returns the stream named path below s. What has been drawn from s makes no difference to it.
func (s *Stream) At(path string) *Stream {
	var buffer [64]byte
	sum := sha256.Sum256(append(binary.BigEndian.AppendUint64(buffer[:0], s.key), path...))
	return keyed(binary.BigEndian.Uint64(sum[:]))
}

// Fork returns a new stream for the price of one draw, however much is then drawn from it.
func (s *Stream) Fork() *Stream {
	return keyed(s.next())
}

func keyed(key uint64) *Stream {
	return &Stream{key: key, state: key}
}

// next is SplitMix64. It is spelt out because stored seeds must outlive any change to the standard library.
func (s *Stream) next() uint64 {
	s.state += 0x9e3779b97f4a7c15
	z := s.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1, or 0 if there is none.
func (s *Stream) Below(n int) int {
	high, _ := bits.Mul64(s.next(), uint64(max(n, 1)))
	return int(high)
}

// Between returns a number from low to high inclusive.
func (s *Stream) Between(low, high int) int {
	return low + s.Below(high-low+1)
}

// Chance is true n times in of.
func (s *Stream) Chance(n, of int) bool {
	return s.Below(of) < n
}

// Pick returns one of choices with equal odds, or the zero value if there are none.
func Pick[T any](s *Stream, choices []T) T {
	if len(choices) == 0 {
		var none T
		return none
	}
	return choices[s.Below(len(choices))]
}

// Shuffled returns a copy of cards in a random order.
func Shuffled[T any](s *Stream, cards []T) []T {
	deck := make([]T, len(cards))
	for i, card := range cards {
		j := s.Below(i + 1)
		deck[i] = deck[j]
		deck[j] = card
	}
	return deck
}

// Preferring returns the things to pick from: those that pass a test, or all of them if none does.
func Preferring[T any](things []T, test func(T) bool) []T {
	if passed := slices.DeleteFunc(slices.Clone(things), func(thing T) bool { return !test(thing) }); len(passed) > 0 {
		return passed
	}
	return things
}
