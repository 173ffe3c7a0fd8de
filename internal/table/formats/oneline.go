package formats

import (
	"cmp"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/lazyregexp"
	"github.com/delvepress/delvepress/internal/table/formats/markup"
	"github.com/delvepress/delvepress/internal/table/formats/notation"
)

const inlineRoll = `[(\[]?(\d{1,3}(?: ?[-–] ?\d{1,3})?\+?)`

// The rolls of a table on one line are set off by semicolons, by commas or stops, or by marks of their own.
var (
	afterSemicolon = lazyregexp.New(`(?:^|[;|•·] *)` + inlineRoll + `(?: ?[.):\]=–—-]+ *| +)`)
	afterComma     = lazyregexp.New(`(?:^|[,.] +)` + inlineRoll + `(?: ?[.):\]=–—-]+ *| +)`)
	withMark       = lazyregexp.New(`(?:^|[,;]? +)` + inlineRoll + `(?:[.):\]] +| ?= ?)`)
)

// oneLiner reads a table such as "d4 smells: 1 tar; 2 wet dog; 3 smoke; 4 roses". It must have a row for every roll of a
// die that is named there or above, or else count from 1 to at least 3.
func (r *reader) oneLiner(g grid, l line) (_ grid, found bool) {
	if len(l.text) > 20_000 || !strings.ContainsAny(l.text, ",;.)=|•·") || g.die.Text == "" && !strings.ContainsAny(l.text, ":;") {
		return g, false
	}
	body := r.markup.Clean(bullet.ReplaceAllString(l.text, ""))
	head, rest, _ := strings.Cut(body, ":")
	d, words := notation.CutDie(strings.TrimSpace(head))
	if rest != "" && !leadingKey.MatchString(head) {
		g.die, body = cmp.Or(d, g.die), strings.TrimSpace(rest)
		if len(strings.Fields(words)) <= 6 {
			g.title = cmp.Or(words, g.title)
		}
	}
	g.line, g.layout = l.number, numbered
	for _, marks := range []*lazyregexp.Regexp{afterSemicolon, afterComma, withMark} {
		if g.die.Text == "" && marks == afterComma { // as in "1 sword, 2 shields, 3 ropes"
			continue
		}
		if g.records = cutAtRolls(l, body, marks, cmp.Or(g.die, notation.FlatDie(1, 3))); g.records != nil {
			return g, true
		}
	}
	g.layout = unnumbered
	for _, separator := range []string{";", ","} {
		items := strings.Split(strings.TrimSuffix(body, "."), separator)
		if d.Text == "" || len(items) != d.Outcomes() || len(items) < 3 || slices.ContainsFunc(items, isBlank) {
			continue
		}
		for _, item := range items {
			g.records = append(g.records, record{line: l, cells: []string{strings.TrimSpace(item)}})
		}
		return g, true
	}
	return g, false
}

// cutAtRolls returns nil unless the text starts with the die's lowest roll and runs to its highest.
func cutAtRolls(l line, text string, marks *lazyregexp.Regexp, d notation.Die) (rows []record) {
	last, start := notation.Key{Spans: []Span{{High: d.Low - 1}}}, 0
	for _, m := range marks.FindAllStringSubmatchIndex(text, -1) {
		k, ok := notation.ParseKey(text[m[2]:m[3]])
		if !ok || !k.Follows(last) || rows == nil && m[0] > 0 {
			continue
		}
		if rows != nil {
			rows[len(rows)-1].cells[1] = text[start:m[0]]
		}
		rows = append(rows, record{line: l, cells: []string{text[m[2]:m[3]], strings.TrimSuffix(text[m[1]:], ".")}})
		last, start = k, m[1]
	}
	if len(rows) < 2 || last.High() < d.High {
		return nil
	}
	return rows
}

// severalToALine reads rows such as "1. Rats 2. Bats" over "3. Orcs 4. Ogre". It returns nil if they are not so.
func severalToALine(entries []entry) []record {
	first, last := entries[0], entries[len(entries)-1]
	if len(entries) > 200 || len(entries) > 1 && entries[1].key.Spans != nil && entries[1].key.Follows(first.key) ||
		slices.ContainsFunc(entries, func(e entry) bool { return !e.marked }) {
		return nil
	}
	var texts []string
	for _, e := range entries {
		texts = append(texts, e.plain)
	}
	rows := cutAtRolls(first.line, strings.Join(texts, " "), withMark, notation.Die{Low: first.key.Low(), High: last.key.High()})
	if len(rows) <= len(entries) {
		return nil
	}
	return rows
}

// acrossSpaces reads a line of rolls over lines of results that are set apart by spaces, perhaps under a title.
func (r *reader) acrossSpaces(entries []entry) (g grid, found bool) {
	if len(entries) > 1 && !rollsAcross(record{cells: strings.Fields(entries[0].text)}) {
		g.entitle(entries[0].plain)
		entries = entries[1:]
	}
	if len(entries) < 2 || len(entries) > maxColumns {
		return g, false
	}
	rolls := strings.Fields(entries[0].text)
	if len(rolls) < 3 || !rollsAcross(record{cells: rolls}) {
		return g, false
	}
	g.line = entries[0].number
	for _, e := range entries {
		cells := wideGap.Split(strings.TrimSpace(e.text), maxColumns)
		if len(cells) != len(rolls) {
			cells = strings.Fields(e.text)
		}
		if len(cells) != len(rolls) {
			return g, false
		}
		g.records = append(g.records, r.record(e.line, cells))
	}
	return g, true
}

// oneLiners returns the tables among some lines, and the other lines that are not their titles. It returns no tables if
// those lines are numbered, since the dice are then inside the rows of a list.
func (r *reader) oneLiners(heading grid, lines []line) (tables []grid, others []line) {
	g := heading
	for _, l := range lines {
		if table, found := r.oneLiner(g, l); found {
			tables, g = append(tables, table), heading
			continue
		}
		switch e := (entry{plain: strings.Trim(l.text, "* \t")}); {
		case leadingKey.MatchString(l.text) || len(others) > sampleLines:
			return nil, nil
		case e.isTitle():
			g.entitle(strings.TrimLeft(e.plain, "# "))
		case e.plain != "":
			others = append(others, l)
		}
	}
	return tables, others
}

// areAllTables reads a list or a plain text if it is no more than tables of one line, perhaps under a title.
func (r *reader) areAllTables(heading grid, lines []line, titles int) bool {
	tables, others := r.oneLiners(heading, lines)
	if tables == nil || len(others) > titles || others != nil && others[len(others)-1].number > tables[0].line {
		return false
	}
	for _, l := range others {
		r.pass(l.number, "%q %s", excerpt(l.text), aboveTable)
	}
	r.addAll(tables...)
	return true
}

// run reads a paragraph that is nothing but names with commas between them.
func (r *reader) run(g grid, lines []line) (_ grid, found bool) {
	for _, l := range lines {
		for item := range strings.SplitSeq(strings.TrimRight(r.markup.Clean(l.text), ",."), ",") {
			if isBlank(item) || len(strings.Fields(item)) > 3 || strings.ContainsAny(item, ".:;!?()0123456789") {
				return g, false
			}
			g.records = append(g.records, record{line: l, cells: []string{strings.TrimSpace(item)}})
		}
	}
	g.layout = unnumbered
	return g, len(g.records) > 5*len(lines)
}

// cellsInALine reads a spreadsheet whose results are side by side in its only row, perhaps under a title.
func (r *reader) cellsInALine(lines []line, allowed string) (g grid, found bool) {
	var filled []line
	for _, l := range lines {
		if strings.Trim(l.text, " "+separators) == "" || strings.HasPrefix(l.text, "sep=") {
			continue
		}
		if filled = append(filled, l); len(filled) > 5 {
			return g, false
		}
	}
	if filled == nil {
		return g, false
	}
	row := filled[len(filled)-1]
	var cells []string
	for _, separator := range allowed {
		if cut := markup.SplitLoosely(row.text, separator); len(cut) > len(cells) {
			cells = cut
		}
	}
	cells = r.record(row, cells).filled()
	if len(cells) < 3 && !strings.Contains(row.text, `","`) || len(cells) < 2 || notation.IsKey(cells[0]) || slices.ContainsFunc(cells, notation.IsRollHeading) {
		return g, false
	}
	above := filled[:len(filled)-1]
	if len(above) > 1 && above[len(above)-1].number == row.number-1 && above[0].text[0] != '#' { // more likely a list, whose last item has commas
		return g, false
	}
	for _, l := range above {
		title := strings.Trim(l.text, ` "`+separators)
		if strings.ContainsAny(title, allowed) {
			return g, false
		}
		g.entitle(title)
	}
	g.line, g.layout = filled[0].number, unnumbered
	g.notes = []Note{notef(row.number, "there is only one row, so each of its cells is taken as a result")}
	for _, cell := range cells {
		g.records = append(g.records, record{line: row, cells: []string{cell}})
	}
	return g, true
}
