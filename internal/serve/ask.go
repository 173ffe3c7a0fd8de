package serve

import (
	"cmp"
	"slices"

	"github.com/delvepress/delvepress/adventure"
)

// askPage is the form of a change that needs more than a click.
type askPage struct {
	form
	Do    string
	Place place
	// Terrains are the region's, and Names and People the module's.
	Terrains      []option
	Names, People []string
	Changes       []adventure.Change
}

// Door is the input for the way to a neighbour.
func (p askPage) Door(to *adventure.Room) input {
	in := p.Among("door", "door", "open door stuck locked portcullis secret")
	in.Name, in.Label = doorInput+to.ID, p.voice.Say("door-to", "name", to.ID+" "+to.Name)
	return in
}

// NewName is the input for one.
func (p askPage) NewName() input {
	in := p.Text("name")
	in.Label = p.voice.Say("new-name")
	return in
}

func (s *Server) ask(v visit, m opened) error {
	do := v.text("do")
	if v.voice.pages.Lookup("ask-"+do) == nil {
		return v.missing()
	}
	p, _ := placeIn(m.Module, v.text("id")) // some changes are to no place
	page := askPage{form: v.formOf(p.words()), Do: do, Place: p, Changes: m.Recipe.Changes}
	if slices.Contains([]string{"edit", "restock", "dungeon", "without"}, do) {
		g, err := m.generator()
		if err != nil {
			return err
		}
		page.form = page.offering(g)
	}
	page.Names, page.People = namesIn(m.Module)
	for _, h := range cmp.Or(m.Region, &adventure.Region{}).Hexes {
		if !slices.ContainsFunc(page.Terrains, func(o option) bool { return o.Value == h.Terrain }) {
			page.Terrains = append(page.Terrains, option{Value: h.Terrain, Label: m.screen.Terrain(h.Terrain)})
		}
	}
	return v.show("ask-"+do, page)
}

// namesIn suggests the likeliest things to rename, and the people among them.
func namesIn(m *adventure.Module) (names, people []string) {
	for _, p := range m.People {
		people = append(people, p.Name)
	}
	for _, d := range m.Dungeons {
		if d.Plot != nil {
			people = append(people, d.Plot.Villain.Name)
		}
	}
	people = slices.Compact(slices.Sorted(slices.Values(people)))
	names = append([]string{m.Title}, people...)
	for _, f := range m.Factions {
		names = append(names, f.Name)
	}
	if m.Region != nil {
		names = append(names, m.Region.Name)
	}
	return names, people
}
