package main

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
)

// storyFlags say what a dungeon's adventure is about.
type storyFlags struct {
	Origin         *string `help:"What the dungeon was built as: tomb, mine, temple or any in \"gen tables show origins\". Rolled if not given." placeholder:"tomb"`
	Theme          *string `help:"Who lives there: undead, warbands, cult, vermin, dragon, fey, constructs or outlaws." placeholder:"none"`
	Plot           *string `help:"What is going on: rite, captives, theft or any in \"gen tables show plots\", or none. Rolled if not given." placeholder:"KIND"`
	Villain        *string `help:"The villain's name." placeholder:"NAME"`
	VillainMonster *string `help:"What the villain is: any monster or class." placeholder:"wight"`
}

func (f storyFlags) adjust(d *adventure.DungeonRecipe) {
	override(&d.Origin, f.Origin)
	override(&d.Theme, f.Theme)
	override(&d.Plot, f.Plot)
	override(&d.Villain.Name, f.Villain)
	override(&d.Villain.Monster, f.VillainMonster)
}

type partyFlag struct {
	Party *string `help:"How many characters, of what level: 4x3 is four of level 3. The dungeon is made to suit them." placeholder:"4x3"`
}

func (f partyFlag) apply(r *adventure.Recipe) {
	if f.Party != nil {
		*r = r.WithParty(*f.Party)
	}
}

type withoutFlag struct {
	Without []string `help:"Monsters to leave out, with commas between. May be repeated." placeholder:"orc,goblin" sep:"none"`
}

func (f withoutFlag) apply(r *adventure.Recipe) { r.Without = slices.Concat(r.Without, f.Without) }

type treasureFlag struct {
	Treasure *int `help:"Percentage of the usual value of treasure, from 1 to 1000." placeholder:"100"`
}

func (f treasureFlag) apply(r *adventure.Recipe) { override(&r.Treasure, f.Treasure) }
