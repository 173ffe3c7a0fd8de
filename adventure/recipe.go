package adventure

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/unicode/norm"

	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/textfile"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Recipe asks for an adventure. Start from DefaultRecipe: a zero means zero, not the default.
type Recipe struct {
	Release  string        `json:"release,omitempty" yaml:"release,omitempty"` // the one that wrote it, if any did
	Seed     string        `json:"seed"              yaml:"seed"`
	Kind     string        `json:"kind"              yaml:"kind"`
	Rules    string        `json:"rules"             yaml:"rules"`         // an id, or the path of a rule set that extends one
	Lang     string        `json:"lang"              yaml:"lang"`          // if empty, the rule set's own
	Units    string        `json:"units,omitempty" yaml:"units,omitempty"` // if empty, the rule set's or the language's own
	Title    string        `json:"title,omitempty"   yaml:"title,omitempty"`
	Dungeons int           `json:"dungeons" yaml:"dungeons"` // how many, in a whole module
	Dungeon  DungeonRecipe `json:"dungeon"           yaml:"dungeon"`
	Region   RegionRecipe  `json:"region" yaml:"region"`
	// Appendices are any of "reference", "pregens" and "domains".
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
	// Map is a file with the referee's own level, for the first dungeon. Levels must then be 1.
	Map string `json:"map,omitempty" yaml:"map,omitempty"`
}

// RegionRecipe sizes and shapes a region.
type RegionRecipe struct {
	Size    string `json:"size"    yaml:"size"` // columns by rows: 20x15
	Realm   string `json:"realm"   yaml:"realm"`
	Terrain string `json:"terrain" yaml:"terrain"`
	Climate string `json:"climate" yaml:"climate"` // "any" has it rolled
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
}

// DefaultRecipe returns the recipe that an empty file gives. It has no seed.
func DefaultRecipe() Recipe {
	return Recipe{
		Kind: "module", Rules: "dd", Dungeons: 1, Appendices: []string{"reference"},
		Region:  RegionRecipe{Size: "20x15", Realm: "land", Terrain: "natural", Climate: "any"},
		Dungeon: DungeonRecipe{Levels: 3, Rooms: 25, Depth: 1, Style: Mixed, Cohesion: 67},
		Output:  OutputRecipe{Paper: "a4", Formats: []string{"pdf", "png"}, PPI: 40, MapStyle: "ink"},
	}
}

// ParseRecipe reads a recipe from UTF-8 YAML. The file's name is for error messages.
func ParseRecipe(file string, text []byte) (Recipe, error) {
	recipe := DefaultRecipe()
	top, err := yamlfile.Parse(file, text)
	if err != nil {
		return Recipe{}, err
	}
	if err := yamlfile.Decode(file, top, &recipe); err != nil {
		return Recipe{}, err
	}
	if recipe.Dungeon.Map != "" { // which changes the default
		recipe = DefaultRecipe()
		recipe.Dungeon.Levels = 1
		if err := yamlfile.Decode(file, top, &recipe); err != nil {
			return Recipe{}, err
		}
	}
	recipe, err = recipe.Checked()
	if err != nil {
		return Recipe{}, yamlfile.Locate(file, top, err)
	}
	return recipe, nil
}

// YAML returns the recipe as a file that ParseRecipe reads.
func (r Recipe) YAML() ([]byte, error) { return yaml.Dump(r, yaml.WithLineWidth(-1)) }

// Checked returns the recipe with its choices spelt the one way, or the first value that is not allowed.
func (r Recipe) Checked() (Recipe, error) {
	err := cmp.Or(
		shortText(&r.Seed, "seed"),
		shortText(&r.Title, "title"),
		oneOf(&r.Kind, []string{"module", "dungeon", "hexmap"}, "kind"),
		r.checkRules(),
		oneOrNone(&r.Lang, catalogue.Languages(), "lang"),
		oneOrNone(&r.Units, []string{"feet", "metres"}, "units"),
		within(r.Dungeon.Levels, 1, 30, "dungeon", "levels"),
		within(r.Dungeon.Rooms, 1, 500, "dungeon", "rooms"),
		within(r.Dungeon.Depth, 1, 100, "dungeon", "depth"),
		oneOf(&r.Dungeon.Style, []Style{Mixed, Halls, Caves, Crypt}, "dungeon", "style"),
		within(r.Dungeon.Cohesion, 0, 100, "dungeon", "cohesion"),
		within(r.Dungeons, 1, 26, "dungeons"),
		r.checkRegionSize(),
		oneOf(&r.Region.Realm, []string{"land", "sea", "sky"}, "region", "realm"),
		oneOf(&r.Region.Terrain, []string{"natural", "book"}, "region", "terrain"),
		oneOf(&r.Region.Climate, []string{"any", "temperate", "arid", "tropical", "arctic"}, "region", "climate"),
		oneOf(&r.Output.Paper, []string{"a4", "letter", "a5"}, "output", "paper"),
		within(r.Output.PPI, 8, 600, "output", "ppi"),
		oneOf(&r.Output.MapStyle, []string{"ink", "blue"}, "output", "map_style"),
		r.Output.checkFormats(),
		r.checkMaps(),
		r.checkAppendices(),
		r.checkPlace(),
		r.checkChanges(),
	)
	return r, err
}

// checkRules lets through a path.
func (r *Recipe) checkRules() error {
	if textfile.LooksLikePath(r.Rules) {
		return nil
	}
	return oneOf(&r.Rules, catalogue.Rules(), "rules")
}

func (r *Recipe) checkMaps() error {
	if r.Dungeon.Map != "" && r.Dungeon.Levels != 1 {
		err := fmt.Errorf("a map is one level, and no more are dug beneath it: levels must be 1 or left out, not %d; "+
			"make the others as a dungeon of their own, with a depth of %d", r.Dungeon.Levels, r.Dungeon.Depth+1)
		return yamlfile.Wrong(err, "dungeon", "levels")
	}
	if r.Region.Map != "" && r.Region.Realm != "land" {
		return yamlfile.Wrong(fmt.Errorf("a map is read as land and water: realm must be land or left out, not %s", r.Region.Realm), "region", "realm")
	}
	return nil
}

const sizeForm = "size must be columns by rows, like 20x15, from 3x3 to 99x99"

func (r *Recipe) checkRegionSize() error {
	grid, ok := hex.ParseGrid(r.Region.Size)
	if !ok {
		return yamlfile.Wrong(fmt.Errorf("%s, not %q", sizeForm, r.Region.Size), "region", "size")
	}
	if err := checkSize(grid); err != nil {
		return yamlfile.Wrong(err, "region", "size")
	}
	r.Region.Size = grid.String()
	if most := grid.Width * grid.Height / 4; r.Kind == "module" && r.Dungeons > most {
		err := fmt.Errorf("dungeons may fill at most a quarter of the hexes; the nearest valid value on %s is %d", grid, most)
		return yamlfile.Wrong(err, "dungeons")
	}
	return nil
}

func checkSize(grid hex.Grid) error {
	nearest := hex.Grid{Width: min(max(grid.Width, 3), 99), Height: min(max(grid.Height, 3), 99)}
	if nearest != grid {
		return fmt.Errorf("%s, not %s; the nearest valid value is %s", sizeForm, grid, nearest)
	}
	return nil
}

// checkFormats also takes "pdf, png" as one item, which is how the flag is typed.
func (o *OutputRecipe) checkFormats() error {
	formats := strings.Fields(strings.ReplaceAll(strings.Join(o.Formats, " "), ",", " "))
	for i := range formats {
		if err := oneOf(&formats[i], []string{"pdf", "png", "md", "vtt", "json"}, "output", "formats"); err != nil {
			return err
		}
	}
	if len(formats) == 0 {
		return yamlfile.Wrong(errors.New("formats is empty; write pdf, png, md, vtt, or json for none of them"), "output", "formats")
	}
	slices.Sort(formats)
	o.Formats = slices.Compact(formats)
	return nil
}

func oneOf[Word ~string](word *Word, valid []Word, path ...string) error {
	given := *word
	if *word = Word(strings.ToLower(strings.TrimSpace(string(given)))); !slices.Contains(valid, *word) {
		return yamlfile.Wrong(suggest.Unknown(path[len(path)-1], given, valid), path...)
	}
	return nil
}

func oneOrNone(word *string, valid []string, path ...string) error {
	if *word == "" {
		return nil
	}
	return oneOf(word, valid, path...)
}

func within(n, low, high int, path ...string) error {
	if n < low || n > high {
		return yamlfile.Wrong(fmt.Errorf("%s must be from %d to %d, not %d; the nearest valid value is %d",
			path[len(path)-1], low, high, n, min(max(n, low), high)), path...)
	}
	return nil
}

// shortText makes texts that look alike the same, so that a seed retyped from paper or pasted from a page still works.
func shortText(text *string, key string) error {
	if !utf8.ValidString(*text) || utf8.RuneCountInString(*text) > 1000 {
		return yamlfile.Wrong(fmt.Errorf("%s must be Unicode text of at most 1,000 characters", key), key)
	}
	*text = strings.Join(strings.Fields(norm.NFC.String(*text)), " ")
	return nil
}
