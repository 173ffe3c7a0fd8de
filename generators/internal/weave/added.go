package weave

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// Level is Dungeon for the plan of a level that has been dug later. It has a few rumours, and no hook but its stake's.
func Level(root table.Roller, dealer *table.Dealer, module *adventure.Module, m *routes.Map) {
	r := root.At("weave")
	w := newWeaver(dealer, module, m)
	w.populate(root, r)
	w.spreadNews(r.At("rumours"))
}

// spreadNews tells of each kind of dangerous monster, with two other truths and two lies.
func (w weaver) spreadNews(r table.Roller) {
	var dangers, others []talk
	spoken := map[*adventure.Room]bool{}
	for _, t := range w.truths(r) {
		if t.topic != "danger" {
			others = append(others, t)
		} else if !slices.ContainsFunc(dangers, func(told talk) bool { return w.sameDanger(told.room, t.room) }) {
			dangers, spoken[t.room] = append(dangers, t), true
		}
	}
	for _, t := range slices.Concat(dangers, varied(others, 2, spoken)) {
		w.mingle(r, w.rumour(r, t, true))
	}
	for _, t := range varied(w.lies(r), 2, spoken) {
		w.mingle(r, w.rumour(r, t, false))
	}
}

// mingle puts a rumour among those of the plan's rooms, so that its number tells nothing and no older one's changes.
func (w weaver) mingle(r table.Roller, rumour adventure.Rumour) {
	all := w.module.Rumours
	first := slices.IndexFunc(all, func(told adventure.Rumour) bool { return w.Room(told.About) != nil })
	if first < 0 {
		first = len(all)
	}
	w.module.Rumours = slices.Insert(all, r.Between(first, len(all)), rumour)
}

// ArmLevel is Arm for a dungeon's last level alone.
func ArmLevel(r table.Roller, m *adventure.Module, d *adventure.Dungeon) {
	arm(r, m, func(plan *routes.Map, met meeting) bool { return plan.ID == d.ID && met.level == len(d.Levels)-1 })
}

// Announce has the region talk of a dungeon that has been added to it. One with a plot gets its hook from its patron.
func Announce(r table.Roller, dealer *table.Dealer, module *adventure.Module, d *adventure.Dungeon) {
	w := newRegionWeaver(dealer, module)
	p, _ := w.placeAt(d.Hex)
	module.Rumours = append(module.Rumours, w.rumour(r, p, true))
	if d.Plot == nil {
		module.Hooks = append(module.Hooks, w.hook(r, p))
	}
}
