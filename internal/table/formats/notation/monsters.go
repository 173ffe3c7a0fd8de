package notation

import (
	"regexp"
	"slices"
)

var (
	armourHeading  = regexp.MustCompile(`(?i)^(ac|ca|armou?r class|classe d.armure)$`)
	hitDiceHeading = regexp.MustCompile(`(?i)^(hd|dv|hit dice|dés de vie)$`)
)

// HeadsMonsters reports whether a table has columns for both armour class and hit dice.
func HeadsMonsters(headings []string) bool {
	return slices.ContainsFunc(headings, armourHeading.MatchString) && slices.ContainsFunc(headings, hitDiceHeading.MatchString)
}
