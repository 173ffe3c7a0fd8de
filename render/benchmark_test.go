package render

import (
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/export/markdown"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/atlas"
)

// BenchmarkRendering times each stage on the default module, and then the whole.
func BenchmarkRendering(b *testing.B) {
	module := sample.Must(generator(func(*adventure.Recipe) {}).Generate("1974"))
	p := sample.Must(newPress(module))
	whole := chapters.Of(module, p.labels)
	pages := p.pages(whole, "a4")
	for _, stage := range []struct {
		name string
		run  func()
	}{
		{"maps", func() {
			fresh := atlas.Of(module, "ink", p.labels)
			for _, m := range fresh.Maps {
				fresh.Figure(m.Name)
			}
		}},
		{"book", func() { chapters.Of(module, p.labels) }},
		{"typeset", func() { p.pages(whole, "a4") }},
		{"pdf", func() { sample.Must(ink.PDF(ink.Info{Title: whole.Title}, pages)) }},
		{"png", func() {
			for _, m := range p.atlas.Maps {
				sample.Must(p.deliverAll(p.picture(m)))
			}
		}},
		{"markdown", func() { markdown.Write(whole) }},
		{"vtt", func() { sample.Must(p.tabletop(&module.Dungeons[0], 0)) }},
		{"files", func() { sample.Must(Files(module)) }},
	} {
		b.Run(stage.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				stage.run()
			}
		})
	}
}
