package adventure

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"
)

// plot checks that all that a dungeon's plot points at is there.
func (v *validator) plot(d *Dungeon) {
	where := "the plot of dungeon " + d.ID
	for _, level := range d.Levels {
		if level.Stake != nil {
			v.room(where, cmp.Or(level.Stake.At, missing))
			v.text(where, reflect.ValueOf(level.Stake))
		}
	}
	p := d.Plot
	if p == nil {
		return
	}
	rooms := []string{p.Villain.At, p.Weakness.At, p.Prize.At}
	for _, clue := range p.Clues {
		rooms = append(rooms, clue.At)
	}
	for _, step := range p.Clock {
		rooms = append(rooms, step.At)
		v.place(where, step.Strikes)
	}
	if p.Onward != nil {
		rooms = append(rooms, p.Onward.At)
	}
	for _, id := range rooms {
		v.room(where, cmp.Or(id, missing))
		if !strings.HasPrefix(id, d.ID) {
			v.fail(where, fmt.Errorf("the room %q is in another dungeon", id))
		}
	}
	if p.Ally != nil {
		v.place(where, cmp.Or(p.Ally.At, missing))
	}
	v.text(where, reflect.ValueOf(p))
}
