package terrain

import (
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
)

// hexSpan is the distance between neighbouring hexes, in the units of hex.Position.
const hexSpan = 14

// field is smooth integer noise from 0 to 1000, with lumps about so many hexes across and finer ones upon them.
type field struct{ salt, across int }

func newField(roll *dice.Stream, across int) field { return field{roll.Below(1 << 30), across} }

func (f field) at(h hex.Hex) int {
	x, y := h.Position()
	span := f.across * hexSpan
	return (4*f.octave(x, y, span) + 2*f.octave(x, y, span/2) + f.octave(x, y, span/4)) / 7
}

func (f field) octave(x, y, span int) int {
	x, y = x+f.salt%97, y+f.salt%89
	dx, dy := (x%span+span)%span, (y%span+span)%span // never negative, even west of 01
	col, row := (x-dx)/span, (y-dy)/span
	corner := func(i, j int) int {
		h := uint64(col+i)*0x9e3779b97f4a7c15 ^ uint64(row+j)*0xc2b2ae3d27d4eb4f ^ uint64(f.salt+span)*0x165667b19e3779f9
		h = (h ^ h>>31) * 0xbf58476d1ce4e5b9
		return int((h ^ h>>29) % 1001)
	}
	blend := func(a, b, along int) int { return a + (b-a)*along*along*(3*span-2*along)/(span*span*span) }
	return blend(blend(corner(0, 0), corner(1, 0), dx), blend(corner(0, 1), corner(1, 1), dx), dy)
}
