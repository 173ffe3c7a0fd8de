package sitemap

import (
	"fmt"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/tabletest"
	"github.com/delvepress/delvepress/internal/table"
)

// plansOfRuins returns the name of every built-in ruin in a language, and the plan that each of its versions gets.
func plansOfRuins(t *testing.T, lang string) (names, chosen []string) {
	t.Helper()
	r := tabletest.Roller(t, "dd", lang)
	type ruin struct {
		Name, Text string
		Looks      []adventure.Look
		Terrain    []string
	}
	for _, realm := range []string{"land", "sea", "sky"} {
		dealer := r.Dealer()
		var cards []table.Card[ruin]
		table.Deal(dealer, nil, "ruins-"+realm, func(card table.Card[ruin]) bool {
			cards = append(cards, card)
			return false
		})
		for _, card := range cards {
			site := adventure.Site{Kind: adventure.RuinSite, Name: card.Row.Name, Description: card.Row.Text, Symbol: adventure.Symbol(card.Symbol)}
			brief := (&survey{Order: Order{Site: site, Realm: realm}, r: r}).briefFor()
			names, chosen = append(names, site.Name), append(chosen, fmt.Sprint(brief.Kind, map[bool]string{true: ", razed"}[brief.Razed]))
		}
	}
	return names, chosen
}

func TestARuinGetsThePlanThatItsEntryDescribesInEitherLanguage(t *testing.T) {
	want := map[string]string{
		"Harl’s Folly": "tower", "the Roofless Minster": "temple", "the Last Welcome": "house", "the Silent Playhouse": "arena",
		"Saint Brannoc’s Lazaret": "court", "the Broken Arches": "bridge", "the Patient Margery": "ship", "the Pilgrim Barge": "ship",
		"the Wagon Ring": "camp", "Kettle Foundry": "works", "the Salted Town": "village, razed", "the Seven Chimneys": "house, razed",
	}
	names, english := plansOfRuins(t, "en")
	noms, french := plansOfRuins(t, "fr")
	if len(names) < 150 || len(names) != len(noms) {
		t.Fatalf("found %d ruins in English and %d in French", len(names), len(noms))
	}
	for i, name := range names {
		if english[i] != french[i] || want[name] != "" && want[name] != english[i] {
			t.Errorf("%s is a %s, and %s a %s", name, english[i], noms[i], french[i])
		}
	}
}
