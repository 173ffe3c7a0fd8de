// Package vignette draws the small pictures that stand where a column would end short.
package vignette

import (
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/etch"
)

func subjects(outdoors bool) []string {
	if outdoors {
		return []string{"milestone", "campfire", "signpost", "menhirs", "ruin", "bridge", "sword-grave"}
	}
	return []string{"lantern", "skull-candle", "rope-spikes", "chest", "potions", "helm", "door", "toadstools"}
}

// Draw returns the nth, three wide to two high. After the last comes the first again.
func Draw(outdoors bool, n int) *draw.Figure {
	all := subjects(outdoors)
	name := all[max(n, 0)%len(all)]
	p := etch.New(name)
	p.Draw("vignette-" + name)
	return p.Figure(ink.Rect{Min: ink.Point{X: -90, Y: -104}, Max: ink.Point{X: 90, Y: 16}}, false)
}
