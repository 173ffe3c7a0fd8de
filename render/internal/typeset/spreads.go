package typeset

import "slices"

// stretch is the chapters since the last that had to start on a left-hand page, laid out but not yet painted. If the next
// such chapter would fall on the right, they are laid out again.
type stretch struct {
	paper
	start    spot
	chapters []chapter
	layouts  []layout
}

func (s *stretch) end() spot {
	if len(s.layouts) == 0 {
		return s.start
	}
	return s.layouts[len(s.layouts)-1].end
}

// needsLeft reports whether the next chapter must start a spread.
func (s *stretch) needsLeft(c chapter) bool {
	if !c.atAGlance {
		return c.spread
	}
	_, isInView := s.atAGlance(c, s.end(), setting{})
	return !isInView
}

// atAGlance lays out a chapter on a page of its own or after the last, whichever keeps it on one spread.
func (s *stretch) atAGlance(c chapter, last spot, how setting) (_ layout, isInView bool) {
	for _, tight := range []bool{false, true} {
		laid := paginate(s.paper, c, last, setting{tight: tight, packs: how.packs})
		if isOnOneSpread(laid, last) {
			return laid, true
		}
	}
	return paginate(s.paper, c, last, setting{packs: how.packs}), false
}

func isOnOneSpread(laid layout, after spot) bool {
	first := after.number + 1
	if laid.runOn != nil {
		first--
	}
	return first/2 == laid.end.number/2
}

func (s *stretch) layOut(c chapter, last spot, how setting) layout {
	if c.atAGlance {
		laid, _ := s.atAGlance(c, last, how)
		return laid
	}
	return paginate(s.paper, c, last, how)
}

// add lays out a chapter in the usual way.
func (s *stretch) add(c chapter) {
	s.layouts = append(s.layouts, s.layOut(c, s.end(), setting{packs: c.packs}))
	s.chapters = append(s.chapters, c)
}

// endOnRight makes the chapters take one page fewer, or else one more. It reports whether it could, or they had no need.
func (s *stretch) endOnRight() bool {
	if !isLeft(s.end().number) {
		return true
	}
	if s.try(func(i int) setting { return setting{tight: true, packs: i < len(s.chapters)-1} }) {
		return true
	}
	longest := make([]int, len(s.chapters))
	for i := range longest {
		longest[i] = i
	}
	slices.SortStableFunc(longest, func(a, b int) int { return s.chapters[b].length() - s.chapters[a].length() })
	return slices.ContainsFunc(longest, func(loosened int) bool {
		return s.mayLoosen(s.chapters[loosened]) &&
			s.try(func(i int) setting { return setting{loose: i == loosened, packs: i != loosened && s.chapters[i].packs} })
	})
}

// mayLoosen is true of a chapter that has enough text for one more page, or a place at which it would gladly start one.
func (s *stretch) mayLoosen(c chapter) bool {
	const shortest = 0.8 // of a page
	turns := slices.ContainsFunc(c.entries, func(l line) bool { return l.entry != nil && l.entry.Turns })
	return !c.atAGlance && (turns && (s.columns == 1 || c.figure != nil) || heightOf(c.opening)+heightOf(c.entries) > shortest*float64(s.columns)*s.text.Size().Y)
}

// afterFrontispiece starts the first chapters of a book a page later, and reports whether that ends them on the right.
func (s *stretch) afterFrontispiece() bool {
	if s.start.number != 1 || len(s.chapters) == 0 {
		return false
	}
	s.start.number++
	if s.try(func(i int) setting { return setting{packs: s.chapters[i].packs} }) {
		return true
	}
	s.start.number--
	return false
}

// try keeps the layouts that some settings give, if they end on a right-hand page and part no chapter that is to be
// seen at a glance.
func (s *stretch) try(how func(chapter int) setting) bool {
	layouts, last := make([]layout, len(s.chapters)), s.start
	for i, c := range s.chapters {
		layouts[i] = s.layOut(c, last, how(i))
		if c.atAGlance && !isOnOneSpread(layouts[i], last) {
			return false
		}
		last = layouts[i].end
	}
	if isLeft(last.number) {
		return false
	}
	s.layouts = layouts
	return true
}
