// Package adventure is the plain data of Delvepress: a Recipe that asks for an adventure, and the Module that holds
// one whole. docs/module-json.md describes the JSON form.
//
// Any text in a Module may refer to a room as [[A1-7]] or a hex as [[0412]], which is resolved when it is rendered.
package adventure

import "github.com/delvepress/delvepress/internal/jsondoc"

// Release is the version of Delvepress. One release, recipe and set of tables always give the same module.
const Release = "0.2.0"

// Format is the version of module.json that this release writes.
const Format = 1

// Module is a complete adventure. Rendering needs nothing else.
type Module struct {
	Format     int         `json:"format"`
	Release    string      `json:"release"`
	Recipe     Recipe      `json:"recipe"`
	Seed       string      `json:"seed"`
	Rules      string      `json:"rules"`
	Lang       string      `json:"lang"`
	Units      string      `json:"units"`
	Tone       string      `json:"tone,omitempty"`
	Title      string      `json:"title"`
	Dungeons   []Dungeon   `json:"dungeons"`
	Region     *Region     `json:"region,omitempty"`
	Factions   []Faction   `json:"factions,omitempty"`
	People     []Person    `json:"people,omitempty"`
	Things     []Thing     `json:"things,omitempty"`
	Mechanisms []Mechanism `json:"mechanisms,omitempty"`
	Artifacts  []Artifact  `json:"artifacts,omitempty"`
	Gates      []Gate      `json:"gates,omitempty"`
	Keys       []Key       `json:"keys,omitempty"`
	Caches     []Cache     `json:"caches,omitempty"`
	Signs      []Sign      `json:"signs,omitempty"`
	Troubles   []Trouble   `json:"troubles,omitempty"`
	Rumours    []Rumour    `json:"rumours,omitempty"`
	Hooks      []Hook      `json:"hooks,omitempty"`
	Bestiary   []Monster   `json:"bestiary,omitempty"`
	// Spells are all those that the rest of the module names.
	Spells []Spell `json:"spells,omitempty"`
	// Sections are what scripts have added to the appendix.
	Sections []Section `json:"sections,omitempty"`
	// Finished is what the scripts' finish hooks last added. A change tells the referee's edits by it.
	Finished *Finished `json:"finished,omitempty"`
	// FirstBulk has how long each room's or hex's entry was before it was first changed, by which the book keeps its page
	// breaks. It is not for editing.
	FirstBulk map[string]int `json:"first_bulk,omitempty"`
	// Procedures are the rule set's reminders for running a dungeon.
	Procedures []Look `json:"procedures,omitempty"`
	// Appendices are those that the recipe asks for.
	Appendices Appendices `json:"appendices,omitzero"`
	// Colophon says what the rule set borrows, and what is no book's.
	Colophon []string `json:"colophon,omitempty"`
	// Licence is the paragraphs of the licence that the rule set is used under.
	Licence []string `json:"licence"`
	// CoverPicture is the file that the recipe names as its cover. A folder keeps it beside module.json.
	CoverPicture []byte `json:"-"`
	// Own is the fields that a referee has added to module.json. JSON puts each back in the thing that held it.
	Own *jsondoc.Fields `json:"-"`
}

// Faction is a group of intelligent residents.
type Faction struct {
	Name    string   `json:"name"`
	Monster string   `json:"monster"`
	Leader  string   `json:"leader"` // the name of a Person
	Wants   string   `json:"wants"`
	Offers  string   `json:"offers"`
	Rooms   []string `json:"rooms"`
	Regards []Regard `json:"regards,omitempty"`
	// Thing is the name, in Things, of what it wants.
	Thing string `json:"thing,omitempty"`
	// Token is the name, in Things, of the password or sign that it offers, and that is asked for in one of its rooms.
	Token string `json:"token,omitempty"`
	// Side is how it stands to its dungeon's villain, and Stance says so in words.
	Side   Side   `json:"side,omitempty"`
	Stance string `json:"stance,omitempty"`
	Badge  *Arms  `json:"badge,omitempty"`
}

// Regard is what a faction thinks of another.
type Regard struct {
	Faction string `json:"faction"`
	Text    string `json:"text"`
}

// Person is someone to talk to: a faction's leader, who is one of the room's monsters, a loner or captive,
// or one who lives in a hex.
type Person struct {
	At      string `json:"at"`
	Name    string `json:"name"`
	Gender  Gender `json:"gender,omitempty"`
	Faction string `json:"faction,omitempty"`
	Text    string `json:"text"`
	Thing   string `json:"thing,omitempty"` // as a Faction's
	// Plot is the id of the dungeon in whose plot they have a part, if they have one.
	Plot string `json:"plot,omitempty"`
}

// Key lies in the room At, and opens the locked door between the rooms From and To.
type Key struct {
	At    string `json:"at"`
	From  string `json:"from"`
	To    string `json:"to"`
	Name  string `json:"name"`
	Lock  string `json:"lock"`
	Where string `json:"where"`
	// Carried marks one that the room's monsters have on them.
	Carried bool `json:"carried,omitempty"`
}

// Cache is treasure placed on purpose, besides whatever was rolled for its room or hex.
type Cache struct {
	At    string `json:"at"`
	Hoard Hoard  `json:"hoard"`
	// Map is the room or hex where a map to it is found, if there is one.
	Map string `json:"map,omitempty"`
	// MapTaken marks one whose map the party has carried off.
	MapTaken bool `json:"map_taken,omitempty"`
}

// Sign warns, in the room At, of a dangerous monster in the room Of.
type Sign struct {
	At   string `json:"at"`
	Of   string `json:"of"`
	Text string `json:"text"`
}

// Rumour is something said about a room or a hex.
type Rumour struct {
	Text  string `json:"text"`
	About string `json:"about"`
	True  bool   `json:"true"`
	// Topic is what it claims. One that has none is never replaced by a change.
	Topic string `json:"topic,omitempty"`
	// Thing is as a Faction's. A false rumour has none.
	Thing string `json:"thing,omitempty"`
	// Scripted marks one that a script added.
	Scripted bool `json:"scripted,omitempty"`
}

// Section is a part of the appendix. Each line of its Text is a paragraph.
type Section struct {
	Title string `json:"title"`
	Text  string `json:"text"`
}

// Finished lists the rumours and sections that finish hooks gave, as they gave them. It is not for editing.
type Finished struct {
	Rumours  []Fingerprint `json:"rumours,omitempty"`
	Sections []Fingerprint `json:"sections,omitempty"`
}

// Fingerprint holds hashes, which a search and replace over the module leaves alone.
type Fingerprint struct {
	// Subject stands for a section's title, or the place that a rumour is about.
	Subject string `json:"subject"`
	// Content stands for a section's text, or the whole of a rumour.
	Content string `json:"content"`
}

// Hook is a reason to go to a room or a hex. One of the recipe's own may be about neither.
type Hook struct {
	Text  string `json:"text"`
	About string `json:"about"`
	Topic string `json:"topic,omitempty"` // as a Rumour's
	Thing string `json:"thing,omitempty"` // as a Faction's
}
