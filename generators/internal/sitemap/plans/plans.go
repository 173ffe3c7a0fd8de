// Package plans lays out lairs, ruins and strongholds: their areas, ways and works, in integers. It needs no tables.
//
// Each kind is sketched round the origin with its way in to the south, and is then turned at random and set on a sheet.
package plans

import (
	"maps"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/suggest"
)

// Kind is a sort of plan.
type Kind string

// The kinds that a caller has reason to name.
const (
	Castle Kind = "castle"
	Ship   Kind = "ship"
)

func layouts() map[Kind]func(*sketch) {
	return map[Kind]func(*sketch){
		"cave": cave, "burrow": burrow, "grotto": grotto, "hollow": hollow, "mere": mere, "reef": reef, "cloud": cloud,
		"camp": camp, "stockade": stockade, "village": village, "tomb": tomb, "tower": tower, "temple": temple,
		"house": house, "court": court, "works": workshop, "arena": arena, "bridge": bridge, Castle: castle, Ship: ship,
	}
}

// Kinds returns them all, in the order of the alphabet.
func Kinds() []Kind { return slices.Sorted(maps.Keys(layouts())) }

// Brief is what a plan has to suit.
type Brief struct {
	Kind  Kind
	Realm string
	// Razed is a ruin of which little stands above the ground.
	Ruined, Razed bool
	// Squares is the floor that its creatures take up, and Largest is that of the biggest one.
	Squares, Largest int
	// Hands marks a household that builds and hides things, Beasts one that keeps monsters, and Devout a cleric's.
	Hands, Beasts, Devout bool
	// Shape is "round" or "square", if a tower is said to be one.
	Shape string
	// Swimmers need water wherever they are.
	Swimmers bool
	// Buildings are a castle's, as its valuation lists them.
	Buildings []adventure.Building
}

// Post is what an area is good for. It may have several.
type Post int

// The posts.
const (
	Watch    Post = 1 << iota // the way in
	Quarters                  // the rank and file
	Seat                      // the chief; a plan has just one
	Officers
	Pens
	Home // those who do not fight
	Store
)

// Area is a keyed part of a site. Its Role names the table that describes it.
type Area struct {
	adventure.Room
	Role  string
	Posts Post
	// Floor is 0 for the ground, and less for a cellar.
	Floor int
	// Open marks one under the sky.
	Open bool
}

// Plan is a site on its sheet. The first area is the way in, and all can be reached from it.
type Plan struct {
	Width, Height int
	// Ground is how many rows the ground takes.
	Ground int
	Areas  []*Area
	Links  []adventure.Link
	Works  []adventure.Groundwork
}

// Draw lays out a site whose rooms' ids start with a letter.
func Draw(roll *dice.Stream, letter string, brief Brief) (Plan, error) {
	layout, known := layouts()[brief.Kind]
	if !known {
		return Plan{}, suggest.Unknown("plan", brief.Kind, Kinds())
	}
	s := newSketch(roll, brief)
	layout(s)
	s.landscape()
	if brief.Ruined {
		s.breakWalls()
	}
	s.turn()
	return s.sheet(letter), nil
}
