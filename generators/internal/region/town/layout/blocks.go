package layout

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/plane"
)

// block is convex, and has a street or an alley all round it. One that is shut is closed to strangers.
type block struct {
	outline polygon
	shut    bool
}

type house struct {
	roof    polygon // or nil, once it has been keyed
	kind    adventure.AreaKind
	row     int // which it shares with those that it adjoins, or 0
	shut    bool
	outside bool // the wall
	midRow  bool // with a neighbour on each hand
}

const squareFoot = ft * ft

// cutBlocks takes the streets out of each ward, and cuts alleys through what is left.
func (t *town) cutBlocks() {
	if t.has(Rafts) || t.has(Hulks) {
		return
	}
	quarter := t.shutQuarter()
	for _, p := range t.patches {
		isBarracks := p.is(castle) && t.has(Citadel)
		if !p.is(ward) && !isBarracks {
			continue
		}
		for _, piece := range t.pieces(p, alleyWidth/2+unless(!isBarracks, 12*ft)) {
			piece = t.ground.Trim(piece)
			switch {
			case piece == nil:
			case p == quarter || isBarracks:
				t.divide(piece, true)
			case t.canReach(p, piece):
				t.divide(piece, false)
			case piece.Breadth() > 20*ft && t.plan.Footing == adventure.OnEarth:
				t.cover(adventure.OrchardArea, piece)
			}
		}
	}
}

// shutQuarter walls off a ward, if the town has such a thing.
func (t *town) shutQuarter() *patch {
	if !t.has(ShutQuarter) {
		return nil
	}
	p := t.patches[least(t.patches, func(p *patch) int {
		return unless(p.is(ward) && !p.hasRiver(), never) + count(p.ring, t.isPaved)*t.spacing - p.site.To(t.market.site)
	})]
	if ring := t.ground.Trim(t.shape(p).Inset(laneWidth / 2)).Inset(4 * ft); ring != nil {
		t.add(adventure.WallWay, 5*ft, ring.Closed())
		t.ground.Band(5*ft, ring.Closed()...)
	}
	return p
}

// pieces returns a patch as convex parts, some way in from its edges: cut along its river, and at any corner that points inwards.
func (t *town) pieces(p *patch, inset int) (parts []polygon) {
	var cut func(shape polygon, depth int)
	cut = func(shape polygon, depth int) {
		for i := 0; i < len(shape) && depth < 3; i++ {
			before, at := shape.Side(i)
			_, after := shape.Side(i + 1)
			in, out := at.Minus(before).Sized(1000), after.Minus(at).Sized(1000)
			if in.Cross(out) < -140_000 {
				half := plane.Beyond(at, in.Plus(out))
				cut(shape.Clip(half), depth+1)
				cut(shape.Clip(half.Other()), depth+1)
				return
			}
		}
		if inner := shape.Inset(inset); inner != nil {
			parts = append(parts, inner)
		}
	}
	if !p.hasRiver() {
		cut(t.shape(p), 0)
		return parts
	}
	half := plane.Beyond(p.site, p.flow.Right())
	cut(t.shape(p).Clip(half), 0)
	cut(t.shape(p).Clip(half.Other()), 0)
	return parts
}

func (t *town) canReach(p *patch, piece polygon) bool {
	middle := piece.Middle()
	return slices.ContainsFunc(p.ring, func(corner int) bool { return t.reached[corner] && t.rivers.Crossings(middle, t.corners[corner]) == 0 })
}

// divide cuts across the longest side, again and again, down to the size of a block.
func (t *town) divide(outline polygon, shut bool) {
	if outline.Breadth() < 12*ft {
		return
	}
	if outline.Area() < t.roll.Between(11_000, 17_000)*squareFoot {
		t.blocks = append(t.blocks, block{outline, shut})
		return
	}
	half := t.across(outline)
	t.divide(outline.Clip(half.Deeper(alleyWidth/2)), shut)
	t.divide(outline.Clip(half.Other().Deeper(alleyWidth/2)), shut)
}

// across returns a cut near the middle of a shape, square to its longest side or along it, whichever is the shorter.
func (t *town) across(outline polygon) plane.Half {
	a, b := outline.Longest()
	half := plane.Beyond(a, b.Minus(a))
	from, to := outline.Span(half)
	if breadth := outline.Breadth(); breadth > (to-from)*11/10 {
		half, from, to = plane.RightOf(a, b), 0, breadth
	}
	return half.Deeper(from + (to-from)*t.roll.Between(40, 60)/100)
}

// buildRows lines each block with houses, and leaves a yard behind them. The outermost may be orchards.
func (t *town) buildRows() {
	heart := t.square.Middle()
	slices.SortStableFunc(t.blocks, func(a, b block) int { return a.outline.Middle().To(heart) - b.outline.Middle().To(heart) })
	for n, b := range t.blocks {
		isOuter := 3*n > 2*len(t.blocks)
		isSpare := t.has(Orchards) && 5*n > 2*len(t.blocks) && t.roll.Chance(2, 3) || isOuter && t.roll.Chance(1, 9)
		if t.plan.Footing != adventure.OnDecks && isSpare && !b.shut {
			t.cover(adventure.OrchardArea, b.outline)
			continue
		}
		t.cover(adventure.YardArea, b.outline)
		t.line(b, 4+unless(!isOuter, 8)+unless(!b.shut || !t.has(Citadel), 35))
	}
	for n := 0; t.has(Towers) && n < 40 && n < len(t.houses); n++ {
		t.houses[n*len(t.houses)/40].kind = adventure.TurretArea
	}
}

// line gives the main streets their rows first, so that those have the corners. gaps is the percentage of lots left open.
func (t *town) line(b block, gaps int) {
	fronts := make([]line, len(b.outline))
	for i := range fronts {
		from, to := b.outline.Side(i)
		fronts[i] = line{from, to}
	}
	rank := func(front line) int {
		return unless(t.paving.Near(front[0].Towards(front[1], 1, 2), 6*ft), 60*ft) - front.Length()
	}
	slices.SortStableFunc(fronts, func(a, b line) int { return rank(a) - rank(b) })
	rest := b.outline
	for _, front := range fronts {
		if rest == nil || front.Length() < 14*ft {
			continue
		}
		inside, depth := plane.RightOf(front[0], front[1]), t.feet(27, 35)
		if _, whole := rest.Span(inside); whole < 44*ft {
			depth = whole + ft
		} else if whole < 2*depth {
			depth = whole / 2
		}
		if t.buildRow(rest.Clip(inside.Deeper(depth).Other()), front, depth, gaps, b.shut) {
			rest = rest.Clip(inside.Deeper(depth + 2))
		}
	}
}

// buildRow slices a strip into lots, if enough of it is on the street.
func (t *town) buildRow(strip polygon, front line, depth, gaps int, shut bool) (built bool) {
	inside, along := plane.RightOf(front[0], front[1]), plane.Beyond(front[0], front[1].Minus(front[0]))
	doors := slices.DeleteFunc(slices.Clone(strip), func(p point) bool { return inside.Depth(p) > ft })
	if len(doors) < 2 {
		return false
	}
	from, to := doors.Span(along)
	if to-from < 12*ft {
		return false
	}
	row := len(t.houses) + 1
	for start := from; start < to; {
		end := start + t.feet(15, 27) + unless(!t.has(RoundHouses), 7*ft)
		if to-end < 13*ft {
			end = to
		}
		lot := strip.Clip(along.Deeper(start + 1 - unless(start > from, 9*ft))).Clip(along.Deeper(end - 1 + unless(end < to, 9*ft)).Other())
		if start > from && end < to {
			lot = lot.Clip(inside.Deeper(depth - t.roll.Below(depth*3/10)).Other())
		}
		if t.roll.Chance(1, 4) {
			lot = lot.Clip(inside.Deeper(t.feet(1, 3)))
		}
		if t.has(RoundHouses) && lot != nil {
			lot, row = t.rounded(lot), 0
		}
		if lot.Breadth() >= 10*ft && lot.Area() > 170*squareFoot && !t.roll.Chance(gaps, 100) && t.ground.Fits(lot) {
			t.build(house{roof: lot, kind: adventure.HouseArea, row: row, shut: shut, midRow: start > from && end < to})
		}
		start = end
	}
	return true
}

func (t *town) build(h house) {
	t.houses = append(t.houses, h)
	t.ground.Plot(h.roof)
}
