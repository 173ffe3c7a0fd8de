package adventure

// Motif is something that recurs through a dungeon, and that comes of its history, its plot or its residents.
type Motif struct {
	Name string `json:"name"`
	// Answer tells the referee what it is, and what comes of chasing it.
	Answer string `json:"answer"`
	// Monster is the id of those whose sign it is, if any. It is printed only while some of them are left.
	Monster string   `json:"monster,omitempty"`
	Details []Detail `json:"details"`
}

// Detail is a sentence that is read aloud after a room's description, with what a closer look finds.
type Detail struct {
	Room string `json:"room"`
	Text string `json:"text"`
	Look Look   `json:"look"`
}
