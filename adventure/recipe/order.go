package recipe

// None is the theme or plot of a dungeon that has none.
const None = "none"

// VillainRecipe fixes a villain's name or monster. What is empty is rolled.
type VillainRecipe struct {
	Name    string `json:"name,omitempty" yaml:"name,omitempty"`
	Monster string `json:"monster,omitempty" yaml:"monster,omitempty"`
}

// IsPlain reports whether the dungeon is to be stocked by the book's dice alone.
func (d DungeonRecipe) IsPlain() bool { return d.Plot == None && d.Cohesion == 0 }

// ListedDungeon is an item of a recipe's list of dungeons. Parse gives it what it leaves out from Recipe.Dungeon.
type ListedDungeon struct {
	DungeonRecipe `yaml:",inline"`
	// Hex is where its entrance is. If it is empty, one is chosen.
	Hex string `json:"hex,omitempty" yaml:"hex,omitempty"`
}

// OwnHook is a reason to go that the referee has written. It may be about a room or a hex.
type OwnHook struct {
	Text  string `json:"text" yaml:"text"`
	About string `json:"about,omitempty" yaml:"about,omitempty"`
}

// OwnTopic is the topic of a Hook that the recipe gave.
const OwnTopic = "own"

const mostDepth = 100

// DungeonAt returns the order for one of the module's dungeons, counted from 0. Unless they are listed, each starts
// where the one before ends, and at least a level deeper. The map and the villain's name are the first one's alone.
func (r Recipe) DungeonAt(i int) DungeonRecipe {
	if added := r.addedAt(i); added != nil {
		return added.over(r)
	}
	d := r.Dungeon
	if i < len(r.Listed) {
		d = r.Listed[i].DungeonRecipe
	} else if i > 0 {
		d.Depth = min(d.Depth+i*max(d.Levels-1, 1), mostDepth)
		d.Villain.Name = ""
	}
	d.Map = ""
	if i == 0 {
		d.Map = r.Dungeon.Map
	}
	return d
}
