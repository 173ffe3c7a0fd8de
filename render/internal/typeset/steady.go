package typeset

import (
	"crypto/sha256"
	"encoding/binary"
	"math"
	"slices"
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
	best    map[[2]int]choice // by a left-hand page's first line and the pages left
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
	return &steadying{flow: f, least: least, packs: packs, opening: opening, best: map[[2]int]choice{}}
}

// choose ends the first of the pages that are left.
func (s *steadying) choose(at leaf, pages int) choice {
	const perEmptyPage, perLostPage = 40, 1000
	if at.from == len(s.lines) {
		return choice{score: -perLostPage * float64(pages)}
	}
	key := [2]int{at.from, pages}
	if known, isKnown := s.best[key]; isKnown && s.isUsual(at) {
		return known
	}
	lines, turns := s.pageful(at)
	if len(turns) == 0 {
		turns = []turn{fullest(at, nil)}
	}
	best, room := choice{score: math.Inf(-1)}, max(sum(s.heights(at)), 1)
	for _, t := range slices.Backward(turns) {
		next := s.after(at, lines, t)
		full := heightOf(lines[:t.count]) / room
		if best.score > -perLostPage/2 && full < s.least-0.3 {
			break
		}
		if s.fewestPages(next) >= pages {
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
	if s.isUsual(at) {
		s.best[key] = best
	}
	return best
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
	return float64(rank(s.lines[t.next])) / (1 << 32)
}

// rank is arbitrary, and comes from what no change alters: an entry's id, or else its first words.
func rank(opening line) uint32 {
	name, paras := opening.entry.Anchor, opening.entry.Paras
	if name == "" && len(paras) > 0 && len(paras[0].Spans) > 0 {
		name = paras[0].Spans[0].Text
	}
	hash := sha256.Sum256([]byte(name))
	return binary.BigEndian.Uint32(hash[:])
}
