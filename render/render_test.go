package render

import (
	"bytes"
	"fmt"
	"image/png"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/labels"
)

func generator(change func(*adventure.Recipe)) *generators.Generator {
	recipe := adventure.DefaultRecipe()
	change(&recipe)
	return sample.Must(generators.New(recipe))
}

func TestTheSameSeedGivesTheSameBytes(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	files := func() []File {
		return sample.Must(Files(sample.Must(generator(func(*adventure.Recipe) {}).Generate("1974"))))
	}
	first := files()
	var names []string
	for _, file := range first {
		if names = append(names, file.Name); file.Name == "module.pdf" && len(file.Data) >= 3_000_000 {
			t.Errorf("module.pdf is %d bytes, and should be under 3 MB", len(file.Data))
		}
	}
	want := "module.json recipe.yaml module.pdf players.pdf maps/region.png maps/region-players.png maps/town.png maps/town-players.png maps/A1.png maps/A1-players.png " +
		"maps/A2.png maps/A2-players.png maps/A3.png maps/A3-players.png maps/A-section.png maps/handout-1.png"
	if got := strings.Join(names, " "); !strings.HasPrefix(got, want) {
		t.Fatalf("the files are %s", got)
	}
	for run := range sample.Size(20) {
		runtime.GOMAXPROCS([]int{1, 8, 2}[run%3])
		for i, file := range files() {
			if file.Name != first[i].Name || !bytes.Equal(file.Data, first[i].Data) {
				t.Fatalf("run %d: %s differs", run, file.Name)
			}
		}
	}
}

func TestMapsFollowPPI(t *testing.T) {
	widths := map[int]int{}
	for _, ppi := range []int{10, 30} {
		module := sample.Must(generator(func(r *adventure.Recipe) {
			r.Kind, r.Dungeon.Levels, r.Dungeon.Rooms, r.Output.Formats, r.Output.PPI = "dungeon", 1, 5, []string{"png"}, ppi
		}).Generate("1"))
		data := sample.Must(Files(module))[2].Data
		widths[ppi] = sample.Must(png.Decode(bytes.NewReader(data))).Bounds().Dx()
		if string(data[37:41]) != "pHYs" {
			t.Error("no resolution after the header")
		}
	}
	if widths[30] != 3*widths[10] {
		t.Errorf("widths %v", widths)
	}
}

func TestAwkwardTextStaysText(t *testing.T) {
	for title, warns := range map[string]bool{"Forêt (\\) <b>|# ${x} [[A9-9]] Жук": false, "Wyrm 🐉": true, strings.Repeat("W", 300): false, "a\x00\nb": false} {
		module := sample.Must(generator(func(r *adventure.Recipe) {
			r.Title, r.Dungeon.Levels, r.Dungeon.Rooms, r.Output.PPI, r.Region.Size = title, 1, 3, 8, "4x4"
		}).Generate(title))
		room := &module.Dungeons[0].Levels[0].Rooms[0]
		room.Name = strings.NewReplacer("${", "", "[[", "").Replace(title)
		room.Description = strings.Repeat(room.Name+" ", 40)
		module.Region.Weather[0] = room.Description // a cell that is taller than a page
		if pdf := sample.Must(Files(module))[2]; !bytes.HasPrefix(pdf.Data, []byte("%PDF")) || (pdf.Warning != "") != warns {
			t.Errorf("%.20q: warning %q", title, pdf.Warning)
		}
		checkPages(t, module, "a5")
	}
}

func TestExitsAreExactlyTheLinks(t *testing.T) {
	l := sample.Must(labels.Load("en", "feet"))
	for _, style := range []adventure.Style{adventure.Halls, adventure.Crypt, adventure.Caves} {
		g := generator(func(r *adventure.Recipe) { r.Kind, r.Dungeon.Style = "dungeon", style })
		for seed := range sample.Few(200) {
			module := sample.Must(g.Generate(strconv.Itoa(seed)))
			plan := routes.Of(&module.Dungeons[0])
			for _, chapter := range chapters.Of(module, l).Chapters {
				for _, entry := range chapter.Entries {
					if entry.Room {
						checkExits(t, plan, entry)
					}
				}
			}
		}
	}
	if l.Err() != nil {
		t.Error(l.Err())
	}
}

// checkExits works each direction out from the cells, and finds for each link one exit that says the same.
func checkExits(t *testing.T, plan *routes.Map, entry book.Entry) {
	t.Helper()
	room := plan.Room(entry.Anchor)
	text := strings.ReplaceAll(strings.ReplaceAll(entry.Paras[len(entry.Paras)-1].Text(), " (see there)", ""), "\u00a0", " ")
	bare := regexp.MustCompile(`, with [^(]* \(key in [\d-]+\)| \(barred[^)]*: see \d+\)`).ReplaceAllString(text, "")
	barred := slices.DeleteFunc(slices.Clone(plan.Ways(room.ID)), func(link *adventure.Link) bool { return link.Bar == nil })
	if strings.Count(text, "(barred") != len(barred) {
		t.Errorf("%s: %q should have %d barred", room.ID, text, len(barred))
	}
	exits := strings.Split(strings.TrimSuffix(strings.TrimPrefix(bare, "Exits: "), "."), "; ")
	for _, link := range plan.Ways(room.ID) {
		end, _ := routes.End(link, room.ID)
		side := ""
		for letter, inside := range map[string]adventure.Cell{"N ": {X: end.X, Y: end.Y + 1}, "E ": {X: end.X - 1, Y: end.Y}, "S ": {X: end.X, Y: end.Y - 1}, "W ": {X: end.X + 1, Y: end.Y}} {
			if slices.Contains(room.Cells, inside) && !slices.Contains(room.Cells, end) {
				side += letter
			}
		}
		kind, to := string(link.Kind), routes.Beyond(link, room.ID)
		if link.Kind == adventure.Open {
			kind = "(arch|passage|tunnel)"
		}
		switch {
		case to == adventure.Outside:
		case plan.Room(to).Stock == adventure.Junction:
			to = `junction \(.*\)`
		case link.Kind.Descends():
			to = to[1:]
		default:
			_, to, _ = strings.Cut(to, "-")
		}
		i := slices.IndexFunc(exits, regexp.MustCompile(fmt.Sprintf(`^%s[a-z ,-]*%s[a-z ]* %s( \(no way up\))?$`, side, kind, to)).MatchString)
		if i < 0 {
			t.Fatalf("%s: %q lacks %s%s to %s", room.ID, text, side, kind, to)
		}
		exits = slices.Delete(exits, i, i+1)
	}
	deadEnds := len(routes.LooseEnds(plan.Level(room.ID), room.ID))
	if len(exits) != deadEnds || strings.Count(text, "dead end") != deadEnds {
		t.Fatalf("%s: %q are not on the map", room.ID, exits)
	}
}
