package layout

import (
	"container/heap"
	"slices"

	"github.com/delvepress/delvepress/generators/internal/plane"
)

// mesh is the ground cut into patches, which share their corners. Streets and walls run along their edges.
type mesh struct {
	corners []point
	patches []*patch
	links   [][]int         // the corners that each is joined to
	owner   map[edge]*patch // the patch to the right of an edge
}

type edge struct{ from, to int }

func (e edge) back() edge { return edge{e.to, e.from} }

type patch struct {
	site point
	flow point // the way that a river runs through it, if one does
	ring []int // of corners, clockwise
	use  use
}

type use int

const (
	country use = iota
	water
	ward
	market
	castle
)

func (p *patch) is(u use) bool  { return p != nil && p.use == u }
func (p *patch) isTown() bool   { return p != nil && p.use >= ward }
func (p *patch) isDry() bool    { return p != nil && p.use != water }
func (p *patch) hasRiver() bool { return p.flow != point{} }

func (p *patch) edge(i int) edge { return edge{p.ring[i], p.ring[(i+1)%len(p.ring)]} }

// newMesh gives each site within a box the ground that is nearest to it. The sites outside only bound the rest.
func newMesh(sites []*patch, within plane.Box, spacing int) *mesh {
	near := plane.NewBuckets[point](11)
	for _, p := range sites {
		near.Add(plane.BoxOf(p.site), p.site)
	}
	m := &mesh{owner: map[edge]*patch{}}
	var loose []point
	for _, p := range sites {
		if !within.Has(p.site) {
			continue
		}
		cell := plane.BoxOf(p.site).Grown(2 * spacing).Outline()
		for _, reach := range []int{3 * spacing / 2, 3 * spacing} { // the nearest leave the others little to cut
			near.Each(plane.BoxOf(p.site).Grown(reach), func(other point) {
				if other != p.site && reaches(cell, p.site, other) {
					cell = cell.Clip(plane.Beyond(p.site.Towards(other, 1, 2), p.site.Minus(other)))
				}
			})
		}
		for _, corner := range cell {
			p.ring, loose = append(p.ring, len(loose)), append(loose, corner)
		}
		m.patches = append(m.patches, p)
	}
	m.weld(loose, spacing/5)
	return m
}

// reaches reports whether any corner of a site's cell is clearly nearer to another site.
func reaches(cell polygon, site, other point) bool {
	step := other.Minus(site)
	return slices.ContainsFunc(cell, func(p point) bool { return 200*p.Minus(site).Dot(step) > 101*step.Dot(step) })
}

// weld makes one corner of those that are close together, which also turns short edges into crossroads.
func (m *mesh) weld(loose []point, within int) {
	near := plane.NewBuckets[int](9)
	for i, p := range loose {
		near.Add(plane.BoxOf(p), i)
	}
	welded := slices.Repeat([]int{-1}, len(loose))
	for first := range loose {
		if welded[first] >= 0 {
			continue
		}
		welded[first] = len(m.corners)
		group, sum := []int{first}, point{}
		for n := 0; n < len(group); n++ {
			at := loose[group[n]]
			sum = sum.Plus(at)
			near.Each(plane.BoxOf(at).Grown(within), func(i int) {
				if welded[i] < 0 && loose[i].Within(within, at) {
					welded[i], group = len(m.corners), append(group, i)
				}
			})
		}
		m.corners = append(m.corners, sum.Scaled(1, len(group)))
	}
	m.links = make([][]int, len(m.corners))
	for _, p := range m.patches {
		for i, corner := range p.ring {
			p.ring[i] = welded[corner]
		}
		if p.ring = slices.Compact(p.ring); len(p.ring) > 1 && p.ring[0] == p.ring[len(p.ring)-1] {
			p.ring = p.ring[1:]
		}
	}
	m.patches = slices.DeleteFunc(m.patches, func(p *patch) bool { return len(p.ring) < 3 })
	for _, p := range m.patches {
		m.join(p)
	}
}

func (m *mesh) join(p *patch) {
	for i := range p.ring {
		e := p.edge(i)
		m.owner[e] = p
		if !slices.Contains(m.links[e.from], e.to) {
			m.links[e.from], m.links[e.to] = append(m.links[e.from], e.to), append(m.links[e.to], e.from)
		}
	}
}

// split cuts a patch in two between two of its corners.
func (m *mesh) split(p *patch, from, to int) {
	i := slices.Index(p.ring, from)
	ring := slices.Concat(p.ring[i:], p.ring[:i])
	j := slices.Index(ring, to)
	other := *p
	p.ring, other.ring = ring[:j+1:j+1], append(slices.Clone(ring[j:]), from)
	m.patches = append(m.patches, &other)
	m.join(p)
	m.join(&other)
}

func (m *mesh) at(corners []int) []point {
	points := make([]point, len(corners))
	for i, corner := range corners {
		points[i] = m.corners[corner]
	}
	return points
}

func (m *mesh) shape(p *patch) polygon { return m.at(p.ring) }

func (m *mesh) neighbours(p *patch) (found []*patch) {
	for i := range p.ring {
		if other := m.owner[p.edge(i).back()]; other != nil {
			found = append(found, other)
		}
	}
	return found
}

// flanks counts the patches beside an edge that pass a test.
func (m *mesh) flanks(e edge, passes func(*patch) bool) (count int) {
	for _, p := range []*patch{m.owner[e], m.owner[e.back()]} {
		if passes(p) {
			count++
		}
	}
	return count
}

// touches reports whether any patch at a corner has some use.
func (m *mesh) touches(corner int, u use) bool {
	return slices.ContainsFunc(m.links[corner], func(to int) bool { return m.owner[edge{corner, to}].is(u) })
}

// outlines returns the rings of corners round the patches that pass a test, the longest first.
func (m *mesh) outlines(in func(*patch) bool) (rings [][]int) {
	done := map[edge]bool{}
	isOpen := func(e edge) bool { return in(m.owner[e]) && !in(m.owner[e.back()]) && !done[e] }
	for _, p := range m.patches {
		for i := 0; in(p) && i < len(p.ring); i++ {
			var ring []int
			for e := p.edge(i); isOpen(e); {
				ring, done[e] = append(ring, e.from), true
				if next := slices.IndexFunc(m.links[e.to], func(to int) bool { return isOpen(edge{e.to, to}) }); next >= 0 {
					e = edge{e.to, m.links[e.to][next]}
				}
			}
			if len(ring) > 2 {
				rings = append(rings, ring)
			}
		}
	}
	slices.SortStableFunc(rings, func(a, b []int) int { return len(b) - len(a) })
	return rings
}

// barred is the cost of an edge that no way may take.
const barred = -1

// route returns the cheapest way from a corner to any that is a goal, or nil.
func (m *mesh) route(start int, cost func(edge) int, isGoal func(corner int) bool) []int {
	came := map[int]int{}
	open := &frontier{{edge{start, start}, 0}}
	for open.Len() > 0 {
		next := heap.Pop(open).(step)
		if _, seen := came[next.to]; seen {
			continue
		}
		came[next.to] = next.from
		if isGoal(next.to) {
			way := []int{next.to}
			for at := next.to; at != start; at = came[at] {
				way = append(way, came[at])
			}
			slices.Reverse(way)
			return way
		}
		for _, to := range m.links[next.to] {
			if _, seen := came[to]; seen {
				continue
			}
			if more := cost(edge{next.to, to}); more != barred {
				heap.Push(open, step{edge{next.to, to}, next.cost + more})
			}
		}
	}
	return nil
}

type step struct {
	edge
	cost int
}

type frontier []step

func (f frontier) Len() int      { return len(f) }
func (f frontier) Swap(i, j int) { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(s any)   { *f = append(*f, s.(step)) }

// Less breaks ties, so that no way depends on how the heap is kept.
func (f frontier) Less(i, j int) bool {
	return slices.Compare([]int{f[i].cost, f[i].to, f[i].from}, []int{f[j].cost, f[j].to, f[j].from}) < 0
}

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
