package handout

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/maptest"
)

// handoutOf returns all that a treasure map draws.
func handoutOf(module *adventure.Module, to string, l *labels.Labels) ([]ink.Shape, ink.Rect) {
	figure := Draw(module, to, l)
	marks, _ := figure.Marks(10)
	return slices.Concat(figure.Plan, marks), figure.Frame
}

func TestAMapToAHexGivesNothingElseAway(t *testing.T) {
	l := sample.Must(labels.Load("en", "feet"))
	for n := range sample.Size(40) {
		whole, stripped := maptest.VariedRegion(n), maptest.VariedRegion(n)
		stripped.Caches, stripped.People, stripped.Seed = nil, nil, ""
		for i, h := range stripped.Region.Hexes {
			if h.Site != nil && !slices.Contains([]adventure.SiteKind{"town", "village", "stronghold"}, h.Site.Kind) {
				stripped.Region.Hexes[i].Site = nil
			}
		}
		for i := n % 3; i < len(whole.Region.Hexes); i += 131 {
			to := whole.Region.Hexes[i].ID
			shapes, frame := handoutOf(whole, to, l)
			if bare, _ := handoutOf(stripped, to, l); !reflect.DeepEqual(shapes, bare) {
				t.Errorf("region %d: hidden sites change the map to %s", n, to)
			}
			texts, words := maptest.WordsApart(t, fmt.Sprint("region ", n, " to ", to), shapes, frame)
			if slices.ContainsFunc(texts, func(text ink.Text) bool { _, isHex := hex.Parse(text.Text); return isHex }) {
				t.Errorf("region %d: the map to %s has hex numbers", n, to)
			}
			if !slices.ContainsFunc(stripped.Region.Hexes, func(h adventure.Hex) bool {
				return h.Site != nil && strings.Contains(words, maptest.Unspaced(h.Site.Name))
			}) {
				t.Errorf("region %d: the map to %s names no settlement", n, to)
			}
		}
	}
}

func TestAMapToARoomGivesNothingElseAway(t *testing.T) {
	l := sample.Must(labels.Load("en", "feet"))
	recipe := adventure.DefaultRecipe()
	recipe.Kind, recipe.Dungeon.Rooms = "dungeon", 14
	g := sample.Must(generators.New(recipe))
	for seed := range sample.Size(40) {
		whole, stripped := sample.Must(g.Generate(strconv.Itoa(seed))), sample.Must(g.Generate(strconv.Itoa(seed)))
		open := routes.Of(&whole.Dungeons[0]).Steps(adventure.Outside, func(link *adventure.Link) bool { return link.Kind != adventure.Secret })
		d := &stripped.Dungeons[0]
		d.Links = slices.DeleteFunc(d.Links, func(link adventure.Link) bool { return link.Kind == adventure.Secret })
		for i, link := range d.Links {
			if link.Kind == adventure.Locked || link.Kind == adventure.Stuck {
				d.Links[i].Kind = adventure.Door
			}
		}
		for _, room := range routes.Keyed(d.Levels...) {
			*room = adventure.Room{ID: room.ID, Cells: room.Cells, Shape: room.Shape}
		}
		for depth, level := range whole.Dungeons[0].Levels {
			for _, room := range routes.Keyed(level) {
				shapes, frame := handoutOf(whole, room.ID, l)
				_, words := maptest.WordsApart(t, room.ID, shapes, frame)
				if want := maptest.Unspaced(d.Name + "on the" + []string{"first", "second", "third"}[depth] + "level N"); words != want {
					t.Errorf("seed %d: the map to %s says %q, want %q", seed, room.ID, words, want)
				}
				if _, isOpen := open[room.ID]; isOpen {
					if bare, _ := handoutOf(stripped, room.ID, l); !reflect.DeepEqual(shapes, bare) {
						t.Errorf("seed %d: secrets change the map to %s", seed, room.ID)
					}
				} else if routes.Of(&whole.Dungeons[0]).IsHidden(room.ID) {
					room.Cells, room.Shape = room.Cells[:1], adventure.Round
					if shrunk, _ := handoutOf(whole, room.ID, l); !reflect.DeepEqual(shapes, shrunk) {
						t.Errorf("seed %d: the map to %s shows what lies behind its secret door", seed, room.ID)
					}
				}
			}
		}
	}
}
