package typeset

import (
	"math"
	"slices"
)

// key is the rooms or hexes with which a flow ends. They are shared evenly among their pages by the bulk that they first
// had, which no change alters. So a page keeps its entries unless they no longer fit, or would leave it nearly empty.
type key struct {
	*flow
	start int       // the line of its heading
	bulk  []float64 // of all from each line on, as they first were
	// height is what they would first have taken, and waste what a page loses by ending with a whole one.
	height, waste float64
}

// keyOf returns nil for a flow that has none.
func keyOf(f *flow) *key {
	first := slices.IndexFunc(f.lines, func(l line) bool { return l.within != nil })
	start := first - 1
	for start >= 0 && f.lines[start].entry == nil {
		start--
	}
	if start < 0 || !f.lines[start].entry.Turns {
		return nil
	}
	k := &key{flow: f, start: start, bulk: make([]float64, len(f.lines)+1)}
	now, squares, end := 0.0, 0.0, len(f.lines)
	for i := end - 1; i >= 0; i-- {
		entry := f.lines[i].entry
		if entry == nil && i > 0 {
			continue
		}
		bulk := 0.0
		if entry != nil {
			bulk, now = float64(entry.FirstBulk), now+float64(entry.Bulk)
		}
		for at := i; at < end; at++ {
			k.bulk[at] = k.bulk[end] + bulk*float64(end-at)/float64(end-i)
		}
		squares, end = squares+bulk*bulk, i
	}
	if now == 0 || k.bulk[0] == 0 {
		return nil
	}
	scale := f.rest[start] / now
	k.height, k.waste = scale*k.bulk[0], min(scale*squares/k.bulk[0]/2, k.room()/4)
	return k
}

// room is that of one of its own pages.
func (k *key) room() float64 { return sum(k.heights(leaf{index: k.beside, top: k.text.Min.Y})) }

// before ends a page of what comes before the key, unless the key should start on that page, which it may if it would have
// some share of it.
func (k *key) before(at leaf, leastShare float64) (end turn, found bool) {
	const fullEnough = 0.6
	if at.from >= k.start {
		return turn{}, false
	}
	room := sum(k.heights(at))
	for _, t := range k.setting.turnsOf(at) {
		next := k.lines[min(t.next, k.start)].entry
		switch {
		case t.next == k.start:
			return t, room-t.height < leastShare*room
		case next == nil || t.count == 0:
		case next.Turns && t.height > fullEnough*room:
			return t, true
		}
	}
	turns := k.counting.turnsOf(at)
	end = turns[len(turns)-1]
	return end, end.next < k.start
}

// lead returns how much of a page the key has on its first. It goes in steps, so that a change seldom alters it.
func (k *key) lead(at leaf) float64 {
	const step = 0.25
	free := sum(k.heights(at)) - (k.rest[at.from] - k.rest[k.start])
	return step * math.Round(max(free, 0)/k.room()/step)
}

// pages returns how many it should have from its first on: as many as when it was made, within reason.
func (k *key) pages(at leaf) int {
	const closest = 1.06 // since the heights have every rule in full
	planned := 1 + int(math.Ceil(k.height/(closest*k.room()-k.waste)-k.lead(at)))
	natural := k.counting.fewestPages(at)
	return max(min(planned, natural+1), natural-1, k.setting.fewestPages(at))
}

// evenly scores the places at which its pages may end, if it has so many.
func (k *key) evenly(at leaf, pages int) merit {
	share := k.bulk[0] / max(float64(pages-1)+k.lead(at), 1)
	return func(_ leaf, t turn, pagesLeft int) float64 {
		return -math.Abs(k.bulk[t.next]/share - float64(pagesLeft))
	}
}
