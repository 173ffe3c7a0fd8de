package cover

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/etch"
	"github.com/delvepress/delvepress/tables"
)

func origins() []string {
	return strings.Fields(`fortress foundry hospital laboratory library menagerie mine mint monastery observatory palace
		prison refuge smugglers temple theatre tomb waterworks`)
}

func moduleOf(origin, approach string, kind adventure.LinkKind, entrance string) *adventure.Module {
	way := adventure.Link{From: adventure.Outside, Kind: kind, Text: entrance}
	return &adventure.Module{Seed: "1", Dungeons: []adventure.Dungeon{{Origin: origin, Approach: approach, Hex: "0101", Links: []adventure.Link{way}}}}
}

func TestThePictureShowsWhatTheTextSays(t *testing.T) {
	l := sample.Must(labels.Load("en", "feet"))
	for _, c := range []struct {
		origin, approach, entrance string
		kind                       adventure.LinkKind
		mouth                      string
		sights                     sights
	}{
		{"temple", "A seated god is carved into the cliff.", "An arch stands alone.", adventure.Stairs, "lone-arch", sights{carving: "seated-god"}},
		{"mine", "Nothing marks the spot.", "A timbered incline.", adventure.Slope, "adit", sights{crest: "headframe"}},
		{"my-own", "Statues lead to a LIGHTHOUSE.", "A dry well.", adventure.Shaft, "well", sights{crest: "beacons", wayside: "statue", named: true}},
		{"tomb", "A green mound, in the beginning.", "Archers guard a hole.", adventure.Slope, "cave", sights{}},
	} {
		v := sceneOf(moduleOf(c.origin, c.approach, c.kind, c.entrance), l).view()
		if got := v.sights(); v.way.drawing != c.mouth || got != c.sights {
			t.Errorf("%q, %q: a %s with %+v; want a %s with %+v", c.approach, c.entrance, v.way.drawing, got, c.mouth, c.sights)
		}
	}
}

// The languages' rows are the same places in the same order, so each checks the other's cues.
func TestEachBuiltInPlaceIsDrawnAlikeInEveryLanguage(t *testing.T) {
	shown := map[string]string{}
	for _, lang := range catalogue.Languages() {
		l := sample.Must(labels.Load(lang, "feet"))
		r := sample.Must(table.Load(tables.FS(), catalogue.Tables("dd", lang, "feet")...)).Roller("")
		check := func(row string, m *adventure.Module) {
			v := sceneOf(m, l).view()
			s := v.sights()
			for _, name := range []string{s.crest, s.aside, s.carving, s.wayside, s.strewn, v.way.drawing, v.built.portal, "charge-" + v.built.emblem} {
				if name != "" && name != "charge-" && !etch.Has(name) {
					t.Errorf("%s: there is no drawing %q", row, name)
				}
			}
			got := fmt.Sprintf("%q %+v", v.way.drawing, s)
			if first, seen := shown[row]; seen && got != first {
				t.Errorf("%s in %s shows %s, but in English %s", row, lang, got, first)
			}
			shown[row] = got
		}
		for _, origin := range origins() {
			for n, row := range r.Table(origin + "-approach").Rows {
				check(fmt.Sprint(origin, " ", n+1), moduleOf(origin, r.Fill(row.Text(), table.Values{"founder": "X"}), adventure.Stairs, ""))
			}
		}
		for _, kind := range []adventure.LinkKind{adventure.Stairs, adventure.Slope, adventure.Shaft} {
			for n, row := range r.Table("entrance-" + string(kind)).Rows {
				check(fmt.Sprint(kind, " ", n+1), moduleOf("tomb", "", kind, row.Text()))
			}
		}
		if err := l.Err(); err != nil {
			t.Error(err)
		}
	}
}

func TestThePictureTellsNothingOfWhatIsInside(t *testing.T) {
	l := sample.Must(labels.Load("en", "feet"))
	m := moduleOf("tomb", "A green mound.", adventure.Stairs, "Steps.")
	before := Draw(m, l).Plan
	d := &m.Dungeons[0]
	d.Theme, d.History, d.Plot = "dragon", "A gibbet.", &adventure.Plot{Kind: "flood", Summary: "A tower."}
	d.Links = append(d.Links, adventure.Link{From: "A1-1", Kind: adventure.Stairs, Text: "An arch."})
	if !reflect.DeepEqual(before, Draw(m, l).Plan) {
		t.Error("the plot, theme, history or plan has altered the picture")
	}
	lair := adventure.Hex{ID: "0101", Terrain: "open", Site: &adventure.Site{Kind: adventure.LairSite}}
	region := &adventure.Region{Realm: "land", Width: 1, Height: 1, Home: "0101", Hexes: []adventure.Hex{lair}}
	if !reflect.DeepEqual(Draw(&adventure.Module{Region: region}, l).Plan, Draw(&adventure.Module{Region: region, Dungeons: m.Dungeons}, l).Plan) {
		t.Error("mapping a lair has put it on the cover")
	}
	if m.Seed = "2"; reflect.DeepEqual(before, Draw(m, l).Plan) {
		t.Error("another seed gives the same picture")
	}
}

func TestEveryLandscapeIsBlackInkAndLight(t *testing.T) {
	l := sample.Must(labels.Load("en", "feet"))
	terrains := strings.Fields("open woods hills mountains swamp desert jungle arctic unheard-of")
	for n := range sample.Size(140) {
		all := ways()
		w := all[n*7%len(all)]
		m := moduleOf(origins()[n%len(origins())], "", w.kind, "")
		if w.cue != "" {
			m.Dungeons[0].Links[0].Text = l.Say("cue-" + w.cue)
		}
		m.Seed, m.Region = fmt.Sprint(n), &adventure.Region{
			Realm:   []string{"land", "land", "sea", "land", "sky", "land", "other"}[n%7],
			Climate: []string{"temperate", "arid", "tropical", "arctic"}[n%4],
			Home:    "0101", Hexes: []adventure.Hex{{ID: "0101", Terrain: terrains[n%len(terrains)]}},
		}
		if m.Region.Realm == "other" {
			m.Region.World = &adventure.World{ID: []string{"spore", "my-own", "gulf", "rust", "dusk"}[n/7%5]}
		}
		if n%5 == 4 {
			m.Dungeons = nil
		}
		points := 0
		for _, shape := range Draw(m, l).Plan {
			path := shape.(ink.Path)
			for _, tone := range []ink.Tone{path.Fill, path.Stroke} {
				if tone != ink.None && tone != ink.Black && tone != ink.White {
					t.Fatalf("picture %d has the tone %x", n, tone)
				}
			}
			for _, line := range path.Lines {
				points += len(line)
			}
		}
		if points < 8_000 || points > 45_000 { // a PDF spends about five bytes on each
			t.Errorf("picture %d has %d points", n, points)
		}
	}
	if err := l.Err(); err != nil {
		t.Error(err)
	}
}
