package adventure

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/suggest"
)

// World is the planet, time or dimension that a region lies in.
type World struct {
	ID   string `json:"id"`
	Kind string `json:"kind"` // planet, time or dimension
	Name string `json:"name"`
	// Arrival is what a newcomer first notices, and WayHome how one may leave.
	Arrival string `json:"arrival"`
	WayHome string `json:"way_home"`
	Laws    []Law  `json:"laws"`
	// Grounds say what each terrain is here. The hexes keep the ids of the land's, whose rules of travel they follow.
	Grounds   []Ground `json:"grounds"`
	Dwellings string   `json:"dwellings"` // how the map draws its settlements
}

// Law is a law of nature that is changed, as a rule for the table.
type Law struct {
	Kind string `json:"kind"` // gravity, time, scale, heat or fire
	Name string `json:"name"`
	Text string `json:"text"`
}

// Ground is a terrain of a World, or its "river".
type Ground struct {
	Terrain string `json:"terrain"`
	Name    string `json:"name"`
	Scenery string `json:"scenery,omitempty"`
	Colour  Colour `json:"colour"`
}

// Colour is written as in "#c8a080".
type Colour string

// RGB returns its red, green and blue, a byte each.
func (c Colour) RGB() (rgb uint32, err error) {
	digits, marked := strings.CutPrefix(string(c), "#")
	n, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || !marked || len(digits) != 6 {
		return 0, fmt.Errorf("a colour is written like \"#c8a080\", not %q", c)
	}
	return uint32(n), nil
}

// Sceneries returns what a map can strew a Ground with.
func Sceneries() []string {
	return []string{
		"grit", "cracks", "dunes", "craters", "boulders", "mesas", "peaks", "volcanoes", "crystals", "blocks", "gears", "tiles", "chimneys",
		"fungus", "ferns", "fronds", "tendrils", "blades", "flowers", "snags", "reeds", "flames", "bubbles", "waves", "stars",
	}
}

// Dwellings returns the ways in which a map can draw a World's settlements.
func Dwellings() []string { return []string{"domes", "spires", "stilts", "cones"} }

// Ground returns what a terrain is in the region's world, if it has one.
func (r *Region) Ground(terrain string) (Ground, bool) {
	if r.World != nil {
		if i := slices.IndexFunc(r.World.Grounds, func(g Ground) bool { return g.Terrain == terrain }); i >= 0 {
			return r.World.Grounds[i], true
		}
	}
	return Ground{}, false
}

// IsOverland reports whether the region is walked, and has rivers and roads: it is neither sea nor sky.
func (r *Region) IsOverland() bool { return r.Realm == "land" || r.Realm == OtherRealm }

// CheckLook refuses a world that no map can draw.
func (w *World) CheckLook() error {
	for _, g := range w.Grounds {
		if _, err := g.Colour.RGB(); err != nil {
			return fmt.Errorf("%s: %w", g.Terrain, err)
		}
		if g.Scenery != "" && !slices.Contains(Sceneries(), g.Scenery) {
			return fmt.Errorf("%s: %w", g.Terrain, suggest.Unknown("scenery", g.Scenery, Sceneries()))
		}
	}
	if !slices.Contains(Dwellings(), w.Dwellings) {
		return suggest.Unknown("dwellings", w.Dwellings, Dwellings())
	}
	return nil
}

// Gate is a way from a room to another world.
type Gate struct {
	At   string `json:"at"`
	Name string `json:"name"`
	// Text says how it looks and how it is opened, and Beyond what lies through it.
	Text   string `json:"text"`
	Beyond string `json:"beyond"`
	// Command makes that world, whose id is World.
	World   string `json:"world"`
	Command string `json:"command"`
}
