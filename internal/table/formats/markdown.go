package formats

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

var checkBox = regexp.MustCompile(`^\S+ \[[ xX]\]`)

func (r *reader) markdown(lines []line) error {
	blocks, err := r.blocks(lines)
	if err != nil {
		return err
	}
	for len(blocks) > 0 {
		var heading grid
		if blocks[0].kind == headingBlock {
			heading.entitle(r.markup.clean(blocks[0].lines[0].text))
			blocks = blocks[1:]
		}
		end := slices.IndexFunc(blocks, func(b block) bool { return b.kind == headingBlock })
		if end < 0 {
			end = len(blocks)
		}
		if err := r.section(heading, blocks[:end]); err != nil {
			return err
		}
		blocks = blocks[end:]
	}
	return nil
}

// section reads the tables under one heading.
func (r *reader) section(heading grid, blocks []block) error {
	var others int
	for _, b := range blocks {
		if b.kind != proseBlock {
			others++
		}
	}
	for i, b := range blocks {
		g := heading
		if g.line = b.lines[0].number; b.id != "" {
			g.aliases = []string{b.id}
		}
		if i > 0 && blocks[i-1].kind == proseBlock {
			r.caption(&g, blocks[i-1].lines[len(blocks[i-1].lines)-1].text, others > 1)
		}
		var err error
		switch b.kind {
		case pipeBlock:
			err = r.pipeTable(g, b.lines)
		case listBlock:
			alone := others == 1 && i <= 1 && (heading.title != "" || len(blocks) == 1)
			if entries := r.entries(b.lines); len(entries) > 1 && !checkBox.MatchString(b.lines[0].text) &&
				(alone || g.die.text != "" || b.id != "" || g.title != heading.title) {
				err = r.list(g, entries, 0)
			}
		default:
			err = r.pasted(g, b.lines)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// caption takes a die, and perhaps a name, from a line such as "**Rumours (d6)**" or "Roll 2d6:" just above a table.
func (r *reader) caption(g *grid, source string, several bool) {
	plain := r.markup.clean(source)
	bold := strings.HasPrefix(source, "**") && strings.HasSuffix(strings.TrimRight(source, ": "), "**")
	d, words := cutDie(plain)
	if len(plain) > 80 || !bold && !(entry{plain: plain}).isTitle() {
		return
	}
	if g.die = cmp.Or(d, g.die); bold && words != "" && (several || g.title == "") {
		g.title = strings.TrimRight(words, ": ")
	}
}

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

func (r *reader) pipeTable(g grid, lines []line) error {
	for i, l := range lines {
		// A row of single dashes is a rule only where a rule belongs.
		if isRule(l.text) || i == 1 && strings.Trim(l.text, "|-: \t") == "" && strings.Contains(l.text, "-") {
			if len(g.records) == 1 {
				g.layout = headed
			}
			continue
		}
		g.records = append(g.records, r.record(l, splitPipes(l.text)))
	}
	if g.layout == headed && len(g.records) > 1 && len(g.records[0].filled()) < 2 && len(g.records[1].cells) > 1 &&
		slices.ContainsFunc(g.records[1].cells, isRollHeading) && !slices.ContainsFunc(g.records[1].cells, isKey) {
		g.layout = unknown // a title sits in the header's place
	}
	return r.add(g)
}
