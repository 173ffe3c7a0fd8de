package generators_test

import (
	"bytes"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/sample/changes"
)

func TestAnySeriesOfEveryKindOfChangeHoldsTogether(t *testing.T) {
	stored := sample.Must(adventure.ParseModule("module.json", sample.Must(os.ReadFile("../cmd/gen/testdata/stored/format-1/module.json"))))
	stored.Recipe.Tables, stored.Recipe.Use, stored.Recipe.Scripts = nil, nil, nil
	for seed := range sample.Few(120) {
		r := adventure.DefaultRecipe()
		r.Rules, r.Dungeon.Levels, r.Dungeon.Rooms, r.Region.Size = []string{"dd", "bx", "pmt"}[seed%3], 2, 12, "8x7"
		r.Appendices = append(r.Appendices, "battles")
		m, isOld := stored, seed%4 == 3
		if !isOld {
			m = generate(r, seed)
		}
		g, roll := sample.Must(generators.New(m.Recipe)), dice.NewStream(strconv.Itoa(seed))
		for n := range 8 {
			change := changes.Any(roll, m, n)
			after, outcomes, err := g.Apply(m, change)
			if err != nil {
				if !changes.IsRefusal(err) {
					t.Errorf("seed %d, %s: %v", seed, change, err)
				}
				continue
			}
			for _, fault := range slices.Concat(newFaults(staleIn(m), staleIn(after)), strayed(m, after, change, outcomes)) {
				if m.Lang == "en" || !strings.Contains(fault, "misnames") { // French contracts a name's article
					t.Errorf("seed %d, %s: %s", seed, change, fault)
				}
			}
			if m = after; !isOld {
				checkForces(t, m)
			}
		}
		if isOld {
			continue
		}
		recipe := sample.Must(adventure.ParseRecipe("recipe.yaml", sample.Must(m.Recipe.YAML())))
		if again := generate(recipe, seed); !bytes.Equal(sample.Must(again.JSON()), sample.Must(m.JSON())) {
			t.Errorf("seed %d: %v does not replay", seed, m.Recipe.Changes)
		}
	}
}

func newFaults(before, after []string) []string {
	return slices.DeleteFunc(after, func(fault string) bool { return slices.Contains(before, fault) })
}

// strayed returns what a change has done that it was not asked to, or has left undone.
func strayed(before, after *adventure.Module, change adventure.Change, outcomes []generators.Outcome) (faults []string) {
	if renamed := change.Rename; renamed != nil {
		words := *after
		words.Recipe = adventure.Recipe{}
		text := string(sample.Must(words.JSON()))
		if !strings.Contains(text, renamed.To) || len(renamed.From) > 6 && regexp.MustCompile(regexp.QuoteMeta(renamed.From)+`\PL`).MatchString(text) {
			return []string{"the old name is left, or the new one missing"}
		}
		return nil
	}
	if change.Mark != nil && slices.ContainsFunc(after.People, func(p adventure.Person) bool { return p.Name == change.Mark.Dead }) {
		faults = append(faults, "the dead walk")
	}
	now := holdingsOf(after)
	for id, place := range holdingsOf(before) {
		named := slices.ContainsFunc(outcomes, func(o generators.Outcome) bool { return o.ID == id && o.Left == "" })
		place.Means = now[id].Means                 // these point at other rooms, and so must follow them
		if site := before.SiteIn(id); site != nil { // which is a summary of its areas
			continue
		}
		if !named && !bytes.Equal(asJSON(place), asJSON(now[id])) {
			faults = append(faults, id+" has changed")
		}
		if named && change.Mark != nil && change.Mark.Cleared != nil && (now[id].Monsters != nil || now[id].Hoard != nil) {
			faults = append(faults, id+" is cleared, and still holds something")
		}
	}
	return faults
}
