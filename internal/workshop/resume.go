package workshop

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"reflect"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/folder"
)

// carryOn makes a seed's folder, unless the same recipe has made it. Then its module stays, with whatever the referee
// has done to it, and is rendered again only if other files are wanted or some are missing.
func (w Workshop) carryOn(ctx context.Context, g *generators.Generator, seed, dir string, fresh bool) (Result, error) {
	if _, absent := os.Stat(filepath.Join(dir, folder.ModuleFile)); absent == nil && !fresh {
		if result, kept, err := w.keep(ctx, g, seed, dir); kept || err != nil {
			return result, err
		}
	}
	return w.publish(ctx, g, seed, dir, fresh)
}

func (w Workshop) keep(ctx context.Context, g *generators.Generator, seed, dir string) (result Result, kept bool, err error) {
	b, e, err := w.open(ctx, Stored{Dir: dir})
	if err != nil {
		return result, false, err
	}
	defer b.Close()
	if kept, err = until(ctx, func() (bool, error) { return madeBy(g, seed, e.Recipe) }); err != nil || !kept {
		return result, false, err
	}
	result = Result{Module: e.Module, Dir: dir, Edition: e.name}
	if name := g.Recipe().Cover; name != "" {
		e.CoverPicture = g.Sources()[name]
		e.copies = map[string][]byte{name: e.CoverPicture}
	}
	if e, differs := e.printedAs(g.Recipe()); differs || b.lastPrint().IsBehind || !folder.IsWhole(dir, moduleSet) {
		err = b.write(ctx, e, Rendered, &result)
	}
	return result, true, err
}

// madeBy reports whether a stored recipe is the generator's, but for its output, its imprint and any later changes.
func madeBy(g *generators.Generator, seed string, found adventure.Recipe) (bool, error) {
	wanted := g.Recipe()
	wanted.Seed, wanted.Release = seed, adventure.Release
	if len(wanted.Changes) > 0 { // a module has them spelt out, and without those that did nothing
		module, err := g.Generate(seed)
		if err != nil {
			return false, err
		}
		wanted.Changes = module.Recipe.Changes
	}
	shared := 0
	for shared < min(len(found.Changes), len(wanted.Changes)) && reflect.DeepEqual(found.Changes[shared], wanted.Changes[shared]) {
		shared++
	}
	found.Changes, found.Output, found.Imprint = found.Changes[:shared], wanted.Output, wanted.Imprint
	a, err := found.YAML()
	if err != nil {
		return false, err
	}
	b, err := wanted.YAML()
	return bytes.Equal(a, b), err
}
