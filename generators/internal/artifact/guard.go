package artifact

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/table"
)

// guardian is a row of "artifact-guardians". Its tags speak of a sphere, an alignment and a realm.
type guardian struct{ Monster string }

func (g *guardian) FromText(text string) { g.Monster = text }

// mostGuardians keeps a fight short enough to run.
const mostGuardians = 8

// guard gives a site, or an area of one, to an artifact's guardians, by choice of a kind that suits its sphere. They are never fewer than two.
func (k Keeper) guard(a adventure.Artifact, there *adventure.Encounter) {
	r := k.outdoors("guardians", k.hexOf(a)).In(table.Knowing(a.Sphere, a.Alignment, k.module.Region.Realm))
	allowed := func(card table.Card[guardian]) bool {
		return creature.IsKnown(r, card.Row.Monster) && !creature.IsBanned(r, card.Row.Monster)
	}
	card, found := table.Deal(k.dealer, r.Facts, "artifact-guardians", func(card table.Card[guardian]) bool {
		return len(card.Tags.Needs) > 0 && allowed(card)
	})
	if !found {
		card, found = table.Deal(k.dealer, nil, "artifact-guardians", allowed)
	}
	if !found { // all are left out, and the ruin keeps whoever it has
		return
	}
	might, each := 2*table.Lookup[int](r, "artifact-rules", "guardians-dice"), creature.Might(r, card.Row.Monster)
	group, err := creature.Muster(r.Fork(), card.Row.Monster, min(max((might+each-1)/each, 2), mostGuardians))
	r.Fail(err)
	*there = adventure.Encounter{
		Monsters: []adventure.Group{group},
		Activity: k.dealer.Text(r, "artifact-watch", nil),
		Marks:    []string{k.dealer.Text(r, "artifact-terms", nil)},
	}
	var none *adventure.Hoard // the scripts have had the site's already
	k.scripts.Contents(r.At("hooks"), there, &none)
}
