package adventure

// Mechanism is something done in one room that matters in another.
type Mechanism struct {
	Kind string `json:"kind"`
	// Rooms are those of its Parts: first where it is worked, and last where that tells.
	Rooms []string `json:"rooms"`
	Parts []Part   `json:"parts"`
}

// Part is one end of a mechanism, as the entry of the room At prints it.
type Part struct {
	At   string `json:"at"`
	Name string `json:"name"`
	Text string `json:"text"`
}

// Bar is a mechanism's hold on a link. It stops those who come from the room Before until they have been to the room
// Control, and stops nobody who comes from behind.
type Bar struct {
	Before  string `json:"before"`
	Control string `json:"control"`
}
