package generators_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
)

// castOf returns everyone who has a name.
func castOf(m *adventure.Module) []adventure.Person {
	cast := slices.Clone(m.People)
	for _, hired := range m.Region.Town.Retainers {
		cast = append(cast, adventure.Person{Name: hired.Name, Gender: hired.Gender})
	}
	for _, d := range m.Dungeons {
		cast = append(cast, adventure.Person{Name: d.Plot.Villain.Name, Gender: d.Plot.Villain.Gender})
	}
	return cast
}

func TestATenthModulesPeopleAreNew(t *testing.T) {
	title := regexp.MustCompile(`^(Brother|Sister|Father|Mother|Captain|Lord|Lady|Prince|Princess|Master|Mistress) `)
	g, met := generatorFor(func(*adventure.Recipe) {}), map[string]bool{}
	for seed := range 10 {
		cast, given, known := castOf(sample.Must(g.Generate(strconv.Itoa(seed)))), map[string]bool{}, 0
		for _, p := range cast {
			first, _, _ := strings.Cut(title.ReplaceAllString(p.Name, ""), " ")
			if given[first] || p.Gender == "" {
				t.Errorf("seed %d: %s (%q) shares a given name or has no gender", seed, p.Name, p.Gender)
			}
			if met[p.Name] {
				known++
			}
			given[first], met[p.Name] = true, true
		}
		if 10*known > len(cast) {
			t.Errorf("seed %d: %d of %d names have been met", seed, known, len(cast))
		}
	}
}

func TestFrenchClassesAgreeWithTheirBearers(t *testing.T) {
	hers := []string{"guerrière", "prêtresse", "magicienne", "voleuse"}
	g, seen := generatorFor(func(r *adventure.Recipe) { r.Kind, r.Rules, r.Lang = "hexmap", "dd", "fr" }), map[adventure.Gender]bool{}
	for seed := range 4 {
		for _, hired := range sample.Must(g.Generate(strconv.Itoa(seed))).Region.Town.Retainers {
			seen[hired.Gender] = true
			if slices.Contains(hers, hired.Character.Name) != (hired.Gender == adventure.Female) {
				t.Errorf("%s is %s, and %s", hired.Name, hired.Gender, hired.Character.Name)
			}
		}
	}
	if len(seen) != 2 {
		t.Errorf("genders seen: %v", seen)
	}
}

func TestTownsfolkSpeakOfRoomsByWhatIsSeenThere(t *testing.T) {
	g, spoken := generatorFor(func(r *adventure.Recipe) { r.Kind = "dungeon" }), 0
	for seed := range sample.Size(50) {
		m := sample.Must(g.Generate(strconv.Itoa(seed)))
		headings := map[string]string{}
		for _, level := range m.Dungeons[0].Levels {
			for _, room := range level.Rooms {
				headings[room.ID] = room.Name
			}
		}
		for _, rumour := range m.Rumours {
			if strings.Contains(rumour.Text, "the "+headings[rumour.About]) {
				t.Errorf("seed %d: %q quotes the key", seed, rumour.Text)
			}
			if strings.Contains(rumour.Text, " with the ") {
				spoken++
			}
		}
	}
	if spoken == 0 {
		t.Error("no rumour names a room")
	}
}

// No two of a module's people have the same manner, and no two of its factions, places or troubles the same words.
func TestNoToneRunsOutOfTalk(t *testing.T) {
	for _, tone := range []string{"grim", "plain", "wry"} {
		g := generatorFor(func(r *adventure.Recipe) { r.Tone = tone })
		for seed := range sample.Size(20) {
			m := sample.Must(g.Generate(strconv.Itoa(seed)))
			var said []string
			for _, f := range m.Factions {
				said = append(said, f.Name, f.Wants, f.Offers)
				for _, regard := range f.Regards {
					said = append(said, regard.Text)
				}
			}
			for _, p := range m.People {
				if p.Faction != "" || strings.HasPrefix(p.Text, "who rules here") {
					said = append(said, p.Text[strings.LastIndex(p.Text, ". ")+1:])
				}
			}
			for _, place := range m.Region.Town.Places {
				said = append(said, place.At)
			}
			for _, hired := range m.Region.Town.Retainers {
				said = append(said, hired.Manner, hired.Gear)
			}
			for _, rumour := range m.Rumours {
				said = append(said, opening(rumour.Text))
			}
			for _, trouble := range m.Troubles {
				said = append(said, opening(trouble.Text))
			}
			for i, text := range said {
				if text != "" && slices.Contains(said[:i], text) {
					t.Errorf("%s, seed %d: twice %q", tone, seed, text)
				}
			}
		}
	}
}

// opening is enough of a row to know it by, or nothing if a name or a number comes too soon.
func opening(text string) string {
	return regexp.MustCompile(`^\pL+( [a-z’]+){6}`).FindString(text)
}

func TestTheTownSellsAtTheBooksPrices(t *testing.T) {
	books := map[string]map[string]adventure.Money{
		"dd":  {"torches": 1, "leather": 10, "mail": 35, "plate": 100, "rope": 2, "two-handed-sword": 30},
		"bx":  {"torches": 1, "leather": 20, "mail": 40, "plate": 60, "rope": 1, "two-handed-sword": 15},
		"pmt": {"torches": 1, "plate": 60},
	}
	for rules, want := range books {
		m := sample.Must(generatorFor(func(r *adventure.Recipe) { r.Kind, r.Rules = "hexmap", rules }).Generate("1"))
		got := map[string]adventure.Money{}
		for _, ware := range m.Region.Town.Wares {
			got[ware.ID] = ware.Price
		}
		for id, gp := range want {
			if got[id] != gp*adventure.GP {
				t.Errorf("%s: %s costs %v, not %d gp", rules, id, got[id], gp)
			}
		}
	}
}
