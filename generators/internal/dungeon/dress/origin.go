// Package dress makes a dungeon a place: who built it and how it fell, its floor plans, and what each room was for
// and looks like now. Nothing here depends on the rule set.
package dress

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/layout"
	"github.com/delvepress/delvepress/generators/internal/people"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/mapfile"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// origin is a row of "origins": the styles that its levels take, each list with equal odds, and the structures
// that they are built round.
type origin struct {
	Origin    string
	Top       []adventure.Style
	Below     []adventure.Style
	Bottom    []adventure.Style
	Signature []string
}

type fall struct {
	Story  string
	Traces []condition
}

type secretDoor struct{ Tell, Opens string }

// Shape returns a dungeon with every link, name and furnishing, and nothing living in it, and its founder's name.
// If the referee has drawn its level, that is dressed and nothing is dug. Only onLand does it stand in the ground
// that its approach tells of: any other realm will give it another.
func Shape(root table.Roller, dealer *table.Dealer, id string, recipe adventure.DungeonRecipe, drawn *mapfile.Level, onLand bool) (d adventure.Dungeon, founder string, err error) {
	r := root.At("dungeon/" + id)
	o := chooseOrigin(r, dealer, recipe, drawn)
	if drawn != nil {
		d = inStyle(drawn.Dungeon(), recipe.Style)
	} else if d, err = layout.Dig(r.Stream, id, o.styles(r.At("styles").Stream, recipe), recipe.Rooms, o.signature(r)...); err != nil {
		return d, "", err
	}
	prose := r.At("history")
	founder = prose.Afresh(o.Origin+"-founder", nil)
	values := table.Values{"founder": founder}
	f := rollFall(r, o.Origin)
	d.Origin = o.Origin
	if recipe.Theme != adventure.None {
		d.Theme = recipe.Theme
	}
	d.Name = cmp.Or(d.Name, prose.Afresh(o.Origin+"-title", values))
	d.History = prose.Afresh(o.Origin+"-founding", values)
	d.History += " " + prose.Fill(f.Story, table.Values{"founder": people.Again(prose, founder, d.History)})
	ground := table.Knowing()
	d.Approach = prose.In(ground).Afresh(o.Origin+"-approach", values)
	if !onLand {
		ground = table.Knowing()
	}

	for i := range d.Levels {
		d.Levels[i].Depth = recipe.Depth + i
	}
	m := routes.Of(&d)
	describeEntrances(prose.At("entrances").In(ground), m, dealer)
	furnish(root, prose, dealer, m, founder, f.Traces)
	if drawn != nil {
		describeCorridors(prose, m)
	}
	return d, founder, root.Err()
}

// rollFall gives a grim module several chances of a grim fall, so that most have one.
func rollFall(dungeon table.Roller, origin string) fall {
	const grimChances = 6
	r := dungeon.At("fall")
	row := r.Row(origin + "-fall")
	for n := 1; n < grimChances && r.Err() == nil && r.Order.Tone.Name == table.Grim && !slices.Contains(row.Tags().Tone, table.Grim); n++ {
		row = r.Row(origin + "-fall")
	}
	return table.Read[fall](r, row)
}

// furnish names the levels of a bare plan, hangs their doors and dresses their rooms.
func furnish(root, prose table.Roller, dealer *table.Dealer, m *routes.Map, founder string, traces []condition) {
	r, values := root.At("dungeon/"+m.ID), table.Values{"founder": founder}
	for i := range m.Levels {
		level := &m.Levels[i]
		level.Name = dealer.Text(prose, byStyle(level, m.Origin+"-levels", "cave-levels"), values)
		level.Fabric = fabric(r.At("fabric"), dealer, level)
		if level.Imported {
			continue
		}
		doors := r.At(fmt.Sprintf("level/%d/doors", i+1))
		layout.HangDoors(doors.Stream, m, level, func() adventure.LinkKind {
			return adventure.LinkKind(doors.ID("door-kind#" + string(level.Style)))
		})
	}
	layout.FreeChutes(m)
	layTracks(r.At("tracks"), m)
	describeWays(prose, m, dealer)
	explainDeadEnds(r.At("dead-ends"), m, dealer)
	rooms := dresser{Map: m, root: root, dealer: dealer, founder: founder, traces: dice.Shuffled(r.At("traces").Stream, traces)}
	rooms.dressAll(r.At("rooms").Stream)
}

func (o origin) styles(roll *dice.Stream, recipe adventure.DungeonRecipe) []adventure.Style {
	styles := make([]adventure.Style, recipe.Levels)
	for i := range styles {
		choices := o.Below
		if i == 0 { // whatever depth it is stocked as
			choices = o.Top
		} else if i == len(styles)-1 {
			choices = o.Bottom
		}
		if styles[i] = cmp.Or(dice.Pick(roll, choices), adventure.Halls); recipe.Style != adventure.Mixed {
			styles[i] = recipe.Style
		}
	}
	return styles
}

// byStyle chooses between the table for built places and the one for caves.
func byStyle(level *adventure.Level, built, natural string) string {
	if level.Style == adventure.Caves {
		return natural
	}
	return built
}

// describeEntrances deals rows that suit the roller's ground.
func describeEntrances(r table.Roller, m *routes.Map, dealer *table.Dealer) {
	for i := range m.Links {
		if link := &m.Links[i]; link.From == adventure.Outside {
			link.Text = dealer.Text(r, "entrance-"+string(link.Kind), nil)
		}
	}
}

func describeWays(r table.Roller, m *routes.Map, dealer *table.Dealer) {
	for i := range m.Links {
		link := &m.Links[i]
		switch {
		case link.From == adventure.Outside:
		case link.Kind == adventure.Secret:
			link.Text = SecretDoor(r, dealer, m, link)
		case link.Kind == adventure.Chute:
			link.Text = describeChute(r, dealer, m.Level(link.From))
		}
	}
}
