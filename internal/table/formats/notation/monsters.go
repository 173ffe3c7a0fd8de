package notation

import (
	"slices"

	"github.com/delvepress/delvepress/internal/lazyregexp"
)

var (
	armourHeading  = lazyregexp.New(`(?i)^(ac|ca|armou?r class|classe d.armure)$`)
	hitDiceHeading = lazyregexp.New(`(?i)^(hd|dv|hit dice|dés de vie)$`)
)

// HeadsMonsters reports whether a table has columns for both armour class and hit dice.
func HeadsMonsters(headings []string) bool {
	return slices.ContainsFunc(headings, armourHeading.MatchString) && slices.ContainsFunc(headings, hitDiceHeading.MatchString)
}
