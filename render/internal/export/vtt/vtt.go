// Package vtt exports a level as Universal VTT, with its picture and a list of doors for the referee.
package vtt

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/grounds"
	"github.com/delvepress/delvepress/render/internal/maps/level"
)

const (
	gridsPerSquare = 2 // a tabletop's squares are 5 ft
	// gridPixels to one of them are what Foundry 14's importer takes every scene to have.
	gridPixels  = 100
	maxPixels   = 10_000
	leastPixels = 70 // for the PNG, which is what Roll20 expects
	// maxScenePixels lets a level of the usual size have gridPixels, and is within a graphics card's usual 16,384.
	maxScenePixels = 16_000
	// shortest is the least length of a wall, in a tabletop's squares. Foundry drops any under 0.3.
	shortest = 0.31
)

// File is one file of the vtt folder, which is not drawn until its Data is asked for.
type File struct {
	Name string
	Data func() ([]byte, error)
	// Inputs is all that Data reads.
	Inputs any
	// Warning says how the file falls short of what was asked, if it does.
	Warning string
}

type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

type portal struct {
	Position     point    `json:"position"`
	Bounds       [2]point `json:"bounds"`
	Rotation     float64  `json:"rotation"`
	Closed       bool     `json:"closed"`
	Freestanding bool     `json:"freestanding"`
}

// scene is a .dd2vtt file. No list in it may be nil: importers crash on null.
type scene struct {
	Format     float64 `json:"format"`
	Resolution struct {
		Origin point `json:"map_origin"`
		Size   point `json:"map_size"`
		Pixels int   `json:"pixels_per_grid"`
	} `json:"resolution"`
	Walls       [][]point   `json:"line_of_sight"`
	Objects     [][]point   `json:"objects_line_of_sight"`
	Portals     []portal    `json:"portals"`
	Lights      [0]struct{} `json:"lights"`
	Environment struct {
		Baked   bool   `json:"baked_lighting"`
		Ambient string `json:"ambient_light"`
	} `json:"environment"`
	Image []byte `json:"image"`
}

// Files returns a level's .dd2vtt, its picture as a PNG, and the referee's list of doors. The PNG alone is finer if that
// is asked for: 80 pixels to a map's square give the 140 to a tabletop's that suit Roll20.
func Files(d *adventure.Dungeon, index, pixelsPerSquare int, blue bool, l *labels.Labels) ([]File, error) {
	table := tabletopOf(d, index, blue, l)
	s := sceneOf(table)
	size := s.Resolution.Size
	grid, pixels, warning := resolutions(max(size.X, size.Y), pixelsPerSquare)
	s.Resolution.Pixels = grid
	fine, coarse := pageOf(table, pixels), pageOf(table, grid)
	picture := sync.OnceValues(func() ([]byte, error) { return ink.PNG(fine, pixels) })
	withPicture := func() (_ []byte, err error) {
		s := s
		if grid == pixels {
			s.Image, err = picture()
		} else {
			s.Image, err = ink.PNG(coarse, grid)
		}
		if err != nil {
			return nil, err
		}
		return json.Marshal(s)
	}
	name := fmt.Sprintf("%s%d", d.ID, index+1)
	pictureName := fmt.Sprintf("%s-%.0fx%.0f.png", name, size.X, size.Y)
	doors := doorList(d, index, table, s, pictureName, pixels, l)
	return []File{
		{Name: name + ".dd2vtt", Data: withPicture, Inputs: []any{s, coarse}, Warning: warning},
		{Name: pictureName, Data: picture, Inputs: []any{fine, pixels}},
		{Name: name + "-doors.txt", Data: func() ([]byte, error) { return doors, nil }, Inputs: doors},
	}, l.Err()
}

// resolutions returns the pixels to a square of the scene and of the PNG, for a level whose longer side has so many squares.
func resolutions(side float64, pixelsPerSquare int) (grid, pixels int, warning string) {
	wanted := max(pixelsPerSquare*7/4, leastPixels)
	grid = max(min(gridPixels, int(maxScenePixels/side)), 1)
	pixels = max(min(max(wanted, gridPixels), int(maxPixels/side)), 1)
	var warnings []string
	if grid < gridPixels {
		warnings = append(warnings, fmt.Sprintf("too large for 100 pixels to a square, so set the scene's grid to %d in Foundry 14", grid))
	}
	if pixels < wanted {
		warnings = append(warnings, fmt.Sprintf("its PNG is drawn at %d pixels to a tabletop's square and not %d, to keep within 10,000 pixels a side", pixels, wanted))
	}
	return grid, pixels, strings.Join(warnings, "; ")
}

func pageOf(table level.Tabletop, pixels int) ink.Page {
	scale := float64(pixels * gridsPerSquare)
	return ink.Page{
		Size:   table.Frame.Size().Times(scale),
		Shapes: []ink.Shape{ink.Group{Scale: scale, Offset: table.Frame.Min.Times(-scale), Shapes: table.Picture}},
	}
}

func tabletopOf(d *adventure.Dungeon, index int, blue bool, l *labels.Labels) level.Tabletop {
	if d.IsSite() {
		return grounds.DrawTabletop(d, blue, l)
	}
	return level.DrawTabletop(d, index, blue, l)
}

// sceneOf counts pillars among the walls, since Foundry 14's importer passes over objects.
func sceneOf(table level.Tabletop) scene {
	s := scene{Format: 0.3, Walls: polylines(slices.Concat(table.Walls, table.Pillars), table.Frame), Objects: [][]point{}, Portals: []portal{}}
	s.Resolution.Size = onGrid(table.Frame.Max, table.Frame)
	s.Environment.Baked, s.Environment.Ambient = true, "ffffffff"
	for _, door := range table.Doorways {
		a, b := door.Ends[0], door.Ends[1]
		s.Portals = append(s.Portals, portal{
			Position: onGrid(a.Plus(b).Times(0.5), table.Frame), Bounds: [2]point{onGrid(a, table.Frame), onGrid(b, table.Frame)},
			Rotation: math.Round(math.Atan2(b.Y-a.Y, b.X-a.X)*1e6) / 1e6, Closed: true,
		})
	}
	return s
}

func onGrid(at ink.Point, frame ink.Rect) point {
	at = at.Minus(frame.Min).Times(gridsPerSquare * 1000)
	return point{math.Round(at.X) / 1000, math.Round(at.Y) / 1000}
}
