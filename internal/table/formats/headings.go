package formats

import (
	"cmp"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/table/formats/notation"
)

// headedRows reads the headings that open some blocks as the rows of a table, each with all that is under it. Chapters
// and rooms are numbered too, so they must fit a die that is named above them, or have ranges, or count as a d66 does.
// It returns how many blocks they take up.
func (r *reader) headedRows(g grid, blocks []block) (_ grid, used int) {
	var keys []notation.Key
	var details [][]string
	for _, b := range blocks {
		if b.kind == pipeBlock {
			return g, 0
		}
		if b.kind == headingBlock && b.level <= blocks[0].level {
			entries := r.entries(b.lines)
			if b.level < blocks[0].level || len(entries) == 0 || entries[0].roll == "" ||
				keys != nil && !entries[0].key.Follows(keys[len(keys)-1]) {
				break
			}
			keys, details = append(keys, entries[0].key), append(details, nil)
			g.records = append(g.records, record{line: b.lines[0], cells: []string{entries[0].roll, entries[0].rest}})
		} else {
			details[len(details)-1] = append(details[len(details)-1], r.sentences(b)...)
		}
		used++
	}
	if len(keys) < 2 {
		return g, 0
	}
	low, high := keys[0].Low(), keys[len(keys)-1].High()
	if g.die.Low != low || g.die.High != high {
		g.die = notation.Die{}
		if (low != 11 || high != 66 || len(keys) > 36) && (low > 3 || !slices.ContainsFunc(keys, notation.Key.IsRange)) {
			return g, 0
		}
	}
	for i, row := range g.records {
		row.cells[1] = joinResults(row.cells[1], ": ", joinAll(details[i]))
	}
	g.layout = numbered
	g.notes = []Note{notef(blocks[0].lines[0].number, "each numbered heading is taken as a row, with all that is under it")}
	return g, used
}

// sentences returns the items of a list, or the whole of a paragraph.
func (r *reader) sentences(b block) (texts []string) {
	for _, e := range r.entries(b.lines) {
		if b.kind == listBlock || texts == nil {
			texts = append(texts, e.plain)
		} else {
			texts[0] += " " + e.plain
		}
	}
	return texts
}

// joinResults puts a sign between two texts, unless the first ends in one.
func joinResults(first, sign, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	if strings.ContainsAny(first[len(first)-1:], ".!?:;") {
		sign = " "
	}
	return first + sign + second
}

func joinAll(texts []string) string {
	var all strings.Builder
	last := ""
	for _, text := range texts {
		all.WriteString(joinResults(last, "; ", text)[len(last):])
		last = cmp.Or(text, last)
	}
	return all.String()
}

// dieAbove returns the heading with any die that its paragraphs say to roll.
func (r *reader) dieAbove(heading grid, blocks []block) grid {
	for _, b := range blocks {
		if b.kind != proseBlock || heading.die.Text != "" {
			continue
		}
		if d, words := notation.CutDie(r.markup.Clean(b.lines[0].text)); words == "" || ofRolling.MatchString(b.lines[0].text) {
			heading.die = d
		}
	}
	return heading
}
