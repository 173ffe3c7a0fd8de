package tables_test

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/tables"
)

// outline returns a line for each value in a language's files: its path, and the value too if it is no word. visit is
// given the words.
func outline(t *testing.T, lang string, visit func(where, text string)) (lines []string) {
	t.Helper()
	var walk func(where string, node *yaml.Node, figure bool)
	walk = func(where string, node *yaml.Node, figure bool) {
		switch node.Kind {
		case yaml.MappingNode:
			for pair := range slices.Chunk(node.Content, 2) {
				isField := !strings.HasSuffix(where, "/entries") && !strings.HasSuffix(where, "/forms")
				figures := []string{"built", "like", "razed", "dice", "flooded", "furniture", "leads", "needs", "place", "size", "terrain", "treasure", "times", "per", "rules-out", "adds", "tone", "themes", "day", "in-finale", "symbol"}
				walk(where+"/"+pair[0].Value, pair[1], figure || isField && slices.Contains(figures, pair[0].Value))
			}
		case yaml.SequenceNode, yaml.DocumentNode:
			for i, item := range node.Content {
				walk(fmt.Sprintf("%s/%d", where, i), item, figure)
			}
		case yaml.AliasNode:
			walk(where, node.Alias, figure)
		default:
			if lines = append(lines, where); figure {
				lines[len(lines)-1] += " = " + node.Value
			} else {
				visit(where, node.Value)
			}
		}
	}
	err := fs.WalkDir(tables.FS(), lang, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || path.Base(name) == "grammar.yaml" || strings.Contains(name, "genders") { // those are each language's own
			return err
		}
		text, err := fs.ReadFile(tables.FS(), name)
		var top yaml.Node
		if err == nil {
			err = yaml.Unmarshal(text, &top)
		}
		walk(strings.TrimPrefix(name, lang), &top, false)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return lines
}

func TestNoLanguageLacksAnEntryThatAnotherHas(t *testing.T) {
	fixedUnits := regexp.MustCompile(`[′″]|\d[ \x{a0}-]?(ft|feet|foot|miles?|lb|yards?|pieds?|milles?|livres?|m|kg)($|[^\pL’])`)
	reference := regexp.MustCompile(`\$\{[^{}]*\}`)
	var english []string
	for _, lang := range catalogue.Languages() {
		lines := outline(t, lang, func(where, text string) {
			if bare := reference.ReplaceAllString(text, "_"); !strings.HasPrefix(where, "/units/") && fixedUnits.MatchString(bare) {
				t.Errorf("%s%s has a measure that --units cannot convert: %s", lang, where, text)
			}
		})
		if slices.Sort(lines); english == nil {
			english = lines
		}
		if !slices.Equal(english, lines) {
			t.Errorf("English (-) and %s (+) differ:\n%s", lang, cmp.Diff(english, lines))
		}
	}
	if len(english) < 15_000 {
		t.Errorf("only %d entries were compared", len(english))
	}
}
