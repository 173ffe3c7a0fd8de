package adventure

import (
	"slices"

	"github.com/delvepress/delvepress/internal/suggest"
)

// Symbol is what a hex map draws for a lair, a ruin or a landmark.
type Symbol string

// Symbols returns them all, in the order of a legend.
func Symbols() []Symbol {
	return []Symbol{
		"stone", "circle", "rock", "statue", "mound", "grave", "tree", "plant", "spring", "well", "pit", "cave", "den", "nest",
		"bones", "camp", "stockade", "house", "ruin", "tower", "castle", "temple", "hamlet", "works", "pyramid", "dome", "bridge", "arch",
		"wall", "wreck", "airship", "beacon", "buoy", "whirl", "cloud", "drift", "relic", "crystal", "machine", "marvel",
	}
}

// Check refuses one that no map can draw. A site may have none.
func (s Symbol) Check() error {
	if s != "" && !slices.Contains(Symbols(), s) {
		return suggest.Unknown("symbol", s, Symbols())
	}
	return nil
}
