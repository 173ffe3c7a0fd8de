package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/table/wording"
)

// Heard is the words that a module has already. Decks are not stored, so a change tells the rows in use by these. With
// one in its Order, a roller's dealers leave such rows at the bottom of their decks. A nil Heard has heard nothing.
type Heard struct {
	phrases map[wording.Phrase]bool
	texts   map[string]bool // whole, for a row too short to have a phrase
	names   []string
	ids     map[string]heardIDs // by table
}

type heardIDs struct {
	field string
	ids   []string
}

// Hear takes in the texts of a module.
func Hear(texts []string) *Heard {
	h := &Heard{phrases: map[wording.Phrase]bool{}, texts: map[string]bool{}, ids: map[string]heardIDs{}}
	for _, text := range texts {
		words := wording.PlainWords(text)
		h.texts[strings.Join(words, " ")] = true
		for _, p := range wording.PhrasesIn(words) {
			h.phrases[p] = true
		}
	}
	return h
}

// Note marks as heard the rows of a table that have an id in some field. It is for rows with no words of their own.
func (h *Heard) Note(name, field, id string) {
	h.ids[name] = heardIDs{field, append(h.ids[name].ids, id)}
}

// NoteName adds the name of someone who is not among a module's people, such as a founder.
func (h *Heard) NoteName(name string) { h.names = append(h.names, name) }

// Names returns those that have been noted.
func (h *Heard) Names() []string {
	if h == nil {
		return nil
	}
	return h.names
}

// has goes by a share of the row's phrases, since a module may keep only some parts of a row, and may have been edited.
func (h *Heard) has(name string, row *Row) bool {
	if h == nil || row == nil {
		return false
	}
	if noted, byID := h.ids[name]; byID {
		return slices.Contains(noted.ids, row.Field(noted.field))
	}
	all, known := 0, 0
	for _, text := range wording.Literals(row.node) {
		for _, p := range wording.PhrasesIn(wording.PlainWords(text)) {
			all++
			if h.phrases[p] {
				known++
			}
		}
	}
	if all == 0 {
		return row.IsText() && !strings.Contains(row.Text(), "${") && h.texts[strings.Join(wording.PlainWords(row.Text()), " ")]
	}
	if row.IsText() {
		return 4*known >= 3*all
	}
	return 5*known >= 2*all
}

// sink leaves at the bottom of a deck the cards of which some version has been heard, and returns those versions.
func (h *Heard) sink(name string, cards [][]*Row) (heard map[*Row]bool) {
	if h == nil {
		return nil
	}
	heard = map[*Row]bool{}
	for _, row := range slices.Concat(cards...) {
		heard[row] = h.has(name, row)
	}
	staleness := func(versions []*Row) int {
		return len(slices.DeleteFunc(slices.Clone(versions), func(row *Row) bool { return !heard[row] }))
	}
	for _, versions := range cards {
		slices.SortStableFunc(versions, func(a, b *Row) int { return staleness([]*Row{a}) - staleness([]*Row{b}) })
	}
	slices.SortStableFunc(cards, func(a, b []*Row) int { return staleness(a) - staleness(b) })
	return heard
}

// Afresh is Text for a list that is rolled rather than dealt. It rolls again past rows that have been heard, at no
// cost to the stream.
func (r Roller) Afresh(name string, values Values) string {
	const patience = 30
	trial := func(r Roller) *Row { // a row that is passed over makes nothing true
		if r.Facts != nil {
			r.Facts = r.Facts.With()
		}
		return r.Row(name)
	}
	row, heard := trial(r), r.Order.Heard
	stale := func() bool { return heard.has(name, row) || row != nil && slices.Contains(heard.Names(), row.Text()) }
	for n := 0; n < patience && stale(); n++ {
		row = trial(r.At("afresh/" + name + "/" + strconv.Itoa(n)))
	}
	r.Facts.Take(row.Tags())
	return r.Fill(Read[string](r, row), values)
}
