package generators

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/homebrew"
	"github.com/delvepress/delvepress/generators/internal/script"
	"github.com/delvepress/delvepress/generators/internal/script/sandbox"
	"github.com/delvepress/delvepress/generators/internal/sources"
	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/textfile"
	"github.com/delvepress/delvepress/tables"
)

// layers is the referee's tables, in the order in which they are laid over the built-in ones.
type layers struct {
	files    []*table.File
	bindings []binding
}

// binding puts a part of a file in the place of a table.
type binding struct {
	name, part string
	file       *table.File
	mayBeNew   bool // the name, since other tables or scripts could be using it
}

// load lays the referee's rule set, tables, bindings, scripts and maps over the built-in tables, in that order, and rewrites
// the recipe to point at their copies. A rule set is stored as the built-in one that it extends, and its tables.
func (g *Generator) load() error {
	if err := g.loadOwn(); err != nil {
		return err
	}
	if err := g.loadOrder(); err != nil {
		return err
	}
	if err := g.loadCover(); err != nil {
		return err
	}
	return g.loadMaps()
}

// loadOwn lays the recipe's tables and scripts over any that the generator has already.
func (g *Generator) loadOwn() error {
	given := g.recipe
	g.recipe.Tables, g.recipe.Use, g.recipe.Scripts, g.recipe.Encoding = nil, nil, nil, ""
	own, err := g.open(given)
	if err != nil {
		return err
	}
	g.recipe.Lang = catalogue.Lang(g.recipe.Rules, given.Lang)
	scripts, err := g.loadScripts(given.Scripts)
	if err != nil {
		return err
	}
	if g.library, err = g.lay(own); err != nil {
		return err
	}
	g.tables = g.library
	if len(g.library.Own()) > 0 {
		return g.narrow(own, scripts)
	}
	return nil
}

func (g *Generator) open(given adventure.Recipe) (own layers, err error) {
	if own.files, err = g.openRules(); err != nil {
		return own, err
	}
	for _, path := range given.Tables {
		more, err := g.sources.OpenAll(path)
		if err != nil {
			return own, err
		}
		own.files = append(own.files, more...)
	}
	own.files = table.WithoutTwins(own.files)
	for _, name := range slices.Sorted(maps.Keys(given.Use)) {
		path, part, _ := textfile.CutPart(given.Use[name])
		file, err := g.sources.Open(path)
		if err != nil {
			return own, err
		}
		mayBeNew := len(given.Tables)+len(given.Scripts) > 0 || sources.IsCopy(path)
		own.bindings = append(own.bindings, binding{name, part, file, mayBeNew})
	}
	return own, nil
}

// lay returns the built-in tables with the referee's over them.
func (g *Generator) lay(own layers) (*table.Set, error) {
	rules, lang := g.recipe.Rules, g.recipe.Lang
	set, err := table.Load(tables.FS(), catalogue.Tables(rules, lang, catalogue.Units(rules, lang, g.recipe.Units))...)
	if err != nil {
		return nil, err
	}
	for _, unread := range g.sources.Unread() {
		if !unread.IsProse() && set.IsMeantBy(unread.Path, unread.Stem, unread.Text) {
			return nil, unread.Cause
		}
	}
	for _, layer := range append(slices.Clip(g.laid), own) {
		if err := layer.layOn(set); err != nil {
			return nil, err
		}
	}
	if err := homebrew.Adopt(set); err != nil {
		return nil, err
	}
	return set, script.Define(g.scripts, set)
}

func (own layers) layOn(set *table.Set) error {
	for _, file := range own.files {
		if err := set.Install(file); err != nil {
			return err
		}
	}
	for _, b := range own.bindings {
		if err := b.bind(set); err != nil {
			return err
		}
	}
	return nil
}

// openRules follows a rule set down to a built-in one, and returns the files on the way, lowest first.
func (g *Generator) openRules() (files []*table.File, err error) {
	for textfile.LooksLikePath(g.recipe.Rules) {
		path := g.recipe.Rules
		layer, err := g.sources.OpenAll(path)
		if err != nil {
			return nil, err
		}
		for _, unread := range g.sources.Unread() {
			if !unread.IsProse() && table.IsYAML(unread.Path) { // all of a rule set's YAML is meant
				return nil, unread.Cause
			}
		}
		i := slices.IndexFunc(layer, func(f *table.File) bool { return f.Extends != "" })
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

func (b binding) bind(set *table.Set) error {
	if err := set.Unknown(b.name); err != nil && !b.mayBeNew {
		return fmt.Errorf("use: %w", err)
	} else if err != nil {
		set.Roller("").Warn(fmt.Errorf("use: only your own tables and scripts will roll this: %w", err))
	}
	set.Borrow(b.file)
	t, err := b.table()
	if err != nil {
		return err
	}
	return set.Bind(b.name, set.AsInstalled(t))
}

func (b binding) table() (*table.Table, error) {
	if b.part != "" || b.file.HasOne() && !b.isNamedInFile() || len(forRolling(b.file.Tables)) < 2 {
		return b.file.Table(b.part)
	}
	t, err := b.file.Table(b.name)
	if err != nil {
		path := b.file.Path
		return nil, fmt.Errorf("%s has %d tables; say which is %s, like \"%s#%s\"", path, len(b.file.Tables), b.name, path, b.file.Tables[0].Name)
	}
	return t, nil
}

func (b binding) isNamedInFile() bool {
	_, err := b.file.Table(b.name)
	return err == nil
}

// forRolling leaves out the list of the monsters that a file defines, unless that is all there is.
func forRolling(tables []*table.Table) []*table.Table {
	if last := len(tables) - 1; last > 0 && tables[last].Defines != nil && tables[last].Form == table.Rolled {
		return tables[:last]
	}
	return tables
}

func (g *Generator) loadScripts(paths []string) (scripts []sandbox.Source, err error) {
	for _, path := range paths {
		text, copyName, err := g.sources.Text(path)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(g.recipe.Scripts, copyName) {
			scripts, g.recipe.Scripts = append(scripts, sandbox.Source{Name: path, Text: text}), append(g.recipe.Scripts, copyName)
		}
	}
	if scripts == nil {
		return g.lua, nil
	}
	superseded := func(old sandbox.Source) bool {
		return slices.ContainsFunc(scripts, func(s sandbox.Source) bool { return sources.AreNamesakes(s.Name, old.Name) })
	}
	g.lua = append(slices.DeleteFunc(slices.Clone(g.lua), superseded), scripts...)
	g.scripts, err = sandbox.Load(g.lua, g.prints)
	return g.lua, err
}
