package book

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/menace"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// room keys a room: what is read aloud, who is there, what a closer look finds, what they have, the ways out.
func (e editor) room(room *adventure.Room) Entry {
	if e.told == nil {
		e.told = map[string]bool{}
	}
	id, _ := roomid.Parse(room.ID)
	paras := []Para{{Kind: Heading, Marker: strconv.Itoa(id.Number), Spans: []Span{{Text: room.Name}}, Aside: e.size(room)}}
	sight, untold := e.firstSight(room)
	detail, answer := e.detail(room)
	havoc, hazards := upheavals(room)
	if aloud := sentences(sight, room.Description, detail, havoc); aloud != "" {
		paras = append(paras, e.body(aloud))
	}
	paras = append(paras, e.toldPlayers(room.Players, room.Description)...)
	if room.Note != "" {
		note := e.labelled(e.Say("own-note"), "")
		paras = append(paras, listed(Para{Spans: append(note.Spans, Span{Text: " " + room.Note})}))
	}
	paras = append(paras, e.whoIsIn(room, untold)...)
	for _, look := range slices.Concat(hazards, room.Looks, answer, e.workings(room), room.Aftermath, e.clues(room)) {
		paras = append(paras, listed(e.labelled(look.At, look.Text)))
	}
	paras = append(paras, e.plotAhead(room)...)
	paras = append(paras, e.thingsAt(room.ID)...)
	if room.Trap != nil {
		paras = append(paras, e.trap(room))
	}
	if !room.Hoard.IsEmpty() {
		paras = append(paras, e.treasure("treasure", room.Hoard)...)
	}
	paras = append(paras, e.cached(room.ID)...)
	paras = append(paras, e.labelled(e.Say("exits"), e.exits(room)))
	return Entry{Anchor: room.ID, Room: true, Title: strconv.Itoa(id.Number) + " " + room.Name, Paras: paras}
}

// whoIsIn keys the monsters and people in a room, with their figures and their part in the plot.
func (e editor) whoIsIn(room *adventure.Room, activity string) []Para {
	whose := e.belonging(room.ID)
	if room.Lair && len(room.Monsters) > 0 {
		whose += e.Count("in-lair", room.Monsters[0].Count)
	}
	met := e.inRoom(room)
	met.Activity = activity
	paras := e.withNoise(e.encounter(met, whose), room)
	if !e.terse { // their figures say what hurts them
		paras = append(paras, e.means(room.Encounter)...)
	}
	paras = append(paras, e.persons(room.ID)...)
	return append(paras, e.plotAfter(room)...)
}

// trap leaves out the parts that one in the referee's own words lacks.
func (e editor) trap(room *adventure.Room) Para {
	t, label, unnamed := room.Trap, "trap", "legend-trap"
	if menace.HasOddity(room) {
		label, unnamed = "special", "legend-trap-special"
	}
	if t.Name == "" {
		return e.labelled(e.Say(unnamed), sentences(t.Clue, t.Trigger, t.Effect))
	}
	p := e.led(e.Say(label, "name", t.Name), t.Clue)
	for _, part := range [][2]string{{"trigger", t.Trigger}, {"effect", t.Effect}} {
		if part[1] != "" {
			p.Spans = slices.Concat(p.Spans, e.spans(" "+e.Say(part[0]), Italic), e.spans(" "+part[1], Plain))
		}
	}
	return p
}

func (e editor) persons(at string) (paras []Para) {
	for _, person := range e.people[at] {
		paras = append(paras, e.led(person.Name, e.Say("comma")+person.Text))
	}
	return paras
}

func (e editor) cached(at string) (paras []Para) {
	for _, cache := range e.caches[at] {
		label := "treasure"
		if cache.MapTaken {
			label, cache.Hoard.Found = "cache", sentences(cache.Hoard.Found, e.Say("cache-map-taken"))
		} else if cache.Map != "" {
			label, cache.Hoard.Found = "cache", sentences(cache.Hoard.Found, e.Say("cache-map", "room", roomid.Ref(cache.Map)))
		}
		paras = append(paras, e.treasure(label, &cache.Hoard)...)
	}
	return paras
}

func (e editor) size(room *adventure.Room) string {
	box, label := grid.Around(room.Cells...), "size"
	if room.Shape == adventure.Round || room.Shape == adventure.Octagon || room.Shape == adventure.Cave {
		label = "size-" + string(room.Shape)
	}
	return e.Say(label, "width", e.Squares(box.Width()), "height", e.Squares(box.Height()))
}

// allegiance follows a room's monsters: " of the Red Ladle".
func (e editor) allegiance(room string) string {
	if faction := e.factions[room]; faction != "" {
		return e.Say("of-faction", "faction", faction)
	}
	return ""
}

// clues are what the weave left in a room, and what its doors need said of them.
func (e editor) clues(room *adventure.Room) []adventure.Look {
	var looks []adventure.Look
	for _, link := range e.ways(room) {
		_, side := routes.End(link, room.ID)
		switch {
		case link.From == adventure.Outside && link.Text != "":
			looks = append(looks, adventure.Look{At: e.Say("entrance"), Text: link.Text})
		case link.Kind == adventure.Chute && link.Text != "" && link.From == room.ID:
			looks = append(looks, adventure.Look{At: e.Say("chute-to", "to", e.place(link.To, room.ID)), Text: link.Text})
		case link.Kind == adventure.Secret && link.Text != "":
			door := e.Say("secret-door", "side", e.Say("side-"+side.String()), "to", e.place(routes.Beyond(link, room.ID), room.ID))
			looks = append(looks, adventure.Look{At: door, Text: link.Text})
		}
	}
	for _, key := range e.keys[room.ID] {
		text := e.Say("key-opens", "key", labels.Capital(key.Name), "where", key.Where, "room", e.place(key.To, key.From), "from", e.place(key.From, key.To))
		looks = append(looks, adventure.Look{At: e.Say("key"), Text: text})
	}
	if e.terse { // the next room is on the same page
		return looks
	}
	return append(looks, e.warnings(room)...)
}

// warnings gives each sign once, with all that it warns of.
func (e editor) warnings(room *adventure.Room) []adventure.Look {
	var texts []string
	sources := map[string][]string{}
	for _, sign := range e.signs[room.ID] {
		if !slices.Contains(texts, sign.Text) {
			texts = append(texts, sign.Text)
		}
		if source := e.Room(sign.Of); source != nil && len(source.Monsters) > 0 {
			monsters := e.who(source.Monsters[0])
			if company := e.company(source.Encounter); company != "" {
				monsters += " " + company
			}
			sources[sign.Text] = append(sources[sign.Text], e.Say("warning-of", "monsters", monsters, "room", roomid.Ref(sign.Of)))
		}
	}
	var looks []adventure.Look
	for _, text := range texts {
		if sources[text] != nil {
			text = sentences(text, e.Say("aside", "text", labels.Capital(e.list(sources[text]))))
		}
		looks = append(looks, adventure.Look{At: e.Say("warning"), Text: text})
	}
	return looks
}
