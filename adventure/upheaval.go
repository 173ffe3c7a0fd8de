package adventure

// Upheaval is a cave-in, a flood or the like in one room. What the map shows of it is in the room's water and furniture.
type Upheaval struct {
	Kind string `json:"kind"`
	// Sight is read aloud after the room's description, and Looks have the rules.
	Sight string `json:"sight"`
	Looks []Look `json:"looks"`
}
