package adventure

// Means says how a party can hurt a monster that ordinary weapons cannot.
type Means struct {
	Monster string `json:"monster"`
	// Needs is an entry of the table "means", such as silver or magic.
	Needs string `json:"needs"`
	// At is the room where a weapon that serves can be had first, if there is one, and Item is its id.
	At   string `json:"at,omitempty"`
	Item string `json:"item,omitempty"`
	Text string `json:"text"`
}

// DungeonOf returns the order that a dungeon of the module was made to.
func (r Recipe) DungeonOf(d *Dungeon) DungeonRecipe {
	if d.ID == "" {
		return r.Dungeon
	}
	return r.DungeonAt(max(int(d.ID[0])-'A', 0))
}

// LevelOnEntering returns the least level that characters may have in a dungeon: its top depth, or the party's if lower.
func (r Recipe) LevelOnEntering(d *Dungeon) int {
	if _, level, ok := parseParty(r.For(d).Party); ok {
		return min(level, d.Levels[0].Depth)
	}
	return d.Levels[0].Depth
}
