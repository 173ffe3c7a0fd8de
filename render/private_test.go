package render

import (
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/chapters"
)

func TestWhatTheRefereeWritesIsPrivateUnlessItIsForThePlayers(t *testing.T) {
	g := generator(func(r *adventure.Recipe) {
		r.Dungeon.Levels, r.Dungeon.Rooms, r.Region.Size = 1, 8, "6x6"
		r.Place = map[string]adventure.SetPiece{
			"0404": {Site: "home", Description: "Secret1 is in the well.", Players: "Told1 is sold here."},
			"0202": {Site: "village", Description: "Secret2.", Players: "Told2."},
			"0606": {Site: "lair", Monster: "troll", Description: "Secret3.", Players: "Told3."},
			"0101": {Site: "ruin", Description: "Secret4.", Treasure: "5000 gp"},
			"A1-5": {Description: "Secret5.", Trap: "Secret6 falls on whoever enters.", Players: "Told4.", Monster: "troll"},
		}
	})
	for seed := range sample.Size(30) {
		p := sample.Must(newPress(sample.Must(g.Generate(strconv.Itoa(seed)))))
		home := p.module.Region.Hexes[21].Site
		home.Description += " Secret7 was added by hand."
		theirs, ours := wordsOn(p.pages(chapters.Players(p.module, p.labels), "a4")...), wordsOn(p.pages(chapters.Of(p.module, p.labels), "a4")...)
		if strings.Contains(theirs, "Secret") || strings.Count(theirs, "Told") != 4 {
			t.Errorf("seed %d: the players read %s", seed, theirs)
		}
		for _, word := range strings.Fields("Secret1 Secret2 Secret3 Secret4 Secret5 Secret6 Secret7 Told1 Told2 Told3 Told4") {
			if !strings.Contains(ours, word) {
				t.Errorf("seed %d: the referee's book lacks %s", seed, word)
			}
		}
	}
}
