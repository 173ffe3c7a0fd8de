package render

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/chapters"
)

func TestPlayersFilesDoNotDependOnSecrets(t *testing.T) {
	g := generator(func(r *adventure.Recipe) {
		r.Output.PPI, r.Dungeon.Levels, r.Dungeon.Rooms, r.Region.Size = 8, 1, 8, "12x9"
	})
	whole, other := sample.Must(g.Generate("open sesame")), sample.Must(g.Generate("open sesame"))
	other.Seed, other.Recipe.Seed, other.Title, other.Dungeons[0].Name, other.Dungeons[0].History = "x", "x", "x", "x", "x"
	other.Factions, other.People, other.Troubles, other.Hooks, other.Signs, other.Things = nil, nil, nil, nil, nil, nil
	other.Artifacts = nil
	for i, h := range other.Region.Hexes {
		if h.Site != nil && !h.Site.Kind.IsSettled() {
			other.Region.Hexes[i].Site = nil
		} else if h.Site != nil {
			h.Site.Encounter, h.Site.Hoard, h.Site.Looks = adventure.Encounter{}, nil, nil
		}
	}
	for _, h := range other.Region.Hexes {
		for i := 0; h.Site != nil && h.Site.Plan != nil && i < len(h.Site.Plan.Keyed); i++ {
			b := &h.Site.Plan.Keyed[i]
			if b.People = nil; !b.IsPublic() {
				b.Name, b.Text = "x", "x"
			}
		}
	}
	for i := range other.Rumours {
		other.Rumours[i].True, other.Rumours[i].Thing = !other.Rumours[i].True, ""
	}
	for i := range other.Region.Town.Retainers {
		other.Region.Town.Retainers[i].Loyalty, other.Region.Town.Retainers[i].Morale = 3, "betrays"
	}
	for i := range other.Dungeons[0].Levels[0].Rooms {
		room := &other.Dungeons[0].Levels[0].Rooms[i]
		room.Name, room.Description, room.Encounter, room.Trap, room.Hoard = "x", "x", adventure.Encounter{}, nil, nil
	}
	theirs, others := 0, sample.Must(Files(other))
	for i, file := range sample.Must(Files(whole)) {
		forPlayers := strings.Contains(file.Name, "players") || strings.Contains(file.Name, "handout")
		if forPlayers {
			theirs++
		}
		if same := bytes.Equal(file.Data, others[i].Data); same != forPlayers {
			t.Errorf("%s is the same: %v", file.Name, same)
		}
	}
	if theirs < 4 {
		t.Errorf("%d files for the players, want their book, two maps and a handout at least", theirs)
	}
}

func TestPlayersHearEveryRumourAndGetEveryTreasureMap(t *testing.T) {
	p := sample.Must(newPress(sample.Must(generator(func(*adventure.Recipe) {}).Generate("1974"))))
	p.module.Rumours[0].Text = "Gold lies in the mill ([[0101]])."
	pages := p.pages(chapters.Players(p.module, p.labels), "a4")
	words := wordsOn(pages...)
	for _, rumour := range append(p.module.Rumours[1:], adventure.Rumour{Text: "Gold lies in the mill."}) {
		if !strings.Contains(words, squeezed(rumour.Text)) {
			t.Errorf("the players lack %q", rumour.Text)
		}
	}
	var leads []string
	for _, cache := range p.module.Caches {
		if cache.Map != "" {
			leads = append(leads, cache.At)
		}
	}
	slices.Sort(leads)
	if want := len(slices.Compact(leads)); want == 0 || strings.Count(words, "Handout") != want || strings.Contains(words, "1974") {
		t.Errorf("%d handouts for %d maps, or the seed is printed", strings.Count(words, "Handout"), want)
	}
}
