package wording

import (
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
)

func plainly(paras []book.Para) (text string) {
	for _, p := range paras {
		for _, span := range p.Spans {
			text += span.Text
		}
	}
	return strings.ReplaceAll(text, "\u00a0", " ")
}

func TestAnEntrySaysWhatARefereeCanUse(t *testing.T) {
	group := func(name, class string, count, xp int) adventure.Group {
		return adventure.Group{ID: "bandit", Noun: adventure.Noun{Name: name}, Class: class, Leads: class != "", Count: count, Stats: adventure.Stats{XP: xp}}
	}
	band := adventure.Encounter{
		Monsters: []adventure.Group{group("bandit", "", 9, 10), group("chef", "F4", 1, 75)},
		Others:   []adventure.Other{{Noun: adventure.Noun{Name: "trap"}, Count: 1, Notes: "2d6."}},
	}
	pence := &adventure.Hoard{Coins: adventure.Coins{CP: 12}, Value: adventure.GP * 12 / 100, Weight: 1}
	for lang, wanted := range map[string][]string{
		"en": {"their chef (F4).", "Trap: 2d6.", "Treasure (1 lb): 12 cp.", "=12 cp"},
		"fr": {"leur chef (F4).", "Trap : 2d6.", ") : 12 pc.", "=12 pc"},
	} {
		w := Writer{Writer: book.Writer{Labels: sample.Must(labels.Load(lang, "feet"))}}
		got := plainly(append(w.Encounter(band, ""), append(w.Treasure("treasure", pence), w.Body("="+w.Money(pence.Value)))...))
		for _, want := range wanted {
			if !strings.Contains(got, want) || strings.Contains(got, "0.12") || strings.Contains(got, "0,12") {
				t.Errorf("want %q in %q", want, got)
			}
		}
	}
}
