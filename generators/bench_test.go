package generators

import (
	"strconv"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/sample"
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

// lastPass times the last of some passes, on a new seed each time.
func lastPass(b *testing.B, passes ...func(*draft) error) {
	g := sample.Must(New(adventure.DefaultRecipe()))
	for n := 0; b.Loop(); n++ {
		recipe := g.recipe
		recipe.Seed = strconv.Itoa(n)
		d := g.newDraft(recipe)
		b.StopTimer()
		for _, pass := range passes[:len(passes)-1] {
			sample.Must(d, pass(d))
		}
		b.StartTimer()
		sample.Must(d, passes[len(passes)-1](d))
		sample.Must(d, d.root.Err())
	}
}

func BenchmarkShape(b *testing.B)  { lastPass(b, (*draft).shape) }
func BenchmarkStock(b *testing.B)  { lastPass(b, (*draft).shape, (*draft).stock) }
func BenchmarkRegion(b *testing.B) { lastPass(b, (*draft).shape, (*draft).stock, (*draft).settle) }
func BenchmarkWeave(b *testing.B) {
	lastPass(b, (*draft).shape, (*draft).stock, (*draft).settle, (*draft).weave)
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

func BenchmarkReroll(b *testing.B) {
	g := sample.Must(New(adventure.DefaultRecipe()))
	module := sample.Must(g.Generate("1974"))
	for b.Loop() {
		if _, _, err := g.Apply(module, adventure.Change{Reroll: []string{"A1-7"}}); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkHoard(b *testing.B) {
	for hoard, err := range sample.Must(New(adventure.DefaultRecipe())).Hoards("1974", "C") {
		if sample.Must(hoard, err); !b.Loop() {
			return
		}
	}
}
