package weave

import (
	"maps"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/menace"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// talk is something that could be said of a room: the topic of a table, and what its rows need.
type talk struct {
	topic  string
	room   *adventure.Room
	values table.Values
}

// truths returns all that can truly be said of the dungeon, in a random order.
func (w weaver) truths(r table.Roller) []talk {
	var all []talk
	add := func(topic, id string, values table.Values) { all = append(all, talk{topic, w.Room(id), values}) }
	for _, room := range w.rooms {
		if room.Stock == adventure.Plotted { // which has its own talk
			continue
		}
		switch {
		case room.Dangerous:
			add("danger", room.ID, table.Values{"monsters": creature.Feared(r, room.Encounter)})
		case hasMonsters(room):
			add("monster", room.ID, table.Values{"monsters": creature.Feared(r, room.Encounter)})
		case menace.HasOddity(room):
			add("oddity", room.ID, nil)
		case room.Trap != nil:
			add("trap", room.ID, nil)
		default:
			add("empty", room.ID, nil)
		}
		if room.Hoard != nil && room.Hoard.Value > 0 {
			add("treasure", room.ID, nil)
		}
		if room.Hoard != nil && len(room.Hoard.Items) > 0 {
			add("magic", room.ID, table.Values{"item": room.Hoard.Items[0].Name})
		}
	}
	for _, link := range w.Links {
		if link.Kind == adventure.Secret && w.Room(link.From).Stock != adventure.Junction {
			add("secret", link.From, nil)
		} else if link.Kind.Descends() && link.From != adventure.Outside {
			add("descent", link.From, nil)
		}
	}
	for _, key := range w.module.Keys {
		add("key", key.At, nil)
	}
	for _, person := range w.module.People {
		if w.Room(person.At) == nil || person.Plot != "" {
			continue
		}
		if person.Faction == "" {
			add("person", person.At, table.Values{"person": person.Name})
		} else if hasMonsters(w.Room(person.At)) {
			add("faction", person.At, table.Values{"faction": person.Faction, "leader": person.Name, "monsters": creature.Plural(r, occupant(w.Room(person.At)))})
		}
	}
	return dice.Shuffled(r.Stream, slices.DeleteFunc(all, func(t talk) bool { return t.room == nil })) // another dungeon's
}

// lies returns all that is false of each room, in a random order.
func (w weaver) lies(r table.Roller) []talk {
	var all []talk
	caches := cachedPlaces(w.module)
	for _, room := range w.rooms {
		if room.Stock == adventure.Plotted {
			continue
		}
		cached := caches[room.ID]
		if room.Hoard == nil && room.Carried == nil && !cached {
			all = append(all, talk{"false-treasure", room, nil})
		}
		if hasMonsters(room) {
			all = append(all, talk{"false-safe", room, nil})
		} else {
			all = append(all, talk{"false-monster", room, nil})
		}
		if room.Trap == nil {
			all = append(all, talk{"false-trap", room, nil})
		}
		secret := slices.ContainsFunc(w.Ways(room.ID), func(link *adventure.Link) bool { return link.Kind == adventure.Secret })
		if isEmpty(room) && !cached && !secret {
			all = append(all, talk{"false-secret", room, nil})
		}
	}
	return dice.Shuffled(r.Stream, all)
}

// varied returns up to n, taking one of each topic before a second of any, and rooms not yet spoken of first.
func varied(all []talk, n int, spoken map[*adventure.Room]bool) []talk {
	var chosen []talk
	told := map[string]int{}
	staleness := func(t talk) int {
		if spoken[t.room] {
			return told[t.topic] + n
		}
		return told[t.topic]
	}
	for len(chosen) < n && len(all) > 0 {
		best, least := 0, staleness(all[0])
		for i := 1; i < min(len(all), 500) && least > 0; i++ {
			if stale := staleness(all[i]); stale < least {
				best, least = i, stale
			}
		}
		t := all[best]
		chosen, spoken[t.room], told[t.topic] = append(chosen, t), true, told[t.topic]+1
		all[best], all = all[0], all[1:]
	}
	return chosen
}

// spreadRumours tells of each kind of dangerous monster on each level, of each set piece and of at least four other
// truths, and makes a third of the whole false.
func (w weaver) spreadRumours(r table.Roller) {
	var dangers, others []talk
	spoken := map[*adventure.Room]bool{}
	for _, t := range w.truths(r) {
		told := func(d talk) bool { return d.topic == t.topic && w.sameDanger(d.room, t.room) }
		newsworthy := t.room.Stock == adventure.Placed && !t.room.Dangerous && !spoken[t.room] && t.topic != "empty"
		if t.topic == "danger" && !slices.ContainsFunc(dangers, told) || newsworthy {
			dangers, spoken[t.room] = append(dangers, t), true
		} else if t.topic != "danger" {
			others = append(others, t)
		}
	}
	total := max((len(dangers)+4)*3/2, 12)
	forPlot := 0
	if w.Plot != nil { // a third will be the plot's
		total = max((len(dangers)+1)*3, 12)
		forPlot = total / 3
	}
	truths := slices.Concat(dangers, varied(others, total-total/3-forPlot-len(dangers), spoken))
	lies := varied(w.lies(r), min(total/3, (len(truths)+forPlot)/2), spoken)
	var rumours []adventure.Rumour
	for i, t := range slices.Concat(truths, lies) {
		rumours = append(rumours, w.rumour(r, t, i < len(truths)))
	}
	w.module.Rumours = append(w.module.Rumours, dice.Shuffled(r.Stream, rumours)...)
}

func (w weaver) sameDanger(a, b *adventure.Room) bool {
	return threat(a) == threat(b) && w.Level(a.ID) == w.Level(b.ID)
}

func (w weaver) rumour(r table.Roller, t talk, isTrue bool) adventure.Rumour {
	if t.topic == "false-monster" {
		t.values = table.Values{"monsters": creature.Plural(r, creature.ByDepth(r.Fork(), w.Level(t.room.ID).Depth).ID)}
	}
	text, name := sayRumour(w.speakingOf(r, t.room), w.dealer, w.module, "rumour-"+t.topic, w.particulars(r, t), inRoom(t.room), isTrue)
	return adventure.Rumour{Text: text, About: t.room.ID, True: isTrue, Topic: t.topic, Thing: name}
}

// setHooks gives three reasons to go: one from the dungeon's history, and two from what is there now, unless
// it has a plot to give those.
func (w weaver) setHooks(r table.Roller, founder string) {
	bottom := routes.Keyed(w.Levels[len(w.Levels)-1])
	goal := preferably(r, bottom[len(bottom)/2:], func(room *adventure.Room) bool { return !w.IsHidden(room.ID) && room.Stock != adventure.Plotted })
	w.module.Hooks = append(w.module.Hooks, w.hookFrom(r, w.Origin+"-hook", talk{room: goal, values: table.Values{"founder": founder}}))
	if w.Plot != nil {
		return
	}
	for _, t := range varied(w.errands(r), 2, map[*adventure.Room]bool{goal: true}) {
		w.module.Hooks = append(w.module.Hooks, w.hook(r, t))
	}
}

// errands are the truths that could be a reason to go.
func (w weaver) errands(r table.Roller) []talk {
	return slices.DeleteFunc(w.truths(r), func(t talk) bool { return !r.Has("hook-" + t.topic) })
}

func (w weaver) hook(r table.Roller, t talk) adventure.Hook {
	return w.hookFrom(r, "hook-"+t.topic, t)
}

func (w weaver) hookFrom(r table.Roller, rows string, t talk) adventure.Hook {
	text, name := say(w.speakingOf(r, t.room), w.dealer, w.module, rows, w.particulars(r, t), inRoom(t.room))
	return adventure.Hook{Text: text, About: t.room.ID, Topic: t.topic, Thing: name}
}

// particulars are the values that speak of a room.
func (w weaver) particulars(r table.Roller, t talk) table.Values {
	values := Whereabouts(r, w.Map, t.room)
	maps.Copy(values, t.values)
	return values
}
