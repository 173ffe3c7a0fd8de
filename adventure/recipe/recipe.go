// Package recipe is what a referee asks for: a Recipe and its Changes, their YAML, and the checks on them. Package
// adventure gives its names to the rest of the program.
package recipe

// Recipe asks for an adventure. Start from Default: a zero means zero, not the default.
type Recipe struct {
	Release  string `json:"release,omitempty" yaml:"release,omitempty"` // the one that wrote it, if any did
	Seed     string `json:"seed"              yaml:"seed"`
	Kind     string `json:"kind"              yaml:"kind"`
	Rules    string `json:"rules"             yaml:"rules"`         // an id, or the path of a rule set that extends one
	Lang     string `json:"lang"              yaml:"lang"`          // if empty, the rule set's own
	Units    string `json:"units,omitempty" yaml:"units,omitempty"` // if empty, the rule set's or the language's own
	Title    string `json:"title,omitempty"   yaml:"title,omitempty"`
	Imprint  `yaml:",inline"`
	Dungeons int           `json:"dungeons" yaml:"dungeons"` // how many, in a whole module
	Dungeon  DungeonRecipe `json:"dungeon"           yaml:"dungeon"`
	Region   RegionRecipe  `json:"region" yaml:"region"`
	// Listed has an order for each of the Dungeons, if the recipe gives a list in place of their number. Read DungeonAt.
	Listed []ListedDungeon `json:"listed,omitempty" yaml:"-"`
	// Lair is a monster whose lair is mapped, in place of a dungeon and with no region.
	Lair string `json:"lair,omitempty" yaml:"lair,omitempty"`
	// Party is how many characters of what level: 4x3.
	Party string `json:"party,omitempty" yaml:"party,omitempty"`
	// Tone is grim, plain or wry. If it is empty, one is rolled.
	Tone string `json:"tone,omitempty" yaml:"tone,omitempty"`
	// Without are monsters that appear nowhere.
	Without []string `json:"without,omitempty" yaml:"without,omitempty,flow"`
	// Treasure is a percentage of the usual value.
	Treasure int `json:"treasure" yaml:"treasure"`
	// Hooks are the referee's own, which come before those that are rolled.
	Hooks []OwnHook `json:"hooks,omitempty" yaml:"hooks,omitempty"`
	// Appendices are any of "reference", "pregens", "domains", "magic" and "battles".
	Appendices []string `json:"appendices" yaml:"appendices,flow"`
	// Tables are files and folders of the referee's tables, Use binds a table's name to "FILE" or "FILE#part", and Scripts
	// are Lua files. Encoding is that of any of them that is not Unicode.
	Tables   []string          `json:"tables,omitempty" yaml:"tables,omitempty"`
	Use      map[string]string `json:"use,omitempty" yaml:"use,omitempty"`
	Scripts  []string          `json:"scripts,omitempty" yaml:"scripts,omitempty"`
	Encoding string            `json:"encoding,omitempty" yaml:"encoding,omitempty"`
	// Place holds the referee's set pieces, by room or hex. Changes are made, in order, to what the rest gives.
	Place   map[string]SetPiece `json:"place,omitempty" yaml:"place,omitempty"`
	Changes []Change            `json:"changes,omitempty" yaml:"changes,omitempty"`
	Output  OutputRecipe        `json:"output"            yaml:"output"`
}

// DungeonRecipe sizes and shapes a dungeon.
type DungeonRecipe struct {
	Levels int   `json:"levels" yaml:"levels"`
	Rooms  int   `json:"rooms"  yaml:"rooms"` // on each level
	Depth  int   `json:"depth"  yaml:"depth"` // of the top level
	Style  Style `json:"style"  yaml:"style"`
	// Cohesion is the percentage of monster rooms that take their territory's resident.
	Cohesion int `json:"cohesion" yaml:"cohesion"`
	// Origin, Theme and Plot are rows of "origins", "themes" and "plots". An empty origin or plot is rolled.
	Origin  string        `json:"origin,omitempty" yaml:"origin,omitempty"`
	Theme   string        `json:"theme,omitempty" yaml:"theme,omitempty"`
	Plot    string        `json:"plot,omitempty" yaml:"plot,omitempty"`
	Villain VillainRecipe `json:"villain,omitzero" yaml:"villain,omitempty"`
	// Map is a file with the referee's own level, for the first dungeon. Levels must then be 1.
	Map string `json:"map,omitempty" yaml:"map,omitempty"`
}

// RegionRecipe sizes and shapes a region.
type RegionRecipe struct {
	Size    string `json:"size"    yaml:"size"` // columns by rows: 20x15
	Realm   string `json:"realm"   yaml:"realm"`
	Terrain string `json:"terrain" yaml:"terrain"`
	Climate string `json:"climate" yaml:"climate"` // "any" has it rolled
	// World is, in the other realm, an entry of "worlds" or a kind of them. It is rolled if it is not given.
	World string `json:"world,omitempty" yaml:"world,omitempty"`
	// Keyed is the percentage of natural land that has a site.
	Keyed int `json:"keyed" yaml:"keyed"`
	// Map is a file with the referee's own hexes, which take the place of Size and Terrain.
	Map string `json:"map,omitempty" yaml:"map,omitempty"`
}

// OutputRecipe says which files are made, and how.
type OutputRecipe struct {
	Paper   string   `json:"paper"   yaml:"paper"`
	Formats []string `json:"formats" yaml:"formats,flow"`
	PPI     int      `json:"ppi"     yaml:"ppi"` // pixels a map square
	// MapStyle is "ink", or "blue" for dungeon maps in white on blue.
	MapStyle string `json:"map_style" yaml:"map_style"`
	// Booklet adds booklet.pdf, and OnePage a single sheet for each level that fits on one.
	Booklet bool `json:"booklet,omitempty" yaml:"booklet,omitempty"`
	OnePage bool `json:"one_page,omitempty" yaml:"one_page,omitempty"`
	// Only names the Chapters to print. If it is empty, that is all of them.
	Only []string `json:"only,omitempty" yaml:"only,omitempty,flow"`
}

// Default returns the recipe that an empty file gives. It has no seed.
func Default() Recipe {
	return Recipe{
		Kind: "module", Rules: "dd", Dungeons: 1, Treasure: 100, Appendices: []string{"reference"},
		Region:  RegionRecipe{Size: "20x15", Realm: "land", Terrain: "natural", Climate: "any", Keyed: 20},
		Dungeon: DungeonRecipe{Levels: 3, Rooms: 25, Depth: 1, Style: Mixed, Cohesion: 67},
		Output:  OutputRecipe{Paper: "a4", Formats: []string{"pdf", "png"}, PPI: 40, MapStyle: "ink"},
	}
}
