package adventure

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
