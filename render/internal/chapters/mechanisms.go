package chapters

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
)

// workings are the ends of mechanisms that are in a room.
func (e editor) workings(room *adventure.Room) (looks []adventure.Look) {
	for _, mechanism := range e.module.Mechanisms {
		for _, part := range mechanism.Parts {
			if part.At == room.ID {
				looks = append(looks, adventure.Look{At: part.Name, Text: part.Text})
			}
		}
	}
	return looks
}

// bar follows an exit that a mechanism holds shut.
func (e editor) bar(link *adventure.Link, room *adventure.Room) string {
	switch {
	case link.Bar == nil:
		return ""
	case link.Bar.Before == room.ID:
		return e.Say("exit-barred", "room", roomid.Ref(link.Bar.Control))
	}
	return e.Say("exit-barred-behind", "room", roomid.Ref(link.Bar.Before))
}
