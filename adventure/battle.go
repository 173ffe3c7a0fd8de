package adventure

// Battles is the rules of mass combat, and the forces that a module has for them.
type Battles struct {
	Rules []Panel `json:"rules,omitempty"`
	Units []Unit  `json:"units,omitempty"`
}

// UnitKind is a kind of armed force.
type UnitKind string

// The kinds of unit.
const (
	Garrison UnitKind = "garrison"
	WarBand  UnitKind = "band"
	Militia  UnitKind = "militia"
)

// Unit is those who would fight for the hex At, or for the faction whose first room that is.
type Unit struct {
	At   string   `json:"at"`
	Name string   `json:"name"`
	Kind UnitKind `json:"kind"`
	// Size counts the Troops and their Officers. Behind a fortress's walls they count as Walled.
	Troops   []Other `json:"troops,omitempty"`
	Officers int     `json:"officers,omitempty"`
	Size     int     `json:"size"`
	Walled   int     `json:"walled,omitempty"`
	// Value is in words, and counts their Years under arms.
	Value string `json:"value"`
	Years int    `json:"years,omitempty"`
	// Quality is that of their Value, with the Bonus for each of their Merits.
	Quality int      `json:"quality"`
	Bonus   int      `json:"bonus"`
	Merits  []string `json:"merits,omitempty"`
	// Defence is what they add when they hold their own ground, and Edges what they may add elsewhere too.
	Defence []Modifier `json:"defence,omitempty"`
	Edges   []Modifier `json:"edges,omitempty"`
	// Basis is a hash of the unit as it was worked out. While a change leaves that the same, it leaves edits alone.
	Basis int `json:"basis"`
}

// Modifier is a circumstance, and what it adds to a unit's roll.
type Modifier struct {
	When  string `json:"when"`
	Bonus int    `json:"bonus"`
}

// Defending returns a unit's Quality with all of its Defence.
func (u Unit) Defending() int {
	total := u.Quality
	for _, m := range u.Defence {
		total += m.Bonus
	}
	return total
}
