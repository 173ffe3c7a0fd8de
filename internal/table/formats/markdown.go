package formats

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/delvepress/delvepress/internal/lazyregexp"
	"github.com/delvepress/delvepress/internal/table/formats/markup"
	"github.com/delvepress/delvepress/internal/table/formats/notation"
)

var checkBox = lazyregexp.New(`^\S+ \[[ xX]\]`)

func (r *reader) markdown(lines []line) error {
	blocks, err := r.blocks(lines)
	r.note(blocks)
	return err
}

// note reads the tables under each heading.
func (r *reader) note(blocks []block) {
	var above grid
	wasNumbered := false
	for len(blocks) > 0 {
		var heading grid
		if blocks[0].kind == headingBlock {
			title := r.markup.Clean(blocks[0].lines[0].text)
			isNumbered := leadingKey.MatchString(title)
			if isNumbered && !wasNumbered {
				if g, used := r.headedRows(above, blocks); used > 0 {
					g.line = blocks[0].lines[0].number
					r.addAll(g)
					blocks = blocks[used:]
					continue
				}
			}
			heading.entitle(title)
			blocks, wasNumbered = blocks[1:], isNumbered
		}
		end := slices.IndexFunc(blocks, func(b block) bool { return b.kind == headingBlock })
		if end < 0 {
			end = len(blocks)
		}
		r.section(heading, blocks[:end])
		above, blocks = r.dieAbove(heading, blocks[:end]), blocks[end:]
	}
}

// section reads the tables under one heading.
func (r *reader) section(heading grid, blocks []block) {
	others := 0
	for _, b := range blocks {
		if b.kind != proseBlock {
			others++
		}
	}
	grids := make([]grid, len(blocks))
	hasTable := false
	for i, b := range blocks {
		g := heading
		g.line, g.id = b.lines[0].number, b.id
		if i > 0 && blocks[i-1].kind == proseBlock {
			r.caption(&g, blocks[i-1].lines[len(blocks[i-1].lines)-1].text, others > 1)
		}
		grids[i] = g
		hasTable = hasTable || b.kind == pipeBlock || b.kind == listBlock && g.isMarked(heading, b)
	}
	for i, b := range blocks {
		g := grids[i]
		switch {
		case b.kind == pipeBlock:
			g.records, g.layout = r.pipeTable(b.lines)
			r.addAll(g)
		case b.kind == proseBlock:
			if names, found := r.run(g, b.lines); found && others == 0 && g.title != "" {
				r.addAll(names)
			} else if tables, _ := r.oneLiners(g, b.lines); tables != nil {
				r.addAll(tables...)
			} else {
				r.try(g, func() error { return r.pasted(g, b.lines) })
			}
		case r.areAllTables(g, b.lines, 0):
		default:
			r.noteList(g, b, hasTable && !g.isMarked(heading, b) && !g.isCaptioned)
		}
	}
}

// isMarked reports whether a list has an id or a die of its own, or as many items as its heading's die has rolls.
func (g *grid) isMarked(heading grid, list block) bool {
	items := 0
	for _, l := range list.lines {
		if bullet.MatchString(l.text) || leadingKey.MatchString(l.text) {
			items++
		}
	}
	return g.id != "" || g.die != heading.die || g.die.Text != "" && g.die.Outcomes() == items
}

func (r *reader) noteList(g grid, b block, isRemarks bool) {
	const remedy = "; if it is a table, give it a title with a die"
	switch entries := r.entries(b.lines); {
	case checkBox.MatchString(b.lines[0].text):
		r.pass(g.line, "this list is taken as things to do, not as a table")
	case len(entries) == 0:
	case len(entries) == 1 && g.id == "":
		r.pass(g.line, "a list of one item is not taken as a table")
	case isRemarks && (entries[0].key.Spans == nil || entries[0].key.Low() <= 1): // a later number carries on a list
		r.pass(g.line, "this list is taken as remarks on the table beside it"+remedy)
	default:
		r.try(g, func() error { return r.list(g, entries, 0) })
	}
}

// caption takes a die, and perhaps a name, from a line such as "**Rumours (d6)**", "By night:" or "Roll 2d6:" just above a table.
func (r *reader) caption(g *grid, source string, several bool) {
	plain := r.markup.Clean(source)
	bold := strings.HasPrefix(source, "**") && strings.HasSuffix(strings.TrimRight(source, ": "), "**")
	d, words := notation.CutDie(plain)
	if len(plain) > 80 || !bold && !(entry{plain: plain}).isTitle() {
		return
	}
	g.die, words = cmp.Or(d, g.die), strings.TrimRight(words, ":. ")
	isName := words != "" && (bold || len(strings.Fields(words)) <= 4 && !command.MatchString(plain))
	switch {
	case !isName:
	case aboutTheNote.MatchString(words), bold && (several || g.title == ""), several && g.title == "":
		g.title, g.isCaptioned = words, true
	case several && d.Text == "" && remarks.MatchString(words):
	case several:
		first, size := utf8.DecodeRuneInString(words)
		g.title, g.aliases = g.title+" "+string(unicode.ToLower(first))+words[size:], []string{words, g.title}
		g.isCaptioned = true
	case d.Text != "":
		g.aliases = []string{words}
	}
}

var remarks = lazyregexp.New(`(?i)^(?:notes?|remarks?|remarques?|modifiers?|modificateurs?|tips?|key|where)$`)

// pasted reads a paragraph if it is really a table from a book or a spreadsheet.
func (r *reader) pasted(g grid, lines []line) error {
	digits := 0
	for _, l := range lines {
		if strings.ContainsAny(l.text[:min(len(l.text), 3)], "0123456789") {
			digits++
		}
	}
	if digits < 2 {
		return nil
	}
	if separator := findSeparator(lines, false); separator != 0 && separatorScore(lines, separator, false) > sampleLines {
		records, err := r.records(lines, separator)
		if g.records = records; err != nil {
			return err
		}
		return r.add(g)
	}
	if entries := r.entries(lines); isNumbered(entries) {
		return r.numberedList(g, entries)
	}
	return nil
}

func (r *reader) pipeTable(lines []line) (records []record, known layout) {
	for i, l := range lines {
		// A row of single dashes is a rule only where a rule belongs.
		if markup.IsRule(l.text) || i == 1 && strings.Trim(l.text, "|-: \t") == "" && strings.Contains(l.text, "-") {
			if len(records) == 1 {
				known = headed
			}
			continue
		}
		records = append(records, r.record(l, markup.SplitPipes(l.text)))
	}
	if known == headed && len(records) > 1 && len(records[0].filled()) < 2 && len(records[1].cells) > 1 &&
		slices.ContainsFunc(records[1].cells, notation.IsRollHeading) && !slices.ContainsFunc(records[1].cells, notation.IsKey) {
		known = unknown // a title sits in the header's place
	}
	return records, known
}
