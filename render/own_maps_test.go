package render_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render"
)

func scribbledLevel(roll *dice.Stream) string {
	signs, text := []rune("........SS+LLE::~O=>XPW"[:8+roll.Below(16)]+"############"[:2+roll.Below(11)]), "#..#\n#..#\n"
	for range roll.Below(12) {
		for range 12 {
			text += string(dice.Pick(roll, signs))
		}
		text += "\n"
	}
	return text
}

func scribbledHexes(roll *dice.Stream) string {
	words := []string{"water", "mountain", "forest", "swamp village", "water keep", "hill town", `"orcs"`, `water "Deep"`, "dungeon", "ruin", "water cave", "grass"}
	words = dice.Shuffled(roll, words)[:1+roll.Below(len(words))]
	col, row, text := roll.Below(4), roll.Below(20), ""
	for n := range 36 {
		if n < 4 || roll.Chance(2, 3) {
			text += fmt.Sprintf("%02d%02d %s\n", col+n/6, row+n%6, dice.Pick(roll, words))
		}
	}
	for range roll.Below(5) {
		place := func() string { return fmt.Sprintf("%02d%02d", col+roll.Below(8), row+roll.Below(8)) }
		text += fmt.Sprintf("%s-%s-%s %s\n", place(), place(), place(), dice.Pick(roll, []string{"river", "trail", `road "Old Way"`}))
	}
	return text
}

func TestAnyMapOfTheRefereesIsStockedChangedAndRendered(t *testing.T) {
	roll, dir := dice.NewStream("scribbles"), t.TempDir()
	for n := range sample.Size(40) {
		level, hexes := scribbledLevel(roll), scribbledHexes(roll)
		recipe := adventure.DefaultRecipe()
		recipe.Kind, recipe.Lang, recipe.Rules = []string{"module", "dungeon"}[n%2], []string{"en", "fr"}[n/2%2], []string{"dd", "bx", "pmt"}[n%3]
		recipe.Dungeon.Map, recipe.Region.Map, recipe.Dungeon.Levels = filepath.Join(dir, "level"), filepath.Join(dir, "hexes"), 1
		recipe.Dungeon.Style = dice.Pick(roll, []adventure.Style{adventure.Mixed, adventure.Caves})
		recipe.Output.Formats, recipe.Output.PPI, recipe.Output.OnePage = []string{"pdf", "md", "vtt"}, 8, true
		check := func(err error) {
			if err != nil {
				t.Fatalf("seed %d: %v\n%s\n%s", n, err, level, hexes)
			}
		}
		check(os.WriteFile(recipe.Dungeon.Map, []byte(level), 0o600))
		check(os.WriteFile(recipe.Region.Map, []byte(hexes), 0o600))
		g, err := generators.New(recipe)
		check(err)
		m, err := g.Generate(strconv.Itoa(n))
		check(err)
		var rooms, junctions []string
		for _, room := range m.Dungeons[0].Levels[0].Rooms {
			if rooms = append(rooms, room.ID); room.Stock == adventure.Junction {
				junctions = append(junctions, room.ID)
			}
		}
		places := rooms[:len(routes.Keyed(m.Dungeons[0].Levels...))]
		if m.Region != nil {
			for _, h := range m.Region.Hexes {
				if h.Terrain != adventure.Unmapped {
					places = append(slices.Clip(places), h.ID)
				} else if h.Site != nil || slices.ContainsFunc(m.Caches, func(c adventure.Cache) bool { return c.At == h.ID }) {
					check(fmt.Errorf("%s is not on the map, but is stocked", h.ID))
				}
			}
		}
		for _, change := range []adventure.Change{{Restock: places[:1]}, {Reroll: places}} {
			m, _, err = g.Apply(m, change)
			check(err)
		}
		files, err := render.Files(m)
		check(err)
		for _, file := range files {
			if file.Name == "module.md" && (strings.Contains(string(file.Data), `\[\[`) || strings.Contains(string(file.Data), "(for )")) {
				check(fmt.Errorf("a reference leads nowhere in\n%s", file.Data))
			}
		}
		for _, key := range m.Keys {
			if slices.Contains(junctions, key.At) {
				check(fmt.Errorf("a key lies in the corridor %s", key.At))
			}
		}
	}
}
