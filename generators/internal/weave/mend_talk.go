package weave

import (
	"maps"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
)

// claims returns all that a rumour or hook may say of the dungeon, be it true or a lie, with its particulars.
func (w weaver) claims(r table.Roller) map[claim]table.Values {
	all := map[claim]table.Values{}
	for _, t := range slices.Concat(w.truths(r), w.lies(r)) {
		all[claim{t.topic, t.room.ID}] = t.values
	}
	return all
}

// mendTalk puts a new truth or lie in the place of each that the change has spoilt, and tells of new dangers. It
// compares what could be said before with what can be now, so text that the referee has reworded is judged the same.
func (w mender) mendTalk(r table.Roller) {
	now, spoken := w.claims(r), map[*adventure.Room]bool{}
	broken := func(topic, about string) bool {
		before, held := w.said[claim{topic, about}]
		after, holds := now[claim{topic, about}]
		if !held { // another release may have chosen its topic
			return w.Room(about) != nil && w.Changed(about) && !holds && r.Has("rumour-"+topic)
		}
		return w.Room(about) != nil && (!holds || !maps.Equal(before, after))
	}
	told := map[claim]bool{}
	for _, rumour := range w.module.Rumours {
		if !broken(rumour.Topic, rumour.About) {
			spoken[w.Room(rumour.About)], told[claim{rumour.Topic, rumour.About}] = true, true
		}
	}
	// fresh prefers what is new since the change.
	fresh := func(all []talk) (talk, bool) {
		all = slices.DeleteFunc(all, func(t talk) bool { return told[claim{t.topic, t.room.ID}] })
		if news := slices.DeleteFunc(slices.Clone(all), func(t talk) bool { return !w.Changed(t.room.ID) || spoken[t.room] }); len(news) > 0 {
			all = news
		}
		for _, t := range varied(all, 1, spoken) {
			told[claim{t.topic, t.room.ID}] = true
			return t, true
		}
		return talk{}, false
	}
	var rumours []adventure.Rumour
	for _, rumour := range w.module.Rumours {
		stock := w.lies
		if rumour.True {
			stock = w.truths
		}
		if !broken(rumour.Topic, rumour.About) {
			rumours = append(rumours, rumour)
		} else if t, found := fresh(stock(r)); found {
			rumours = append(rumours, w.rumour(r, t, rumour.True))
		}
	}
	for _, t := range w.truths(r) {
		if t.topic == "danger" && !slices.ContainsFunc(rumours, func(told adventure.Rumour) bool {
			return told.Topic == t.topic && w.Room(told.About) != nil && w.sameDanger(w.Room(told.About), t.room)
		}) && slices.ContainsFunc(w.changed, func(room *adventure.Room) bool { return w.Level(room.ID) == w.Level(t.room.ID) }) {
			rumours = append(rumours, w.rumour(r, t, true))
		}
	}
	var hooks []adventure.Hook
	for _, hook := range w.module.Hooks {
		if !broken(hook.Topic, hook.About) {
			hooks = append(hooks, hook)
		} else if errand := varied(w.errands(r), 1, spoken); len(errand) > 0 {
			hooks = append(hooks, w.hook(r, errand[0]))
		}
	}
	w.module.Rumours, w.module.Hooks = rumours, hooks
}
