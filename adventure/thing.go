package adventure

// Thing is an object or a person that a hook, want, rumour or errand names. It is printed in the entry of the place At.
type Thing struct {
	Name string `json:"name"`
	At   string `json:"at"`
	// Text says how it is found there, and who wants it. It is empty for one that the entry tells of already.
	Text string `json:"text,omitempty"`
}
