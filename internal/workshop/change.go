package workshop

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/textfile"
)

// Revised is the result of a change. Its Event is Nothing if every place was left alone.
type Revised struct {
	Result
	Before   *adventure.Module
	Outcomes []generators.Outcome
}

// Change applies a change to a folder's module, and makes its files again.
func (w Workshop) Change(ctx context.Context, stored Stored, change adventure.Change) (Revised, error) {
	return w.revise(ctx, stored, func(bench, *adventure.Module) ([]adventure.Change, error) { return []adventure.Change{change}, nil })
}

// Place applies, as edits, the set pieces that the folder's recipe.yaml has and its module was not made with. The
// first has the tables and scripts of using.
func (w Workshop) Place(ctx context.Context, stored Stored, using adventure.Change) (Revised, error) {
	return w.revise(ctx, stored, func(b bench, m *adventure.Module) (edits []adventure.Change, err error) {
		path := filepath.Join(b.Dir, "recipe.yaml")
		text, err := textfile.Read(path, b.Encoding, textfile.InputLimit)
		if err != nil {
			return nil, err
		}
		recipe, err := adventure.ParseRecipe(path, text)
		for _, id := range addedPieces(m.Recipe, recipe) {
			edits = append(edits, adventure.Change{Edit: &adventure.Edit{At: id, Set: recipe.Place[id]}})
		}
		if err == nil && edits == nil {
			err = fmt.Errorf("%s has no set piece that the module lacks; add one under place, or name a room and what to set", path)
		}
		if edits != nil {
			edits[0] = edits[0].WithSourcesOf(using)
		}
		return edits, err
	})
}

func addedPieces(old, now adventure.Recipe) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(now.Place)), func(id string) bool { return now.Place[id] == old.Place[id] })
}

// revise applies some changes as one step.
func (w Workshop) revise(ctx context.Context, stored Stored, plan func(bench, *adventure.Module) ([]adventure.Change, error)) (Revised, error) {
	b, before, err := w.open(ctx, w.find(stored))
	if err != nil {
		return Revised{}, err
	}
	defer b.Close()
	revised := Revised{Result: Result{Module: before.Module, Dir: b.Dir, Edition: before.name}, Before: before.Module}
	before.text = nil // which is not written back, and is long in a large module
	changes, err := plan(b, before.Module)
	if err != nil {
		return revised, err
	}
	recipe := ForRolling(b.Dir, before.Recipe)
	brings := slices.ContainsFunc(changes, adventure.Change.HasSources)
	if brings {
		recipe.Changes = append(recipe.Changes, RelativeTo(cmp.Or(w.Dir, "."), adventure.Recipe{Changes: changes}).Changes...)
		recipe.Encoding = b.Encoding
	}
	g, err := until(ctx, func() (*generators.Generator, error) { return w.load(recipe) })
	if err != nil {
		return revised, err
	}
	var copies map[string][]byte
	if brings {
		changes, copies = g.Recipe().Changes[len(before.Recipe.Changes):], g.Sources()
	}
	after := before.Module
	for _, change := range changes {
		step, err := apply(ctx, g, after, change)
		after, revised.Outcomes, revised.Remarks = step.Module, append(revised.Outcomes, step.Outcomes...), RemarksOf(g)
		if err != nil {
			return revised, err
		}
	}
	if len(after.Recipe.Changes) > len(before.Recipe.Changes) {
		err = b.write(ctx, edition{Module: after, copies: copies, isStep: true}, Changed, &revised.Result)
	}
	return revised, err
}

func apply(ctx context.Context, g *generators.Generator, m *adventure.Module, change adventure.Change) (Revised, error) {
	return until(ctx, func() (step Revised, err error) {
		step.Module, step.Outcomes, err = g.Apply(m, change)
		return step, err
	})
}
