package generators

import (
	"fmt"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/generators/internal/script/sandbox"
	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/table/builtin"
	"github.com/delvepress/delvepress/tables"
)

// narrow copies those of the referee's tables that a module can roll on, and has modules made from them alone. So what
// is copied is always enough to make the same module again.
func (g *Generator) narrow(own layers, scripts []sandbox.Source) error {
	rolled, err := g.reach(own, scripts)
	if err != nil {
		return err
	}
	g.notices = g.library.Replacements()
	g.pointOut(own, rolled)
	kept, err := g.keep(own, rolled)
	if err != nil {
		return err
	}
	if g.tables, err = g.lay(kept); err != nil {
		return err
	}
	g.laid = append(slices.Clip(g.laid), kept)
	g.twice = len(g.tables.Warnings())
	return nil
}

func (g *Generator) reach(own layers, scripts []sandbox.Source) (map[*table.Table]bool, error) {
	reach := g.library.Reach()
	for _, b := range own.bindings {
		t, err := b.table()
		if err != nil {
			return nil, err
		}
		reach.Table(t)
		reach.Name(b.name)
	}
	for _, t := range g.library.Definitions() { // any later change may name them
		reach.Table(t)
	}
	for _, script := range scripts {
		reach.Script(string(script.Text))
	}
	for _, piece := range g.recipe.Place {
		reach.Text(fmt.Sprint(piece))
		reach.Word(piece.Trap)
	}
	return reach.Tables(func() []string { return builtin.NamesIn(tables.FS(), "*/*.yaml", "*/*/*.yaml") }), nil
}

// keep returns the layers with only some tables, and points the recipe at copies of those.
func (g *Generator) keep(own layers, rolled map[*table.Table]bool) (kept layers, err error) {
	parts := map[string]*table.File{} // by the name of the copy
	copyOf := func(file *table.File) (name string, err error) {
		part, err := file.Only(rolled)
		if part == nil || err != nil {
			return "", err
		}
		if name, err = g.sources.Keep(part); parts[name] == nil {
			parts[name] = part
		}
		return name, err
	}
	for _, file := range own.files {
		name, err := copyOf(file)
		if err != nil {
			return kept, err
		}
		if name != "" && !slices.Contains(g.recipe.Tables, name) {
			kept.files, g.recipe.Tables = append(kept.files, parts[name]), append(g.recipe.Tables, name)
		}
	}
	for _, b := range own.bindings {
		name, err := copyOf(b.file)
		if err != nil {
			return kept, err
		}
		if g.recipe.Use == nil {
			g.recipe.Use = map[string]string{}
		}
		g.recipe.Use[b.name] = strings.TrimSuffix(name+"#"+b.part, "#")
		kept.bindings = append(kept.bindings, binding{b.name, b.part, parts[name], true})
	}
	return kept, nil
}

// mostUnread is how many unreadable files of no known use are named.
const mostUnread = 5

// pointOut tells of what may have been meant to replace a table, and does not.
func (g *Generator) pointOut(own layers, rolled map[*table.Table]bool) {
	for _, file := range own.files {
		g.notices = append(g.notices, g.library.NearMisses(file, rolled)...)
	}
	others := 0
	for _, unread := range g.sources.Unread() {
		switch {
		case unread.IsProse() && !g.library.IsMeantBy(unread.Path, unread.Stem, ""):
			continue
		case !unread.IsProse() && !g.library.Has(spelling.Of(unread.Stem)):
			others++
			if others > mostUnread {
				continue
			}
		}
		g.notices = append(g.notices, fmt.Sprintf("passed over: %v", unread.Cause))
	}
	if others > mostUnread {
		g.notices = append(g.notices, fmt.Sprintf("passed over: %d more that cannot be read; \"gen tables check\" lists them", others-mostUnread))
	}
}
