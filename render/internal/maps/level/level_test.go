package level

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/maptest"
)

func TestTheLegendHasEverySymbolUsed(t *testing.T) {
	l := sample.Must(labels.Load("en", "feet"))
	for _, d := range maptest.Dungeons() {
		for i, level := range d.Levels {
			m := routes.Of(d)
			wanted := map[string]bool{"north": true, "square": true, "stream": level.Stream != nil, "chasm": level.Chasm != nil}
			wanted["stream-buried"] = len(newPlan(&level, d.Links).crossings(level.Stream)) > 1
			for _, room := range level.Rooms {
				wanted["water"] = wanted["water"] || room.Water != nil
				wanted["occupied"] = wanted["occupied"] || room.Monsters != nil
				for _, work := range room.Works {
					wanted["work-"+string(work.Kind)] = true
				}
				for _, end := range routes.LooseEnds(&level, room.ID) {
					wanted["furniture-"+end.EndsIn] = true
				}
				for _, piece := range room.Furniture {
					wanted["furniture-"+piece.Kind] = true
				}
				if room.Trap != nil && l.Has("legend-trap-"+room.Trap.Kind) {
					wanted["trap-"+room.Trap.Kind] = true
				} else if room.Trap != nil {
					wanted["trap"] = true
				}
				for _, link := range m.Ways(room.ID) {
					wanted["water"] = wanted["water"] || link.Water != nil && link.Kind != adventure.Secret
					switch kind := string(link.Kind); {
					case kind == "stairs" && len(link.Cells) == 1:
						wanted["spiral"] = true
					case (kind == "shaft" || kind == "chute") && link.To == room.ID:
						wanted[kind+"-foot"] = true
					case kind != "open":
						wanted[kind] = true
					}
				}
			}
			var want, got, samples []string
			for symbol, used := range wanted {
				if used {
					want = append(want, l.Say("legend-"+symbol, "length", "10′"))
				}
			}
			for _, k := range Draw(d, i, l).Keys {
				got, samples = append(got, k.Name), append(samples, string(sample.Must(json.Marshal(k.Sample))))
			}
			if slices.Sort(want); !slices.Equal(slices.Sorted(slices.Values(got)), want) || l.Err() != nil {
				t.Errorf("the legend has %q, want %q (%v)", got, want, l.Err())
			}
			if slices.Sort(samples); len(slices.Compact(samples)) != len(got) {
				t.Errorf("two of %q have the same symbol", got)
			}
		}
	}
}

func TestLetteringIsLegibleAndComplete(t *testing.T) {
	l := sample.Must(labels.Load("en", "feet"))
	for _, d := range maptest.Dungeons() {
		for i, level := range d.Levels {
			f := Draw(d, i, l)
			var ids []string
			for _, room := range routes.Keyed(level) {
				ids = append(ids, room.ID)
			}
			for _, scale := range []float64{f.LeastScale, math.Inf(1)} {
				if linked := maptest.CheckLettering(t, f, scale); !slices.Equal(linked[:len(ids)], ids) {
					t.Errorf("the map numbers %q, want %q", linked, ids)
				}
			}
			if _, links := f.Inset(ids, ink.Rect{Max: ink.Point{X: 240, Y: 130}}); len(links) != len(ids) {
				t.Errorf("an inset of all %d rooms numbers %d", len(ids), len(links))
			}
		}
	}
}

func TestEveryNumberOnAnInsetStandsOnItsOwnGround(t *testing.T) {
	d := maptest.Dungeons()[0]
	f := Draw(d, 0, sample.Must(labels.Load("en", "feet")))
	shapes, _ := f.Inset([]string{d.Levels[0].Rooms[0].ID}, ink.Rect{Max: ink.Point{X: 240, Y: 130}})
	numbers := 0
	for i, shape := range shapes {
		if number, isText := shape.(ink.Text); isText {
			numbers++
			if under, isPath := shapes[i-1].(ink.Path); !isPath || under.Fill != ink.White && under.Fill != ink.Black || under.Fill == number.Tone {
				t.Errorf("%s is printed straight onto the plan", number.Text)
			}
		}
	}
	if numbers < 2 {
		t.Errorf("%d numbers; want the room's and its neighbours'", numbers)
	}
}

func TestOddPlansAreDrawn(t *testing.T) {
	l := sample.Must(labels.Load("en", "feet"))
	for _, d := range maptest.Dungeons() {
		for _, shape := range []adventure.Shape{adventure.Round, adventure.Octagon, adventure.Apsed, adventure.Cave} {
			for i := range d.Levels[0].Rooms {
				room := &d.Levels[0].Rooms[i]
				room.Shape, room.Apse, room.Niches = shape, adventure.Direction(i%5), true
				room.Furniture = append(room.Furniture, adventure.Furnishing{Kind: "harp", At: room.Label})
			}
			m := drawPlan(newPlan(&d.Levels[0], d.Links), forReferee, l)
			for _, room := range routes.Keyed(d.Levels[0]) {
				if !draw.Encloses(m.walls, draw.CentreOf(room.Label)) {
					t.Errorf("called %s, %s lies outside its walls", shape, room.ID)
				}
			}
			if _, err := json.Marshal(m.Plan); err != nil || l.Err() != nil { // which fails on what is not a number
				t.Errorf("called %s: %v, %v", shape, err, l.Err())
			}
		}
	}
}
