package chapters

import (
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/menace"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters/wording"
)

// roster has a line for each room of a level that holds a monster, a trap, treasure, a clue or a witness, and then their totals.
func (e editor) roster(level adventure.Level) []book.Entry {
	var lines []book.Entry
	var held []holding
	rooms := routes.Keyed(level)
	for _, room := range rooms {
		place := holding{room.ID, room.Encounter, room.Hoard}
		held = append(held, place)
		contents := e.contentsOf(room, place)
		if contents == nil {
			continue
		}
		id, _ := roomid.Parse(room.ID)
		name := book.Span{Text: room.Name, Emphasis: book.Bold, Link: room.ID}
		line := book.Para{Kind: book.Numbered, Marker: strconv.Itoa(id.Number), WidestMarker: strconv.Itoa(len(rooms)), Spans: append([]book.Span{name}, contents...)}
		lines = append(lines, book.EntryOf(line))
	}
	if lines == nil {
		return nil
	}
	return e.Headed("roster", append(lines, book.EntryOf(e.totals(held))))
}

// contentsOf gives each thing in a room its mark.
func (e editor) contentsOf(room *adventure.Room, place holding) (spans []book.Span) {
	add := func(mark book.Mark, text string) {
		joint := e.Say("semicolon")
		if spans == nil {
			joint = e.Say("label", "label", "") + " "
		}
		spans = append(spans, book.Span{Text: joint}, book.Span{Text: text, Mark: mark})
	}
	if len(room.Monsters) > 0 {
		add(book.MonsterMark, e.headCount(room.Encounter))
	}
	switch {
	case room.Trap == nil || menace.HasOddity(room):
	case room.Trap.Name == "":
		add(book.TrapMark, strings.ToLower(e.Say("legend-trap")))
	default:
		add(book.TrapMark, strings.ToLower(room.Trap.Name))
	}
	if worth := e.worthOf(place); worth != "" {
		add(book.TreasureMark, worth)
	}
	if slices.ContainsFunc(append(e.plotFinds(room), e.plotPart(room)...), func(p book.Para) bool { return p.Mark == book.ClueMark }) {
		add(book.ClueMark, e.Say("roster-clue"))
	}
	for _, person := range e.module.People {
		if person.At == room.ID && isWitness(person) {
			add(book.ClueMark, person.Name)
		}
	}
	return spans
}

// headCount names the main body, and the worst of the rest or else the next.
func (e editor) headCount(met adventure.Encounter) string {
	if wording.AreAllCharacters(met) {
		return e.Count("roster-party", wording.Heads(met.Monsters))
	}
	groups := wording.Merged(met.Monsters)
	names := []string{e.Who(groups[0])}
	switch worst, isHidden := wording.WorseCompany(met); {
	case isHidden:
		names = append(names, e.Who(worst))
	case len(groups) > 1:
		names = append(names, e.Who(groups[1]))
	}
	if len(groups) > len(names) {
		return e.Say("roster-and-more", "list", e.List(names))
	}
	return e.List(names)
}

func (e editor) worthOf(place holding) string {
	t := e.tallyOf([]holding{place})
	var parts []string
	if t.value > 0 {
		parts = append(parts, e.Money(t.value))
	}
	if t.items > 0 {
		parts = append(parts, e.Say("roster-magic"))
	}
	if t.maps > 0 {
		parts = append(parts, e.Say("roster-map"))
	}
	return e.List(parts)
}
