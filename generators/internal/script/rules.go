package script

import (
	"cmp"
	"context"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/generators/internal/script/sandbox"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// Define puts the scripts' tables in a set.
func Define(scripts *sandbox.Scripts, set *table.Set) error {
	for _, t := range scripts.Tables() {
		var rows []table.Weighted
		for _, row := range t.Rows {
			rows = append(rows, table.Weighted(row))
		}
		text := func(r table.Roller) (string, error) {
			return scripts.Text(t.Name, sandbox.Place(r.Where), byTheRules{r})
		}
		if err := set.Define(t.Name, t.At, rows, text); err != nil {
			return err
		}
	}
	return nil
}

// byTheRules rolls what a script asks for.
type byTheRules struct{ r table.Roller }

func (b byTheRules) Dice() *dice.Stream { return b.r.Stream }

func (b byTheRules) Caller() context.Context { return b.r.Caller }

func (b byTheRules) Pick(caller context.Context, name string) (string, error) {
	b.r.Caller = caller
	return b.r.Pick(name)
}

func (b byTheRules) Monster(name string, count int) (adventure.Group, error) {
	return creature.Muster(b.r.Fork(), name, count)
}

func (b byTheRules) Hoard(treasureType string) (*adventure.Hoard, error) {
	h, err := hoard.Named(b.r.Fork(), treasureType, b.r.Where.Depth)
	return h, cmp.Or(err, b.r.Err())
}
