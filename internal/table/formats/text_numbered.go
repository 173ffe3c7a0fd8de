package formats

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/table/formats/notation"
)

// isNumbered tells rolls from numbers that belong to the text, such as "20 torches".
func isNumbered(entries []entry) bool {
	var keyed, marked, follow int
	var first, last, unbroken entry
	run := 0 // of numbers that follow the first, past any that start a wrapped line
	for _, e := range entries {
		if e.roll == "" {
			continue
		}
		if keyed++; e.marked {
			marked++
		}
		if keyed > 1 && e.key.Follows(unbroken.key) {
			run, unbroken = run+1, e
		}
		switch {
		case keyed == 1:
			first, last, unbroken = e, e, e
		case e.key.Follows(last.key):
			follow, last = follow+1, e
		case e.key.IsRange() || e.key.Low() > last.key.Low() && e.key.Low()-3 <= last.key.High():
			last = e
		}
	}
	follow = max(follow, run)
	if keyed == 0 || marked == len(entries) && !slices.ContainsFunc(entries, func(e entry) bool { return e.rest != "" }) {
		return false
	}
	if 2*marked > keyed && (follow > 0 || 2*keyed >= len(entries)) {
		return true
	}
	return follow > 0 && 2*follow >= keyed-1 && (first.key.Low() <= 3 || first.key.Low() == 11) &&
		(follow > 1 || first.key.IsRange() || keyed >= len(entries)-1 || first.number <= entries[1].number && first.key.Low() == 1 && keyed == 2 && len(entries) < 6)
}

// hasUpperBounds reports whether a list's numbers climb to the top of the die that is named over it.
func hasUpperBounds(g grid, entries []entry) bool {
	var rolls []string
	for _, e := range entries {
		if e.roll != "" {
			rolls = append(rolls, e.roll)
		} else if rolls == nil {
			g.entitle(e.plain)
		}
	}
	return g.die.Text != "" && g.die.Outcomes() != len(rolls) && notation.UpperBounds(rolls, g.die.Text) != nil
}

func (r *reader) numberedList(g grid, entries []entry) error {
	for _, e := range entries {
		if word, _, _ := strings.Cut(e.plain, " "); notation.IsDate(word) || e.roll == "" && brokenKey.MatchString(word) {
			return r.badKey(e.number, word, e.text)
		}
	}
	for ; entries[0].roll == ""; entries = entries[1:] {
		e := entries[0]
		if d, _ := notation.CutDie(e.plain); g.title != "" && d.Text == "" {
			g.notes = append(g.notes, notef(e.number, "%q %s", excerpt(e.text), aboveTable))
		}
		g.entitle(strings.TrimLeft(e.plain, "# "))
	}
	if records := r.alignedColumns(entries); records != nil {
		g.records = records
		return r.add(g)
	}
	if records := severalToALine(entries); records != nil {
		g.layout, g.records = numbered, records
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
		case e.afterGap && e.roll != "" && e.rest == "" || g.isRepeatedTitle(e.plain): // a page's number or heading
			g.notes = append(g.notes, notef(e.number, "%q %s", excerpt(e.text), insideTable))
		default:
			pieces[n], g.notes = append(pieces[n], e.plain), append(g.notes, joinedNote(e.line))
		}
	}
	for i, e := range rows {
		g.records = append(g.records, record{line: e.line, cells: []string{e.roll, oneLine(strings.Join(pieces[i], " "))}})
	}
	g.layout, g.records = numbered, unfold(g.records)
	return r.add(g)
}

const (
	aboveTable  = "is above the table and is not a result"
	belowTable  = "is below the table and is not a result"
	insideTable = "is between the rows and is not a result"
)

func (g *grid) isRepeatedTitle(text string) bool {
	d, words := notation.CutDie(text)
	return (d.Text != "" && d == g.die || words != continuedMark.ReplaceAllString(words, "")) &&
		strings.EqualFold(continuedMark.ReplaceAllString(words, ""), g.title)
}

// startsRow tells a row's number from one that a wrapped line happens to begin with.
func startsRow(e, last entry, later []entry) bool {
	switch {
	case e.marked && last.marked:
		return true
	case len(later) > 0 && later[0].key.Follows(last.key) && (!e.key.Follows(last.key) || last.marked || isLower(e.rest) && !isLower(later[0].rest)):
		return false
	case e.key.Follows(last.key):
		return true
	case last.marked || e.key.Low() < last.key.Low():
		return false
	case len(later) > 0:
		return later[0].key.Low() > e.key.Low()
	}
	return e.key.IsRange() || e.key.Low()-3 <= last.key.High()
}

// alignedColumns reads rows whose columns are lined up with spaces. It returns nil if they are not.
func (r *reader) alignedColumns(entries []entry) (records []record) {
	width := 0
	for i, e := range entries {
		cells := wideGap.Split(strings.TrimSpace(e.text), maxColumns)
		if width = cmp.Or(width, len(cells)); width < 3 || !notation.IsKey(cells[0]) || len(cells) != width && i < len(entries)-1 {
			return nil
		}
		records = append(records, r.record(e.line, cells))
	}
	return records
}

// unfold splits lines such as "1 Rats 4 Bats", which is how a page with two columns is pasted.
func unfold(left []record) []record {
	last, _ := notation.ParseKey(left[len(left)-1].cells[0])
	var first, second []record
	for i, row := range left {
		words := strings.Fields(row.cells[1])
		at := slices.IndexFunc(words, func(word string) bool {
			k, ok := notation.ParseKey(word)
			return ok && k.Follows(last)
		})
		if at < 1 || at == len(words)-1 {
			if i < len(left)-1 || i < 2 {
				return left
			}
			first = append(first, row)
			continue
		}
		last, _ = notation.ParseKey(words[at])
		first = append(first, record{line: row.line, cells: []string{row.cells[0], strings.Join(words[:at], " ")}})
		second = append(second, record{line: row.line, cells: []string{words[at], strings.Join(words[at+1:], " ")}})
	}
	if len(second) < 2 {
		return left
	}
	return append(first, second...)
}
