package generators

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/generators/internal/hooks"
	"github.com/delvepress/delvepress/generators/internal/sources"
	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/textfile"
	"github.com/delvepress/delvepress/tables"
)

// load lays the referee's rule set, tables, bindings, scripts and maps over the built-in tables, in that order, and rewrites
// the recipe to point at their copies. A rule set is stored as the built-in one that it extends, and its tables.
func (g *Generator) load() error {
	given := g.recipe
	g.recipe.Tables, g.recipe.Use, g.recipe.Scripts, g.recipe.Encoding = nil, nil, nil, ""
	files, err := g.openRules()
	if err != nil {
		return err
	}
	for _, path := range given.Tables {
		more, err := g.sources.OpenAll(path)
		if err != nil {
			return err
		}
		files = append(files, more...)
	}
	rules, lang := g.recipe.Rules, catalogue.Lang(g.recipe.Rules, given.Lang)
	g.recipe.Lang = lang
	if g.tables, err = table.Load(tables.FS(), catalogue.Tables(rules, lang, catalogue.Units(rules, lang, given.Units))...); err != nil {
		return err
	}
	for _, file := range files {
		if slices.Contains(g.recipe.Tables, file.Copy) { // the same file in two folders
			continue
		}
		if err := g.tables.Install(file.File); err != nil {
			return err
		}
		g.recipe.Tables = append(g.recipe.Tables, file.Copy)
	}
	for _, name := range slices.Sorted(maps.Keys(given.Use)) {
		if err := g.use(name, given.Use[name], len(given.Tables)+len(given.Scripts) > 0); err != nil {
			return err
		}
	}
	if err := g.loadScripts(given.Scripts); err != nil {
		return err
	}
	return g.loadMaps()
}

// openRules follows a rule set down to a built-in one, and returns the files on the way, lowest first.
func (g *Generator) openRules() (files []sources.File, err error) {
	for textfile.LooksLikePath(g.recipe.Rules) {
		path := g.recipe.Rules
		layer, err := g.sources.OpenAll(path)
		if err != nil {
			return nil, err
		}
		i := slices.IndexFunc(layer, func(f sources.File) bool { return f.Extends != "" })
		if i < 0 {
			return nil, fmt.Errorf("the rule set %s needs a line such as \"extends: dd\" in one of its YAML files, and may not extend itself", path)
		}
		files, g.recipe.Rules = append(layer, files...), layer[i].Extends
		if textfile.LooksLikePath(g.recipe.Rules) && !filepath.IsAbs(g.recipe.Rules) {
			g.recipe.Rules = filepath.Dir(layer[i].Path) + "/" + g.recipe.Rules
		}
		if g.recipe, err = g.recipe.Checked(); err != nil {
			return nil, fmt.Errorf("%s: extends: %w", layer[i].Path, err)
		}
	}
	return files, nil
}

// use binds a name to a part of a file. A new name is taken for a slip unless other tables or scripts could be using it.
func (g *Generator) use(name, source string, mayBeNew bool) error {
	r := g.tables.Roller("")
	if err := g.tables.Unknown(name); err != nil && !mayBeNew {
		return fmt.Errorf("use: %w", err)
	} else if err != nil {
		r.Warn(fmt.Errorf("use: %w Only your own tables and scripts will roll it", err))
	}
	path, part, _ := textfile.CutPart(source)
	file, before, err := g.sources.Open(path)
	if err != nil {
		return err
	}
	if !before {
		g.tables.Borrow(file.File)
	}
	t, err := file.Table(part)
	if err != nil {
		return err
	}
	if part == "" && len(file.Tables) > 1 {
		if t, err = file.Table(name); err != nil {
			return fmt.Errorf("%s has %d tables; say which is %s, like \"%s#%s\"", path, len(file.Tables), name, path, file.Tables[0].Name)
		}
	}
	if g.recipe.Use == nil {
		g.recipe.Use = map[string]string{}
	}
	g.recipe.Use[name] = strings.TrimSuffix(file.Copy+"#"+part, "#")
	return g.tables.Bind(name, g.tables.AsInstalled(t))
}

func (g *Generator) loadScripts(paths []string) (err error) {
	var scripts []hooks.Source
	for _, path := range paths {
		text, copyName, err := g.sources.Text(path)
		if err != nil {
			return err
		}
		if !slices.Contains(g.recipe.Scripts, copyName) {
			scripts, g.recipe.Scripts = append(scripts, hooks.Source{Name: path, Text: text}), append(g.recipe.Scripts, copyName)
		}
	}
	if scripts == nil {
		return nil
	}
	if g.scripts, err = hooks.Load(scripts, os.Stderr); err != nil {
		return err
	}
	for _, t := range g.scripts.Tables() {
		var rows []table.Weighted
		for _, row := range t.Rows {
			rows = append(rows, table.Weighted(row))
		}
		text := func(r table.Roller) (string, error) {
			return g.scripts.Text(t.Name, hooks.Place(r.Where), byTheRules{r})
		}
		if err := g.tables.Define(t.Name, t.At, rows, text); err != nil {
			return err
		}
	}
	return nil
}
