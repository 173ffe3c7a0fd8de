package generators

import (
	"slices"
	"strconv"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon"
	"github.com/delvepress/delvepress/generators/internal/history"
	"github.com/delvepress/delvepress/generators/internal/layout"
	"github.com/delvepress/delvepress/generators/internal/region"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/table"
)

func eachRuleSet(b *testing.B, bench func(*testing.B, adventure.Recipe)) {
	for _, rules := range catalogue.Rules() {
		recipe := adventure.DefaultRecipe()
		recipe.Rules = rules
		b.Run(rules, func(b *testing.B) { bench(b, recipe) })
	}
}

func BenchmarkLoad(b *testing.B) {
	eachRuleSet(b, func(b *testing.B, recipe adventure.Recipe) {
		for b.Loop() {
			sample.Must(New(recipe))
		}
	})
}

// BenchmarkFirstModule includes parsing the tables that one module uses, as a single command does.
func BenchmarkFirstModule(b *testing.B) {
	eachRuleSet(b, func(b *testing.B, recipe adventure.Recipe) {
		for n := 0; b.Loop(); n++ {
			sample.Must(sample.Must(New(recipe)).Generate(strconv.Itoa(n)))
		}
	})
}

// BenchmarkNextModule shares its tables between seeds, as a batch does.
func BenchmarkNextModule(b *testing.B) {
	eachRuleSet(b, func(b *testing.B, recipe adventure.Recipe) {
		g := sample.Must(New(recipe))
		for n := 0; b.Loop(); n++ {
			sample.Must(g.Generate(strconv.Itoa(n)))
		}
	})
}

func BenchmarkLayout(b *testing.B) {
	size := adventure.DefaultRecipe().Dungeon
	for _, style := range []adventure.Style{adventure.Halls, adventure.Crypt, adventure.Caves} {
		b.Run(string(style), func(b *testing.B) {
			for n := 0; b.Loop(); n++ {
				sample.Must(layout.Dig(dice.NewStream(strconv.Itoa(n)), "A", slices.Repeat([]adventure.Style{style}, size.Levels), size.Rooms))
			}
		})
	}
}

// draft is a default module part of the way through its passes.
type draft struct {
	*adventure.Module
	root    table.Roller
	dealer  *table.Dealer
	founder string
}

func (d *draft) shape() {
	shaped, founder, err := history.Shape(d.root, d.dealer, "A", d.Recipe.Dungeon, nil)
	d.Dungeons, d.founder = []adventure.Dungeon{sample.Must(shaped, err)}, founder
}

func (d *draft) stock() {
	dungeon.Stock(d.root, d.dealer, routes.Of(&d.Dungeons[0]), d.Recipe.Dungeon.Cohesion)
}

func (d *draft) region() {
	d.Region = region.Build(d.root, d.Recipe, nil, d.Dungeons, scripting{root: d.root}.hex)
}

func (d *draft) weave() {
	weave.Dungeon(d.root, d.dealer, d.Module, routes.Of(&d.Dungeons[0]), d.founder)
	weave.Region(d.root, d.dealer, d.Module)
}

// lastPass times the last of some passes, on a new seed each time.
func lastPass(b *testing.B, passes ...func(*draft)) {
	g := sample.Must(New(adventure.DefaultRecipe()))
	for n := 0; b.Loop(); n++ {
		root := g.tables.Roller(strconv.Itoa(n))
		d := &draft{Module: &adventure.Module{Recipe: g.recipe}, root: root, dealer: root.Dealer()}
		b.StopTimer()
		for _, pass := range passes[:len(passes)-1] {
			pass(d)
		}
		b.StartTimer()
		if passes[len(passes)-1](d); root.Err() != nil {
			b.Fatal(root.Err())
		}
	}
}

func BenchmarkShape(b *testing.B)  { lastPass(b, (*draft).shape) }
func BenchmarkStock(b *testing.B)  { lastPass(b, (*draft).shape, (*draft).stock) }
func BenchmarkRegion(b *testing.B) { lastPass(b, (*draft).shape, (*draft).stock, (*draft).region) }
func BenchmarkWeave(b *testing.B) {
	lastPass(b, (*draft).shape, (*draft).stock, (*draft).region, (*draft).weave)
}

func BenchmarkValidate(b *testing.B) {
	module := sample.Must(sample.Must(New(adventure.DefaultRecipe())).Generate("1974"))
	for b.Loop() {
		sample.Must(module, adventure.Validate(module))
	}
}

func BenchmarkJSON(b *testing.B) {
	module := sample.Must(sample.Must(New(adventure.DefaultRecipe())).Generate("1974"))
	for b.Loop() {
		sample.Must(module.JSON())
	}
}

func BenchmarkHoard(b *testing.B) {
	for hoard, err := range sample.Must(New(adventure.DefaultRecipe())).Hoards("1974", "C") {
		if sample.Must(hoard, err); !b.Loop() {
			return
		}
	}
}
