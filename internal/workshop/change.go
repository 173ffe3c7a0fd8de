package workshop

import (
	"context"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
)

// Revised is the result of a change. Its Event is Nothing if every place was left alone.
type Revised struct {
	Result
	Before   *adventure.Module
	Outcomes []generators.Outcome
}

// Change applies a change to a folder's module, and makes its files again.
func (w Workshop) Change(ctx context.Context, stored Stored, change adventure.Change) (Revised, error) {
	b, before, err := open(w.find(stored))
	if err != nil {
		return Revised{}, err
	}
	defer b.Close()
	revised := Revised{Result: Result{Module: before.Module, Dir: b.Dir}, Before: before.Module}
	g, err := w.load(RelativeTo(b.Dir, before.Recipe))
	if err != nil {
		return revised, err
	}
	after, outcomes, err := g.Apply(before.Module, change)
	revised.Outcomes, revised.Remarks = outcomes, RemarksOf(g)
	if err != nil || len(after.Recipe.Changes) == len(before.Recipe.Changes) {
		return revised, err
	}
	err = b.write(ctx, edition{Module: after}, Changed, &revised.Result)
	return revised, err
}
