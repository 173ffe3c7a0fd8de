package plot

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/table"
)

// spoken returns how townsfolk speak of a room.
func (s telling) spoken(r table.Roller, id string) table.Values {
	return weave.Whereabouts(r, s.Map, s.Room(id))
}

// setHooks gives the first two of the dungeon's three, which lead to its first clues.
func (s telling) setHooks(r table.Roller) {
	var hooks []adventure.Hook
	clues := s.plot.Clues[:min(len(s.plot.Clues), 2)]
	var rows []string
	for range clues {
		rows = append(rows, table.Next[string](s.dealer, r, s.part("hook")))
	}
	if len(rows) == 2 && strings.Contains(rows[1], "witness}") { // only the first clue says where the witness is
		slices.Reverse(rows)
	}
	for n, clue := range clues {
		hooks = append(hooks, s.hookOf(r, rows[n], clue.At))
	}
	first := slices.IndexFunc(s.module.Hooks, func(h adventure.Hook) bool { return s.Room(h.About) != nil })
	if first < 0 {
		first = len(s.module.Hooks)
	}
	s.module.Hooks = slices.Insert(s.module.Hooks, first, hooks...)
}

func (s telling) hook(r table.Roller, about string) adventure.Hook {
	return s.hookOf(r, table.Next[string](s.dealer, r, s.part("hook")), about)
}

func (s telling) hookOf(r table.Roller, row, about string) adventure.Hook {
	hook := adventure.Hook{Text: s.fill(r, row, s.spoken(r, about)), About: about, Topic: adventure.PlotTopic}
	for _, name := range []string{s.plot.Prize.Name, s.plot.Witness} {
		if strings.Contains(hook.Text, r.Bare(name)) {
			hook.Thing = name
		}
	}
	return hook
}

// spreadRumours makes a third of the dungeon's lead to its clues.
func (s telling) spreadRumours(r table.Roller) {
	if len(s.plot.Clues) == 0 {
		return
	}
	s.mingle(r, func(id string) bool { return s.Room(id) != nil }, func(n int) adventure.Rumour {
		return s.rumour(r, s.plot.Clues[n%len(s.plot.Clues)].At, n)
	})
}

func (s telling) rumour(r table.Roller, about string, n int) adventure.Rumour {
	return adventure.Rumour{Text: s.sayAfresh(r, "rumour", n, s.spoken(r, about)), About: about, True: true, Topic: adventure.PlotTopic}
}

// mingle adds half as many again to the rumours about some places, scattered among them so that a number tells nothing.
func (t Teller) mingle(r table.Roller, concerns func(id string) bool, rumour func(n int) adventure.Rumour) {
	all := t.module.Rumours
	first, count := len(all), 0
	for i, old := range slices.Backward(all) {
		if concerns(old.About) {
			first, count = i, count+1
		}
	}
	for n := range max((count+1)/2, 1) {
		all = slices.Insert(all, first+r.Below(count+n+1), rumour(n))
	}
	t.module.Rumours = all
}

// leadsHere reports whether a hook or a rumour is one of this plot's.
func (s telling) leadsHere(topic, about string) bool {
	return topic == adventure.PlotTopic && (s.Room(about) != nil || about == s.Hex || s.plot.Ally != nil && about == s.plot.Ally.At)
}
