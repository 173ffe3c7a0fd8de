package adventure

// Outside is where an entrance comes from.
const Outside = "outside"

// Dungeon is a stack of levels. All of them share one grid, so a stair has the same cells at its top and its foot.
type Dungeon struct {
	ID       string      `json:"id"`
	Kind     DungeonKind `json:"kind,omitempty"`
	Name     string      `json:"name"`
	Hex      string      `json:"hex,omitempty"`  // of its entrances, if there is a region
	Days     int         `json:"days,omitempty"` // from the home town
	Origin   string      `json:"origin"`
	Story    string      `json:"story,omitempty"` // from the referee's map, and printed just as it stands
	History  string      `json:"history"`
	Approach string      `json:"approach"`
	Theme    string      `json:"theme,omitempty"`
	Plot     *Plot       `json:"plot,omitempty"`
	Motifs   []Motif     `json:"motifs,omitempty"`
	Details  []Detail    `json:"details,omitempty"` // that belong to no motif
	Levels   []Level     `json:"levels"`
	Links    []Link      `json:"links"`
	// Grounds and Defence are a mapped site's: what its map draws, and how it answers an attack.
	Grounds *Grounds `json:"grounds,omitempty"`
	Defence []Look   `json:"defence,omitempty"`
}

// Level is one floor of a dungeon.
type Level struct {
	Depth     int        `json:"depth"`
	Name      string     `json:"name"`
	Style     Style      `json:"style"`
	Width     int        `json:"width"`
	Height    int        `json:"height"`
	Fabric    *Fabric    `json:"fabric,omitempty"`
	Rooms     []Room     `json:"rooms"`
	Stream    []Cell     `json:"stream,omitempty"` // its course, through rock and rooms alike
	Chasm     []Cell     `json:"chasm,omitempty"`
	Residents []Resident `json:"residents,omitempty"`
	Wandering []Wanderer `json:"wandering"`
	// Stake is the part that it has in the plot.
	Stake *Stake `json:"stake,omitempty"`
	// Imported marks a level of the referee's own drawing, whose rooms need not all be reached.
	Imported bool `json:"imported,omitempty"`
	// LooseEnds lead From a room To nothing: stairs down to a level that is not there, doors with rock behind them, and dead ends.
	LooseEnds []Link `json:"loose_ends,omitempty"`
}

// Fabric is what a level is like wherever a room does not say otherwise.
type Fabric struct {
	Light     string `json:"light"`
	Ceilings  string `json:"ceilings"`
	Doors     string `json:"doors"`
	Corridors string `json:"corridors"`
}

// Resident is a kind of monster and the rooms of its territory, in which it is the likeliest to be met.
type Resident struct {
	Monster string   `json:"monster"`
	Rooms   []string `json:"rooms"`
}

// Wanderer is a row of a level's wandering monster table. All rows have equal odds.
type Wanderer struct {
	Monster string `json:"monster"`
	From    string `json:"from,omitempty"` // the room whose occupants these are
	Encounter
}

// Stock is what was rolled for a room.
type Stock string

// The kinds of stock. A Junction is a fork in a corridor, and is neither stocked nor keyed. A Special room has an
// oddity, not always harmful, in its Trap.
const (
	Empty           Stock = "empty"
	Monsters        Stock = "monster"
	MonsterTreasure Stock = "monster-treasure"
	Trapped         Stock = "trap"
	TrapTreasure    Stock = "trap-treasure"
	Treasure        Stock = "treasure"
	Special         Stock = "special"
	Placed          Stock = "placed" // by the referee, as a set piece
	Plotted         Stock = "plot"   // a finale, or a level's stake
	Junction        Stock = "junction"
)

// Shape says how the walls are drawn around a room's cells.
type Shape string

// The shapes. Square walls follow the cells exactly.
const (
	Square  Shape = ""
	Round   Shape = "round"
	Octagon Shape = "octagon"
	Apsed   Shape = "apsed"
	Cave    Shape = "cave"
)

// Room is a keyed area or a junction.
type Room struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Description string `json:"description"`
	Note        string `json:"note,omitempty"`    // the referee's, and printed just as it stands
	Players     string `json:"players,omitempty"` // what the players are told of it beforehand
	Looks       []Look `json:"looks,omitempty"`
	// Facts are what the rows that describe it have made true, for the tags of later ones.
	Facts []string `json:"facts,omitempty"`
	State State    `json:"state,omitempty"`
	// Upheavals have struck it since it was first keyed.
	Upheavals []Upheaval `json:"upheavals,omitempty"`
	// Aftermath is what has changed since a party cleared it.
	Aftermath []Look       `json:"aftermath,omitempty"`
	Cells     []Cell       `json:"cells"`
	Shape     Shape        `json:"shape,omitempty"`
	Apse      Direction    `json:"apse,omitempty"` // the rounded end of an apsed room
	Niches    bool         `json:"niches,omitempty"`
	Structure string       `json:"structure,omitempty"` // of its origin's signature, if it is one
	Works     []Work       `json:"works,omitempty"`
	Label     Cell         `json:"label"` // a clear cell for the room's number
	Furniture []Furnishing `json:"furniture,omitempty"`
	Water     []Cell       `json:"water,omitempty"`
	Stock     Stock        `json:"stock"`
	Encounter
	Trap  *Trap  `json:"trap,omitempty"`
	Hoard *Hoard `json:"hoard,omitempty"`
}

// Look is a thing and what a closer look at it finds.
type Look struct {
	At   string `json:"at"`
	Text string `json:"text"`
}

// Furnishing is one piece that the map draws.
type Furnishing struct {
	Kind string    `json:"kind"`
	At   Cell      `json:"at"`
	Wall Direction `json:"wall,omitempty"` // the side that its back is to
}

// Trap is a trick or trap. It is never a link, even if it leads To a room.
type Trap struct {
	Kind    string `json:"kind"`
	Name    string `json:"name"`
	Clue    string `json:"clue"`
	Trigger string `json:"trigger"`
	Effect  string `json:"effect"`
	To      string `json:"to,omitempty"`
	At      Cell   `json:"at"`
	// Oddity marks a curiosity that is no trap, whatever the room's Stock.
	Oddity bool `json:"oddity,omitempty"`
}

// LinkKind is a kind of way between two areas.
type LinkKind string

// The kinds of link.
const (
	Open       LinkKind = "open"
	Door       LinkKind = "door"
	Stuck      LinkKind = "stuck"
	Locked     LinkKind = "locked"
	Portcullis LinkKind = "portcullis"
	Secret     LinkKind = "secret"
	Stairs     LinkKind = "stairs"
	Chute      LinkKind = "chute"
	Slope      LinkKind = "slope"
	Shaft      LinkKind = "shaft"
)

// Descends reports whether a link of this kind joins two levels, or the outside and a level.
func (k LinkKind) Descends() bool { return k == Stairs || k == Chute || k == Slope || k == Shaft }

// Form is what a way on the referee's map has besides its kind.
type Form string

// The forms. Double and Steel are a door's, and Narrow an opening's. Steps are a few on one level, or make stairs of one
// cell a straight flight.
const (
	Double Form = "double"
	Steel  Form = "steel"
	Narrow Form = "narrow"
	Steps  Form = "steps"
)

// Link joins two areas. On one level, its Cells are the passage in order, and its door is in the last; a secret
// passage has one in the first too. Between levels, From is the upper, and the Cells are in order of descent: on each
// level they lie either inside the room or in a recess off it.
type Link struct {
	From     string    `json:"from"`
	To       string    `json:"to"`
	Kind     LinkKind  `json:"kind"`
	Form     Form      `json:"form,omitempty"`
	Water    []Cell    `json:"water,omitempty"`
	Track    WorkKind  `json:"track,omitempty"`   // that runs along it
	EndsIn   string    `json:"ends_in,omitempty"` // the kind of furniture at the end of a dead end
	OneWay   bool      `json:"one_way"`
	Key      string    `json:"key,omitempty"` // the room that holds it
	Bar      *Bar      `json:"bar,omitempty"`
	Cells    []Cell    `json:"cells"`
	FromSide Direction `json:"from_side,omitempty"` // the wall that it leaves by; none if it starts inside the room
	ToSide   Direction `json:"to_side,omitempty"`
	// Text is how an entrance looks from outside, a secret door's tell and how it opens, a chute's look, trigger and fall,
	// or why a dead end is one.
	Text string `json:"text,omitempty"`
}
