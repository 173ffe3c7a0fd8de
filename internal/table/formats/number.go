package formats

import (
	"cmp"

	"github.com/delvepress/delvepress/internal/table/formats/notation"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Number is the shared step for a reader in another package: it gives rows that have only a Key and a Line their
// Spans, and returns them with the dice, which are inferred if none are stated.
func Number(file string, line int, stated string, rows []Row) (Sheet, error) {
	sheet, keys := Sheet{Line: line, Rows: rows}, make([]notation.Key, len(rows))
	for i, row := range rows {
		var ok bool
		if keys[i], ok = notation.ParseKey(row.Key); !ok {
			return Sheet{}, yamlfile.Place{File: file, Line: row.Line}.Errorf("%q is not a roll; write 7, 6-8 or 13+", row.Key)
		}
	}
	d, rest := notation.CutDie(stated)
	if rest != "" { // more than a heading would hold, such as 1d6x10
		d = notation.Die{Text: stated}
	}
	sheet.setRolls(keys, cmp.Or(d, notation.Die{Text: stated}))
	return sheet, nil
}

// SpanOf returns the numbers that a column's heading stands for, such as 1-3 or 4+.
func SpanOf(heading string) (Span, bool) {
	k, ok := notation.ParseKey(heading)
	if !ok {
		return Span{}, false
	}
	return Span{Low: k.Low(), High: k.High()}, true
}
