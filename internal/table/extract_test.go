package table_test

import (
	"io/fs"
	"reflect"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/tables"
)

// The built-in files are the most varied YAML that there is to hand.
func TestACopyWithoutCommentsHasTheSameRows(t *testing.T) {
	rows := func(f *table.File) (all []string) {
		for _, whole := range f.Tables {
			for _, part := range whole.Parts() {
				for _, row := range part.Rows {
					all = append(all, part.Name+part.DiceText()+row.Key+row.Text())
				}
			}
		}
		return all
	}
	paths, _ := fs.Glob(tables.FS(), "[bcde]*/*.yaml")
	for _, path := range paths {
		text, _ := fs.ReadFile(tables.FS(), path)
		file, err := table.ReadFile(path, "x", append([]byte("# SECRET\n"), text...))
		if err != nil {
			t.Fatal(err)
		}
		if text, _, err = file.Copy(); err != nil || strings.Contains(string(text), "SECRET") {
			t.Fatalf("%s keeps its comment, or %v", path, err)
		}
		if again, err := table.ReadFile(path, "x", text); err != nil || !reflect.DeepEqual(rows(again), rows(file)) {
			t.Errorf("the copy of %s has other rows, or %v", path, err)
		}
	}
}
