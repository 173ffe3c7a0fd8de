package terrain

import "github.com/delvepress/delvepress/internal/hex"

// What a river adds to the cost of a road: to cross it where there is no ford, and to run along it.
const (
	crossingCost = 3
	alongCost    = 6
)

// Roads is a network that grows out from the home town.
type Roads struct {
	Courses [][]hex.Hex
	land    *Land
	cost    func(hex.Hex) int
	fords   map[hex.Hex]bool
	paved   map[hex.Hex]bool
	linked  map[hex.Hex]bool // to the home town
}

// NewRoads starts a network. cost is that of entering a hex, or hex.Blocked.
func NewRoads(land *Land, home hex.Hex, fords map[hex.Hex]bool, cost func(hex.Hex) int) *Roads {
	return &Roads{land: land, cost: cost, fords: fords, paved: map[hex.Hex]bool{}, linked: map[hex.Hex]bool{home: true}}
}

// Has reports whether a road runs through a hex.
func (r *Roads) Has(h hex.Hex) bool { return r.paved[h] }

// Join lays the cheapest road from a hex to the network, if there is a way within so many hexes of it.
func (r *Roads) Join(from hex.Hex, within int) bool {
	course := r.lay(from, within, func(h hex.Hex) bool { return r.linked[h] })
	for _, h := range course {
		r.linked[h] = true
	}
	return course != nil
}

// Trail leads from a hex to the network if that is near, or else to open ground, where the book's trails end.
func (r *Roads) Trail(from hex.Hex) {
	if r.paved[from] || r.Join(from, 3) && r.paved[from] {
		return
	}
	if r.lay(from, 4, func(h hex.Hex) bool { return h != from && (r.paved[h] || r.land.Ground[h] == Open) }) == nil {
		r.lay(from, 2, func(h hex.Hex) bool { return h != from })
	}
}

func (r *Roads) lay(from hex.Hex, within int, goal func(hex.Hex) bool) []hex.Hex {
	course := r.land.Path(from, func(here, to hex.Hex) int {
		cost := r.cost(to)
		switch {
		case cost == hex.Blocked || hex.Distance(from, to) > within:
			return hex.Blocked
		case r.land.HasRiver(here) && r.land.HasRiver(to):
			return cost + alongCost
		case r.land.HasRiver(to) && !r.fords[to] && !r.paved[to]:
			return cost + crossingCost
		}
		return cost
	}, goal)
	r.Pave(course)
	return course
}

// Pave makes a road of some neighbouring hexes.
func (r *Roads) Pave(course []hex.Hex) {
	if len(course) > 1 {
		r.Courses = append(r.Courses, course)
		for _, h := range course {
			r.paved[h] = true
		}
	}
}
