package adventure

import "slices"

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

// DropDetail takes away a room's, if it has one.
func (d *Dungeon) DropDetail(room string) {
	isThere := func(detail Detail) bool { return detail.Room == room }
	d.Details = slices.DeleteFunc(d.Details, isThere)
	for i := range d.Motifs {
		d.Motifs[i].Details = slices.DeleteFunc(d.Motifs[i].Details, isThere)
	}
}
