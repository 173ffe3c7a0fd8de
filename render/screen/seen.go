package screen

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/atlas"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/hexmap"
)

// SeenMap has only what the party has been marked as seeing. It holds no way back to the rest of the module.
type SeenMap struct {
	Title string
	// IsLatest marks the one on which something was last marked.
	IsLatest bool
	listed   atlas.Map
	figure   func() *draw.Figure
}

// Size is in squares.
func (m SeenMap) Size() (width, height float64) {
	size, _ := m.figure().SheetLayout()
	return size.X, size.Y
}

// PNG is as Screen.MapPNG.
func (m SeenMap) PNG(pixels int) ([]byte, error) { return sheetPNG(m.figure(), m.listed, pixels) }

// Seen returns the players' maps: the hexes, settlements and levels that they have been to.
func (s *Screen) Seen() (maps []SeenMap) {
	latest, _ := s.Chapter(s.Find(s.lastMarked()).Chapter)
	add := func(name, copyName string) {
		if listed, found := s.listed(copyName); found {
			figure := func() *draw.Figure { return s.atlas.Figure(copyName) }
			maps = append(maps, SeenMap{listed.Title, name == latest.Map, listed, figure})
		}
	}
	region := cmp.Or(s.module.Region, &adventure.Region{})
	if add(book.RegionFigure, book.RegionFigure+atlas.AsSeen); maps != nil {
		maps[0].figure = func() *draw.Figure { return drawExplored(s.module, s.labels) }
	}
	for _, h := range region.Hexes {
		if name := book.TownFigure(region, h.ID); h.State != "" {
			add(name, name+book.ForPlayers)
		}
	}
	for n := range s.module.Dungeons {
		for i := range s.module.Dungeons[n].Levels {
			name := book.LevelFigure(&s.module.Dungeons[n], i)
			add(name, name+atlas.AsSeen)
		}
	}
	return maps
}

func (s *Screen) lastMarked() string {
	for _, change := range slices.Backward(s.module.Recipe.Changes) {
		if mark := change.Mark; mark != nil && mark.Dead == "" {
			return cmp.Or(slices.Concat(mark.Seen, mark.Cleared)...)
		}
	}
	return ""
}

// drawExplored leaves blank every hex that has not been seen. They are emptied first, so that they cannot shape the drawing.
func drawExplored(m *adventure.Module, l *labels.Labels) *draw.Figure {
	seen := atlas.SeenHexes(m)
	isUnseen := func(id string) bool { return !slices.Contains(seen, id) }
	whole := m.Region
	corner := whole.Grid().First()
	columns, rows := 3, 3
	for _, h := range whole.Grid().Course(seen) { // the drawing itself leaves off the blank north and west
		columns, rows = max(columns, h.Col-corner.Col+2), max(rows, h.Row-corner.Row+2)
	}
	known := adventure.Region{
		Name: whole.Name, Realm: whole.Realm, World: whole.World, Climate: whole.Climate, HexMiles: whole.HexMiles,
		Width: min(columns, whole.Width), Height: min(rows, whole.Height), Origin: whole.Origin, Home: whole.Home,
		Rivers: stretches(whole.Rivers, isUnseen), Roads: stretches(whole.Roads, isUnseen),
	}
	for _, at := range known.Grid().All() {
		h := whole.Hexes[whole.Grid().Index(at)]
		if h.Label = ""; isUnseen(h.ID) {
			h = adventure.Hex{ID: h.ID, Terrain: adventure.Unmapped}
		}
		known.Hexes = append(known.Hexes, h)
	}
	return hexmap.Draw(&known, false, l, seen...)
}

// stretches returns the parts of some rivers or roads that run from one seen hex to another.
func stretches(ways [][]string, isUnseen func(id string) bool) (parts [][]string) {
	for _, way := range ways {
		for len(way) > 0 {
			end := slices.IndexFunc(way, isUnseen)
			if end < 0 {
				end = len(way)
			}
			if end > 1 {
				parts = append(parts, way[:end])
			}
			way = way[min(end+1, len(way)):]
		}
	}
	return parts
}
