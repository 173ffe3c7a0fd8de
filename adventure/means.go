package adventure

// Means says how a party can hurt a monster that ordinary weapons cannot.
type Means struct {
	Monster string `json:"monster"`
	// Needs is an entry of the table "means", such as silver or magic.
	Needs string `json:"needs"`
	// At is the room where a weapon that serves can be had first, if there is one, and Item is its id.
	At   string `json:"at,omitempty"`
	Item string `json:"item,omitempty"`
	Text string `json:"text"`
}
