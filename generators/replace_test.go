package generators

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/table"
)

// Any built-in table can be replaced, and nothing makes a referee replace it with sense.
func TestNonsenseInPlaceOfATableGivesAModuleOrAnError(t *testing.T) {
	g, r := builtIn(t)
	names := dice.Shuffled(r.Stream, g.TableNames())
	recipe := adventure.DefaultRecipe()
	recipe.Dungeon.Levels, recipe.Dungeon.Rooms, recipe.Region.Size = 2, 14, "9x8"
	for _, name := range names[:sample.Size(200)] {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			body := "[Nonsense]"
			switch whole, _ := g.tables.Table(name); whole.Form {
			case table.Entries:
				body = fmt.Sprintf("{entries: {%q: }}", whole.Rows[0].Key)
			case table.Chances:
				body = "{chances: [{}]}"
			default:
			}
			recipe := recipe
			recipe.Tables = []string{filepath.Join(t.TempDir(), "own.yaml")}
			if err := os.WriteFile(recipe.Tables[0], []byte(name+": "+body), 0o600); err != nil {
				t.Fatal(err)
			}
			defer func() {
				if cause := recover(); cause != nil {
					t.Errorf("panic: %v\n%s", cause, debug.Stack())
				}
			}()
			own, err := New(recipe)
			if err != nil {
				t.Fatal(err)
			}
			if _, err := own.Generate(name); err != nil && strings.Contains(err.Error(), "%!") {
				t.Errorf("garbled error: %v", err)
			}
		})
	}
}
