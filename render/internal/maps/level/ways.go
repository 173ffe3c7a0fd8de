package level

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/symbols"
)

func (m *levelMap) drawDoors() {
	for _, door := range m.doorways {
		kind := door.Link.Kind
		p := draw.InCell(&m.doors, door.mouth.Facing().Cell, door.mouth.Side)
		if kind != adventure.Secret {
			p.Origin = door.centre()
		}
		isFound := m.audience == forParty && kind == adventure.Secret
		if m.audience != forReferee && kind != adventure.Portcullis && !isFound {
			if kind == adventure.Secret {
				continue
			}
			kind = adventure.Door
		}
		if kind == adventure.Secret && len(door.Link.Cells) == 1 && door.mouth != m.plan.mouths(door.Link)[0] {
			continue // one letter serves both ends
		}
		if form := door.Link.Form; kind == adventure.Door && (form == adventure.Double || form == adventure.Steel) {
			m.uses(string(form))
			symbols.Form(p, form)
			continue
		}
		m.uses(string(kind))
		symbols.Door(p, kind)
	}
	m.drawOpenings()
}

func (m *levelMap) drawFlights() {
	for _, link := range m.plan.links {
		if !link.Kind.Descends() {
			continue
		}
		p, symbol := draw.InCell(&m.flights, link.Cells[0], adventure.North), string(link.Kind)
		switch {
		case len(link.Cells) > 1 && (link.Kind == adventure.Stairs || link.Kind == adventure.Slope):
			p.Turned = grid.Heading(link.Cells[0], link.Cells[1])
			symbols.Flight(p, link.Kind, len(link.Cells), m.plan.roomAt[p.Cell] != nil || m.plan.isNatural(p.Cell))
		case link.Kind == adventure.Stairs && !routes.IsSpiral(link):
			if p.Turned = max(link.FromSide, adventure.North); link.ToSide != 0 {
				p.Turned = link.ToSide.Turn(2)
			}
			symbols.Flight(p, link.Kind, 1, m.plan.isNatural(p.Cell))
		case link.Kind == adventure.Slope:
			symbols.Flight(p, link.Kind, 1, true)
		default:
			if link.Kind == adventure.Stairs {
				symbol = "spiral"
			} else if m.plan.holds[link.To] {
				symbol += "-foot"
			}
			symbols.Well(p, symbol)
		}
		m.uses(symbol)
	}
}

// drawOpenings draws the narrow openings and the steps.
func (m *levelMap) drawOpenings() {
	for _, link := range m.plan.links {
		if link.Kind == adventure.Open && (link.Form == adventure.Narrow || link.Form == adventure.Steps) {
			mouths := m.plan.mouths(link)
			mouth := mouths[len(mouths)-1]
			symbols.Form(draw.InCell(&m.doors, mouth.Facing().Cell, mouth.Side), link.Form)
			m.uses(string(link.Form))
		}
	}
}
