package chapters

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/earshot"
)

// mostHelpers keeps the entry short, and the fight one that a party can leave.
const mostHelpers = 2

// withNoise adds, to the line that says who is in a room, who comes if they are fought.
func (e editor) withNoise(paras []book.Para, room *adventure.Room) []book.Para {
	if len(room.Monsters) > 0 && !e.IsSite() { // whose defence says who comes
		paras[0].Spans = slices.Concat(paras[0].Spans, e.Spans(" "+e.noise(room), book.Plain))
	}
	return paras
}

func (e editor) noise(room *adventure.Room) string {
	helpers := earshot.Help(e.Map, e.module.Factions, room)
	if len(helpers) == 0 {
		return e.Say("noise-nobody")
	}
	var arrivals []string
	for _, helper := range helpers[:min(len(helpers), mostHelpers)] {
		arrivals = append(arrivals, e.Say("noise-helper", "room", roomid.Ref(helper.From), "count", e.Number(helper.Rounds)))
	}
	return e.Say("noise", "list", e.List(arrivals))
}
