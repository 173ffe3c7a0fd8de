package generators

import (
	"iter"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/artifact"
	"github.com/delvepress/delvepress/internal/table"
)

// Artifacts yields artifacts without end. No power comes twice until all have had their turn.
func (g *Generator) Artifacts(seed string) iter.Seq2[adventure.Artifact, error] {
	return func(yield func(adventure.Artifact, error) bool) {
		root := g.roller(seed).At("artifact")
		dealer := root.Dealer()
		endless(root, func(r table.Roller) (adventure.Artifact, error) { return artifact.Roll(r, dealer), nil })(yield)
	}
}

func (d *draft) artifacts() artifact.Keeper { return artifact.NewKeeper(d.root, d.Module, d.scripts) }

// placeArtifact gives a module its artifact. A dungeon that is added later brings no other.
func (d *draft) placeArtifact() error {
	if !d.adding {
		d.artifacts().Place()
	}
	return nil
}
