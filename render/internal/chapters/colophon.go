package chapters

import (
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters/remake"
)

func (e editor) colophon() []book.Entry {
	again, command := "make-again", remake.Command(e.module.Recipe)
	if r := e.module.Recipe; len(r.Tables)+len(r.Use)+len(r.Scripts)+len(r.Place)+len(r.Listed)+len(r.Hooks)+len(r.Credits)+len(r.Copyright)+len(r.Dungeon.Map+r.Region.Map+r.Cover) > 0 {
		again, command = "make-again-own", "gen recipe.yaml"
	}
	var paras []book.Para
	for _, note := range e.module.Colophon {
		paras = append(paras, book.Para{Kind: book.SmallPrint, Spans: e.Spans(note, book.Plain)})
	}
	return []book.Entry{e.ListedSection("colophon"), book.EntryOf(append(paras,
		book.Para{Spans: []book.Span{{Text: book.Sentences(e.Say("made-by", "release", e.module.Release, "seed", e.module.Seed), e.Say(again))}}},
		book.Para{Kind: book.Stats, Spans: []book.Span{{Text: command, Emphasis: book.Bold}}},
	)...)}
}
