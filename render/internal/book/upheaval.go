package book

import "github.com/delvepress/delvepress/adventure"

// upheavals returns what is read aloud of those that have struck a room, and their rules.
func upheavals(room *adventure.Room) (aloud string, rules []adventure.Look) {
	for _, u := range room.Upheavals {
		aloud = sentences(aloud, u.Sight)
		rules = append(rules, u.Looks...)
	}
	return aloud, rules
}
