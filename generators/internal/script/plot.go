package script

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
)

// Plot calls the scripts for a plot that has been written, before its rooms are filled.
func (s Runner) Plot(r table.Roller, p *adventure.Plot) {
	if !s.idle() {
		call(r, s.scripts.Plot, p)
	}
}

// keepPlotted gives a room of the plot back what its texts depend on, if a script has taken that away: the villain, or
// else someone to hold it.
func keepPlotted(room *adventure.Room, held adventure.Encounter) {
	room.Stock = adventure.Plotted
	if len(held.Monsters) == 0 {
		return
	}
	chief := held.Monsters[0]
	switch {
	case len(room.Monsters) == 0:
		room.Encounter = held
	case chief.Called != "" && !slices.ContainsFunc(room.Monsters, func(g adventure.Group) bool { return g.Called == chief.Called && g.ID == chief.ID }):
		others := slices.DeleteFunc(room.Monsters, func(g adventure.Group) bool { return g.Called == chief.Called })
		room.Monsters, room.Activity = append([]adventure.Group{chief}, others...), held.Activity
	}
	room.Dangerous = false
}
