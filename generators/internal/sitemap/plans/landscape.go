package plans

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
)

// groundSpots are round all that stands on the ground.
func (s *sketch) groundSpots() (spots []spot) {
	for _, w := range s.works {
		if w.floor == 0 {
			spots = append(spots, rim(w.Groundwork)...)
		}
	}
	return spots
}

// landscape leads a track to the way in or, at sea and in the sky, stands the site on a rock with a landing stage.
func (s *sketch) landscape() {
	s.onFloor(0)
	start := middleOf(s.ways[slices.IndexFunc(s.ways, func(w way) bool { return w.from == nil })].cells[1])
	switch {
	case s.Kind == Ship || s.Kind == "reef" || s.Kind == "cloud" || s.Kind == "grotto" || s.Kind == "cave" && s.Realm != "land":
	case s.Realm == "land":
		track := polygon(adventure.GroundTrack, start)
		for n, drift := 1, 0; n <= 7; n++ {
			track.Line = append(track.Line, plus(start, spot{X: drift, Y: 25 * n}))
			drift += s.roll.Between(-4*n, 4*n)
		}
		s.draw(track)
	default:
		isle := polygon(adventure.GroundIsle, envelope(s.roll, s.groundSpots(), 9, 9)...)
		s.draw(isle)
		shore := start
		for holds(isle, shore) {
			shore.Y += 2
		}
		if s.Hands || s.Ruined {
			s.draw(polygon(adventure.GroundBridge, plus(shore, spot{Y: -square}), plus(shore, spot{Y: 2 * square})))
		}
	}
}

func isBuilt(kind adventure.GroundKind) bool {
	return slices.Contains([]adventure.GroundKind{adventure.GroundMasonry, adventure.GroundTimber, adventure.GroundCurtain, adventure.GroundPalisade, adventure.GroundFence, adventure.GroundHull}, kind)
}

// breakWalls opens breaches, but only where nothing else is near: so none joins two rooms, or gives away a hidden one.
func (s *sketch) breakWalls() {
	if slices.ContainsFunc(s.works, func(w work) bool { return w.Kind == adventure.GroundMound || w.Kind == adventure.GroundCrag }) {
		return
	}
	for _, w := range slices.Clone(s.works) {
		if !isBuilt(w.Kind) || w.floor < 0 {
			continue
		}
		s.onFloor(w.floor)
		for _, at := range rim(w.Groundwork) {
			if radius := s.roll.Between(4, 11); (s.roll.Chance(1, 3) || s.Razed) && s.canBreach(w, at, radius) {
				s.draw(circle(adventure.GroundBreach, at, radius))
			}
		}
	}
}

func (s *sketch) canBreach(wall work, at spot, radius int) bool {
	const standing = 14 // between a breach and the next gap
	for _, w := range s.ways {
		if w.to.Floor == wall.floor && apart(middleOf(w.cells[1]), at) < radius+standing {
			return false
		}
	}
	around := rim(circle(adventure.GroundBreach, at, radius+3))
	return !slices.ContainsFunc(s.works, func(other work) bool {
		switch {
		case other.floor != wall.floor || slices.Equal(other.Line, wall.Line):
			return false
		case other.Kind == adventure.GroundBreach:
			return apart(other.Line[0], at) < other.Radius+radius+standing
		case isBuilt(other.Kind) || other.Kind == adventure.GroundBastion || other.Kind == adventure.GroundRoof:
			return slices.ContainsFunc(around, func(near spot) bool { return holds(other.Groundwork, near) != holds(other.Groundwork, around[0]) })
		}
		return false
	})
}
