package cartography

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// form draws one of the ways that only a referee's own map has, across a passage that runs towards -y.
func (p pen) form(form adventure.Form) {
	switch form {
	case adventure.Double:
		p.line(heavy, -0.5, 0, 0.5, 0)
		p.box(ink.White, -0.21, 0, 0.42, 0.36)
		p.box(ink.White, 0.21, 0, 0.42, 0.36)
	case adventure.Steel:
		p.line(heavy, -0.5, 0, 0.5, 0)
		p.box(ink.Mid, 0, 0, 1-2*jamb, 0.36)
	case adventure.Narrow:
		p.line(heavy, -0.5, 0, -0.24, 0)
		p.line(heavy, 0.24, 0, 0.5, 0)
	default:
		for _, y := range []float64{-0.3, -0.1, 0.1, 0.3} {
			p.line(medium, -0.5, y, 0.5, y)
		}
	}
}

// drawOpenings draws the narrow openings and the steps.
func (m *levelMap) drawOpenings() {
	for _, link := range m.plan.links {
		if link.Kind == adventure.Open && (link.Form == adventure.Narrow || link.Form == adventure.Steps) {
			mouths := m.plan.mouths(link)
			mouth := mouths[len(mouths)-1]
			inCell(&m.doors, mouth.facing().cell, mouth.side).form(link.Form)
			m.uses(string(link.Form))
		}
	}
}
