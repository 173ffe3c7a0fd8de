package typeset

import (
	"crypto/sha256"
	"encoding/binary"
	"math"
	"slices"

	"github.com/delvepress/delvepress/render/internal/book"
)

// steadying shares a flow among so many pages. Each entry has an arbitrary rank, and of all the ways that leave no page
// too empty it takes the one whose pages start with the highest. That is as a rule the same way when some text grows or
// shrinks, so a change to one entry seldom moves another.
type steadying struct {
	*flow
	least float64 // the share of a page that should be filled
	packs bool    // the last page is left for the next chapter, however empty
	// opening is the lines that should end on the second page.
	opening int
	best    map[prospect]choice
	ranks   map[int]float64 // by line
}

// prospect is the start of a page, and how many are left.
type prospect struct {
	leaf
	pages int
}

// choice is where a page ends, and the score of the best pages from it on.
type choice struct {
	turn
	score float64
}

func (f *flow) steadied(at leaf, pages int, packs bool, opening int) *steadying {
	const step = 0.1
	leeway := 0.15 // among short entries, which is enough to choose from
	if slices.ContainsFunc(f.lines, func(l line) bool { return l.within != nil }) {
		leeway = 0.2
	}
	room := sum(f.heights(at)) + float64(pages-1)*sum(f.heights(leaf{index: f.beside, top: f.text.Min.Y}))
	even := min(f.rest[0]/room, 1)
	if packs {
		even = 1
	}
	least := max(step*math.Round((even-leeway)/step), min(even, 0.4)) // in steps, so that a change seldom alters it
	return &steadying{flow: f, least: least, packs: packs, opening: opening, best: map[prospect]choice{}, ranks: map[int]float64{}}
}

// choose ends the first of the pages that are left.
func (s *steadying) choose(at leaf, pages int) choice {
	const perEmptyPage, perLostPage = 40, 1000
	if at.from == len(s.lines) {
		return choice{score: -perLostPage * float64(pages)}
	}
	if known, isKnown := s.best[prospect{at, pages}]; isKnown {
		return known
	}
	best, room := choice{score: math.Inf(-1)}, max(sum(s.heights(at)), 1)
	for _, t := range slices.Backward(s.setting.turnsOf(at)) {
		next := s.after(at, t)
		full := t.height / room
		if best.score > -perLostPage/2 && full < s.least-0.3 {
			break
		}
		if !s.isWorthTrying(next, pages-1) {
			continue
		}
		score := s.bonus(at, t) + s.choose(next, pages-1).score
		if t.next < len(s.lines) || !s.packs {
			score -= perEmptyPage * max(s.least-full, 0) * room / sum(s.heights(leaf{top: s.text.Min.Y}))
		}
		if score > best.score {
			best = choice{t, score}
		}
	}
	s.best[prospect{at, pages}] = best
	return best
}

// isWorthTrying is true if the rest can be set on so many pages, and that is about as many as it would take of itself.
// Without that bound a long chapter would cost the square of its length.
func (s *steadying) isWorthTrying(at leaf, pages int) bool {
	const mostDrift = 2
	natural := s.counting.fewestPages(at)
	if pages >= natural {
		return pages <= natural+mostDrift
	}
	return pages >= natural-mostDrift && pages >= s.setting.fewestPages(at)
}

// bonus is what a turn is worth.
func (s *steadying) bonus(at leaf, t turn) float64 {
	const forSection, forKey, forOpening = 2, 10, 100
	switch {
	case at.index == 1 && t.next < s.opening:
		return -forOpening - float64(s.opening-t.next)
	case t.next == len(s.lines) || s.lines[t.next].entry == nil:
		return 0
	case s.lines[t.next].entry.Turns:
		return forKey
	case s.lines[t.next].entry.IsSection():
		return forSection
	}
	if s.ranks[t.next] == 0 {
		s.ranks[t.next] = float64(rank(s.lines[t.next].entry)) / (1 << 32)
	}
	return s.ranks[t.next]
}

// rank is arbitrary, and comes from what no change alters: an entry's id, or else its first words.
func rank(entry *book.Entry) uint32 {
	name, paras := entry.Anchor, entry.Paras
	if name == "" && len(paras) > 0 && len(paras[0].Spans) > 0 {
		name = paras[0].Spans[0].Text
	}
	hash := sha256.Sum256([]byte(name))
	return binary.BigEndian.Uint32(hash[:])
}
