package chapters

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/menace"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// room keys a room: what is read aloud, who is there, what a closer look finds, what they have, the ways out.
func (e editor) room(room *adventure.Room) book.Entry {
	e.Told = map[string]bool{}
	id, _ := roomid.Parse(room.ID)
	paras := []book.Para{{Kind: book.Heading, Marker: strconv.Itoa(id.Number), Spans: []book.Span{{Text: room.Name}}, Aside: e.size(room)}}
	sight, untold := e.firstSight(room)
	detail, answer := e.detail(room)
	havoc, hazards := upheavals(room)
	if aloud := book.Sentences(sight, room.Description, detail, havoc); aloud != "" {
		paras = append(paras, e.Body(aloud))
	}
	paras = append(paras, e.toldPlayers(room.Players, room.Description)...)
	if room.Note != "" {
		note := e.Labelled(e.Say("own-note"), "")
		paras = append(paras, book.Bulleted(book.Para{Spans: append(note.Spans, book.Span{Text: " " + room.Note})}))
	}
	paras = append(paras, e.whoIsIn(room, untold)...)
	for _, look := range slices.Concat(hazards, room.Looks, answer, e.workings(room), room.Aftermath, e.clues(room), e.warnings(room)) {
		paras = append(paras, book.Bulleted(e.Labelled(look.At, look.Text)))
	}
	paras = append(paras, e.plotFinds(room)...)
	paras = append(paras, e.thingsAt(room.ID)...)
	paras = append(paras, e.gatesAt(room.ID)...)
	if room.Trap != nil {
		paras = append(paras, book.Marked(trapMark(room), e.trap(room)))
	}
	if !room.Hoard.IsEmpty() {
		paras = append(paras, e.Treasure("treasure", room.Hoard)...)
	}
	paras = append(paras, e.cached(room.ID)...)
	paras = append(paras, e.Labelled(e.Say("exits"), e.exits(room)))
	return book.Entry{Anchor: room.ID, Room: true, Title: strconv.Itoa(id.Number) + " " + room.Name, Paras: paras}
}

// whoIsIn keys the monsters and people in a room, with their figures and their part in the plot.
func (e editor) whoIsIn(room *adventure.Room, activity string) []book.Para {
	whose := e.belonging(room.ID)
	if room.Lair && len(room.Monsters) > 0 {
		whose += e.Count("in-lair", room.Monsters[0].Count)
	}
	met := e.inRoom(room)
	met.Activity = activity
	paras := e.withNoise(e.Encounter(met, whose), room)
	paras = append(paras, e.means(room.Encounter)...)
	paras = append(paras, e.persons(room.ID)...)
	return slices.Concat(paras, e.plotPersons(room.ID), e.plotPart(room))
}

// trapMark warns of a trap. An oddity is one more thing to look into.
func trapMark(room *adventure.Room) book.Mark {
	if menace.HasOddity(room) {
		return book.ClueMark
	}
	return book.TrapMark
}

// trap leaves out the parts that one in the referee's own words lacks.
func (e editor) trap(room *adventure.Room) book.Para {
	t, label, unnamed := room.Trap, "trap", "legend-trap"
	if menace.HasOddity(room) {
		label, unnamed = "special", "legend-trap-special"
	}
	if t.Name == "" {
		return e.Labelled(e.Say(unnamed), book.Sentences(t.Clue, t.Trigger, t.Effect))
	}
	p := e.Led(e.Say(label, "name", t.Name), t.Clue)
	for _, part := range [][2]string{{"trigger", t.Trigger}, {"effect", t.Effect}} {
		if part[1] != "" {
			p.Spans = slices.Concat(p.Spans, e.Spans(" "+e.Say(part[0]), book.Italic), e.Spans(" "+part[1], book.Plain))
		}
	}
	return p
}

func (e editor) persons(at string) (paras []book.Para) {
	for _, person := range e.people[at] {
		paras = append(paras, e.Led(person.Name, e.Say("comma")+person.Text))
	}
	return paras
}

func (e editor) cached(at string) (paras []book.Para) {
	for _, cache := range e.caches[at] {
		label := "treasure"
		if cache.MapTaken {
			label, cache.Hoard.Found = "cache", book.Sentences(cache.Hoard.Found, e.Say("cache-map-taken"))
		} else if cache.Map != "" {
			label, cache.Hoard.Found = "cache", book.Sentences(cache.Hoard.Found, e.Say("cache-map", "room", roomid.Ref(cache.Map)))
		}
		paras = append(paras, e.Treasure(label, &cache.Hoard)...)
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
		case link.To == "" && link.Kind == adventure.Open && link.Text != "":
			looks = append(looks, adventure.Look{At: e.Say("dead-end", "side", e.Say("side-"+side.String())), Text: link.Text})
		case link.Kind == adventure.Chute && link.Text != "" && link.From == room.ID:
			looks = append(looks, adventure.Look{At: e.Say("chute-to", "to", e.place(link.To, room.ID)), Text: link.Text})
		case link.Kind == adventure.Secret && link.Text != "" && !e.isToldBeyond(link, room):
			door := e.Say("secret-door", "side", e.Say("side-"+side.String()), "to", e.place(routes.Beyond(link, room.ID), room.ID))
			looks = append(looks, adventure.Look{At: door, Text: link.Text})
		}
	}
	for _, key := range e.keys[room.ID] {
		text := e.Say("key-opens", "key", labels.Capital(key.Name), "where", key.Where, "room", e.place(key.To, key.From), "from", e.place(key.From, key.To))
		looks = append(looks, adventure.Look{At: e.Say("key"), Text: text})
	}
	return looks
}

// isToldBeyond is true of a secret door that the room on its other side has described already.
func (e editor) isToldBeyond(link *adventure.Link, room *adventure.Room) bool {
	other := e.Room(routes.Beyond(link, room.ID))
	if link.Kind != adventure.Secret || link.Text == "" || other == nil || other.Stock == adventure.Junction {
		return false
	}
	here, _ := roomid.Parse(room.ID)
	there, _ := roomid.Parse(other.ID)
	return there.Level == here.Level && there.Number < here.Number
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
			monsters := e.Who(source.Monsters[0])
			if company := e.Company(source.Encounter); company != "" {
				monsters += " " + company
			}
			sources[sign.Text] = append(sources[sign.Text], e.Say("warning-of", "monsters", monsters, "room", roomid.Ref(sign.Of)))
		}
	}
	var looks []adventure.Look
	for _, text := range texts {
		if sources[text] != nil {
			text = book.Sentences(text, e.Say("aside", "text", labels.Capital(e.List(sources[text]))))
		}
		looks = append(looks, adventure.Look{At: e.Say("warning"), Text: text})
	}
	return looks
}
