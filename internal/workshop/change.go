package workshop

import (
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

// Place applies, as edits, the set pieces that the folder's recipe.yaml has and its module was not made with.
func (w Workshop) Place(ctx context.Context, stored Stored) (Revised, error) {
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
		return edits, err
	})
}

func addedPieces(old, now adventure.Recipe) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(now.Place)), func(id string) bool { return now.Place[id] == old.Place[id] })
}

// revise applies some changes as one step.
func (w Workshop) revise(ctx context.Context, stored Stored, plan func(bench, *adventure.Module) ([]adventure.Change, error)) (Revised, error) {
	b, before, err := open(w.find(stored))
	if err != nil {
		return Revised{}, err
	}
	defer b.Close()
	revised := Revised{Result: Result{Module: before.Module, Dir: b.Dir}, Before: before.Module}
	changes, err := plan(b, before.Module)
	if err != nil {
		return revised, err
	}
	g, err := w.load(RelativeTo(b.Dir, before.Recipe))
	if err != nil {
		return revised, err
	}
	after := before.Module
	for _, change := range changes {
		var outcomes []generators.Outcome
		after, outcomes, err = g.Apply(after, change)
		revised.Outcomes, revised.Remarks = append(revised.Outcomes, outcomes...), RemarksOf(g)
		if err != nil {
			return revised, err
		}
	}
	if len(after.Recipe.Changes) > len(before.Recipe.Changes) {
		err = b.write(ctx, edition{Module: after}, Changed, &revised.Result)
	}
	return revised, err
}
