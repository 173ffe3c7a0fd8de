package typeset

import (
	"crypto/sha256"
	"encoding/binary"
	"math"
	"slices"

	"github.com/delvepress/delvepress/render/internal/book"
)

// steadying shares a flow among so many pages. Of all the ways that leave no page too empty, it takes the one whose turns
// have the most merit. That owes nothing to the length of any text, so a change to one entry seldom moves another.
type steadying struct {
	*flow
	merit merit
	least float64 // the share of a page that should be filled
	packs bool    // the last page is left for the next chapter, however empty
	best  map[prospect]choice
}

// merit is what it is worth to end a page at a turn, with some more to come.
type merit func(at leaf, t turn, pagesLeft int) float64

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

// leastFull is the share of a page below which it looks empty.
const leastFull = 0.4

// leastOf returns the share of each of some pages that should be filled: enough less than their mean to leave a choice.
func (f *flow) leastOf(at leaf, pages int, packs bool) float64 {
	const step, leeway = 0.1, 0.15
	room := sum(f.heights(at)) + float64(pages-1)*sum(f.heights(leaf{index: f.beside, top: f.text.Min.Y}))
	even := min(f.rest[0]/room, 1)
	if packs {
		even = 1
	}
	return max(step*math.Round((even-leeway)/step), min(even, leastFull)) // in steps, so that a change seldom alters it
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
		score := s.merit(at, t, pages-1) + s.choose(next, pages-1).score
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

// byRank prefers pages that start with a section, or else with an entry of high rank. So many lines should be on the
// first two.
func (f *flow) byRank(opening int) merit {
	const forSection, forAsking, forOpening = 2, 10, 100
	return func(at leaf, t turn, _ int) float64 {
		switch {
		case at.index == 1 && t.next < opening:
			return -forOpening - float64(opening-t.next)
		case t.next == len(f.lines) || f.lines[t.next].entry == nil:
			return 0
		case f.lines[t.next].entry.Turns:
			return forAsking
		case f.lines[t.next].entry.IsSection():
			return forSection
		}
		return float64(rank(f.lines[t.next].entry)) / (1 << 32)
	}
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
