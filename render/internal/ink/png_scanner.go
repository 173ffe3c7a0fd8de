package ink

import (
	"math"
	"math/bits"
)

const fullCover = 1 << 20

// scanner finds how much of each pixel of a band some outlines cover. An edge adds to the pixels that it crosses how
// much it changes the cover from there rightwards, so a row's covers are running sums. Its time goes by the length of
// the edges, where that of gg's rasteriser grows with the square of their number in a row.
type scanner struct {
	width, words int
	changes      []int32  // in parts of fullCover, by row, with a spare column
	touched      []uint64 // a bit for each pixel that an edge crosses, which changes the next one too
	top, bottom  int      // the rows that have any
	left, right  int      // and their columns
	runs         []run
}

// run is some pixels of a row, with the same cover.
type run struct {
	from, to int32
	cover    uint8
}

// rule says where outlines that overlap are filled.
type rule bool

const (
	evenOdd rule = true
	nonZero rule = false
)

func newScanner(width int) *scanner {
	words := (width+1)/64 + 1
	s := &scanner{width: width, words: words, changes: make([]int32, 64*words*bandRows), touched: make([]uint64, words*bandRows)}
	s.reset()
	return s
}

func (s *scanner) reset() { s.top, s.bottom, s.left, s.right = math.MaxInt, 0, s.width, 0 }

func (s *scanner) isEmpty() bool { return s.top >= s.bottom }

// edge adds as much of one as lies from the row top to before bottom.
func (s *scanner) edge(from, to Point, top, bottom int) {
	sign := float64(fullCover)
	if from.Y > to.Y {
		from, to, sign = to, from, -sign
	}
	y, end := Within(from.Y, float64(top), float64(bottom)), Within(to.Y, float64(top), float64(bottom))
	slant := (to.X - from.X) / (to.Y - from.Y)
	if !(y < end) || slant-slant != 0 { // level, out of sight, or not a number
		return
	}
	x, row, width := from.X+(y-from.Y)*slant, int(y), float64(s.width)
	a, b := int(Within(from.X, 0, width)), int(Within(to.X, 0, width))
	s.top, s.left, s.right = min(s.top, row), min(s.left, a, b), max(s.right, a, b)
	for ; y < end; row++ {
		below := float64(row + 1)
		if below > end {
			below = end
		}
		next, start := x+(below-y)*slant, row&(bandRows-1)*s.words*64
		if column := int(x); column == int(next) && x >= 0 && next >= 0 && x < width {
			s.add(start+column, sign*(below-y), (x+next)/2-float64(column))
		} else {
			s.cross(start, x, next, sign*(below-y))
		}
		x, y = next, below
	}
	s.bottom = max(s.bottom, row)
}

// add takes a piece of edge within one pixel, of some height and so far across it.
func (s *scanner) add(pixel int, height, across float64) {
	pair, beyond := s.changes[pixel:pixel+2], int32(height*across)
	pair[0] += int32(height) - beyond
	pair[1] += beyond
	s.touched[uint(pixel)/64] |= 1 << (uint(pixel) % 64)
}

// cross takes a piece of edge that runs through several pixels of a row, or off its ends.
func (s *scanner) cross(start int, left, right, height float64) {
	if left > right {
		left, right = right, left
	}
	width := float64(s.width)
	if right <= 0 {
		s.add(start, height, 0)
		return
	}
	rise := height / (right - left)
	if left < 0 {
		s.add(start, -left*rise, 0)
		left = 0
	}
	if right > width {
		right = width
	}
	for column := int(left); left < right; column++ {
		next := float64(column + 1)
		if next > right {
			next = right
		}
		s.add(start+column, (next-left)*rise, (left+next)/2-float64(column))
		left = next
	}
}

// eachRow visits the covered runs of each, from the first edge to the last, and forgets the edges. It reuses the slice.
func (s *scanner) eachRow(inside rule, visit func(y int, runs []run)) {
	for y := s.top; y < s.bottom; y++ {
		visit(y, s.row(y, inside))
	}
	s.reset()
}

func (s *scanner) row(y int, inside rule) []run {
	touched := s.touched[y%bandRows*s.words:][:s.words]
	changes := s.changes[y%bandRows*s.words*64:][:s.words*64]
	runs, sum, open := s.runs[:0], int32(0), run{}
	var carry uint64
	// Rounding may stray a column beyond an edge's ends.
	touched = touched[:min((s.right+2)/64+1, s.words)]
	for i := max(s.left-1, 0) / 64; i < len(touched); i++ {
		if touched[i]|carry == 0 { // as most are
			continue
		}
		word := touched[i] | touched[i]<<1 | carry
		carry, touched[i] = touched[i]>>63, 0
		for ; word != 0; word &= word - 1 {
			x := i*64 + bits.TrailingZeros64(word)
			sum += changes[x]
			changes[x] = 0
			if cover := inside.cover(sum); cover != open.cover && x < s.width {
				if open.to = int32(x); open.cover != 0 {
					runs = append(runs, open)
				}
				open = run{from: int32(x), cover: cover}
			}
		}
	}
	if open.to = int32(s.width); open.cover != 0 {
		runs = append(runs, open)
	}
	s.runs = runs
	return runs
}

func (r rule) cover(winding int32) uint8 {
	steps := (uint32(max(winding, -winding)) + fullCover/coverSteps/2) / (fullCover / coverSteps)
	if r == evenOdd {
		steps &= 2*coverSteps - 1
		return uint8(min(steps, 2*coverSteps-steps))
	}
	return uint8(min(steps, coverSteps))
}
