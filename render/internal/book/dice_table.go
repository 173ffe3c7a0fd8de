package book

import (
	"regexp"
	"slices"
)

var oneDie = regexp.MustCompile(`^1d\d+$`)

// DiceTable is a list to roll on. Its heading has the die as an Aside, and each row opens with its numbered paragraph.
type DiceTable struct {
	Heading Para
	Rows    [][]Para
}

// DiceTableOf returns the table that some entries open with, if they do, and how many of them it takes.
func DiceTableOf(entries []Entry) (t DiceTable, taken int) {
	opensRow := func(paras []Para) bool { return len(paras) > 0 && paras[0].Kind == Numbered }
	if len(entries[0].Paras) == 0 || !oneDie.MatchString(entries[0].Paras[0].Aside) {
		return t, 0
	}
	t.Heading = entries[0].Paras[0]
	paras := slices.Clone(entries[0].Paras[1:])
	for taken = 1; taken < len(entries) && opensRow(entries[taken].Paras); taken++ {
		paras = append(paras, entries[taken].Paras...)
	}
	if !opensRow(paras) {
		return t, 0
	}
	for _, p := range paras {
		if p.Kind == Numbered {
			t.Rows = append(t.Rows, nil)
		}
		t.Rows[len(t.Rows)-1] = append(t.Rows[len(t.Rows)-1], p)
	}
	return t, taken
}
