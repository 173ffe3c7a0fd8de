package recipe

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/textfile"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Checked returns the recipe with its choices spelt the one way, or the first value that is not allowed.
func (r Recipe) Checked() (Recipe, error) {
	err := cmp.Or(
		shortText(&r.Seed, "seed"),
		shortText(&r.Title, "title"),
		r.checkImprint(),
		oneOf(&r.Kind, []string{"module", "dungeon", "hexmap"}, "kind"),
		r.checkLair(),
		r.checkRules(),
		oneOrNone(&r.Lang, catalogue.Languages(), "lang"),
		oneOrNone(&r.Units, []string{"feet", "metres"}, "units"),
		r.checkParty(),
		oneOrNone(&r.Tone, []string{"grim", "plain", "wry"}, "tone"),
		r.checkWithout(),
		within(r.Treasure, 1, 1000, "treasure"),
		yamlfile.Under(r.Dungeon.check(), "dungeon"),
		within(r.Dungeons, 1, 26, "dungeons"),
		r.checkRegionSize(),
		oneOf(&r.Region.Realm, []string{"land", "sea", "sky", OtherRealm}, "region", "realm"),
		oneOf(&r.Region.Terrain, []string{"natural", "book"}, "region", "terrain"),
		oneOf(&r.Region.Climate, []string{"any", "temperate", "arid", "tropical", "arctic"}, "region", "climate"),
		r.checkWorld(),
		within(r.Region.Keyed, 0, 100, "region", "keyed"),
		oneOf(&r.Output.Paper, []string{"a4", "letter", "a5"}, "output", "paper"),
		within(r.Output.PPI, 8, 600, "output", "ppi"),
		oneOf(&r.Output.MapStyle, []string{"ink", "blue"}, "output", "map_style"),
		r.Output.checkFormats(),
		r.Output.checkOnly(),
		r.checkAppendices(),
		r.checkPlace(),
		r.checkListed(),
		r.checkMaps(),
		r.checkHooks(),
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

// checkWorld lets a world alone stand for its realm.
func (r *Recipe) checkWorld() error {
	region := &r.Region
	if region.World != "" && region.Realm == "land" {
		region.Realm = OtherRealm
	}
	switch {
	case region.World != "" && region.Realm != OtherRealm:
		return yamlfile.Wrong(fmt.Errorf("a world is for the realm other, not %s", region.Realm), "region", "world")
	case region.Realm == OtherRealm && region.Climate != "any":
		return yamlfile.Wrong(fmt.Errorf("another world has its own climate, so climate must be left out, not %s", region.Climate), "region", "climate")
	}
	return nil
}

func (r *Recipe) checkMaps() error {
	if first := r.DungeonAt(0); first.Map != "" && first.Levels != 1 {
		err := fmt.Errorf("a map is one level, so levels must be 1 or left out, not %d; "+
			"once it is made, dig each level below it with: gen extend DIR --level A", first.Levels)
		if len(r.Listed) > 0 {
			return yamlfile.Wrong(err, "dungeons", "0", "levels")
		}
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
	if err := CheckSize(grid); err != nil {
		return yamlfile.Wrong(err, "region", "size")
	}
	r.Region.Size = grid.String()
	if most := grid.Width * grid.Height / 4; r.Kind == "module" && r.Dungeons > most {
		err := fmt.Errorf("dungeons may fill at most a quarter of the hexes; the nearest valid value on %s is %d", grid, most)
		return yamlfile.Wrong(err, "dungeons")
	}
	return nil
}

// CheckSize refuses a region that is too small or too large.
func CheckSize(grid hex.Grid) error {
	nearest := hex.Grid{Width: min(max(grid.Width, 3), 99), Height: min(max(grid.Height, 3), 99)}
	if nearest != grid {
		return fmt.Errorf("%s, not %s; the nearest valid value is %s", sizeForm, grid, nearest)
	}
	return nil
}

func (o *OutputRecipe) checkFormats() error {
	formats := wordsIn(o.Formats)
	for i := range formats {
		if err := oneOf(&formats[i], []string{"pdf", "png", "md", "obsidian", "vtt", "json"}, "output", "formats"); err != nil {
			return err
		}
	}
	if len(formats) == 0 {
		return yamlfile.Wrong(errors.New("formats is empty; write pdf, png, md, obsidian, vtt, or json for none of them"), "output", "formats")
	}
	slices.Sort(formats)
	o.Formats = slices.Compact(formats)
	return nil
}

// checkAppendices leaves the list in the order of the book.
func (r *Recipe) checkAppendices() error {
	valid := []string{"reference", "pregens", "domains", "magic", "battles", "none"}
	asked := wordsIn(r.Appendices)
	for i := range asked {
		if err := oneOf(&asked[i], valid, "appendix"); err != nil {
			return yamlfile.Wrong(err, "appendices")
		}
	}
	r.Appendices = slices.DeleteFunc(valid, func(name string) bool { return name == "none" || !slices.Contains(asked, name) })
	if len(r.Appendices) > 0 && slices.Contains(asked, "none") {
		return yamlfile.Wrong(errors.New("appendices has none beside others; keep one or the other"), "appendices")
	}
	return nil
}

// wordsIn also takes "pdf, png" as one item, which is how a flag is typed.
func wordsIn(list []string) []string {
	return strings.Fields(strings.ReplaceAll(strings.Join(list, " "), ",", " "))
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
		return yamlfile.Wrong(RangeError{path[len(path)-1], n, low, high}, path...)
	}
	return nil
}

// RangeError is a key's number that is not from Low to High.
type RangeError struct {
	Key              string
	Given, Low, High int
}

func (e RangeError) Error() string {
	return fmt.Sprintf("%s must be from %d to %d, not %d; the nearest valid value is %d", e.Key, e.Low, e.High, e.Given, min(max(e.Given, e.Low), e.High))
}

// shortText makes texts that look alike the same, so that a seed retyped from paper or pasted from a page still works.
func shortText(text *string, key string) error {
	if !utf8.ValidString(*text) || utf8.RuneCountInString(*text) > 1000 {
		return yamlfile.Wrong(fmt.Errorf("%s must be Unicode text of at most 1,000 characters", key), key)
	}
	*text = strings.Join(strings.Fields(norm.NFC.String(*text)), " ")
	return nil
}

// MostRooms is the most that a new module may have, in all its dungeons. A stored one of any size opens.
const MostRooms = 15_000

// CheckSize refuses a recipe for more than MostRooms.
func (r Recipe) CheckSize() error {
	all := 0
	for i := range r.Dungeons {
		all += r.DungeonAt(i).Levels * r.DungeonAt(i).Rooms
	}
	if r.Kind != "module" || all <= MostRooms {
		return nil
	}
	if len(r.Listed) > 0 {
		return yamlfile.Wrong(fmt.Errorf("a module has at most 15,000 rooms in all, and these dungeons make %d; ask for fewer levels or rooms", all), "dungeons")
	}
	each := all / r.Dungeons
	err := fmt.Errorf("a module has at most 15,000 rooms in all, and %d dungeons of %d levels of %d rooms make %d; "+
		"ask for fewer levels or rooms, or for at most %d of these dungeons", r.Dungeons, r.Dungeon.Levels, r.Dungeon.Rooms, r.Dungeons*each, MostRooms/each)
	return yamlfile.Wrong(err, "dungeons")
}
