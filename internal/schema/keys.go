package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/invopop/jsonschema"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/catalogue"
)

// key is what a type and its comment cannot say of one key. In a list, the words are those of its items.
type key struct {
	name, help string
	words      []string
	// hints are offered, and other text is allowed too.
	hints     []string
	low, high int
	pattern   string
}

func keys() []key {
	words := strings.Fields
	const ids = "Rooms such as A1-7, hexes such as 0412, and ranges such as A1-3..9"
	return []key{
		{name: "Recipe.release", help: "The release that wrote this recipe. Another warns that the seed may give something else."},
		{name: "Recipe.seed", help: "Any text. The same seed and recipe always give the same adventure."},
		{name: "Recipe.kind", help: "A whole module (region, town and dungeon), or a dungeon or hex map alone.", words: words("module dungeon hexmap")},
		{name: "Recipe.rules", help: "A built-in rule set, or the path of one of your own.", words: catalogue.Rules(), pattern: `[./\\]`},
		{name: "Recipe.lang", help: "The language. It is the rule set's own if not given.", words: catalogue.Languages(), pattern: "^$"},
		{name: "Recipe.units", help: "Distances and weights. They follow the rule set or the language if not given.", words: words("feet metres"), pattern: "^$"},
		{name: "Recipe.author", help: "Your name, for the cover and the PDF's properties."},
		{name: "Recipe.cover", help: "A PNG or JPEG of your own for the cover."},
		{name: "Recipe.credits", help: "The lines of the credits."},
		{name: "Recipe.copyright", help: "Your notice for Section 15 of the licence: the title, the year and your name."},
		{name: "Recipe.title", help: "A title of your own. One is rolled if not given."},
		{name: "Recipe.dungeons", help: "How many dungeons a whole module has, in at most a quarter of its hexes, or a list with the keys of dungeon for each.", low: 1, high: 26},
		{name: "Recipe.dungeon", help: "The size and shape of each dungeon."},
		{name: "Recipe.region", help: "The size and shape of the hex map."},
		{name: "Recipe.tone", help: "The voice of the prose. One that suits the origin and theme is rolled if not given.", words: words("grim plain wry"), pattern: "^$"},
		{name: "Recipe.party", help: "How many characters, of what level: 4x3 is four of level 3. It sets depth, unless that is given.", pattern: `^( *0*([1-9]|1[0-9]|20) *[xX×*] *0*([1-9]|[12][0-9]|3[0-6]) *)?$`},
		{name: "Recipe.without", help: "Monsters that appear nowhere, or families such as undead, dragons and spiders."},
		{name: "Recipe.treasure", help: "The percentage of the usual value of coins, gems and jewellery.", low: 1, high: 1000},
		{name: "Recipe.hooks", help: "Your own reasons to go, printed first: each a text, or {text, about}."},
		{name: "OwnHook.text", help: "Why the party might go. It is for the referee alone."},
		{name: "OwnHook.about", help: "The room (A1-7) or hex (0412) that it leads to."},
		{name: "VillainRecipe.name", help: "The villain's name. One is rolled if not given."},
		{name: "VillainRecipe.monster", help: "What the villain is. It is rolled if not given."},
		{name: "Recipe.appendices", help: "What to add at the back of the book.", words: words("reference pregens domains magic battles none")},
		{name: "Recipe.tables", help: "Files and folders of your own tables. Paths start from this recipe's folder."},
		{name: "Recipe.use", help: `For each table to replace, NAME: "FILE" or NAME: "FILE#part".`},
		{name: "Recipe.scripts", help: "Lua files."},
		{name: "Recipe.encoding", help: "The encoding of your files, if they are not Unicode.", hints: words("windows-1252 macintosh")},
		{name: "Recipe.place", help: "Your set pieces, by room (A1-7) or hex (0412). Dice fill in the rest."},
		{name: "Recipe.changes", help: "Rerolls and restocks, made in order."},
		{name: "Recipe.output", help: "Which files are made, and how."},
		{name: "DungeonRecipe.levels", help: "The number of levels.", low: 1, high: 30},
		{name: "DungeonRecipe.rooms", help: "Rooms on each level.", low: 1, high: 500},
		{name: "DungeonRecipe.depth", help: "The dungeon level that the top is stocked as.", low: 1, high: 100},
		{name: "DungeonRecipe.style", help: "The floor plans. mixed picks one of the others for each level."},
		{name: "DungeonRecipe.cohesion", help: "The percentage of monster rooms that take their territory's resident; 0 is the plain book.", high: 100},
		{
			name: "DungeonRecipe.origin", help: "What it was built as: a row of origins. If not given, the title or the dice choose.",
			hints: words("temple mine tomb prison laboratory fortress monastery palace library refuge foundry waterworks smugglers theatre menagerie observatory hospital mint"),
		},
		{name: "DungeonRecipe.theme", help: "Who lives there: a row of themes.", hints: words("none undead warbands cult vermin dragon fey constructs outlaws")},
		{name: "DungeonRecipe.plot", help: "What is going on: a row of plots, or none. It is rolled if not given.", hints: words("none")},
		{name: "DungeonRecipe.villain", help: "Who is behind the plot."},
		{name: "DungeonRecipe.map", help: "A level of your own to stock: a text grid, or an export of One Page Dungeon or donjon. Leave levels out."},
		{name: "RegionRecipe.map", help: "A Text Mapper map of your own to stock, in place of size and terrain."},
		{name: "RegionRecipe.size", help: "Columns by rows of hexes, from 3x3 to 99x99.", pattern: `^ *0*([3-9]|[1-9][0-9]) *[xX×*] *0*([3-9]|[1-9][0-9]) *$`},
		{name: "RegionRecipe.realm", help: "What the map is of.", words: words("land sea sky other")},
		{name: "RegionRecipe.world", help: "Which other world: a kind, or an entry of worlds. It is rolled if not given.", hints: words("planet time dimension")},
		{name: "RegionRecipe.terrain", help: "natural, or book to roll it hex by hex.", words: words("natural book")},
		{name: "RegionRecipe.climate", help: "It shapes natural land. any has it rolled.", words: words("any temperate arid tropical arctic")},
		{name: "RegionRecipe.keyed", help: "The percentage of natural land that has a site.", high: 100},
		{name: "OutputRecipe.paper", help: "The size of the PDFs' pages.", words: words("a4 letter a5")},
		{name: "OutputRecipe.formats", help: "Files besides module.json and recipe.yaml; json for none of them.", words: words("pdf png md obsidian vtt json")},
		{name: "OutputRecipe.ppi", help: "Pixels to a map square in the PNGs.", low: 8, high: 600},
		{name: "OutputRecipe.map_style", help: "ink, or blue for dungeon maps in white on blue.", words: words("ink blue")},
		{name: "OutputRecipe.booklet", help: "Also write booklet.pdf: half-size pages, two to a sheet, in folding order."},
		{name: "OutputRecipe.only", help: "The chapters to print.", words: append(adventure.Chapters(), "all")},
		{name: "OutputRecipe.one_page", help: "Also set each level's map and key on a single sheet, if they fit."},
		{name: "SetPiece.name", help: "The name of the room or site."},
		{name: "SetPiece.description", help: "What is there. It is for the referee alone."},
		{name: "SetPiece.players", help: "What the players are told of it, in players.pdf."},
		{name: "SetPiece.monster", help: "A monster's name, or none.", hints: words("none")},
		{name: "SetPiece.count", help: "How many of the monster. It is rolled if not given.", high: 10_000},
		{name: "SetPiece.called", help: "The proper name of the monster, or of one of them."},
		{name: "SetPiece.treasure", help: `yes, none, or treasure types, coins and magic items: "D, 500 gp, sword +1".`, hints: words("yes none")},
		{name: "SetPiece.trap", help: "For a room: yes, none, a kind of trap, or a sentence of your own.", hints: words("yes none")},
		{name: "SetPiece.empty", help: "No monster, treasure, trap or site."},
		{name: "SetPiece.terrain", help: "For a hex: a terrain of the realm.", hints: words("open woods hills mountains desert swamp jungle arctic water")},
		{
			name: "SetPiece.site", help: "For a hex: what stands there. home is the home town.",
			words: words("home town village stronghold lair ruin landmark dungeon none"), pattern: "^(|" + anyCase("no") + "|" + anyCase("false") + ")$",
		},
		{name: "Change.reroll", help: ids + ", whose contents are rolled again."},
		{name: "Change.without", help: "Monsters to replace wherever they stand, and to keep away from then on."},
		{name: "Change.event", help: "With a restock: cave-in, flood, slime, winter, one of your own, or any to roll it."},
		{name: "Change.tables", help: "Files and folders of your tables, from this change on."},
		{name: "Change.use", help: "For a table's name, the FILE or FILE#part to roll on from this change on."},
		{name: "Change.scripts", help: "Lua scripts, from this change on."},
		{name: "Change.edit", help: "Sets some parts of a room or hex."},
		{name: "Change.rename", help: "Renames a person, faction, place or the module."},
		{name: "Change.mark", help: "Records what the party has cleared or seen, or who has died."},
		{name: "Edit.at", help: "A room such as A1-7, or a hex such as 0412."},
		{name: "Edit.set", help: "Any keys of a set piece."},
		{name: "Edit.note", help: "Your note, which is printed in the entry."},
		{name: "Edit.doors", help: "For each neighbouring room, the kind of door towards it."},
		{name: "Rename.from", help: "The name, or a room's or hex's id."},
		{name: "Rename.to", help: "The new name."},
		{name: "Change.extend", help: "Adds a level to a dungeon, or a dungeon, a site's map or land to the region."},
		{name: "Extend.level", help: "The letter of the dungeon to dig a level below."},
		{name: "Extend.dungeon", help: "Another dungeon, in a hex of the region."},
		{name: "AddedDungeon.hex", help: "The hex of its entrances, such as 0908."},
		{name: "AddedDungeon.id", help: "The letter that it took, after mapped sites had taken some. It is recorded, and cannot be chosen."},
		{name: "AddedDungeon.party", help: "Whom it is for: 4x3 is four characters of level 3."},
		{name: "AddedDungeon.levels", help: "How many levels.", low: 1, high: 30},
		{name: "AddedDungeon.rooms", help: "Rooms on each level.", low: 1, high: 500},
		{name: "AddedDungeon.depth", help: "The depth of its top level. If not given, the party's level, or where the last dungeon ends.", low: 1, high: 100},
		{name: "AddedDungeon.style", help: "The floor plans.", words: words("mixed halls caves crypt")},
		{name: "AddedDungeon.origin", help: "What it was built as: a row of origins."},
		{name: "AddedDungeon.theme", help: "Who lives there: a row of themes."},
		{name: "AddedDungeon.plot", help: "What is going on: a row of plots, or none."},
		{name: "AddedDungeon.villain", help: "Who is behind the plot."},
		{name: "Recipe.lair", help: "A monster whose lair is mapped alone, in place of a dungeon and a region."},
		{name: "Extend.site", help: "The hex whose lair, ruin, stronghold or settlement is mapped and keyed, such as 0412."},
		{name: "Extend.east", help: "Columns of hexes to add to the east."},
		{name: "Extend.west", help: "Columns of hexes to add to the west."},
		{name: "Extend.north", help: "Rows of hexes to add to the north."},
		{name: "Extend.south", help: "Rows of hexes to add to the south."},
		{name: "Mark.cleared", help: ids + ", which the party has beaten and looted."},
		{name: "Mark.seen", help: ids + ", which the party has seen."},
		{name: "Mark.dead", help: "The name of one person."},
		{name: "Change.restock", help: ids + ", which the party has cleared."},
	}
}

// describe adds the keys' help and limits to the records of a recipe.
func describe(records jsonschema.Definitions) error {
	for _, k := range keys() {
		record, name, _ := strings.Cut(k.name, ".")
		if records[record] == nil || records[record].Properties.Value(name) == nil {
			return fmt.Errorf("there is no key %s", k.name)
		}
		s := records[record].Properties.Value(name)
		s.Description = k.help
		s = cmp.Or(s.Items, s)
		switch s.Examples = enum(k.hints); {
		case k.high > 0:
			s.Minimum, s.Maximum = json.Number(strconv.Itoa(k.low)), json.Number(strconv.Itoa(k.high))
		case k.words != nil && k.pattern != "":
			s.AnyOf = []*jsonschema.Schema{{Enum: enum(k.words)}, {Type: "string", Pattern: k.pattern}}
		case k.words != nil:
			s.Enum = enum(k.words)
		default:
			s.Pattern = k.pattern
		}
	}
	return nil
}
