package dress

import (
	"slices"
	"strings"
	"unicode"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/mapfile"
	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table"
)

// OriginCalled returns the origin that has this id, or that this is a word for: "crypt" and "tombeau" are tomb.
func OriginCalled(r table.Roller, name string) (string, error) {
	var ids []string
	for _, o := range table.Rows[origin](r, "origins") {
		ids = append(ids, spelling.Of(o.Origin))
	}
	if slices.Contains(ids, name) {
		return name, nil
	}
	if id := OriginIn(r, name); id != "" {
		return id, nil
	}
	return "", suggest.Unknown("origin", name, ids)
}

// OriginIn returns the first origin that a word of a title names, if any does.
func OriginIn(r table.Roller, title string) string {
	hints := r.Table("map-origins")
	for word := range strings.FieldsFuncSeq(spelling.Of(title), func(r rune) bool { return !unicode.IsLetter(r) }) {
		for _, o := range table.Rows[origin](r, "origins") {
			words := append([]string{o.Origin}, table.Read[[]string](r, hints.Entry(o.Origin))...)
			if slices.ContainsFunc(words, func(hint string) bool { return word == hint || word == hint+"s" || word == hint+"x" }) {
				return spelling.Of(o.Origin)
			}
		}
	}
	return ""
}

// chooseOrigin takes the one that is ordered, or that the map's title suggests, or else the next that suits the style.
func chooseOrigin(r table.Roller, dealer *table.Dealer, recipe adventure.DungeonRecipe, drawn *mapfile.Level) origin {
	wanted := recipe.Origin
	if wanted == "" && drawn != nil {
		wanted = OriginIn(r, drawn.Title)
	}
	suits := func(o origin) bool {
		if wanted != "" {
			return spelling.Of(o.Origin) == wanted
		}
		// Anything may have been built as halls or fitted into caves, but few builders dig crypts.
		return recipe.Style != adventure.Crypt || slices.Contains(o.Top, adventure.Crypt) || slices.Contains(o.Below, adventure.Crypt)
	}
	card, found := table.Deal(dealer, nil, "origins", func(card table.Card[origin]) bool { return suits(card.Row) })
	if found {
		return card.Row
	}
	all := table.Rows[origin](r, "origins") // a deck that is dealt by dice may lack a row
	if i := slices.IndexFunc(all, suits); i >= 0 {
		return all[i]
	}
	return table.Next[origin](dealer, r, "origins")
}

// Tone rolls one that suits the origin and theme of a module's first dungeon. dealer must be as fresh as Shape's will be.
func Tone(root table.Roller, dealer *table.Dealer, recipe adventure.DungeonRecipe, drawn *mapfile.Level) string {
	known := table.Knowing(chooseOrigin(root.At("dungeon/A"), dealer, recipe, drawn).Origin)
	known.Theme = spelling.Of(recipe.Theme)
	return root.At("tone").In(known).ID("tones")
}
