package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/schemas"
)

func TestSchemasAreUpToDate(t *testing.T) {
	for name, want := range sample.Must(generate("../../adventure")) {
		if !bytes.Equal(sample.Must(fs.ReadFile(schemas.FS(), name)), want) {
			t.Errorf("%s is out of date; run: go generate ./...", name)
		}
	}
}

func checker(name string) func(jsonText []byte) error {
	c := jsonschema.NewCompiler()
	sample.Must(0, c.AddResource(name, sample.Must(jsonschema.UnmarshalJSON(bytes.NewReader(sample.Must(fs.ReadFile(schemas.FS(), name)))))))
	schema := c.MustCompile(name)
	return func(text []byte) error {
		return schema.Validate(sample.Must(jsonschema.UnmarshalJSON(bytes.NewReader(text))))
	}
}

// asJSON reads YAML as an editor does, knowing nothing of recipes.
func asJSON(text string) []byte {
	var plain func(value any) any
	plain = func(value any) any {
		switch value := value.(type) {
		case map[any]any:
			named := map[string]any{}
			for k, v := range value {
				named[fmt.Sprint(k)] = v
			}
			return plain(named)
		case map[string]any:
			for k, v := range value {
				value[k] = plain(v)
			}
		}
		return value
	}
	var value any
	sample.Must(0, yaml.Unmarshal([]byte(text), &value))
	return sample.Must(json.Marshal(plain(value)))
}

func TestRecipeSchemaAgreesWithParseRecipe(t *testing.T) {
	good := []string{
		"", "seed: 1974", "seed: 19.74", "seed: true", "seed:", "dungeon:", "kind: Dungeon", "rules: my-rules/", "rules: BX", `lang: ""`,
		"tables: mine/", "tables: [a, 2024]", "use: {room-detail: a.md#1}", "dungeon: {levels: 010, rooms: '12'}", "region: {size: 12 X 9}",
		"output: {formats: pdf}", "output: {formats: 'pdf, png'}", "output: {booklet: yes, one_page: false}", "appendices: []",
		"place: {0412: {site: town}, 0101: {site: no}, 0909: {site: false}, 1210: {empty: true}, a1-7: {monster: troll, count: 2, treasure: true}}",
		"changes: {reroll: A1-3}", "changes: [{reroll: [0412, A1-3..9]}, {restock: 0412}]", string(sample.Must(adventure.DefaultRecipe().YAML())),
	}
	bad := []string{
		"sead: 1", "seed: [1]", "kind: city", "kind: 3", "rules: d20", "lang: de", "dungeon: 3", "dungeon: {level: 3}", "dungeon: {levels: many}",
		"dungeon: {levels: 2.5}", "dungeon: {style: maze}", "region: {size: 2x9}", "region: {size: 100x9}", "region: {size: 20}", "output: {formats: [pdf, doc]}",
		"output: {formats: pdfpng}", "output: {booklet: maybe}", "place: {cellar: {}}", "place: {A1-7: {monstre: orc}}", "place: [A1-7]", "changes: [{redo: A1-3}]",
	}
	for _, path := range append(sample.Must(filepath.Glob("../../examples/*.yaml")), "../../cmd/gen/starter/recipe.yaml") {
		good = append(good, string(sample.Must(os.ReadFile(path))))
	}
	within := map[string]string{
		"Recipe": "%s", "DungeonRecipe": "dungeon: {%s}", "RegionRecipe": "region: {%s}", "OutputRecipe": "output: {%s}", "SetPiece": "place: {0412: {%s}}",
		"AddedDungeon": "changes: [{extend: {dungeon: {hex: '0412', %s}}}]",
	}
	for _, k := range keys() {
		record, name, _ := strings.Cut(k.name, ".")
		if name == "count" {
			name = "monster: orc, count"
		}
		with := func(value any) string { return fmt.Sprintf(within[record], fmt.Sprint(name, ": ", value)) }
		for _, word := range k.words {
			good, bad = append(good, with(word), with(strings.ToUpper(word))), append(bad, with(word+"z"))
		}
		if k.high > 0 {
			good, bad = append(good, with(k.low), with(k.high)), append(bad, with(k.low-1), with(k.high+1))
		}
	}
	check := checker("recipe.schema.json")
	for i, text := range append(good, bad...) {
		_, parsed := adventure.ParseRecipe("recipe.yaml", []byte(text))
		if checked, want := check(asJSON(text)), i < len(good); (checked == nil) != want || (parsed == nil) != want {
			t.Errorf("%q, valid %v:\nthe schema says %v\nParseRecipe says %v", text, want, checked, parsed)
		}
	}
}

func TestModuleSchema(t *testing.T) {
	check := checker("module.schema.json")
	var text []byte
	for _, recipe := range []string{
		"{kind: hexmap, region: {realm: sea, size: 6x6}}",
		"{kind: dungeon, rules: pmt, dungeon: {levels: 1, rooms: 1}}",
		"{kind: hexmap, rules: bx, lang: fr, region: {realm: sky, size: 3x3}, appendices: none}",
		`{appendices: [reference, pregens, domains], dungeon: {rooms: 12}, region: {size: 10x8},
		  place: {A1-2: {monster: troll, treasure: D}}, changes: [{reroll: A1-3}, {restock: A1-4..8}]}`,
	} {
		g := sample.Must(generators.New(sample.Must(adventure.ParseRecipe("recipe.yaml", []byte(strings.ReplaceAll(recipe, "\t", ""))))))
		text = sample.Must(sample.Must(g.Generate("1974")).JSON())
		if err := check(text); err != nil {
			t.Errorf("%s: %v", recipe, err)
		}
	}
	if err := check(bytes.Replace(text, []byte("{"), []byte(`{"my_notes": 1,`), 1)); err != nil {
		t.Errorf("a field of the referee's own: %v", err)
	}
	for from, to := range map[string]string{
		`"format": 1`: `"format": 2`, `"stock": "placed"`: `"stock": "full"`, `"kind": "door"`: `"kind": "hatch"`, `"title"`: `"titel"`,
		`"label": \[`: `"label": [1,`, `"value": `: `"value": -1`, `"to_side": "`: `"to_side": "up`, `"paper": "a4"`: `"paper": "a0"`,
	} {
		if check(regexp.MustCompile(from).ReplaceAll(text, []byte(to))) == nil {
			t.Errorf("%s is allowed", to)
		}
	}
}
