package render

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// entriesOf returns the paragraphs of the referee's book by the anchor of their entry. The town's chapter is its hex's.
func entriesOf(m *adventure.Module) map[string][]string {
	entries := map[string][]string{}
	for _, chapter := range chapters.Of(m, sample.Must(labels.For(m.Recipe))).Chapters {
		for _, entry := range chapter.All() {
			if chapter.Anchor == "town" {
				entry.Anchor = m.Region.Home
			}
			for _, para := range entry.Paras {
				entries[entry.Anchor] = append(entries[entry.Anchor], para.Text())
			}
		}
	}
	return entries
}

func firstSeeds(g *generators.Generator, count int) (made []*adventure.Module) {
	for seed := range count {
		made = append(made, sample.Must(g.Generate(strconv.Itoa(seed+1))))
	}
	return made
}

// changeAmongThings rerolls or restocks the places of a thing, a person and a rumour, and at times all of a faction's rooms.
func changeAmongThings(roll *dice.Stream, m *adventure.Module) adventure.Change {
	ids := []string{dice.Pick(roll, m.People).At, dice.Pick(roll, m.Rumours).About}
	if len(m.Things) > 0 {
		ids = append(ids, dice.Pick(roll, m.Things).At)
	}
	if rooms := dice.Pick(roll, m.Factions).Rooms; rooms != nil {
		ids = append(ids, rooms[:roll.Between(1, len(rooms))]...)
	}
	if roll.Chance(1, 2) {
		return adventure.Change{Reroll: ids}
	}
	return adventure.Change{Restock: ids}
}

// mustExist pairs words that a want, hook or errand may have with those that its place's entry then needs.
func mustExist() map[string]string {
	return map[string]string{
		"a war drum dropped": "War drum", "bones of a forebear": "Forebear’s bones", "a deserter last seen": "Deserter",
		"a list of names": "List of names", "favourite rock": "Favourite rock", "this week’s password": "Password",
		"a whistle that": "whistle", "a black ear": "ewe", "left its banner": "banner", "The tax chest": "Tax chest",
		"green helmet": "Green helmet", "a satchel of deeds": "Satchel", "a tool bag": "tool bag", "enormous hat": "enormous hat",
	}
}

// seeking is one who wants a thing: their words, the places that those may point at, and what the entry is to say of them.
type seeking struct {
	words, thing string
	places       []string
	told         string
}

// pointingTo is how a thing's entry starts to name a faction: with a room in brackets, unless the thing is at its seat.
func pointingTo(m *adventure.Module, f adventure.Faction, thing string) string {
	led := slices.IndexFunc(f.Rooms, func(room string) bool {
		return slices.ContainsFunc(m.People, func(p adventure.Person) bool { return p.Faction == f.Name && p.At == room })
	})
	if len(f.Rooms) > 0 && slices.ContainsFunc(m.Things, func(t adventure.Thing) bool { return t.Name == thing && t.At == f.Rooms[max(led, 0)] }) {
		return f.Name + "."
	}
	return f.Name + " ("
}

func seekingsOf(m *adventure.Module) (all []seeking) {
	named := func(text string) (ids []string) {
		for _, id, rest, found := roomid.Cut(text); found; _, id, rest, found = roomid.Cut(rest) {
			ids = append(ids, id)
		}
		return ids
	}
	for _, f := range m.Factions {
		all = append(all, seeking{f.Wants, f.Thing, named(f.Wants), "Sought by " + pointingTo(m, f, f.Thing)})
		all = append(all, seeking{f.Offers, f.Token, f.Rooms, "To be had from " + pointingTo(m, f, f.Token)})
	}
	for _, p := range m.People {
		if p.Plot == "" {
			all = append(all, seeking{p.Text, p.Thing, append(named(p.Text), p.At), "Sought by " + p.Name})
		}
	}
	for _, hook := range m.Hooks {
		if hook.Topic != "plot" {
			all = append(all, seeking{hook.Text, hook.Thing, []string{hook.About}, "see the hooks"})
		}
	}
	for _, rumour := range m.Rumours {
		if rumour.Topic != "plot" {
			all = append(all, seeking{rumour.Text, rumour.Thing, []string{rumour.About}, "see the rumours"})
		}
	}
	for _, trouble := range m.Troubles {
		all = append(all, seeking{trouble.Text, trouble.Thing, []string{trouble.About}, "(" + trouble.At + ")"})
	}
	return all
}

// missingFrom follows each want to its place in the book, and each printed thing back to one who wants it.
func missingFrom(m *adventure.Module) (faults []string, followed int) {
	entries, wanted := entriesOf(m), map[string]bool{}
	for _, s := range seekingsOf(m) {
		printed := func(words ...string) bool {
			return slices.ContainsFunc(s.places, func(id string) bool {
				return slices.ContainsFunc(entries[id], func(para string) bool {
					return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(para, word) })
				})
			})
		}
		for words, needed := range mustExist() {
			if strings.Contains(s.words, words) && !printed(needed) {
				faults = append(faults, fmt.Sprintf("%v has no %q for %q", s.places, needed, s.words))
			}
		}
		if s.thing == "" {
			continue
		}
		followed++
		wanted[s.thing] = true
		if !printed(s.thing+":", s.told) {
			faults = append(faults, fmt.Sprintf("%v does not print %q with %q", s.places, s.thing, s.told))
		}
	}
	for _, thing := range m.Things {
		if thing.Text != "" && !wanted[thing.Name] {
			faults = append(faults, "nobody wants "+thing.Name)
		}
	}
	return faults, followed
}

func smallModules(change func(*adventure.Recipe)) *generators.Generator {
	return generator(func(r *adventure.Recipe) {
		r.Lang, r.Dungeon.Levels, r.Dungeon.Rooms, r.Region.Size = "en", 2, 12, "10x8"
		change(r)
	})
}

func TestWhatIsNamedIsPrintedInItsPlace(t *testing.T) {
	for _, rules := range []string{"dd", "bx", "pmt"} {
		made, total := firstSeeds(smallModules(func(r *adventure.Recipe) { r.Rules = rules }), sample.Few(200)), 0
		plotless := smallModules(func(r *adventure.Recipe) { r.Rules, r.Dungeon.Plot = rules, "none" }) // which has other hooks
		made = append(made, firstSeeds(plotless, sample.Few(50))...)
		for _, m := range made {
			faults, followed := missingFrom(m)
			total += followed
			for _, fault := range faults {
				t.Errorf("%s, seed %s: %s", rules, m.Seed, fault)
			}
		}
		t.Logf("%s: %d things in %d modules", rules, total, len(made))
		if total < 3*len(made) {
			t.Errorf("%s: only %d things in %d modules", rules, total, len(made))
		}
	}
}

func TestChangesMendThings(t *testing.T) {
	for _, rules := range []string{"dd", "bx", "pmt"} {
		g := smallModules(func(r *adventure.Recipe) { r.Rules = rules })
		for _, m := range firstSeeds(g, sample.Few(40)) {
			roll := dice.NewStream("things" + m.Seed)
			for range 4 {
				change := changeAmongThings(roll, m)
				after, outcomes, err := g.Apply(m, change)
				if err != nil {
					t.Fatalf("%s, seed %s, %v: %v", rules, m.Seed, change, err)
				}
				var changed []string
				for _, outcome := range outcomes {
					if outcome.Left == "" {
						changed = append(changed, outcome.ID)
					}
				}
				faults, _ := missingFrom(after)
				for _, fault := range append(faults, unmended(m, after, changed, change.Restock != nil)...) {
					t.Fatalf("%s, seed %s after %v: %s", rules, m.Seed, after.Recipe.Changes, fault)
				}
				m = after
			}
		}
	}
}

// unmended checks that what is still wanted has stayed as it was, and says so if the party has been there.
func unmended(before, after *adventure.Module, changed []string, raided bool) (faults []string) {
	entries, still := entriesOf(after), seekingsOf(after)
	for _, s := range seekingsOf(before) {
		same := func(now seeking) bool { return now.words == s.words && now.told == s.told && now.thing == s.thing }
		if s.thing == "" || strings.HasPrefix(s.told, "To be had") || !slices.ContainsFunc(still, same) {
			continue
		}
		was := before.Things[slices.IndexFunc(before.Things, func(thing adventure.Thing) bool { return thing.Name == s.thing })]
		i := slices.IndexFunc(entries[was.At], func(para string) bool { return strings.Contains(para, was.Text) })
		visited := was.Raided || raided && slices.Contains(changed, was.At)
		if i < 0 || strings.Contains(entries[was.At][i], "their last visit") != visited {
			faults = append(faults, was.Name+" is lost, or wrong about the party's visit")
		}
	}
	return faults
}

func TestADungeonHasTheSameThingsAloneAndInFrench(t *testing.T) {
	indoors := func(m *adventure.Module) []adventure.Thing {
		return slices.DeleteFunc(slices.Clone(m.Things), func(thing adventure.Thing) bool { return !strings.Contains(thing.At, "-") })
	}
	whole := firstSeeds(smallModules(func(*adventure.Recipe) {}), sample.Size(60))
	alone := firstSeeds(smallModules(func(r *adventure.Recipe) { r.Kind = "dungeon" }), len(whole))
	french := firstSeeds(smallModules(func(r *adventure.Recipe) { r.Lang = "fr" }), len(whole))
	for i, m := range whole {
		if !slices.Equal(indoors(m), indoors(alone[i])) {
			t.Errorf("seed %s: %v in the module, and %v alone", m.Seed, indoors(m), indoors(alone[i]))
		}
		if !slices.EqualFunc(m.Things, french[i].Things, func(a, b adventure.Thing) bool { return a.At == b.At }) {
			t.Errorf("seed %s: %v in English, and %v in French", m.Seed, m.Things, french[i].Things)
		}
	}
}

func withTables(t *testing.T, yaml string, change func(*adventure.Recipe)) *generators.Generator {
	t.Helper()
	path := filepath.Join(t.TempDir(), "mine.yaml")
	if err := os.WriteFile(path, []byte(yaml), 0o600); err != nil {
		t.Fatal(err)
	}
	return smallModules(func(r *adventure.Recipe) {
		r.Tables = []string{path}
		change(r)
	})
}

func TestARefereesRowsMayNameThings(t *testing.T) {
	g := withTables(t, `
townsfolk:
  - {who: a goatherd, wants: "a goat lost at ${site}", thing: {name: Goat}}
rumour-false-trap:
  - {text: There is a golden axe., thing: {name: Golden axe, text: It shines.}}
rumour-false-safe:
  - Nothing lives in the ${room}. ${rumour-false-trap}
`, func(*adventure.Recipe) {})
	all := ""
	for _, m := range firstSeeds(g, 5) {
		faults, _ := missingFrom(m)
		printed := fmt.Sprint(entriesOf(m))
		if faults != nil || !strings.Contains(printed, "Goat: Here") || !strings.Contains(printed, "Goat (no. 2): Here") {
			t.Errorf("seed %s: the goats are not each in their place: %q, %v", m.Seed, faults, m.Things)
		}
		all += printed
	}
	plain := regexp.MustCompile(`Nothing lives in the [^.]+\. There is a golden axe\.`)
	toldAlone := strings.Count(all, "There is a golden axe") > len(plain.FindAllString(all, -1))
	if !plain.MatchString(all) || !toldAlone || strings.Contains(all, "It shines") {
		t.Error("a plain row is not as written, or a false rumour's thing exists")
	}
}

func TestSetPiecesAreSparedThings(t *testing.T) {
	g := smallModules(func(r *adventure.Recipe) {
		r.Place = map[string]adventure.SetPiece{}
		for n := range 6 {
			r.Place["A1-"+strconv.Itoa(2*n+1)] = adventure.SetPiece{Description: "Bare."}
		}
	})
	for _, m := range firstSeeds(g, sample.Size(100)) {
		for _, thing := range m.Things {
			if m.Recipe.Place[thing.At].Description != "" {
				t.Errorf("seed %s: %s is in the set piece %s", m.Seed, thing.Name, thing.At)
			}
		}
	}
}

func TestNobodyCampsOnOpenWater(t *testing.T) {
	grounded := regexp.MustCompile(`(?i)\b(camped|hut|tent|grave|weed)\b`)
	for _, m := range firstSeeds(smallModules(func(r *adventure.Recipe) { r.Kind, r.Region.Realm = "hexmap", "sea" }), sample.Size(100)) {
		for _, thing := range m.Things {
			h := m.Region.Hexes[slices.IndexFunc(m.Region.Hexes, func(h adventure.Hex) bool { return h.ID == thing.At })]
			if h.Terrain == "ocean" && !h.Site.Kind.IsSettled() && grounded.MatchString(thing.Text) {
				t.Errorf("seed %s, on the ocean at %s: %s", m.Seed, h.ID, thing.Text)
			}
		}
	}
}

func TestPlayersAreNotToldOfThings(t *testing.T) {
	for _, m := range firstSeeds(smallModules(func(*adventure.Recipe) {}), sample.Size(100)) {
		theirs := fmt.Sprint(chapters.Players(m, sample.Must(labels.For(m.Recipe))))
		for _, thing := range m.Things {
			if thing.Text != "" && strings.Contains(theirs, thing.Text) {
				t.Errorf("seed %s: the players read of %s", m.Seed, thing.Name)
			}
		}
	}
}

func TestValidateFindsMissingThings(t *testing.T) {
	g := smallModules(func(*adventure.Recipe) {})
	for want, spoil := range map[string]func(*adventure.Module){
		"the hook about":   func(m *adventure.Module) { m.Hooks[0].Thing = "Grail" },
		"the rumour about": func(m *adventure.Module) { m.Rumours[0].Thing = "Grail" },
		"the trouble of":   func(m *adventure.Module) { m.Troubles[0].Thing = "Grail" },
		"person ":          func(m *adventure.Module) { m.People[0].Thing = "Grail" },
		"faction ":         func(m *adventure.Module) { m.Factions[0].Token = "Grail" },
		`hex "A9-1"`:       func(m *adventure.Module) { m.Things = append(m.Things, adventure.Thing{Name: "Grail", At: "A9-1"}) },
		"no entry": func(m *adventure.Module) {
			entries := entriesOf(m)
			bare := slices.IndexFunc(m.Region.Hexes, func(h adventure.Hex) bool { return entries[h.ID] == nil })
			m.Things = append(m.Things, adventure.Thing{Name: "Grail", At: m.Region.Hexes[bare].ID})
		},
	} {
		m := sample.Must(g.Generate("1"))
		spoil(m)
		if err := adventure.Validate(m); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "Grail") {
			t.Errorf("got %v, want an error about %q", err, want)
		}
	}
}
