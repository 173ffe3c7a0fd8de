package main

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/folder"
)

// carryOn makes a seed's folder, unless the same recipe has made it. Then its module stays, with whatever the referee
// has done to it, and is rendered again only if other files are wanted or some are missing.
func carryOn(c console, g *generators.Generator, seed, dir string, fresh bool) (module *adventure.Module, err error) {
	if _, absent := os.Stat(filepath.Join(dir, folder.ModuleFile)); absent == nil && !fresh {
		err = storedFlags{Dir: dir}.revise(c, func(s stored) (stored, error) {
			if same, err := madeBy(g, seed, s.Recipe); err != nil || !same {
				return stored{}, err
			}
			module = s.Module
			if wanted := g.Recipe().Output; !reflect.DeepEqual(s.Recipe.Output, wanted) {
				s.Recipe.Output, s.text = wanted, nil
			} else if folder.IsWhole(dir, moduleSet) {
				return stored{}, nil
			}
			return s, nil
		})
	}
	if err != nil {
		return nil, err
	}
	if module != nil {
		c.say("%s (already made)", summary(module, dir))
	} else if module, err = publish(c, g, seed, dir, fresh); err == nil {
		c.say("%s", summary(module, dir))
	}
	return module, err
}

// madeBy reports whether a stored recipe is the generator's, but for its output and any later changes.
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
	found.Changes, found.Output = found.Changes[:shared], wanted.Output
	a, err := found.YAML()
	if err != nil {
		return false, err
	}
	b, err := wanted.YAML()
	return bytes.Equal(a, b), err
}
