package adventure

// Thing is an object or a person that a hook, want, rumour or errand names. It is printed in the entry of the place At,
// with whoever has its Name as their Thing.
type Thing struct {
	Name string `json:"name"`
	At   string `json:"at"`
	// Text says how it is found there. It is empty for one that the entry tells of already.
	Text string `json:"text,omitempty"`
	// By is who wants it, when that is someone in a hook's, a rumour's or a trouble's own words.
	By string `json:"by,omitempty"`
	// Raided marks one whose place the party has cleared, so that they may have dealt with it.
	Raided bool `json:"raided,omitempty"`
}
