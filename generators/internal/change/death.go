package change

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/plot"
	"github.com/delvepress/delvepress/generators/internal/script"
	"github.com/delvepress/delvepress/generators/internal/weave"
)

// death takes one named person out of the module. A leader or a ruler is succeeded, and a plot answers for its villain.
type death string

func (given death) apply(v *revision) (*adventure.Change, []Outcome, error) {
	people := slices.DeleteFunc(v.names(), func(n name) bool { return n.kind != aPerson })
	dead, err := v.find(string(given), people, "person")
	if err != nil {
		return nil, nil, err
	}
	v.Toll = weave.Toll{Slain: true, Vacated: true}
	plots := plot.NewTeller(v.r, v.module, v.scripts)
	did, plotted := plots.Lose(v.Revision, dead.text)
	if !plotted {
		did = v.bury(dead)
	}
	return &adventure.Change{Mark: &adventure.Mark{Dead: dead.text}}, []Outcome{{ID: dead.at, Did: dead.text + " is dead" + did}}, nil
}

// bury returns what has followed, if anything has.
func (v *revision) bury(dead name) (did string) {
	m := v.module
	if m.Region != nil {
		m.Region.Town.Retainers = slices.DeleteFunc(m.Region.Town.Retainers, func(r adventure.Retainer) bool { return r.Name == dead.text })
	}
	i := slices.IndexFunc(m.People, func(p adventure.Person) bool { return p.Name == dead.text })
	leads := i >= 0 && m.People[i].Faction != ""
	if _, room := v.room(dead.at); room != nil && (leads || i < 0) {
		v.touch(room)
		if room.Encounter = withoutOne(room.Encounter, dead.text); room.Stock != adventure.Placed && room.Stock != adventure.Plotted {
			room.Stock = script.StockOf(room)
		}
	} else if h := v.hex(dead.at); i < 0 && h != nil && h.Site != nil && slices.ContainsFunc(h.Site.Monsters, func(g adventure.Group) bool { return g.Called == dead.text }) {
		v.loseCreature(h, dead.text)
	}
	if leads {
		return ", and another leads " + m.People[i].Faction + " if any are left"
	}
	if heir := weave.Succeed(v.r.At("heir"), v.dealer, m, dead.text); heir != "" {
		v.replaceEverywhere(dead.text, heir)
		return ", and " + heir + " rules there now"
	}
	m.People = slices.DeleteFunc(m.People, func(p adventure.Person) bool { return p.Name == dead.text })
	return ""
}

func (v *revision) loseCreature(h *adventure.Hex, called string) {
	left := withoutOne(h.Site.Encounter, called)
	if len(left.Monsters) == 0 {
		site := *h.Site
		v.Hexes[h.ID], h.Site = *h, &site
		if site.Kind == adventure.LairSite || site.Kind == adventure.StrongholdSite {
			site.Kind = adventure.RuinSite
		}
	}
	h.Site.Encounter = left
}

// withoutOne takes away the creature of that name, or else the hardiest of those in charge.
func withoutOne(e adventure.Encounter, called string) adventure.Encounter {
	if len(e.Monsters) == 0 {
		return e
	}
	i := slices.IndexFunc(e.Monsters, func(g adventure.Group) bool { return g.Called == called })
	if i < 0 {
		i = max(slices.IndexFunc(e.Monsters, func(g adventure.Group) bool { return g.Leads }), 0)
	}
	e.Monsters = slices.Clone(e.Monsters)
	g := &e.Monsters[i]
	if g.Count, g.HP = g.Count-1, g.HP[min(len(g.HP), 1):]; g.Count == 0 {
		e.Monsters = slices.Delete(e.Monsters, i, i+1)
	}
	if len(e.Monsters) == 0 {
		return adventure.Encounter{}
	}
	return e
}
