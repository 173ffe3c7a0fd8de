package generators

import (
	"cmp"
	"context"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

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
