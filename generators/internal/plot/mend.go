package plot

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/people"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// Mourn answers for the outposts and villains that a change has slain. It comes before the weave is mended, since a
// successor fills the finale again.
func (t Teller) Mourn(v weave.Revision) {
	t.forgetLegacies(v)
	for _, s := range t.plotted() {
		r := s.r.At("mourn")
		s.breakOutposts(r, v)
		if v.Looted && v.Changed(s.plot.Villain.At) {
			s.fall(r.At("fall"), v, !v.Vacated)
		}
	}
}

// Mend puts the plots right after the weave's own mending. A reroll leaves a plot's things where they lie, but after a raid
// a lost clue turns up elsewhere.
func (t Teller) Mend(v weave.Revision) {
	for _, s := range t.plotted() {
		r := s.r.At("mend")
		if v.Looted {
			s.moveClues(r.At("clues"), v)
		}
		s.takeSides(r.At("sides"))
		s.mendAlly(r.At("ally"), v)
	}
}

func (s telling) breakOutposts(r table.Roller, v weave.Revision) {
	for _, level := range s.Levels {
		if stake := level.Stake; stake != nil && !stake.Apart && stake.At != s.plot.Villain.At && v.Rooms[stake.At].Stock == adventure.Plotted && s.Room(stake.At).Stock != adventure.Plotted {
			stake.Text = s.line(r, "broken-stake", nil)
		}
	}
}

// moveClues takes each from a room that the party has stripped, in case they missed it, and the talk that led there with it.
func (s telling) moveClues(r table.Roller, v weave.Revision) {
	t := s.trail()
	t.used[s.plot.Weakness.At] = true
	for _, clue := range s.plot.Clues {
		t.used[clue.At] = true
	}
	t.rooms = routes.Where(t.rooms, func(room *adventure.Room) bool { return !v.Changed(room.ID) && room.Aftermath == nil })
	for i, clue := range s.plot.Clues {
		if !v.Changed(clue.At) || !slices.ContainsFunc(t.rooms, func(room *adventure.Room) bool { return !t.used[room.ID] }) {
			continue
		}
		to := s.pick(r, t, stretch{0, 50}).ID
		s.plot.Clues[i].At = to
		talk := r.At("talk/" + to) // apart, since how much is rolled depends on the words
		for n, hook := range s.module.Hooks {
			if hook.Topic == adventure.PlotTopic && hook.About == clue.At {
				s.module.Hooks[n].Text, s.module.Hooks[n].About = s.readdressed(talk, hook.Text, clue.At, to), to
			}
		}
		for n, rumour := range s.module.Rumours {
			if rumour.Topic == adventure.PlotTopic && rumour.About == clue.At {
				s.module.Rumours[n] = s.retold(talk, rumour, to)
			}
		}
	}
}

// readdressed deals a hook afresh only if it names the room that it led to.
func (s telling) readdressed(r table.Roller, text, from, to string) string {
	if !strings.Contains(text, r.Bare(s.Room(from).Name)) && !strings.Contains(text, weave.Spoken(r, s.Map, s.Room(from))) {
		return text
	}
	return s.hook(r, to).Text
}

// retold deals a rumour that is not being told already, if there is one.
func (s telling) retold(r table.Roller, old adventure.Rumour, about string) adventure.Rumour {
	opening := func(rumour adventure.Rumour) string { return rumour.Text[:min(len(rumour.Text), 16)] }
	for n := 0; ; n++ {
		fresh := s.rumour(r, about, n)
		told := func(other adventure.Rumour) bool { return other.Text != old.Text && opening(other) == opening(fresh) }
		if n == 20 || !slices.ContainsFunc(s.module.Rumours, told) {
			return fresh
		}
	}
}

// fall answers for a slain villain. One of a faction that served or coveted the place takes up the work, if any is left.
func (s telling) fall(r table.Roller, change weave.Revision, mayGoOn bool) {
	old := s.plot.Villain
	i := slices.IndexFunc(s.factions(), func(f *adventure.Faction) bool {
		survives := slices.ContainsFunc(f.Rooms, func(id string) bool { return !change.Changed(id) })
		return survives && s.allowed(f.Monster) && f.Side != adventure.Fears && f.Monster != creature.Adventurer && creature.IsKnown(r, f.Monster)
	})
	if i < 0 || !mayGoOn || s.plot.Succeeded { // a second victory is the last
		s.plot.Events = append(s.plot.Events, s.line(r, "ended", nil))
		s.end(r)
		return
	}
	heirs, v := s.factions()[i], &s.plot.Villain
	s.plot.Succeeded = true
	name := people.New(r, s.dealer, s.module, "villain-name", heirs.Monster)
	v.Name, v.Gender, v.Monster, v.Class = name.Text, name.Gender, heirs.Monster, ""
	heirs.Side, heirs.Stance = adventure.Serves, s.line(r, "heirs", nil)
	s.rename(old.Name, v.Name)
	v.Manner = s.fill(r, table.Next[string](s.dealer, r, "villain-manner"), nil)
	s.plot.Events = append(s.plot.Events, s.line(r, "succeeded", table.Values{"fallen": old.Name, "faction": heirs.Name}))
	room := s.Room(v.At)
	if room.Stock = adventure.Plotted; change.Looted { // and so restocked, perhaps with another's defences
		room.Trap, room.Aftermath = nil, room.Aftermath[:min(len(room.Aftermath), 1)]
	}
	room.Encounter = adventure.Encounter{Activity: s.line(r, "heir-doing", nil)}
	s.garrisonFinale()
}

// end leaves the plot as a record, and takes away all that led to it.
func (s telling) end(r table.Roller) {
	m, p := s.module, s.plot
	m.Hooks = slices.DeleteFunc(m.Hooks, func(h adventure.Hook) bool { return s.leadsHere(h.Topic, h.About) })
	m.Rumours = slices.DeleteFunc(m.Rumours, func(rumour adventure.Rumour) bool { return s.leadsHere(rumour.Topic, rumour.About) })
	m.Things = slices.DeleteFunc(m.Things, func(thing adventure.Thing) bool {
		isHere := s.Room(thing.At) != nil || m.Region != nil && thing.At == m.Region.Home // another plot's may be called the same
		return isHere && thing.Text == "" && slices.Contains([]string{p.Prize.Name, p.Weakness.Name, p.Witness, p.Patron}, thing.Name)
	})
	for _, f := range s.factions() {
		f.Side, f.Stance = "", ""
	}
	for i, level := range s.Levels {
		if level.Stake != nil && !level.Stake.Apart {
			s.Levels[i].Stake = nil
		}
	}
	for key, name := range map[string]string{"witness-after": p.Witness, "patron-after": p.Patron} {
		if person := s.person(name); person != nil {
			person.Text = s.line(r.At(key), key, nil)
		}
	}
	p.Ended, p.Clock, p.Clues, p.Ally = true, []adventure.Step{}, []adventure.Clue{}, nil
}

// mendAlly finds another if the site has been rerolled. One that has been raided is not replaced.
func (s telling) mendAlly(r table.Roller, v weave.Revision) {
	if s.plot.Ally == nil || !v.Changed(s.plot.Ally.At) {
		return
	}
	at := s.plot.Ally.At
	s.plot.Ally = nil
	var hooks []adventure.Hook
	if !v.Slain {
		hooks = s.findAlly(r)
	}
	if i := slices.IndexFunc(s.module.Hooks, func(h adventure.Hook) bool { return h.Topic == adventure.PlotTopic && h.About == at }); i >= 0 {
		s.module.Hooks = slices.Replace(s.module.Hooks, i, i+1, hooks...)
	}
}
