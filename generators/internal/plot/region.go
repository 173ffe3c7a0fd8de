package plot

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/people"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/rank"
	"github.com/delvepress/delvepress/internal/table"
)

type patron struct{ Who, Hook string }

type ally struct{ Text, Hook string }

// Spread carries the plots out into the region: a patron, settlements for the clock to strike, an ally, a way on to the
// next dungeon, and the talk of the town.
func (t Teller) Spread() {
	all := t.plotted()
	if t.module.Region == nil || len(all) == 0 {
		return
	}
	var hooks []adventure.Hook
	for n, s := range all {
		r := s.r.At("region")
		s.strike(r.At("clock"))
		hooks = append(hooks, s.findPatron(r.At("patron"))...)
		if lead := s.findAlly(r.At("ally")); n == 0 {
			hooks = append(hooks, lead...)
		}
		if n+1 < len(all) {
			s.leadOn(r.At("onward"), all[n+1])
		}
	}
	r := all[0].r.At("region/talk")
	first := slices.IndexFunc(t.module.Hooks, func(h adventure.Hook) bool { return isHex(h.About) })
	if first < 0 {
		first = len(t.module.Hooks)
	}
	t.module.Hooks = slices.Insert(t.module.Hooks, first, hooks...)
	t.mingle(r, isHex, func(n int) adventure.Rumour {
		s := all[n%len(all)]
		values := table.Values{"site": s.byname(r), "way": weave.Bearing(r, t.module.Region, s.Hex)}
		return adventure.Rumour{Text: s.say(r, "region-rumour", values), About: s.Hex, True: true, Topic: adventure.PlotTopic}
	})
}

func isHex(id string) bool {
	_, ok := hex.Parse(id)
	return ok
}

// byname is what local people call the dungeon.
func (s telling) byname(r table.Roller) string { return r.Line("dungeon-bynames", s.Origin, nil) }

// around returns the hexes whose sites pass a test, nearest to the dungeon first.
func (s telling) around(test func(h adventure.Hex) bool) []adventure.Hex {
	grid := s.module.Region.Grid()
	mouth := grid.At(s.Hex)
	hexes := slices.DeleteFunc(slices.Clone(s.module.Region.Hexes), func(h adventure.Hex) bool { return h.Site == nil || !test(h) })
	return rank.Lowest(hexes, func(h adventure.Hex) int {
		return hex.Distance(grid.At(h.ID), mouth)
	})
}

// strike has the clock fall on the nearest settlements in turn, and last on the home town. Too few are gone round again.
func (s telling) strike(r table.Roller) {
	home := s.module.Region.Home
	towns := s.around(func(h adventure.Hex) bool {
		return h.ID != home && (h.Site.Kind == adventure.TownSite || h.Site.Kind == adventure.VillageSite)
	})
	abroad := s.abroad[s.ID]
	towns = append(towns[:min(len(towns), max(len(abroad)-1, 0))], s.around(func(h adventure.Hex) bool { return h.ID == home })...)
	for n := range min(len(abroad), len(s.plot.Clock)) {
		toCome := len(abroad) - 1 - n
		town, step := towns[len(towns)-1-toCome%len(towns)], &s.plot.Clock[n]
		if abroad[n] != "" {
			step.Text += " " + s.fill(r, abroad[n], table.Values{"town": weave.Linked(r, town.Site.Name, town.ID)})
			step.Strikes = town.ID
		}
	}
}

// findPatron offers a twentieth of what the party needs for its next level.
func (s telling) findPatron(r table.Roller) []adventure.Hook {
	gp := s.nextLevel(r) / table.Lookup[int](r, "plot-rules", "rewards-a-level") * s.recipe().Treasure / 100
	name := people.New(r, s.dealer, s.module, "person-name", "")
	s.plot.Patron = name.Text
	p := table.Next[patron](s.dealer, r, s.part("patron"))
	values := table.Values{"site": weave.Linked(r, s.byname(r), s.Hex), "reward": s.line(r, "reward", table.Values{"count": r.Number(max(gp/50, 1) * 50)})}
	name.Supply(values, "patron")
	s.module.People = append(s.module.People, adventure.Person{At: s.module.Region.Home, Name: name.Text, Gender: name.Gender, Text: s.fill(r, p.Who, values), Plot: s.ID})
	s.module.Things = append(s.module.Things, adventure.Thing{Name: s.plot.Patron, At: s.module.Region.Home})
	values["site"] = s.byname(r)
	return []adventure.Hook{{Text: s.fill(r, p.Hook, values), About: s.Hex, Topic: adventure.PlotTopic, Thing: s.plot.Patron}}
}

// findAlly takes a near lair or stronghold that no other plot has, and by choice one of those who can talk and are not Lawful.
func (s telling) findAlly(r table.Roller) []adventure.Hook {
	taken := func(id string) bool {
		return slices.ContainsFunc(s.module.Dungeons, func(d adventure.Dungeon) bool { return d.Plot != nil && d.Plot.Ally != nil && d.Plot.Ally.At == id })
	}
	sites := s.around(func(h adventure.Hex) bool {
		_, placed := s.module.Recipe.Place[h.ID]
		return (h.Site.Kind == adventure.LairSite || h.Site.Kind == adventure.StrongholdSite) && len(h.Site.Monsters) > 0 && !placed && !taken(h.ID)
	})
	if len(sites) == 0 {
		return nil
	}
	unfitness := func(h adventure.Hex) (n int) {
		if !creature.Talks(r, h.Site.Monsters[0].ID) {
			n++
		}
		if h.Site.Monsters[0].Stats.Alignment == "lawful" {
			n += 2
		}
		return n
	}
	h := rank.Lowest(sites[:min(len(sites), 8)], unfitness)[0]
	a := table.Next[ally](s.dealer, r, s.part("ally"))
	s.plot.Ally = &adventure.Stake{At: h.ID, Text: s.fill(r, a.Text, table.Values{"site": weave.Linked(r, s.byname(r), s.Hex), "ally": h.Site.Name})}
	return []adventure.Hook{{Text: s.fill(r, a.Hook, table.Values{"site": s.byname(r), "ally": h.Site.Name}), About: h.ID, Topic: adventure.PlotTopic}}
}

// leadOn leaves something in the finale that points to the next dungeon's villain and prize.
func (s telling) leadOn(r table.Roller, next telling) {
	look := table.Next[adventure.Look](s.dealer, r, "plot-onward")
	values := table.Values{"site": weave.Linked(r, next.byname(r), next.Hex), "next-villain": next.plot.Villain.Name, "next-prize": next.plot.Prize.Name}
	s.plot.Onward = &adventure.Clue{At: s.plot.Villain.At, Name: look.At, Text: s.fill(r, look.Text, values), Tells: "next"}
}
