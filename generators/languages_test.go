package generators_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/sample"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func generatorFor(change func(*adventure.Recipe)) *generators.Generator {
	recipe := adventure.DefaultRecipe()
	change(&recipe)
	return must(generators.New(recipe))
}

// withoutWords returns a module's ids and figures, and hands its other text to visit.
func withoutWords(m *adventure.Module, visit func(text string)) any {
	ids := []string{"id", "kind", "stock", "monster", "from", "to", "key", "about", "of", "hex", "terrain", "topic", "type", "hd", "alignment", "map"}
	var strip func(key string, value any) any
	strip = func(key string, value any) any {
		switch v := value.(type) {
		case map[string]any:
			for key := range v {
				if v[key] = strip(key, v[key]); v[key] == nil {
					delete(v, key)
				}
			}
		case []any:
			for i := range v {
				v[i] = strip(key, v[i])
			}
		case string:
			if !slices.Contains(ids, key) {
				visit(v)
				return nil
			}
		}
		return value
	}
	var whole map[string]any
	if err := json.Unmarshal(must(m.JSON()), &whole); err != nil {
		panic(err)
	}
	delete(whole, "licence") // which is English by its terms
	delete(whole, "recipe")
	strip("", whole)
	delete(whole, "bestiary") // which is in the language's alphabetical order
	return whole
}

func TestFrenchIsTheSameAdventureInGoodFrench(t *testing.T) {
	faults := regexp.MustCompile(`(^|[ (])((?i:le|la|de|que|du|au) [aeéèêiîoôuAEÉÈÊIÎOÔU]|[Dd]e les? [A-ZÉ]|[àÀ] les? [A-ZÉ]|[Dd]e de?s? )|` +
		` (the|and|with|from|their|is|of) |[′″'"]|\d.(gp|sp|hp|ft|lb|pieds)\b|[^\x{a0}][;!?»]|[^\x{a0}]: |« | [,.]|  `)
	allowed := strings.NewReplacer(" onz", " _", " oui", " _", " au un", " _", " de un à", " _", "?!", "", "!!", "")
	for n, rules := range []string{"dd", "bx", "pmt"} {
		speaking := func(lang string) *generators.Generator {
			return generatorFor(func(r *adventure.Recipe) {
				r.Rules, r.Lang, r.Region.Realm, r.Appendices = rules, lang, []string{"land", "sea", "land"}[n], []string{"reference", "pregens", "domains"}
				r.Changes = []adventure.Change{{Reroll: []string{"A1-1..6", "0301..0310"}}, {Restock: []string{"A2-1..12", "0501..0510"}}}
			})
		}
		english, french := speaking("en"), speaking("fr")
		for seed := range sample.Size(30) {
			want := withoutWords(must(english.Generate(strconv.Itoa(seed))), func(string) {})
			got := withoutWords(must(french.Generate(strconv.Itoa(seed))), func(text string) {
				if fault := faults.FindString(allowed.Replace(text)); fault != "" {
					t.Errorf("%s, seed %d: %q in %q", rules, seed, fault, text)
				}
			})
			if diff := cmp.Diff(want, got); diff != "" {
				t.Fatalf("%s, seed %d: English (-) and French (+) differ:\n%.3000s", rules, seed, diff)
			}
		}
		if warnings := french.Warnings(); warnings != nil {
			t.Errorf("%s: %q", rules, warnings)
		}
	}
}
