package vtt

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image/png"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/level"
)

func box(x0, y0, x1, y1 int) []adventure.Cell {
	return slices.Collect(grid.Box{Min: adventure.Cell{X: x0, Y: y0}, Max: adventure.Cell{X: x1, Y: y1}}.Cells)
}

// smallPlan has a row of rooms joined by an arch, a locked door and a secret one, and a room that abuts two of them.
func smallPlan(style adventure.Style) *adventure.Dungeon {
	level := adventure.Level{Style: style, Width: 17, Height: 8}
	for i, cells := range [][]adventure.Cell{box(1, 1, 3, 3), box(5, 1, 7, 3), box(9, 1, 11, 3), box(13, 1, 15, 3), box(5, 4, 11, 6)} {
		level.Rooms = append(level.Rooms, adventure.Room{ID: "A1-" + strconv.Itoa(i+1), Cells: cells, Label: grid.Around(cells...).Centre()})
	}
	d := &adventure.Dungeon{ID: "A", Name: "Row", Levels: []adventure.Level{level}}
	for i, kind := range []adventure.LinkKind{adventure.Open, adventure.Locked, adventure.Secret} {
		d.Links = append(d.Links, adventure.Link{
			From: level.Rooms[i].ID, To: level.Rooms[i+1].ID, Kind: kind, Cells: box(4*i+4, 2, 4*i+4, 2), FromSide: adventure.East, ToSide: adventure.West,
		})
	}
	return d
}

func TestTheFileMeetsTheFormat(t *testing.T) {
	l, d := sample.Must(labels.Load("en", "feet")), smallPlan(adventure.Halls)
	files := sample.Must(Files(d, 0, 40, false, l))
	if got := []string{files[0].Name, files[1].Name, files[2].Name}; !slices.Equal(got, []string{"A1.dd2vtt", "A1-38x20.png", "A1-doors.txt"}) {
		t.Errorf("the files are %q", got)
	}
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(sample.Must(files[0].Data()), &fields); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{
		"format": `0.3`, "lights": `[]`, "objects_line_of_sight": `[]`, "environment": `{"baked_lighting":true,"ambient_light":"ffffffff"}`,
		"resolution": `{"map_origin":{"x":0,"y":0},"map_size":{"x":38,"y":20},"pixels_per_grid":100}`,
		"image":      `"` + base64.StdEncoding.EncodeToString(sample.Must(files[1].Data())) + `"`,
		"portals": `[{"position":{"x":19,"y":7},"bounds":[{"x":19,"y":7.64},{"x":19,"y":6.36}],"rotation":-1.570796,"closed":true,"freestanding":false},` +
			`{"position":{"x":26,"y":7},"bounds":[{"x":26,"y":6},{"x":26,"y":8}],"rotation":1.570796,"closed":true,"freestanding":false},` +
			`{"position":{"x":28,"y":7},"bounds":[{"x":28,"y":8},{"x":28,"y":6}],"rotation":-1.570796,"closed":true,"freestanding":false}]`,
	} {
		if string(fields[name]) != want {
			t.Errorf("%s is %.400s, want %.400s", name, fields[name], want)
		}
	}
	if size := sample.Must(png.DecodeConfig(bytes.NewReader(sample.Must(files[1].Data())))); size.Width != 38*100 || size.Height != 20*100 {
		t.Errorf("the picture is %d by %d", size.Width, size.Height)
	}
	for _, want := range []string{"Secret door\n  26 across, 7 down, in A1-3, to A1-4", "Locked door\n  19 across, 7 down"} {
		if !strings.Contains(string(sample.Must(files[2].Data())), want) {
			t.Errorf("the list of doors lacks %q:\n%s", want, sample.Must(files[2].Data()))
		}
	}

	d.Links, d.Links[1].Kind = d.Links[:2], adventure.Door
	d.Levels[0].Rooms[0].Trap = &adventure.Trap{Kind: "pit", At: adventure.Cell{X: 1, Y: 1}}
	if !bytes.Equal(sample.Must(sample.Must(Files(d, 0, 10, false, l))[1].Data()), sample.Must(files[1].Data())) {
		t.Error("a lock, a trap, a secret door or a low --ppi changes the picture")
	}
}

func TestFoundryGetsPillarsAsWallsAndAHundredPixelsAtAnyPPI(t *testing.T) {
	l, d := sample.Must(labels.Load("en", "feet")), smallPlan(adventure.Halls)
	bare := sceneOf(level.DrawTabletop(d, 0, false, l))
	d.Levels[0].Rooms[4].Furniture = []adventure.Furnishing{{Kind: "pillar", At: adventure.Cell{X: 7, Y: 5}}}
	files := sample.Must(Files(d, 0, 80, false, l))
	var s scene
	sample.Must(0, json.Unmarshal(sample.Must(files[0].Data()), &s))
	if len(s.Walls) != len(bare.Walls)+1 || len(s.Objects) != 0 {
		t.Errorf("a pillar makes %d walls of %d, and %d objects", len(s.Walls), len(bare.Walls), len(s.Objects))
	}
	inside, beside := sample.Must(png.DecodeConfig(bytes.NewReader(s.Image))), sample.Must(png.DecodeConfig(bytes.NewReader(sample.Must(files[1].Data()))))
	if s.Resolution.Pixels != 100 || inside.Width != 38*100 || beside.Width != 38*140 || !bytes.Contains(sample.Must(files[2].Data()), []byte("140 pixels")) {
		t.Errorf("the grid is %d, its picture %d wide, and the PNG %d", s.Resolution.Pixels, inside.Width, beside.Width)
	}
}

func TestOnlyAVastLevelHasAnotherGridThanFoundrys(t *testing.T) {
	for side, want := range map[float64][2]int{100: {100, 100}, 130: {100, 76}, 200: {80, 50}} {
		if grid, pixels, warning := resolutions(side, 40); [2]int{grid, pixels} != want || strings.Contains(warning, "grid to 80") != (side == 200) {
			t.Errorf("%v squares give %d and %d pixels, and %q", side, grid, pixels, warning)
		}
	}
}

func TestWallsAndPortalsEncloseEveryRoom(t *testing.T) {
	l := sample.Must(labels.Load("en", "feet"))
	for _, style := range []adventure.Style{adventure.Halls, adventure.Crypt, adventure.Caves} {
		if err := checkWalls(smallPlan(style), 0, l); err != nil {
			t.Errorf("%s with rooms that abut: %v", style, err)
		}
	}
	recipe := adventure.DefaultRecipe()
	recipe.Kind = "dungeon"
	g, styles := sample.Must(generators.New(recipe)), map[adventure.Style]bool{}
	for seed := 0; seed < sample.Size(40) || len(styles) < 3; seed++ {
		d := &sample.Must(g.Generate(strconv.Itoa(seed))).Dungeons[0]
		for i, level := range d.Levels {
			styles[level.Style] = true
			if err := checkWalls(d, i, l); err != nil {
				t.Errorf("%s, seed %d, level %d: %v", level.Style, seed, i+1, err)
			}
		}
		// Edited by hand, any plan may have any style, and any way any door.
		level := seed % len(d.Levels)
		d.Levels[level].Style = []adventure.Style{adventure.Caves, adventure.Halls}[seed%2]
		for i, link := range d.Links {
			if !link.Kind.Descends() {
				d.Links[i].Kind = []adventure.LinkKind{adventure.Secret, adventure.Door, adventure.Open}[i%3]
			}
		}
		if err := checkWalls(d, level, l); err != nil {
			t.Errorf("seed %d, level %d, edited: %v", seed, level+1, err)
		}
	}
}

// checkWalls floods a level's scene. With the doors shut, water must pass only through arches; with them open, through
// every way and still not out into the rock.
func checkWalls(d *adventure.Dungeon, index int, l *labels.Labels) error {
	table := level.DrawTabletop(d, index, false, l)
	s := sceneOf(table)
	var walls, doors [][2]point
	for _, line := range s.Walls {
		if len(line) < 2 {
			return fmt.Errorf("a line has %d points", len(line))
		}
		for i, at := range line[1:] {
			if walls = append(walls, [2]point{line[i], at}); apart(line[i], at) < 0.3 {
				return fmt.Errorf("the wall from %v to %v is too short for Foundry", line[i], at)
			}
		}
	}
	for _, p := range s.Portals {
		if doors = append(doors, p.Bounds); apart(p.Bounds[0], p.Bounds[1]) < 0.3 {
			return fmt.Errorf("the door at %v is too short for Foundry", p.Position)
		}
	}
	all := slices.Concat(walls, doors)
	for i, segment := range all { // a crack of any width lets light through
		for _, end := range segment {
			touches := func(other [2]point) bool {
				return math.Abs(other[0].X-end.X) <= math.Abs(other[0].X-other[1].X)+0.01 && apart(other[0], end)+apart(end, other[1])-apart(other[0], other[1]) < 1e-6
			}
			if !slices.ContainsFunc(all[max(i-1, 0):i], touches) && !slices.ContainsFunc(all[i+1:], touches) && !slices.ContainsFunc(all[:i], touches) {
				return fmt.Errorf("a wall or door ends in the air at %v", end)
			}
		}
	}
	m, rooms := routes.Of(d), d.Levels[index].Rooms
	for _, shut := range []bool{true, false} {
		barriers := walls
		if shut {
			barriers = all
		}
		poolAt := flood(s.Resolution.Size, barriers)
		pool := func(room adventure.Room) int {
			return poolAt(point{2 * (float64(room.Label.X) + 0.5 - table.Frame.Min.X), 2 * (float64(room.Label.Y) + 0.5 - table.Frame.Min.Y)})
		}
		for _, room := range rooms {
			if pool(room) == poolAt(point{}) {
				return fmt.Errorf("%s is open to the rock", room.ID)
			}
			joined := m.Steps(room.ID, func(link *adventure.Link) bool { return link.Kind == adventure.Open || !shut && routes.OnLevel(link) })
			for _, other := range rooms {
				if _, want := joined[other.ID]; want != (pool(room) == pool(other)) {
					return fmt.Errorf("with doors shut %v, %s and %s should be joined: %v", shut, room.ID, other.ID, want)
				}
			}
		}
	}
	return nil
}

// flood numbers the parts into which some barriers cut a fine lattice.
func flood(size point, barriers [][2]point) func(point) int {
	const fineness, offset = 5, 0.0137 // which keeps the lattice off the barriers' ends
	width, height := int(size.X*fineness), int(size.Y*fineness)
	node := func(v float64) int { return int(math.Floor(v*fineness - offset)) }
	east, south := make([]bool, width*height), make([]bool, width*height)
	for _, b := range barriers {
		for y := node(min(b[0].Y, b[1].Y)) + 1; y <= node(max(b[0].Y, b[1].Y)); y++ {
			east[y*width+node(b[0].X+(b[1].X-b[0].X)*((float64(y)+offset)/fineness-b[0].Y)/(b[1].Y-b[0].Y))] = true
		}
		for x := node(min(b[0].X, b[1].X)) + 1; x <= node(max(b[0].X, b[1].X)); x++ {
			south[node(b[0].Y+(b[1].Y-b[0].Y)*((float64(x)+offset)/fineness-b[0].X)/(b[1].X-b[0].X))*width+x] = true
		}
	}
	parent := make([]int, width*height)
	root := func(i int) int {
		for parent[i] != i {
			parent[i], i = parent[parent[i]], parent[i]
		}
		return i
	}
	for i := range parent {
		if parent[i] = i; i%width > 0 && !east[i-1] {
			parent[i] = root(i - 1)
		}
		if i >= width && !south[i-width] {
			parent[root(i)] = root(i - width)
		}
	}
	return func(at point) int { return root(int(at.Y*fineness)*width + int(at.X*fineness)) }
}
