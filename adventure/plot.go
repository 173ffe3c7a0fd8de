package adventure

// Plot is what is at stake in a dungeon. None of it is for the players.
type Plot struct {
	Kind string `json:"kind"`
	// Summary tells the adventure in two sentences.
	Summary string `json:"summary"`
	// Founder is the name of whoever built the dungeon.
	Founder  string   `json:"founder"`
	Villain  Villain  `json:"villain"`
	Weakness Weakness `json:"weakness"`
	Prize    Prize    `json:"prize"`
	// Witness is the name of the person in People who knows most of it: a captive, a deserter, a ghost.
	Witness string `json:"witness,omitempty"`
	Clock   []Step `json:"clock"`
	Clues   []Clue `json:"clues"`
	// Endings are for victory, failure and a bargain, in that order.
	Endings []string `json:"endings"`
	// Patron is the name of the person in the home town who will pay for victory.
	Patron string `json:"patron,omitempty"`
	// Ally is the lair or stronghold that is in league with the villain.
	Ally *Stake `json:"ally,omitempty"`
	// Onward lies in the finale, and leads to the next dungeon.
	Onward *Clue `json:"onward,omitempty"`
	// Events are what play has done to the plot, in order.
	Events []string `json:"events,omitempty"`
	// Succeeded marks a plot whose first villain has fallen, and been followed by another.
	Succeeded bool `json:"succeeded,omitempty"`
	// Ended marks a plot whose villain has fallen with no successor.
	Ended bool `json:"ended,omitempty"`
}

// Villain is who is behind a plot. Their figures are those of the group with that name in the room At, the finale.
type Villain struct {
	Name    string `json:"name"`
	Gender  Gender `json:"gender,omitempty"`
	Monster string `json:"monster"`
	At      string `json:"at"`
	Wants   string `json:"wants"`
	Manner  string `json:"manner"`
	Tactics string `json:"tactics"`
	// Terms are those on which they would deal.
	Terms string `json:"terms"`
	// Class is that of a villain who is a character.
	Class string `json:"class,omitempty"`
	// Guards is the monster that serves them.
	Guards string `json:"guards,omitempty"`
}

// Weakness is a thing that lies in the room At, and changes the finale.
type Weakness struct {
	Name  string `json:"name"`
	At    string `json:"at"`
	Short string `json:"short"` // its name on a second mention
	// Found is how it lies there, and Effect what it does in the finale.
	Found  string `json:"found"`
	Effect string `json:"effect"`
}

// Prize is what the founder left and the villain is using.
type Prize struct {
	Name  string `json:"name"`
	At    string `json:"at"`
	Short string `json:"short"` // its name on a second mention
	Story string `json:"story"`
	// Use is what it does for whoever wins it.
	Use string `json:"use"`
}

// Step is what happens on a day of the clock, if nobody has stopped it.
type Step struct {
	When string `json:"when"`
	Text string `json:"text"`
	At   string `json:"at"` // the room that it changes
	// Strikes is the settlement that it also falls on, if there is a region.
	Strikes string `json:"strikes,omitempty"`
}

// Clue is something in a room that tells of a plot.
type Clue struct {
	At   string `json:"at"`
	Name string `json:"name"`
	Text string `json:"text"`
	// Tells is what it tells of: the villain, the weakness, the finale, the terms or the next dungeon.
	Tells string `json:"tells"`
}

// Stake is the part that one level, or one site, has in a plot.
type Stake struct {
	At   string `json:"at"`
	Text string `json:"text"`
	// Apart marks that of a level that was dug later, which has no part in the plot.
	Apart bool `json:"apart,omitempty"`
}

// Side is how a faction stands to a villain.
type Side string

// The sides.
const (
	Serves  Side = "serves"
	Fears   Side = "fears"
	Unseats Side = "unseats"
)

// PlotTopic is the topic of a rumour or a hook that leads to a plot.
const PlotTopic = "plot"
