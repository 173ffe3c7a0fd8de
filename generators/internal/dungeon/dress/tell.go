package dress

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
)

// Tell adds a sentence from a table to a room's description, and its answer to the room's looks.
func Tell(r table.Roller, dealer *table.Dealer, room *adventure.Room, name string) {
	card, found := table.Deal[string](dealer, r.Facts, name, nil)
	if found {
		describe(r, room, card)
	}
}

// OwnDetail rolls room-detail for a room if the referee has written any of it. Our own rows wait for Adorn.
func OwnDetail(r table.Roller, dealer *table.Dealer, room *adventure.Room) {
	if !slices.ContainsFunc(r.Table("room-detail").Rows, func(row *table.Row) bool { return row.Own }) {
		return
	}
	card, found := table.Deal[string](dealer, r.Facts, "room-detail", nil)
	if found && card.Own {
		describe(r, room, card)
	}
}

func describe(r table.Roller, room *adventure.Room, card table.Card[string]) {
	room.Description = strings.TrimSpace(room.Description + " " + r.Fill(card.Row, nil))
	if card.Closer.Text != "" {
		room.Looks = append(room.Looks, closer(r, card))
	}
}

func closer(r table.Roller, card table.Card[string]) adventure.Look {
	return adventure.Look{At: card.Closer.At, Text: r.Fill(card.Closer.Text, nil)}
}

// fabric says what holds all over a level unless a room says otherwise.
func fabric(r table.Roller, dealer *table.Dealer, level *adventure.Level) *adventure.Fabric {
	r = r.In(table.Knowing(byStyle(level, "built", "natural")))
	text := func(part string) string { return dealer.Text(r, "level-"+part, nil) }
	return &adventure.Fabric{Light: text("light"), Ceilings: text("ceilings"), Doors: text("doors"), Corridors: text("corridors")}
}

// chute is a row of "chutes".
type chute struct{ Look, Trigger, Fall string }

func describeChute(r table.Roller, dealer *table.Dealer, top *adventure.Level) string {
	c := table.Next[chute](dealer, r.In(table.Knowing(byStyle(top, "built", "natural"))), "chutes")
	return r.Fill(c.Look+" "+c.Trigger+" "+c.Fall, nil)
}
