package chapters

import (
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// world tells of the planet, time or dimension that the region lies in, if it is not ours.
func (e editor) world() []book.Entry {
	w := e.module.Region.World
	if w == nil {
		return nil
	}
	heading := e.ListedSection("world-laws")
	entries := []book.Entry{heading, book.EntryOf(e.Labelled(labels.Capital(w.Name), w.Arrival))}
	for _, law := range w.Laws {
		name := law.Name
		if e.Has("law-" + law.Kind) {
			name = e.Say("law", "name", law.Name, "list", e.Say("law-"+law.Kind))
		}
		entries = append(entries, book.EntryOf(book.Bulleted(e.Labelled(name, law.Text))))
	}
	entries = append(entries, book.EntryOf(e.Body(e.Say("world-underground"))))
	return append(entries, book.EntryOf(e.Labelled(e.Say("world-way-home"), w.WayHome)))
}

// gatesAt keys a room's way to another world, with the command on a line of its own.
func (e editor) gatesAt(room string) (paras []book.Para) {
	for _, gate := range e.module.Gates {
		if gate.At == room {
			paras = append(paras,
				book.Bulleted(e.Labelled(gate.Name, gate.Text)),
				book.Bulleted(e.Labelled(e.Say("gate-beyond"), book.Sentences(gate.Beyond, e.Say("gate-command")))),
				book.Para{Kind: book.Stats, Spans: []book.Span{{Text: gate.Command, Emphasis: book.Bold}}})
		}
	}
	return paras
}

// gates is gatesAt for a single sheet, which has room only for how a gate opens and for its command.
func (s sheetWriter) gates(room string) (paras []book.Para) {
	for _, gate := range s.module.Gates {
		if gate.At == room {
			p := s.aside(gate.Name, book.Sentences(gate.Text, s.shortFrom(curt, gate.Beyond)))
			paras = append(paras, book.Para{Spans: append(p.Spans, book.Span{Text: " " + gate.Command, Emphasis: book.Bold})})
		}
	}
	return paras
}
