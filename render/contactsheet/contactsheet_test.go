package contactsheet

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
)

func TestACardIsLightAndHasTheBooksGold(t *testing.T) {
	recipe := adventure.DefaultRecipe()
	g, err := generators.New(recipe)
	if err != nil {
		t.Fatal(err)
	}
	module, err := g.Generate("1974")
	if err != nil {
		t.Fatal(err)
	}
	gold := 0
	count := func(hoards ...*adventure.Hoard) {
		for _, h := range hoards {
			if h != nil {
				h.Value, gold = 3*adventure.GP, gold+3
			}
		}
	}
	for _, level := range module.Dungeons[0].Levels {
		for _, room := range level.Rooms {
			count(room.Hoard, room.Carried)
		}
	}
	for _, h := range module.Region.Hexes {
		if h.Site != nil {
			count(h.Site.Hoard, h.Site.Carried)
		}
	}
	for i := range module.Caches {
		count(&module.Caches[i].Hoard)
	}
	sheet, err := New(recipe)
	if err != nil {
		t.Fatal(err)
	}
	card, err := sheet.Card(module, "my #1")
	if err != nil || len(card) > 8000 {
		t.Fatalf("%d bytes, %v", len(card), err)
	}
	figure := strconv.Itoa(gold)
	if !regexp.MustCompile(`<b>` + figure + `\Wgp</b>`).Match(card) {
		t.Errorf("the card lacks %s gp:\n%s", figure, card)
	}
	for _, want := range []string{`href="my%20%231/module.pdf"`, `href="my%20%231/maps/A1.png"`, "Factions"} {
		if !strings.Contains(string(card), want) {
			t.Errorf("the card lacks %s", want)
		}
	}
}
