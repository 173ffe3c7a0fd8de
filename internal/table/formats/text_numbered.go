package formats

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// isNumbered tells rolls from numbers that belong to the text, such as "20 torches".
func isNumbered(entries []entry) bool {
	var keyed, marked, follow int
	var first, last entry
	for _, e := range entries {
		if e.roll == "" {
			continue
		}
		if keyed++; e.marked {
			marked++
		}
		switch {
		case keyed == 1:
			first, last = e, e
		case e.key.follows(last.key):
			follow, last = follow+1, e
		case e.key.isRange() || e.key.low() > last.key.low() && e.key.low()-3 <= last.key.high():
			last = e
		}
	}
	if keyed == 0 || marked == len(entries) && !slices.ContainsFunc(entries, func(e entry) bool { return e.rest != "" }) {
		return false
	}
	if 2*marked > keyed && (follow > 0 || 2*keyed >= len(entries)) {
		return true
	}
	return follow > 0 && 2*follow >= keyed-1 && (first.key.low() <= 3 || first.key.low() == 11) &&
		(follow > 1 || first.key.isRange() || keyed >= len(entries)-1 || first.number <= entries[1].number && first.key.low() == 1 && keyed == 2 && len(entries) < 6)
}

func (r *reader) numberedList(g grid, entries []entry) error {
	for _, e := range entries {
		if word, _, _ := strings.Cut(e.plain, " "); isDate(word) || e.roll == "" && brokenKey.MatchString(word) {
			return r.badKey(e.number, word, e.text)
		}
	}
	for ; entries[0].roll == ""; entries = entries[1:] {
		e := entries[0]
		if d, _ := cutDie(e.plain); g.title != "" && d.text == "" {
			g.notes = append(g.notes, notef(e.number, "%q is above the table and is not a result", excerpt(e.text)))
		}
		g.entitle(strings.TrimLeft(e.plain, "# "))
	}
	if records := r.alignedColumns(entries); records != nil {
		g.records = records
		return r.add(g)
	}
	var keyed []entry
	for _, e := range entries {
		if e.roll != "" {
			keyed = append(keyed, e)
		}
	}
	// Markdown lets every item be numbered 1.
	same := len(keyed) > 1 && !slices.ContainsFunc(keyed, func(e entry) bool { return e.roll != "1" })
	final, last := keyed[len(keyed)-1], keyed[0]
	var rows []entry
	var pieces [][]string
	for _, e := range entries {
		if e.roll != "" {
			keyed = keyed[1:]
		}
		n := len(rows) - 1
		switch {
		case n < 0 || e.roll != "" && startsRow(e, last, keyed):
			if same {
				e.roll = strconv.Itoa(n + 2)
			}
			rows, pieces, last = append(rows, e), append(pieces, []string{e.rest}), e
		case len(pieces[n]) == 1 && last.rest == "":
			pieces[n] = append(pieces[n], e.plain)
		case e.number > final.number && (e.afterGap || len(g.notes) > 0 && strings.HasSuffix(g.notes[len(g.notes)-1].Text, belowTable)):
			g.notes = append(g.notes, notef(e.number, "%q %s", excerpt(e.text), belowTable))
		default:
			pieces[n], g.notes = append(pieces[n], e.plain), append(g.notes, joinedNote(e.line))
		}
	}
	for i, e := range rows {
		g.records = append(g.records, record{e.line, []string{e.roll, oneLine(strings.Join(pieces[i], " "))}})
	}
	g.layout, g.records = numbered, unfold(g.records)
	return r.add(g)
}

const belowTable = "is below the table and is not a result"

// startsRow tells a row's number from one that a wrapped line happens to begin with.
func startsRow(e, last entry, later []entry) bool {
	switch {
	case e.marked && last.marked:
		return true
	case len(later) > 0 && later[0].key.follows(last.key) && (!e.key.follows(last.key) || last.marked):
		return false
	case e.key.follows(last.key):
		return true
	case last.marked || e.key.low() < last.key.low():
		return false
	case len(later) > 0:
		return later[0].key.low() > e.key.low()
	}
	return e.key.isRange() || e.key.low()-3 <= last.key.high()
}

// alignedColumns reads rows whose columns are lined up with spaces. It returns nil if they are not.
func (r *reader) alignedColumns(entries []entry) (records []record) {
	width := 0
	for i, e := range entries {
		cells := wideGap.Split(strings.TrimSpace(e.text), maxColumns)
		if width = cmp.Or(width, len(cells)); width < 3 || !isKey(cells[0]) || len(cells) != width && i < len(entries)-1 {
			return nil
		}
		records = append(records, r.record(e.line, cells))
	}
	return records
}

// unfold splits lines such as "1 Rats 4 Bats", which is how a page with two columns is pasted.
func unfold(left []record) []record {
	last, _ := parseKey(left[len(left)-1].cells[0])
	var first, second []record
	for i, row := range left {
		words := strings.Fields(row.cells[1])
		at := slices.IndexFunc(words, func(word string) bool {
			k, ok := parseKey(word)
			return ok && k.follows(last)
		})
		if at < 1 || at == len(words)-1 {
			if i < len(left)-1 || i < 2 {
				return left
			}
			first = append(first, row)
			continue
		}
		last, _ = parseKey(words[at])
		first = append(first, record{row.line, []string{row.cells[0], strings.Join(words[:at], " ")}})
		second = append(second, record{row.line, []string{words[at], strings.Join(words[at+1:], " ")}})
	}
	if len(second) < 2 {
		return left
	}
	return append(first, second...)
}
