package adventure

import (
	"slices"
)

// Work is something built over many squares of a room, such as a canal or a rank of stacks. Works may lie on each
// other, the later on top.
type Work struct {
	Kind  WorkKind  `json:"kind"`
	Cells []Cell    `json:"cells"`
	Faces Direction `json:"faces,omitempty"` // the far end of its room
}

// WorkKind is how a work is drawn.
type WorkKind string

// The kinds that generation knows by name.
const (
	GreatShaft WorkKind = "great-shaft"
	DeepWater  WorkKind = "deep-water"
)

// Tracks are the kinds of work that may run on through passages and other rooms.
func Tracks() []WorkKind { return []WorkKind{"rails", "channel", "pipe", "carpet"} }

// WorkKinds lists them all, from those that lie lowest.
func WorkKinds() []WorkKind {
	return slices.Concat(
		[]WorkKind{"chequer", "sand", "lawn", "furrows", "stars", DeepWater, "slag", "gulf", "ditch", GreatShaft, "steps", "tiers", "stage", "maze", "sigil", "coin"},
		Tracks(),
		[]WorkKind{
			"bridge", "boat", "pews", "stacks", "ring-stacks", "cells", "pens", "curtains", "oubliettes", "hedge", "arcade", "rampart", "tower", "houses", "huts",
			"bales", "furnace", "moulds", "vats", "press", "strongroom", "orrery", "telescope", "gallery",
		})
}

// IsTrack reports whether the kind is one of Tracks.
func (k WorkKind) IsTrack() bool { return slices.Contains(Tracks(), k) }

// Covered returns the cells that a room's works lie on.
func (r *Room) Covered() (cells []Cell) {
	for _, work := range r.Works {
		cells = append(cells, work.Cells...)
	}
	return cells
}

// Gut takes the structure out of a room that is made over for something else. What leads to other rooms stays.
func (r *Room) Gut() {
	var kept []Work
	for _, work := range r.Works {
		if work.Kind.IsTrack() || work.Kind == GreatShaft {
			kept = append(kept, work)
		}
	}
	r.Structure, r.Works = "", kept
}
