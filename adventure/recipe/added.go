package recipe

import (
	"cmp"

	"github.com/delvepress/delvepress/internal/roomid"
)

// AddedDungeon orders a dungeon for a hex of a finished module. What it leaves out is as the module's recipe has it,
// except that the origin, plot and villain are rolled, and that it starts where the last dungeon ends.
type AddedDungeon struct {
	Hex     string        `json:"hex" yaml:"hex"`
	Party   string        `json:"party,omitempty" yaml:"party,omitempty"`
	Levels  *int          `json:"levels,omitempty" yaml:"levels,omitempty"`
	Rooms   *int          `json:"rooms,omitempty" yaml:"rooms,omitempty"`
	Depth   *int          `json:"depth,omitempty" yaml:"depth,omitempty"`
	Style   Style         `json:"style,omitempty" yaml:"style,omitempty"`
	Origin  string        `json:"origin,omitempty" yaml:"origin,omitempty"`
	Theme   string        `json:"theme,omitempty" yaml:"theme,omitempty"`
	Plot    string        `json:"plot,omitempty" yaml:"plot,omitempty"`
	Villain VillainRecipe `json:"villain,omitzero" yaml:"villain,omitempty,flow"`
	// ID is the letter that it took. It is recorded only once mapped sites have taken some, and is not for choosing.
	ID string `json:"id,omitempty" yaml:"id,omitempty"`
}

// Checked returns the order with its depth settled and its choices spelt the one way, or the first value that is not
// allowed. depth is for one that gives neither its own nor a party.
func (a AddedDungeon) Checked(r Recipe, depth int) (AddedDungeon, error) {
	own := Recipe{Party: a.Party}
	if err := own.checkParty(); err != nil {
		return a, err
	}
	if a.Party = own.Party; a.Party != "" {
		depth = depthFor(a.Party)
	}
	a.Depth = cmp.Or(a.Depth, new(min(depth, mostDepth)))
	d := a.over(r)
	err := d.check()
	a.Style, a.Origin, a.Theme, a.Plot, a.Villain = d.Style, d.Origin, d.Theme, d.Plot, d.Villain
	return a, err
}

// over lays the order over what a recipe asks of all its dungeons.
func (a AddedDungeon) over(r Recipe) DungeonRecipe {
	usual := r.Dungeon
	if usual.Map != "" { // which made it one level
		usual.Levels = Default().Dungeon.Levels
	}
	if usual.Plot == None && a.Villain == (VillainRecipe{}) {
		a.Plot = cmp.Or(a.Plot, None)
	}
	return DungeonRecipe{
		Levels: *cmp.Or(a.Levels, &usual.Levels), Rooms: *cmp.Or(a.Rooms, &usual.Rooms), Depth: *cmp.Or(a.Depth, &usual.Depth),
		Style: cmp.Or(a.Style, usual.Style), Cohesion: usual.Cohesion, Origin: a.Origin, Theme: a.Theme, Plot: a.Plot, Villain: a.Villain,
	}
}

// addedAt returns the order for one of the module's dungeons, counted from 0, if a change added it.
func (r Recipe) addedAt(i int) *AddedDungeon {
	next := r.Dungeons
	if r.Kind == "hexmap" {
		next = 0
	}
	for _, change := range r.Changes {
		if change.Extend == nil || change.Extend.Dungeon == nil {
			continue
		}
		if letter := change.Extend.Dungeon.ID; letter != "" {
			next = roomid.Index(letter)
		}
		if i == next {
			return change.Extend.Dungeon
		}
		next++
	}
	return nil
}

// For returns the recipe with the party that a dungeon was made for, which is its own if it was added with one.
func (r Recipe) For(dungeon string) Recipe {
	if dungeon == "" {
		return r
	}
	if added := r.addedAt(roomid.Index(dungeon)); added != nil {
		r.Party = cmp.Or(added.Party, r.Party)
	}
	return r
}
