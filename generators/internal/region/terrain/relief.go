package terrain

import (
	"github.com/delvepress/delvepress/generators/internal/plane"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
)

// Relief is a lie of the land that our own world does not have. The empty one is ours.
type Relief string

// The reliefs.
const (
	Craters Relief = "craters" // rings of heights round sunken floors
	Cones   Relief = "cones"   // lone peaks, far apart
	Shards  Relief = "shards"  // plates, with gulfs between them
	Bands   Relief = "bands"   // long ridges and troughs, side by side
	Rings   Relief = "rings"   // ridges round one centre
	Lattice Relief = "lattice" // square blocks, parted by trenches
)

// Reliefs returns them all.
func Reliefs() []Relief { return []Relief{Craters, Cones, Shards, Bands, Rings, Lattice} }

// Heights returns a height for any hex, from about 0 to 1000. It goes by the stream and the hex alone, so land that is added
// later carries the pattern on. It is nil for our own relief.
func (relief Relief) Heights(roll *dice.Stream) func(hex.Hex) int {
	grain, scatter := newField(roll, 4), newField(roll, 1)
	middleX, middleY := hexSpan*roll.Between(4, 13), hexSpan*roll.Between(4, 11)
	slant := roll.Between(-8, 8)
	var shape func(x, y int) int
	switch relief {
	case Craters:
		shape = func(x, y int) int {
			near, _ := scatter.nearest(x, y, 9*hexSpan)
			if off := near - 3*hexSpan; off < 0 {
				return 1000 + 26*off
			}
			return max(1000-36*(near-3*hexSpan), 420)
		}
	case Cones:
		shape = func(x, y int) int {
			near, _ := scatter.nearest(x, y, 7*hexSpan)
			return max(1100-20*near, 0)
		}
	case Shards:
		shape = func(x, y int) int {
			near, next := scatter.nearest(x, y, 7*hexSpan)
			return min(22*(next-near), 1100)
		}
	case Bands:
		shape = func(x, y int) int { return ridged(y+middleY+x*slant/10, 7*hexSpan) }
	case Rings:
		shape = func(x, y int) int { return ridged(plane.Point{X: x - middleX, Y: y - middleY}.Length(), 6*hexSpan) }
	case Lattice:
		shape = func(x, y int) int { return min(ridged(x+middleX, 7*12), ridged(y+middleY, 6*hexSpan)) }
	default:
		return nil
	}
	return func(h hex.Hex) int { return shape(h.Position()) + grain.at(h)/3 }
}

// ridged climbs from 0 to 1000 and falls back, once in each period.
func ridged(along, period int) int {
	phase := 2000 * ((along%period + period) % period) / period
	return min(phase, 2000-phase)
}

// nearest returns the distances to the two nearest of some points, of which each square of a side has one.
func (f field) nearest(x, y, side int) (first, second int) {
	first, second = 4*side, 4*side
	x, y = x+f.salt%side, y+f.salt/side%side
	west, north := x-(x%side+side)%side, y-(y%side+side)%side
	for n := range 9 {
		left, top := west+(n%3-1)*side, north+(n/3-1)*side
		atX := left + side*(200+6*f.octave(left, top, 1)/10)/1000
		atY := top + side*(200+6*f.octave(left+1, top, 1)/10)/1000
		far := plane.Point{X: x - atX, Y: y - atY}.Length()
		first, second = min(first, far), min(second, max(first, far))
	}
	return first, second
}
