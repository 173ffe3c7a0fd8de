package recipe

import (
	"fmt"
	"strings"
)

// Extend adds to a module: a level below a dungeon, another dungeon, the map of a site, or land on some sides of the region.
type Extend struct {
	// Level is the letter of the dungeon to dig below.
	Level string `json:"level,omitempty" yaml:"level,omitempty"`
	// Dungeon is one to add to the region.
	Dungeon *AddedDungeon `json:"dungeon,omitempty" yaml:"dungeon,omitempty,flow"`
	// Site is the hex whose lair, ruin, stronghold or settlement is to be mapped and keyed.
	Site string `json:"site,omitempty" yaml:"site,omitempty"`
	// East and West are columns of hexes to add, and North and South rows.
	East  int `json:"east,omitempty"  yaml:"east,omitempty"`
	West  int `json:"west,omitempty"  yaml:"west,omitempty"`
	North int `json:"north,omitempty" yaml:"north,omitempty"`
	South int `json:"south,omitempty" yaml:"south,omitempty"`
}

// AddsLand reports whether any side of the region is to grow.
func (e Extend) AddsLand() bool { return len(e.sides()) > 0 }

func (e Extend) sides() (sides []string) {
	names := []string{"east", "west", "north", "south"}
	for i, hexes := range []int{e.East, e.West, e.North, e.South} {
		if hexes != 0 {
			sides = append(sides, fmt.Sprintf("%s %d", names[i], hexes))
		}
	}
	return sides
}

// parts is as Change.parts. All the sides together are one thing.
func (e Extend) parts() (parts []string) {
	if e.Level != "" {
		parts = append(parts, "extend level "+e.Level)
	}
	if e.Dungeon != nil {
		parts = append(parts, "extend dungeon "+e.Dungeon.Hex)
	}
	if e.Site != "" {
		parts = append(parts, "extend site "+e.Site)
	}
	if e.AddsLand() {
		parts = append(parts, "extend "+strings.Join(e.sides(), " "))
	}
	return parts
}
