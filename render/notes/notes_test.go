package notes

import (
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
)

func TestNotesReadAsEnglish(t *testing.T) {
	notes := sample.Must(New(adventure.DefaultRecipe()))
	opal := adventure.Valuable{Noun: adventure.Noun{Article: "an", Name: "opal", Plural: "opals"}, Value: 100 * adventure.GP}
	ruby := adventure.Valuable{Noun: adventure.Noun{Article: "a", Name: "ruby", Plural: "rubies"}, Value: 1000 * adventure.GP}
	got := notes.Hoard(&adventure.Hoard{
		Type: "C", Coins: adventure.Coins{SP: 9005}, Gems: []adventure.Valuable{ruby, opal, ruby}, Value: 300050, Weight: 451,
		Items: []adventure.Item{{Name: "Wand of Fear", Text: "Frightens.", Charges: 1}},
	})
	want := `Treasure type C
===============
Coins: 9,005 sp.
Gems: 2 rubies (1,000 gp each), an opal (100 gp).
- Wand of Fear: Frightens. 1 charge.
Total: 3,000.50 gp in value, 451 lb in weight.
`
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
