package adventure

import (
	"github.com/delvepress/delvepress/adventure/recipe"
	"github.com/delvepress/delvepress/internal/roomid"
)

// The parts of a recipe.
//
//nolint:revive // Package recipe describes each.
type (
	AddedDungeon  = recipe.AddedDungeon
	Change        = recipe.Change
	Edit          = recipe.Edit
	Rename        = recipe.Rename
	Mark          = recipe.Mark
	State         = recipe.State
	Extend        = recipe.Extend
	Imprint       = recipe.Imprint
	VillainRecipe = recipe.VillainRecipe
	ListedDungeon = recipe.ListedDungeon
	OwnHook       = recipe.OwnHook
	Recipe        = recipe.Recipe
	DungeonRecipe = recipe.DungeonRecipe
	RegionRecipe  = recipe.RegionRecipe
	OutputRecipe  = recipe.OutputRecipe
	SetPiece      = recipe.SetPiece
	Style         = recipe.Style
)

// The words and limits of a recipe.
const (
	AnyEvent   = recipe.AnyEvent
	MostRooms  = recipe.MostRooms
	None       = recipe.None
	OwnTopic   = recipe.OwnTopic
	OtherRealm = recipe.OtherRealm
	Seen       = recipe.Seen
	Cleared    = recipe.Cleared
	Mixed      = recipe.Mixed
	Halls      = recipe.Halls
	Crypt      = recipe.Crypt
	Caves      = recipe.Caves
)

// DefaultRecipe returns the recipe that an empty file gives. It has no seed.
func DefaultRecipe() Recipe { return recipe.Default() }

// ParseRecipe reads a recipe from UTF-8 YAML. The file's name is for error messages.
func ParseRecipe(file string, text []byte) (Recipe, error) { return recipe.Parse(file, text) }

// Chapters returns the names by which OutputRecipe.Only picks them, in the order of the book.
func Chapters() []string { return recipe.Chapters() }

// OrderOf returns the order that a dungeon of a recipe was made to.
func OrderOf(r Recipe, d *Dungeon) DungeonRecipe {
	if d.ID == "" {
		return r.Dungeon
	}
	if d.IsSite() { // whose rooms are its own household's
		return DungeonRecipe{Levels: 1, Rooms: len(d.Levels[0].Rooms), Depth: d.Levels[0].Depth, Cohesion: 100, Plot: None}
	}
	return r.DungeonAt(roomid.Index(d.ID))
}

// LevelOnEntering returns the least level that characters may have in a dungeon: its top depth, or the party's if lower.
func LevelOnEntering(r Recipe, d *Dungeon) int {
	if _, level, ok := recipe.ParseParty(r.For(d.ID).Party); ok {
		return min(level, d.Levels[0].Depth)
	}
	return d.Levels[0].Depth
}
