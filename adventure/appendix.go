package adventure

// Appendices are the referee's aids at the back of a module.
type Appendices struct {
	Reference []Panel  `json:"reference,omitempty"`
	Pregens   []Pregen `json:"pregens,omitempty"`
	// PregenRules and DomainRules open their chapters.
	PregenRules []Look   `json:"pregen_rules,omitempty"`
	Domains     []Domain `json:"domains,omitempty"`
	DomainRules []Look   `json:"domain_rules,omitempty"`
	Battles     Battles  `json:"battles,omitzero"`
	Magic       *Magic   `json:"magic,omitempty"`
}

// Panel is one subject on the referee's reference sheets: a table, rules, or a table and then rules.
type Panel struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Head is the table's headings, if it has any, and Rows its cells.
	Head  []string   `json:"head,omitempty"`
	Rows  [][]string `json:"rows,omitempty"`
	Rules []Look     `json:"rules,omitempty"`
}

// Pregen is a player character, ready to play.
type Pregen struct {
	Name      string         `json:"name"`
	Calling   string         `json:"calling"` // an id: a class, or a people and its class
	Title     string         `json:"title"`   // the calling in words
	Motive    string         `json:"motive"`
	Alignment string         `json:"alignment"`
	Level     int            `json:"level"`
	XP        int            `json:"xp"`
	XPBonus   int            `json:"xp_bonus"` // a percentage
	Abilities Abilities      `json:"abilities"`
	HD        string         `json:"hd"`
	HP        int            `json:"hp"`
	AC        int            `json:"ac"`
	THAC0     int            `json:"thac0"` // before abilities, which Attacks include
	Saves     []int          `json:"saves"` // poison, wands, paralysis, breath, spells
	Attacks   []PregenAttack `json:"attacks"`
	// Funds is all that there was to spend. What the Gear left of it is in the Purse or among the Savings at home.
	Funds   Money  `json:"funds"`
	Gear    []Gear `json:"gear"`
	Purse   Money  `json:"purse"`
	Savings Money  `json:"savings"`
	// Load is in pounds. Move, in feet, holds until it passes Limit.
	Load      int      `json:"load"`
	Limit     int      `json:"limit"`
	Move      int      `json:"move"`
	Languages []string `json:"languages"`
	Spells    []Spell  `json:"spells,omitempty"`
	Features  []Look   `json:"features"`
	// Items are magical. Those that are Counted are already in the figures above.
	Items []Item `json:"items,omitempty"`
}

// Abilities are a character's six scores.
type Abilities struct {
	Strength     int `json:"strength"`
	Intelligence int `json:"intelligence"`
	Wisdom       int `json:"wisdom"`
	Dexterity    int `json:"dexterity"`
	Constitution int `json:"constitution"`
	Charisma     int `json:"charisma"`
}

// PregenAttack is one way to use a weapon, with all of the character's adjustments made.
type PregenAttack struct {
	With   string `json:"with"`
	THAC0  int    `json:"thac0"`
	Damage string `json:"damage"`
	Range  []int  `json:"range,omitempty"` // where each band ends, in feet; none in melee
}

// Gear is a thing bought from the price lists.
type Gear struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Price  Money  `json:"price"`
	Weight int    `json:"weight"` // in pounds; 0 if the rules do not weigh it by itself
	// Item is the id of the magic item that the character has in its place, and has not paid for.
	Item string `json:"item,omitempty"`
}

// Domain is the accounts of the stronghold in a hex.
type Domain struct {
	Hex       string     `json:"hex"`
	Name      string     `json:"name"`
	Text      string     `json:"text"`
	Buildings []Building `json:"buildings"`
	Cost      Money      `json:"cost"`
	Villages  []Village  `json:"villages,omitempty"`
	Tax       Money      `json:"tax"`     // from one inhabitant, in a year
	Revenue   Money      `json:"revenue"` // in a year
	Garrison  []Hireling `json:"garrison,omitempty"`
	Wages     Money      `json:"wages"` // for all, for a month
}

// Building is a kind of structure in a stronghold, and the Price of one.
type Building struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Count int    `json:"count"`
	Price Money  `json:"price"`
}

// Village is people who pay a stronghold's taxes. With no Name they are farms, which the map does not show.
type Village struct {
	Hex        string `json:"hex"`
	Name       string `json:"name,omitempty"`
	Population int    `json:"population"`
}
