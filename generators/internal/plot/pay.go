package plot

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/appendix"
	"github.com/delvepress/delvepress/generators/internal/facts"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// pay gives the plot's rooms the dungeon's chief treasures. They make up what a full clear lacks to bring the party to the
// level of the last floor, and the finale's is richer than any that lies unguarded.
func (s telling) pay() {
	r := s.r.At("pay")
	calling, recipe := table.Lookup[string](r, "plot-rules", "paid-as"), s.recipe()
	cost := func(level int) int {
		return recipe.PartySize() * appendix.Experience(r, calling, level) * recipe.Treasure / 100
	}
	top, bottom := s.Levels[0].Depth, s.Levels[len(s.Levels)-1].Depth
	if s.ID == "A" { // as the cover has it
		top, bottom = recipe.PartyLevel(), recipe.PartyLevel()+bottom-top
	}
	earned, unguarded := 0, 0
	for i, level := range s.Levels {
		for _, room := range routes.Keyed(level) {
			earned += worth(room)
			if len(room.Monsters) == 0 && room.Hoard != nil {
				unguarded = max(unguarded, int(room.Hoard.Value/adventure.GP))
			}
		}
		if level.Stake == nil {
			continue
		}
		room, last := s.Room(level.Stake.At), i == len(s.Levels)-1
		// An outpost pays half of what is lacking so far, which leaves the finale the greatest share.
		gp := (cost(min(top+i+1, bottom)) - cost(top) - earned) / 2
		if last {
			least := (cost(min(bottom, highestLevel)+1) - cost(min(bottom, highestLevel))) / table.Lookup[int](r, "plot-rules", "finales-a-level")
			gp = max(cost(bottom)-cost(top)-earned, least, unguarded*11/10)
		}
		r := r.At(room.ID).For(room.ID, level.Depth).In(facts.OfRoom(s.Map, room))
		room.Hoard = hoard.Chief(r, level.Depth, gp, last)
		hoard.Stow(r, s.dealer, room.Hoard, "treasure-plotted")
		earned += int(room.Hoard.Value / adventure.GP)
	}
}

// nextLevel is the experience that the whole party needs to rise a level, at the roller's depth.
func (s telling) nextLevel(r table.Roller) int {
	calling, level := table.Lookup[string](r, "plot-rules", "paid-as"), min(r.Where.Depth, highestLevel)
	return s.recipe().PartySize() * (appendix.Experience(r, calling, level+1) - appendix.Experience(r, calling, level))
}

// worth is the experience that a room gives: its monsters', and a point for each gold piece.
func worth(room *adventure.Room) (xp int) {
	for _, group := range room.Monsters {
		xp += group.Count * group.Stats.XP
	}
	for _, h := range []*adventure.Hoard{room.Hoard, room.Carried} {
		if h != nil {
			xp += int(h.Value / adventure.GP)
		}
	}
	return xp
}
