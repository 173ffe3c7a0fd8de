package adventure

import "fmt"

// None is the theme or plot of a dungeon that has none.
const None = "none"

// VillainRecipe fixes a villain's name or monster. What is empty is rolled.
type VillainRecipe struct {
	Name    string `json:"name,omitempty" yaml:"name,omitempty"`
	Monster string `json:"monster,omitempty" yaml:"monster,omitempty"`
}

// IsPlain reports whether the dungeon is to be stocked by the book's dice alone.
func (d DungeonRecipe) IsPlain() bool { return d.Plot == None && d.Cohesion == 0 }

// DungeonAt returns the order for one of the module's dungeons, counted from 0.
func (r Recipe) DungeonAt(int) DungeonRecipe { return r.Dungeon }

// usualParty is how many characters an adventure is for, unless the recipe says.
const usualParty = 6

// PartySize returns how many characters the adventure is for.
func (r Recipe) PartySize() int {
	size := usualParty
	_, _ = fmt.Sscanf(r.Party, "%dx", &size) // with no party, it stays
	return size
}
