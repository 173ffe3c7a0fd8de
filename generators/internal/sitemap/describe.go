package sitemap

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/layout"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/generators/internal/sitemap/plans"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/table"
)

// account is a row of an "area-" table.
type account struct {
	Name, Text string
	Furniture  []layout.Furniture
	Looks      []adventure.Look
}

// describe names and furnishes every area.
func (s *survey) describe() {
	values := table.Values{"gate": roomid.Ref(s.plan.Areas[0].ID), "seat": roomid.Ref(s.seat().ID)}
	for _, a := range s.plan.Areas {
		f := s.facts.With()
		f.Place = a.ID
		f.Note("wet", len(a.Water) > 0)
		r := s.r.At("area/"+a.ID).For(a.ID, s.r.Where.Depth).In(f)
		told := table.Next[account](s.dealer, r, "area-"+a.Role)
		a.Name, a.Description, a.Stock = r.Fill(told.Name, values), r.Fill(told.Text, values), adventure.Empty
		for _, look := range told.Looks {
			a.Looks = append(a.Looks, adventure.Look{At: r.Fill(look.At, values), Text: r.Fill(look.Text, values)})
		}
		s.furnish(r, a, told.Furniture)
		if a.Open {
			a.Facts = append(a.Facts, facts.OpenAir)
		}
	}
	seat := s.seat()
	seat.Facts = append(seat.Facts, seatFact)
}

// furnish draws what the words name: as they ask if that will go in, and otherwise wherever there is space.
func (s *survey) furnish(r table.Roller, a *plans.Area, furniture []layout.Furniture) {
	var links []*adventure.Link
	for i, link := range s.plan.Links {
		if link.From == a.ID || link.To == a.ID {
			links = append(links, &s.plan.Links[i])
		}
	}
	f := layout.NewFurnisher(&adventure.Level{}, &a.Room, links)
	for _, piece := range furniture {
		const mostStrewn = 4
		before := len(a.Furniture)
		if _, fits := f.Place(r.Stream, []layout.Furniture{piece}); fits {
			if piece.At == layout.Scattered {
				a.Furniture = a.Furniture[:min(len(a.Furniture), before+mostStrewn)]
			}
			continue
		}
		if free := f.Clear(); len(free) > 2 {
			at := free[0]
			if piece.At != "centre" {
				at = free[len(free)/2]
			}
			a.Furniture = append(a.Furniture, adventure.Furnishing{Kind: piece.Kind, At: at})
			f = layout.NewFurnisher(&adventure.Level{}, &a.Room, links)
		}
	}
	a.Label = append(f.Clear(), a.Cells[0])[0]
}
