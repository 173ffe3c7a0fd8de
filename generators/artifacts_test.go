package generators_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/sample"
)

func TestAHundredArtifactsDiffer(t *testing.T) {
	// The book's penalties are death, madness, imprisonment, 10-60 damage, lost levels "or similar", and ours say how much or how long.
	usable := regexp.MustCompile(`\d|[Oo]nce a|[Aa]t will|[Ee]ach (dawn|night)|a day|hundred|tenth|heirs`)
	for _, lang := range []string{"en", "fr"} {
		g := generatorFor(func(r *adventure.Recipe) { r.Lang = lang })
		seen, alignments := map[string]map[string]bool{}, map[string]int{}
		for a, err := range g.Artifacts("hundred") {
			if err != nil {
				t.Fatal(err)
			}
			for part, text := range map[string]string{
				"name": a.Name, "form": a.Form, "purpose": a.Purpose, "history": a.History, "power": a.Power,
				"price": a.Price, "penalty": a.Penalty, "destruction": a.Destruction, "far": a.Far,
			} {
				if text == "" || strings.Contains(text, "${") {
					t.Errorf("%s: the %s of %s is %q", lang, part, a.Name, text)
				}
				if seen[part] == nil {
					seen[part] = map[string]bool{}
				}
				seen[part][text] = true
			}
			if lang == "en" && !usable.MatchString(a.Power) {
				t.Errorf("the power of %s has no measure: %s", a.Name, a.Power)
			}
			if alignments[a.Alignment]++; alignments["lawful"]+alignments["neutral"]+alignments["chaotic"] == 100 {
				break
			}
		}
		for part, least := range map[string]int{"name": 100, "purpose": 100, "power": 100, "form": 90, "history": 95, "penalty": 60, "destruction": 40} {
			if len(seen[part]) < least {
				t.Errorf("%s: %d of a hundred differ in %s, want %d", lang, len(seen[part]), part, least)
			}
		}
		if len(alignments) != 3 || min(alignments["lawful"], alignments["neutral"], alignments["chaotic"]) < 25 || g.Warnings() != nil {
			t.Errorf("%s: alignments %v, warnings %q", lang, alignments, g.Warnings())
		}
	}
}

// staleArtifacts returns what is wrong in the talk of a module's artifact, for the sweeps of changes.
func staleArtifacts(m *adventure.Module) (faults []string) {
	told := slices.DeleteFunc(slices.Clone(m.Rumours), func(r adventure.Rumour) bool { return r.Topic != adventure.ArtifactTopic })
	if m.Region == nil || len(m.Artifacts) == 0 {
		if len(told) > 0 {
			return []string{"there are rumours of no artifact"}
		}
		return nil
	}
	a, sites := m.Artifacts[0], holdingsOf(m)
	if len(told) != 2 || told[0].True == told[1].True {
		faults = append(faults, fmt.Sprintf("the artifact has the rumours %v", told))
	}
	bare := func(name string) string {
		return regexp.MustCompile(`^(the |les? |la |l’)`).ReplaceAllString(name, "")
	}
	for _, rumour := range told {
		if !strings.Contains(rumour.Text, bare(a.Name)) || rumour.True && !a.Taken && !strings.Contains(rumour.Text, bare(sites[rumour.About].Name)) {
			faults = append(faults, fmt.Sprintf("%q is not of %s at %s", rumour.Text, a.Name, sites[rumour.About].Name))
		}
	}
	if i := slices.IndexFunc(m.People, m.IsSage); a.Sage != "" && !strings.Contains(m.People[i].Text, bare(a.Name)) {
		faults = append(faults, "the sage knows nothing of "+a.Name)
	}
	if sites[a.Doom].Name == "" || a.Doom == a.At {
		faults = append(faults, "the artifact cannot be destroyed in "+a.Doom)
	}
	return faults
}

func TestARegionHasOneArtifactGuardedAndFarFromItsDoom(t *testing.T) {
	for seed := range sample.Size(90) {
		r := adventure.DefaultRecipe()
		r.Kind, r.Rules, r.Region.Size = "hexmap", []string{"dd", "bx", "pmt"}[seed%3], "14x10"
		r.Region.Realm, r.Region.Terrain = []string{"land", "sea", "sky"}[seed/3%3], []string{"natural", "natural", "book"}[(seed+seed/9)%3]
		m := generate(r, seed)
		if len(m.Artifacts) != 1 {
			t.Fatalf("seed %d has %d artifacts", seed, len(m.Artifacts))
		}
		a, land := m.Artifacts[0], atlasOf(m)
		site, hitDice := land.at(a.At).Site, 0.0
		for _, group := range site.Monsters {
			hitDice += diceOf(group) * float64(group.Count)
		}
		if site.Kind != adventure.RuinSite || hitDice < 36 || a.Found == "" || a.Sage == "" || a.Lore == "" {
			t.Errorf("seed %d: %+v lies in a %s, with %v hit dice to guard it", seed, a, site.Kind, hitDice)
		}
		away, quest := hex.Distance(land.At(a.At), land.At(m.Region.Home)), hex.Distance(land.At(a.At), land.At(a.Doom))
		if away < 4 || quest < 5 {
			t.Errorf("seed %d: it is %d hexes from home and %d from its doom", seed, away, quest)
		}
		for _, fault := range staleArtifacts(m) {
			t.Errorf("seed %d: %s", seed, fault)
		}
	}
}

func TestAnArtifactStaysRightThroughChanges(t *testing.T) {
	g := generatorFor(func(r *adventure.Recipe) { r.Kind, r.Region.Size = "hexmap", "10x8" })
	for seed := range sample.Few(20) {
		m := sample.Must(g.Generate(strconv.Itoa(seed)))
		old, guards := m.Artifacts[0], holdingsOf(m).occupant(m.Artifacts[0].At)
		edit := func(at string, set adventure.SetPiece) adventure.Change {
			return adventure.Change{Edit: &adventure.Edit{At: at, Set: set}}
		}
		unchanged := func(_ *adventure.Module, a adventure.Artifact) bool { return a == old }
		taken := func(_ *adventure.Module, a adventure.Artifact) bool {
			return a.Taken && a.Doom == old.Doom && a.Sage == old.Sage
		}
		for _, c := range []struct {
			change adventure.Change
			holds  func(after *adventure.Module, a adventure.Artifact) bool
		}{
			{adventure.Change{Reroll: []string{old.At}}, func(_ *adventure.Module, a adventure.Artifact) bool {
				return a.At == old.At && a.Name != old.Name && a.Sage == old.Sage
			}},
			{adventure.Change{Reroll: []string{m.Region.Home, old.Doom}}, unchanged},
			{adventure.Change{Restock: []string{old.At}}, taken},
			{adventure.Change{Mark: &adventure.Mark{Cleared: []string{old.At}}}, taken},
			{adventure.Change{Mark: &adventure.Mark{Dead: old.Sage}}, func(_ *adventure.Module, a adventure.Artifact) bool { return a.Sage == "" }},
			{adventure.Change{Without: []string{guards}}, func(after *adventure.Module, a adventure.Artifact) bool {
				heirs := holdingsOf(after)[a.At].Monsters[0]
				return a == old && heirs.ID != guards && diceOf(heirs)*float64(heirs.Count) >= 36
			}},
			{adventure.Change{Rename: &adventure.Rename{From: old.Name, To: "the Spoon of Doom"}}, func(_ *adventure.Module, a adventure.Artifact) bool {
				return a.Name == "the Spoon of Doom"
			}},
			{adventure.Change{Rename: &adventure.Rename{From: old.At, To: "Dread End"}}, unchanged},
			{adventure.Change{Rename: &adventure.Rename{From: old.Sage, To: "Zed"}}, func(_ *adventure.Module, a adventure.Artifact) bool { return a.Sage == "Zed" }},
			{adventure.Change{Extend: &adventure.Extend{West: 2}}, unchanged},
			{edit(old.At, adventure.SetPiece{Site: "lair"}), unchanged},
			{edit(old.Doom, adventure.SetPiece{Empty: true}), func(_ *adventure.Module, a adventure.Artifact) bool { return a.Doom != old.Doom }},
			{edit(old.At, adventure.SetPiece{Empty: true}), func(after *adventure.Module, _ adventure.Artifact) bool {
				return len(after.Artifacts) == 0 && !strings.Contains(string(sample.Must(after.JSON())), old.Name)
			}},
		} {
			after, _ := applied(t, g, m, c.change)
			a := append(after.Artifacts, adventure.Artifact{})[0]
			if faults := staleArtifacts(after); !c.holds(after, a) || faults != nil {
				t.Errorf("seed %d, %s: %v in %+v", seed, c.change, faults, a)
			}
		}
		mapped, _ := applied(t, g, m, adventure.Change{Extend: &adventure.Extend{Site: old.At}})
		area := mapped.Artifacts[0].At
		_, rerolled := applied(t, g, mapped, adventure.Change{Reroll: []string{area}})
		banned, _ := applied(t, g, mapped, adventure.Change{Without: []string{guards}})
		raided, _ := applied(t, g, mapped, adventure.Change{Restock: []string{old.At}})
		heirs := holdingsOf(banned)[area].Monsters[0]
		if area == old.At || holdingsOf(mapped).occupant(area) != guards || rerolled != nil || !raided.Artifacts[0].Taken ||
			diceOf(heirs)*float64(heirs.Count) < 36 || slices.Concat(staleArtifacts(banned), staleArtifacts(raided)) != nil {
			t.Errorf("seed %d: in a mapped ruin it is in %s, and then guarded by %+v", seed, area, heirs)
		}
		dig := adventure.Change{Extend: &adventure.Extend{Dungeon: &adventure.AddedDungeon{Hex: old.At}}}
		if _, _, err := g.Apply(m, dig); err == nil || !strings.Contains(err.Error(), "an artifact lies there") {
			t.Errorf("a dungeon in its hex gives %v", err)
		}
	}
}

func TestOnlyADeepPlotsPrizeMayBeAnArtifact(t *testing.T) {
	for _, c := range []struct {
		kind  string
		depth int
	}{{"dungeon", 8}, {"dungeon", 9}, {"module", 12}} {
		g := generatorFor(func(r *adventure.Recipe) {
			r.Kind, r.Region.Size = c.kind, "6x6"
			r.Dungeon.Depth, r.Dungeon.Levels, r.Dungeon.Rooms, r.Dungeon.Plot = c.depth, 1, 6, "rite"
		})
		prizes := 0
		for seed := range sample.Size(40) {
			m := sample.Must(g.Generate(strconv.Itoa(seed)))
			prize := m.Dungeons[0].Plot.Prize
			a := m.ArtifactAt(prize.At)
			if a == nil {
				continue
			}
			prizes++
			if len(m.Artifacts) != 1 || !strings.Contains(a.Form, prize.Name) || (a.Far == "") != (c.kind == "module") || staleArtifacts(m) != nil {
				t.Errorf("%v, seed %d: %+v is the prize %s; %v", c, seed, a, prize.Name, staleArtifacts(m))
			}
			won, _ := applied(t, g, m, adventure.Change{Mark: &adventure.Mark{Cleared: []string{prize.At}}})
			if !won.Artifacts[0].Taken || staleArtifacts(won) != nil {
				t.Errorf("%v, seed %d: it is not taken with the finale; %v", c, seed, staleArtifacts(won))
			}
		}
		if (prizes > 0) != (c.depth >= 9) {
			t.Errorf("%v: %d prizes are artifacts", c, prizes)
		}
	}
}

func TestValidateFindsAnArtifactAdrift(t *testing.T) {
	m := regions(t, 1, func(r *adventure.Recipe) { r.Region.Size = "8x8" })[0]
	whole := m.Artifacts[0]
	bare := m.Region.Hexes[slices.IndexFunc(m.Region.Hexes, func(h adventure.Hex) bool { return h.Site == nil })].ID
	for want, spoil := range map[string]func(*adventure.Artifact){
		"no name":          func(a *adventure.Artifact) { a.Name = "" },
		"alignment":        func(a *adventure.Artifact) { a.Alignment = "good" },
		"no room or hex":   func(a *adventure.Artifact) { a.At = "9999" },
		"no site for it":   func(a *adventure.Artifact) { a.At = bare },
		"its doom":         func(a *adventure.Artifact) { a.Doom = bare },
		"among the people": func(a *adventure.Artifact) { a.Sage = "Nobody" },
		"never rolled":     func(a *adventure.Artifact) { a.Power = "${power}" },
	} {
		m.Artifacts[0] = whole
		spoil(&m.Artifacts[0])
		if err := adventure.Validate(m); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
