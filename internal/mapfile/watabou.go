package mapfile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
)

// point is a place on the grid's lines, so that the middle of the cell [0, 0] is at 0.5, 0.5.
type point struct{ X, Y float64 }

func (p point) cell() cell {
	const far = 1 << 20
	return cell{X: int(math.Floor(min(max(p.X, -far), far))), Y: int(math.Floor(min(max(p.Y, -far), far)))}
}

type rect struct {
	X, Y, W, H float64
	Rotunda    bool
}

type door struct {
	X, Y, Type float64
	Dir        point
}

type note struct {
	Text string
	Ref  json.RawMessage // text or a number
	Pos  struct{ X, Y *float64 }
}

// onePage is a Watabou One Page Dungeon export.
type onePage struct {
	Title, Story   string
	Rects          []rect
	Doors          []door
	Notes          []note
	Columns, Water []point
}

// doorTypes are by their numbers in the file. The double door is a gate with a keyhole.
func doorTypes() []square {
	return []square{
		{}, {door: adventure.Door}, {door: adventure.Open, form: adventure.Narrow}, {flight: wayIn}, {door: adventure.Portcullis},
		{door: adventure.Locked, form: adventure.Double}, {door: adventure.Secret}, {door: adventure.Door, form: adventure.Steel},
		{flight: wayDown}, {door: adventure.Open, form: adventure.Steps},
	}
}

func readWatabou(file string, text []byte) (*sketch, error) {
	var page onePage
	if err := json.Unmarshal(text, &page); err != nil {
		return nil, jsonFault(file, text, err)
	}
	if page.Rects == nil {
		return nil, fmt.Errorf("%s is no dungeon map: %s", file, expectedLevel)
	}
	s := newSketch(file)
	s.title, s.story = asName(page.Title), oneLine(page.Story)
	doors, dug := grid.Set{}, 0.0
	for _, d := range page.Doors {
		doors.Add(point{d.X, d.Y}.cell())
	}
	for i, r := range page.Rects {
		if r.W < 1 || r.H < 1 || slices.ContainsFunc([]float64{r.X, r.Y, r.W, r.H}, func(n float64) bool { return n != math.Floor(n) || math.Abs(n) > 1e6 }) {
			return nil, placeOf(file, text, "rects", i).Errorf("a rect needs whole numbers for x, y, w and h, of at most a million, and w and h of 1 or more")
		}
		if dug += r.W * r.H; dug+float64(len(doors)) > mostSquares {
			return nil, placeOf(file, text, "rects", i).Wrap(errTooMuchFloor)
		}
		s.digRect(r, doors)
	}
	if err := s.checkSize(); err != nil {
		return nil, err
	}
	if len(page.Notes)+len(page.Columns) > mostSquares/10 {
		return nil, fmt.Errorf("%s is past the limit of %d notes and columns", file, mostSquares/10)
	}
	s.digDoors(page.Doors)
	for _, p := range page.Water {
		if q := s.squares[p.cell()]; q != nil {
			q.wet = true
		}
	}
	for _, p := range page.Columns {
		s.raiseColumn(p)
	}
	for i, n := range page.Notes {
		if n.Pos.X == nil || n.Pos.Y == nil {
			return nil, placeOf(file, text, "notes", i).Errorf("a note needs a pos, like {\"x\": 2.5, \"y\": 4}")
		}
		s.pin(n)
	}
	return s, nil
}

// digRect rounds a rotunda, unless a door opens on a corner that it would lose. Where rooms overlap, the first keeps
// the floor.
func (s *sketch) digRect(r rect, doors grid.Set) {
	box := grid.Around(point{r.X, r.Y}.cell(), point{r.X + r.W - 1, r.Y + r.H - 1}.cell())
	round := r.Rotunda && r.W == r.H
	for c := range box.Cells {
		for _, d := range grid.Directions() {
			round = round && (!isBeyondCircle(box, c) || !doors[c.Step(d, 1)])
		}
	}
	var cells []cell
	for c := range box.Cells {
		if (!round || !isBeyondCircle(box, c)) && s.dig(c).area == nil {
			cells = append(cells, c)
		}
	}
	if r.W > 1 && r.H > 1 && cells != nil {
		if room := s.gather(cells); round {
			room.shape = adventure.Round
		}
	}
}

func (s *sketch) digDoors(doors []door) {
	var unknown, indoors []string
	for _, d := range doors {
		at, drawn := point{d.X, d.Y}.cell(), square{door: adventure.Door}
		if types := doorTypes(); d.Type >= 0 && d.Type < float64(len(types)) {
			drawn = types[int(d.Type)]
		} else {
			unknown = append(unknown, fmt.Sprint(d.Type))
		}
		if q := s.dig(at); q.area == nil {
			facing := grid.Heading(cell{}, d.Dir.cell())
			if before := s.squares[at.Step(q.facing, -1)]; q.flight != 0 && drawn.flight == 0 && before != nil && before.area != nil {
				before.flight = q.flight // a door has been drawn over the stairs, which step back into their room
			}
			*q, q.facing = drawn, facing
		} else if q.flight = drawn.flight; drawn.door != "" {
			indoors = append(indoors, fmt.Sprintf("(%d, %d)", at.X, at.Y))
		}
	}
	if slices.Sort(unknown); unknown != nil {
		s.warnings = append(s.warnings, fmt.Sprintf("%s: doors of an unknown type are taken for plain ones: %s", s.file, Some(slices.Compact(unknown))))
	}
	if indoors != nil {
		s.warnings = append(s.warnings, fmt.Sprintf("%s: doors inside a room are left out: %s", s.file, Some(indoors)))
	}
}

// raiseColumn moves one that stands on the grid's lines into the square nearer the wall, which keeps rows even.
func (s *sketch) raiseColumn(p point) {
	var touched []cell
	for c := range grid.Around(point{p.X - 0.25, p.Y - 0.25}.cell(), point{p.X + 0.25, p.Y + 0.25}.cell()).Cells {
		if s.areaAt(c) != nil {
			touched = append(touched, c)
		}
	}
	if touched == nil {
		return
	}
	box := grid.Around(s.areaAt(touched[0]).cells...)
	offCentre := func(c cell) int { return grid.Abs(2*c.X-box.Min.X-box.Max.X) + grid.Abs(2*c.Y-box.Min.Y-box.Max.Y) }
	s.squares[slices.MaxFunc(touched, func(a, b cell) int { return offCentre(a) - offCentre(b) })].pillar = true
}

// pin gives a note to the room that it is in, or else the nearest, and its number too if that is free.
func (s *sketch) pin(n note) {
	at := point{*n.Pos.X, *n.Pos.Y}.cell()
	room, least := s.areaAt(at), math.MaxInt
	for i := 0; s.areaAt(at) == nil && i < len(s.areas); i++ {
		for _, c := range s.areas[i].cells {
			if distance := grid.Distance(c, at); distance < least {
				room, least = s.areas[i], distance
			}
		}
	}
	room.note = strings.TrimSpace(room.note + " " + oneLine(n.Text))
	number, _ := strconv.Atoi(strings.Trim(string(n.Ref), `" `))
	if number > 0 && number <= highestRoom && !slices.ContainsFunc(s.areas, func(a *area) bool { return a.number == number }) {
		room.number = cmp.Or(room.number, number)
	}
}
