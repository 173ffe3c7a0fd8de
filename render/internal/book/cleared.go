package book

import "github.com/delvepress/delvepress/adventure"

// inState greys the entry of a place that the party has cleared, and says so in its heading.
func (e editor) inState(state adventure.State, entry Entry) Entry {
	if state != adventure.Cleared {
		return entry
	}
	heading, aside := &entry.Paras[0], e.Say("cleared")
	if heading.Aside != "" {
		aside += " " + bullet + " " + heading.Aside
	}
	heading.Aside, entry.Greyed = aside, true
	return entry
}

// nameInState is for a heading that is run in, and so has no margin to say it in.
func (e editor) nameInState(room *adventure.Room) string {
	if room.State != adventure.Cleared {
		return room.Name
	}
	return e.Say("cleared-name", "name", room.Name)
}
