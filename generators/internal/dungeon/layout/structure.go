package layout

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/suggest"
)

// Structure is the drawing of a great room that a level is built round. docs/table-prose.md describes its fields.
type Structure struct {
	ID      string `yaml:"-"`
	Built   bool   // not for caves
	Through bool   // on every level, one under another
	Shape   adventure.Shape
	Echo    Echo
	Track   adventure.WorkKind
	Key     map[string]string // what each sign stands for: works, a piece of furniture, a way or a ladder
	// The far end, a part that comes up to so many Bays times, and the near end.
	Head, Bay, Foot string
	Bays            int
}

// The signs and words that every drawing may use.
const (
	rockSign, floorSign, waySign = '#', '.', '+'
	wayWord, ladderWord          = "way", "ladder"
)

// The most squares across and along a structure.
const widestStructure, longestStructure = 21, 41

func (s *Structure) rows(bays int) (rows [][]rune) {
	for _, row := range strings.Fields(s.Head + "\n" + strings.Repeat(s.Bay+"\n", bays) + s.Foot) {
		rows = append(rows, []rune(row))
	}
	return rows
}

func (s *Structure) meaning(sign rune) []string {
	if sign == waySign {
		return []string{wayWord}
	}
	return strings.Fields(s.Key[string(sign)])
}

// Check says what keeps a drawing from being built.
func (s *Structure) Check() error {
	shapes := []adventure.Shape{adventure.Round, adventure.Octagon, adventure.Apsed}
	switch {
	case s.Shape != adventure.Square && !slices.Contains(shapes, s.Shape):
		return suggest.Unknown("shape", s.Shape, shapes)
	case s.Track != "" && !s.Track.IsTrack():
		return suggest.Unknown("track", s.Track, adventure.Tracks())
	case s.Bays < 0 || s.Bays > longestStructure || len(s.rows(s.mostBays())) > longestStructure || len(s.rows(1)) < 3:
		return fmt.Errorf("its drawing needs 3 to %d rows, with all its bays", longestStructure)
	}
	rows := s.rows(1)
	for _, row := range rows {
		if len(row) != len(rows[0]) || len(row)%2 == 0 || len(row) > widestStructure {
			return fmt.Errorf("its rows must all have the same odd number of signs, up to %d, unlike %q", widestStructure, string(row))
		}
		for _, sign := range row {
			if sign != rockSign && sign != floorSign && len(s.meaning(sign)) == 0 {
				return fmt.Errorf("its key does not say what %q is", string(sign))
			}
		}
	}
	if isRound := s.Shape == adventure.Round || s.Shape == adventure.Octagon; isRound && (s.Bay != "" || len(rows) != len(rows[0])) {
		return errors.New("a round or octagonal one must be drawn as a square, with no bay")
	}
	return s.sample().checkDrawn()
}

func (s *Structure) mostBays() int { return max(s.Bays, 1) }

func (s *Structure) sample() *area {
	a := s.design(1).build(cell{}, adventure.North)
	a.findPorts()
	return a
}

func (a *area) checkDrawn() error {
	switch {
	case !slices.ContainsFunc(a.ports, func(p port) bool { return p.at == cell{} }):
		return errors.New("the middle of its last row must be a way in, marked +")
	case len(a.ports) < 3:
		return errors.New("it needs three ways in, marked + on its edge")
	case len(joined(grid.NewSet(a.cells...), cell{}, false)) < len(a.cells):
		return errors.New("its floor must be all in one piece")
	case len(a.plain()) < 6:
		return errors.New("it needs 6 squares of bare floor, for its number and whatever is put there")
	case a.structure.Through && len(a.ladders) != 2:
		return errors.New("one that goes through every level needs two squares that its key calls ladder")
	}
	return nil
}

// Suits reports whether a level of some style can be built round it. A crypt's must be the same to left and right.
func (s *Structure) Suits(style adventure.Style) bool {
	if style != adventure.Crypt {
		return style != adventure.Caves || !s.Built
	}
	isOpen := func(sign rune) bool { return slices.Contains(s.meaning(sign), wayWord) }
	for _, row := range s.rows(1) {
		for i, sign := range row {
			if image := row[len(row)-1-i]; (sign == rockSign) != (image == rockSign) || isOpen(sign) != isOpen(image) {
				return false
			}
		}
	}
	return !s.Through
}

func (s *Structure) design(bays int) chamber {
	rows := s.rows(bays)
	return chamber{width: len(rows[0]), depth: len(rows), shape: s.Shape, structure: s, rows: rows}
}

// designFor gives it all its bays, or one fewer, on a level of 25 rooms or more.
func (s *Structure) designFor(roll *dice.Stream, rooms int) chamber {
	return s.design(max((s.mostBays()*min(rooms, 25)+12)/25-roll.Below(2), 1))
}

func (c chamber) signAt(across, ahead int) rune { return c.rows[c.depth-1-ahead][across+c.width/2] }

// erect puts on one cell of an area what the drawing shows there.
func (c chamber) erect(a *area, at cell, across, ahead int, heading direction) {
	for _, word := range c.structure.meaning(c.signAt(across, ahead)) {
		switch kind := adventure.WorkKind(word); {
		case word == wayWord:
			a.doorways = append(a.doorways, at)
		case word == ladderWord:
			a.ladders = append(a.ladders, at)
		case slices.Contains(adventure.WorkKinds(), kind):
			i := slices.IndexFunc(a.works, func(w adventure.Work) bool { return w.Kind == kind })
			if i < 0 {
				i, a.works = len(a.works), append(a.works, adventure.Work{Kind: kind, Faces: heading})
			}
			a.works[i].Cells = append(a.works[i].Cells, at)
		default:
			a.furniture = append(a.furniture, adventure.Furnishing{Kind: word, At: at, Wall: heading.Turn(c.backOf(across, ahead))})
		}
	}
}

// backOf is the turn from the far end to the wall that a piece has its back to: the nearest, if it is not in the middle.
func (c chamber) backOf(across, ahead int) int {
	isRock := func(x, y int) bool {
		return grid.Abs(x) > c.width/2 || y < 0 || y >= c.depth || c.signAt(x, y) == rockSign
	}
	for n := 1; across != 0; n++ {
		for _, turn := range []int{1, -1, 0, 2} {
			if step := (cell{}).Step(adventure.North.Turn(turn), n); isRock(across+step.X, ahead-step.Y) {
				return turn
			}
		}
	}
	return 0
}

// plain returns the cells of an area that nothing is built on.
func (a *area) plain() []cell {
	taken := grid.NewPatch(a.box, a.ladders...)
	for _, work := range a.works {
		taken.Add(work.Cells...)
	}
	for _, piece := range a.furniture {
		taken.Add(piece.At)
	}
	return slices.DeleteFunc(slices.Clone(a.cells), taken.Has)
}

// findDrawnPorts takes the ways that the drawing marks, unless a wall curves there. A cave may be entered wherever its
// floor is bare.
func (a *area) findDrawnPorts() {
	floor, open := grid.NewPatch(a.box, a.cells...), a.doorways
	if a.shape == adventure.Cave {
		open = append(a.plain(), open...)
	}
	for _, side := range grid.Directions() {
		for _, c := range open {
			offCentre, beyond := a.offCentre(c, side), c.Step(side, 1)
			isFlat := a.shape == adventure.Square || offCentre == 0 && side != a.apse ||
				a.shape == adventure.Apsed && side != a.apse && a.box.Has(c.Step(a.apse, a.sideLength(a.apse)/2+1))
			if a.shape == adventure.Cave && !floor.Has(beyond) || !a.box.Has(beyond) && isFlat {
				a.ports = append(a.ports, port{a, c, side, offCentre})
			}
		}
	}
}

// weather makes a cave of a structure, with bays worn into its walls. None goes round a work that reaches the wall.
func (a *area) weather(roll *dice.Stream) {
	drawn, plain, worn := grid.NewPatch(a.box, a.cells...), a.plain(), grid.NewSet(a.cells...)
	bare := grid.NewPatch(a.box, plain...)
	for _, at := range plain {
		if len(worn.Walls(at)) == 0 || !roll.Chance(1, 3) {
			continue
		}
		reach := dice.Pick(roll, []int{2, 2, 4, 5})
		for c := range grid.Around(at).Grown(2).Cells {
			nearest := cell{X: min(max(c.X, a.box.Min.X), a.box.Max.X), Y: min(max(c.Y, a.box.Min.Y), a.box.Max.Y)}
			if dx, dy := c.X-at.X, c.Y-at.Y; dx*dx+dy*dy <= reach && (bare.Has(nearest) || !drawn.Has(nearest)) {
				worn.Add(c)
			}
		}
	}
	a.cells, a.shape, a.apse = joined(worn, a.cells[0], true), adventure.Cave, 0
	a.box = grid.Around(a.cells...)
}
