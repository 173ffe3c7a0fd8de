package screen

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/atlas"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/hexmap"
	"github.com/delvepress/delvepress/render/internal/maps/town"
)

// Map is a picture's size, in squares, and what can be clicked on it.
type Map struct {
	Name, Title   string
	Width, Height float64
	Spots         []Spot
}

// Spot is a room, a hex, a building or a caption. Its Path is SVG's.
type Spot struct {
	Link
	Path  string
	State adventure.State
}

func (s *Screen) listed(name string) (atlas.Map, bool) {
	i := slices.IndexFunc(s.atlas.Maps, func(m atlas.Map) bool { return m.Name == name })
	if i < 0 {
		return atlas.Map{}, false
	}
	return s.atlas.Maps[i], true
}

// Map reports whether the module has a map of that name.
func (s *Screen) Map(name string) (Map, bool) {
	listed, found := s.listed(name)
	if !found {
		return Map{}, false
	}
	figure := s.atlas.Figure(name)
	size, offset := figure.SheetLayout()
	m := Map{Name: name, Title: listed.Title + ", " + listed.Subtitle, Width: size.X, Height: size.Y}
	add := func(anchor, title string, state adventure.State, outlines ...[]ink.Point) {
		spot := Spot{s.Find(anchor), pathOf(outlines, offset), state}
		if spot.Title = title; spot.Chapter != "" {
			m.Spots = append(m.Spots, spot)
		}
	}
	s.eachPlaceOn(name, add)
	_, numbers := figure.SheetLinks()
	for _, number := range numbers {
		isDrawn := func(spot Spot) bool { return spot.Entry == number.To }
		if strings.HasPrefix(number.To, buildingPrefix) || !slices.ContainsFunc(m.Spots, isDrawn) {
			add(number.To, "", "", number.Area.Moved(offset.Times(-1)).Corners())
		}
	}
	return m, true
}

func (s *Screen) eachPlaceOn(name string, add func(anchor, title string, state adventure.State, outlines ...[]ink.Point)) {
	if _, level := s.dungeonOn(name); level != nil {
		for _, room := range routes.Keyed(*level) {
			add(room.ID, room.Name, room.State, squares(room.Cells)...)
		}
	}
	region := cmp.Or(s.module.Region, &adventure.Region{})
	for _, h := range region.Hexes {
		site := cmp.Or(h.Site, &adventure.Site{})
		switch {
		case name == book.RegionFigure && h.Terrain != adventure.Unmapped:
			add(h.ID, strings.TrimSpace(h.ID+" "+site.Name), h.State, hexmap.Outline(region.Grid().At(h.ID)))
		case site.Plan != nil && name == book.TownFigure(region, h.ID):
			for _, b := range site.Plan.Keyed {
				add(book.BuildingAnchor(b), b.Name, "", town.Roofs(site.Plan, b)...)
			}
		}
	}
}

func squares(cells []adventure.Cell) (outlines [][]ink.Point) {
	for _, c := range cells {
		outlines = append(outlines, draw.AreaOf(grid.Around(c)).Corners())
	}
	return outlines
}

func pathOf(outlines [][]ink.Point, offset ink.Point) string {
	var path []byte
	for _, outline := range outlines {
		path = append(path, 'M')
		for _, corner := range outline {
			path = fmt.Appendf(path, "%.5g %.5g ", float32(corner.X+offset.X), float32(corner.Y+offset.Y))
		}
		path = append(path, 'z')
	}
	return string(path)
}

// MapPNG draws a Map, with about so many pixels on its longer side.
func (s *Screen) MapPNG(name string, pixels int) ([]byte, error) {
	listed, found := s.listed(name)
	if !found {
		return nil, fs.ErrNotExist
	}
	return sheetPNG(s.atlas.Figure(name), listed, pixels)
}

func sheetPNG(figure *draw.Figure, listed atlas.Map, pixels int) ([]byte, error) {
	size, _ := figure.SheetLayout()
	return ink.PNG(figure.Sheet(listed.Title, listed.Subtitle, pixels/int(max(size.X, size.Y))))
}

// The pictures that are not asked for by a Block.
const (
	Cover  = book.CoverFigure
	Region = book.RegionFigure
)

// TopLevel names the map of the first dungeon's first level, or else that of the region.
func (s *Screen) TopLevel() string {
	if leading := s.module.Leading(); len(leading) > 0 {
		return book.LevelFigure(leading[0], 0)
	}
	return Region
}

// PicturePNG draws the cover, an emblem or a map, with no lettering, title or legend.
func (s *Screen) PicturePNG(name string, pixels int) ([]byte, error) {
	figure := s.atlas.Figure(name)
	if figure == nil {
		return nil, fs.ErrNotExist
	}
	size := figure.Frame.Size()
	scale := float64(pixels) / max(size.X, size.Y)
	whole := ink.Group{Offset: figure.Frame.Min.Times(-scale), Scale: scale, Shapes: figure.Plan}
	const screenPPI = 96
	return ink.PNG(ink.Page{Size: size.Times(scale), Shapes: []ink.Shape{whole}}, screenPPI)
}
