package adventure

// Noun is a name with what a sentence needs to use it.
type Noun struct {
	Name    string `json:"name"`
	Plural  string `json:"plural,omitempty"`
	Article string `json:"article,omitempty"`
}

// Encounter is who is in a place. The first group is the main body.
type Encounter struct {
	Monsters []Group `json:"monsters,omitempty"`
	Others   []Other `json:"others,omitempty"`
	Lair     bool    `json:"lair,omitempty"`
	// Dangerous marks a place whose worst creature belongs two or more tables above the level's lowest.
	Dangerous bool   `json:"dangerous,omitempty"`
	Activity  string `json:"activity,omitempty"`
	// Marks are what they have done to their room. They are no part of its description, and so go when they go.
	Marks []string `json:"marks,omitempty"`
	// Heedless is true of those that never come to another's help.
	Heedless bool   `json:"heedless,omitempty"`
	Carried  *Hoard `json:"carried,omitempty"`
	// Means are for those in a dungeon whom ordinary weapons cannot hurt.
	Means []Means `json:"means,omitempty"`
}

// Group is creatures with the same figures. Its ID is in the bestiary.
type Group struct {
	ID string `json:"id"`
	Noun
	// Called is the proper name of one who is alone in the group.
	Called string `json:"called,omitempty"`
	Count  int    `json:"count"`
	HP     []int  `json:"hp"`
	// Nearby is how many more were rolled than the room can hold.
	Nearby int      `json:"nearby,omitempty"`
	Leads  bool     `json:"leads,omitempty"`
	Stats  Stats    `json:"stats"`
	Notes  string   `json:"notes,omitempty"`
	Class  string   `json:"class,omitempty"` // a character's classes and levels, as text
	Spells []string `json:"spells,omitempty"`
	Items  []Item   `json:"items,omitempty"`
}

// Other is those in a lair who do not fight, or a work such as a watchtower.
type Other struct {
	Noun
	Count int `json:"count"`
	// Notes are the rules of one that has any, such as an engine or a trap.
	Notes string `json:"notes,omitempty"`
}

// Stats are the figures of one creature. One that the rules do not know has no HD, and its Group no HP.
type Stats struct {
	AC        int    `json:"ac"`
	WeakAC    int    `json:"weak_ac,omitempty"`
	HD        string `json:"hd"`
	Move      string `json:"move"`
	THAC0     int    `json:"thac0"`
	Attacks   string `json:"attacks,omitempty"` // if more than one
	Damage    string `json:"damage,omitempty"`
	Saves     []int  `json:"saves"` // poison, wands, paralysis, breath, spells
	Alignment string `json:"alignment"`
	XP        int    `json:"xp"`

	// Ascending, if not 0, is the number from which AC and THAC0 are taken to give ascending AC and the attack bonus.
	Ascending int  `json:"ascending,omitempty"`
	AlwaysHit bool `json:"always_hit,omitempty"` // it has no AC
	// MoveInFeet marks a Move such as "90/240 flying", in feet a turn. Any other is in inches.
	MoveInFeet bool   `json:"move_in_feet,omitempty"`
	Routine    string `json:"routine,omitempty"` // a round's attacks in words, in place of Attacks and Damage
	Morale     int    `json:"morale,omitempty"`
}

// Monster is an entry of the bestiary. One that comes in several ages or sizes has the figures of the first met.
type Monster struct {
	ID string `json:"id"`
	Noun
	Stats
	Notes string `json:"notes,omitempty"`
}
