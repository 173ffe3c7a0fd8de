package draw

import (
	"math"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// Noise is a number from 0 to 1 that depends only on a place, so that one part of a map never changes another.
func Noise(c adventure.Cell, salt int) float64 {
	h := uint64(c.X)*0x9e3779b97f4a7c15 ^ uint64(c.Y)*0xc2b2ae3d27d4eb4f ^ uint64(salt)*0x165667b19e3779f9
	h = (h ^ h>>31) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>29) * 0x94d049bb133111eb
	return float64(h>>40) / (1 << 24)
}

// PointNoise is noise for any place on the page.
func PointNoise(at ink.Point, salt int) float64 {
	return Noise(adventure.Cell{X: int(math.Round(at.X * 37)), Y: int(math.Round(at.Y * 37))}, salt)
}
