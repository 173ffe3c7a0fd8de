package adventure

// Mechanism is something done in one room that matters in another.
type Mechanism struct {
	Kind  string   `json:"kind"`
	Rooms []string `json:"rooms"`
}
