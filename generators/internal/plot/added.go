package plot

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/table"
)

// SpreadLast is Spread for a dungeon that has been added to a finished module, whose plot this teller has told. The last
// plot that is still running, and leads nowhere yet, is given a way on to it.
func (t Teller) SpreadLast() {
	all := t.plotted()
	if len(all) == 0 || all[len(all)-1].index != len(t.module.Dungeons)-1 {
		return
	}
	s := all[len(all)-1]
	r := s.r.At("region")
	s.strike(r.At("clock"))
	offers := slices.Concat(s.findPatron(r.At("patron")), s.findAlly(r.At("ally")))
	t.module.Hooks = append(t.module.Hooks, offers...)
	values := table.Values{"site": s.byname(r), "way": weave.Bearing(r, t.module.Region, s.Hex)}
	rumour := adventure.Rumour{Text: s.say(r, "region-rumour", values), About: s.Hex, True: true, Topic: adventure.PlotTopic}
	t.module.Rumours = append(t.module.Rumours, rumour)
	for _, before := range slices.Backward(all[:len(all)-1]) {
		if before.plot.Onward == nil {
			before.leadOn(r.At("onward"), s)
			return
		}
	}
}
