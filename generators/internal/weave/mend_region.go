package weave

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/table"
)

// mend replaces all that speaks of a changed hex, whose site is another altogether, and any lie that a new cache has
// made true.
func (w regionWeaver) mend(r table.Roller, v Revision) {
	m := w.module
	// The first person of a settled place is its ruler. The rest of those at home are its townsfolk.
	first := map[string]int{}
	for i, person := range slices.Backward(m.People) {
		if person.Plot == "" {
			first[person.At] = i
		}
	}
	var gone []int
	for _, p := range w.places {
		i, peopled := first[p.String()]
		switch changed := v.Changed(p.String()); {
		case changed && p.Kind.IsSettled() && peopled:
			m.People[i] = w.ruler(r.Fork(), p)
		case changed && p.Kind.IsSettled():
			m.People = append(m.People, w.ruler(r.Fork(), p))
		case changed && peopled:
			gone = append(gone, i)
		case peopled:
			w.rulers[p.Hex] = m.People[i].Name
		}
		if v.Changed(p.String()) {
			w.buryMaps(r.Fork(), p)
		}
	}
	gone = append(gone, w.mendTownsfolk(r, v, first)...)
	slices.Sort(gone)
	for _, i := range slices.Backward(gone) {
		m.People = slices.Delete(m.People, i, i+1)
	}
	if v.Changed(m.Region.Home) {
		w.nameRetainers(r)
	}
	w.mendTroubles(r.At("troubles"), v)
	w.mendTalk(r.At("talk"), v)
}

func mentions(text string, v Revision) bool {
	_, id, rest, found := roomid.Cut(text)
	return found && (v.Changed(id) || mentions(rest, v))
}

func (w regionWeaver) placeAt(id string) (place, bool) {
	if i := slices.IndexFunc(w.places, func(p place) bool { return p.String() == id }); i >= 0 {
		return w.places[i], true
	}
	return place{}, false
}

func (w regionWeaver) mendTroubles(r table.Roller, v Revision) {
	all := w.module.Troubles
	w.module.Troubles = nil
	for _, trouble := range all {
		if !v.Changed(trouble.At) && !v.Changed(trouble.About) {
			w.module.Troubles = append(w.module.Troubles, trouble)
		} else if p, found := w.placeAt(trouble.At); found {
			w.stirTrouble(r, p)
		}
	}
}

func (w regionWeaver) mendTalk(r table.Roller, v Revision) {
	m := w.module
	broken := func(topic, about string) bool {
		_, changed := v.Hexes[about]
		return topic != "" && topic != adventure.PlotTopic && topic != adventure.ArtifactTopic && changed
	}
	// A script may have taken a site away, so that there is nothing to speak of.
	silenced := func(topic, about string) bool {
		_, found := w.placeAt(about)
		return broken(topic, about) && !found
	}
	m.Rumours = slices.DeleteFunc(m.Rumours, func(rumour adventure.Rumour) bool { return silenced(rumour.Topic, rumour.About) })
	m.Hooks = slices.DeleteFunc(m.Hooks, func(hook adventure.Hook) bool { return silenced(hook.Topic, hook.About) })
	for i, rumour := range m.Rumours {
		if p, found := w.placeAt(rumour.About); found && (broken(rumour.Topic, rumour.About) || rumour.Topic == "false-treasure" && isCached(m, rumour.About)) {
			m.Rumours[i] = w.rumour(r, p, rumour.True)
		}
	}
	for i, hook := range m.Hooks {
		if p, found := w.placeAt(hook.About); found && broken(hook.Topic, hook.About) {
			m.Hooks[i] = w.hook(r, p)
		}
	}
}
