package workshop_test

import (
	"fmt"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/workshop"
)

// BenchmarkReroll times a change to a default module, with its drawing and without.
func BenchmarkReroll(b *testing.B) {
	for _, defers := range []bool{false, true} {
		b.Run(fmt.Sprint("defers ", defers), func(b *testing.B) {
			w, recipe := workshop.Workshop{Dir: b.TempDir(), Defers: defers}, adventure.DefaultRecipe()
			recipe.Seed = "3"
			sample.Must(w.Make(b.Context(), workshop.Order{Recipe: recipe, Out: "m"}))
			for b.Loop() {
				if sample.Must(w.Change(b.Context(), workshop.Stored{Dir: "m"}, reroll("A1-7"))).Event != workshop.Changed {
					b.Fatal("the room was left alone")
				}
			}
		})
	}
}
