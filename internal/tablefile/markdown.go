package tablefile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

type blockKind int

const (
	proseBlock blockKind = iota
	headingBlock
	pipeBlock
	listBlock
)

// block is a stretch of a Markdown note.
type block struct {
	kind  blockKind
	lines []line
	id    string // Obsidian's ^block-id
}

var (
	blockID     = regexp.MustCompile(`(?:^|[\s|])\^([\pL\d_-]+)\s*$`)
	deepNesting = regexp.MustCompile(`^(?:[ \t]*(?:>|[-*+][ \t]|\d+[.)][ \t])){33}|^[ \t]{100,}[-*+>\d]`)
	itemNumber  = regexp.MustCompile(`(\d+[.)])\s*$`)
	checkBox    = regexp.MustCompile(`^\S+ \[[ xX]\]`)
)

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
				(alone || g.die.text != "" || b.id != "") {
				err = r.list(g, entries, false)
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

// outline gathers a note's blocks from goldmark's tree.
type outline struct {
	source []byte
	starts []int // where each line begins in source
	blocks []block
}

func (r *reader) blocks(lines []line) ([]block, error) {
	frontMatter := 0
	if strings.TrimSpace(lines[0].text) == "---" {
		frontMatter = 1 + slices.IndexFunc(lines[1:], func(l line) bool { return strings.TrimSpace(l.text) == "---" })
		if slices.ContainsFunc(lines[:frontMatter], func(l line) bool { return isRule(l.text) }) {
			frontMatter = 0
		}
	}
	var o outline
	for i, l := range lines {
		// goldmark's time grows with the square of the depth.
		if len(l.text) > 32 && !isRule(l.text) && deepNesting.MatchString(l.text) {
			return nil, r.errorf(l.number, "lists and quotes are nested too deeply to read: %q", excerpt(l.text))
		}
		if o.starts = append(o.starts, len(o.source)); frontMatter == 0 || i > frontMatter {
			o.source = append(o.source, l.text...)
		}
		o.source = append(o.source, '\n')
	}
	o.walk(parser.NewParser(parser.WithBlockParsers(parser.DefaultBlockParsers()...)).Parse(text.NewReader(o.source)))
	return o.blocks, nil
}

func (o *outline) lines(node ast.Node) (lines []line) {
	for i := range node.Lines().Len() {
		segment := node.Lines().At(i)
		number, _ := slices.BinarySearch(o.starts, segment.Start+1)
		lines = append(lines, line{number, strings.TrimSpace(string(segment.Value(o.source)))})
	}
	return lines
}

func (o *outline) walk(parent ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Heading:
			lines := o.lines(node)
			// A --- straight under a table makes a heading of it.
			if len(lines) > 1 {
				o.paragraph(lines)
			} else if len(lines) == 1 {
				o.blocks = append(o.blocks, block{kind: headingBlock, lines: lines})
			}
		case *ast.List:
			o.list(node)
		case *ast.Blockquote:
			o.walk(node)
		case *ast.HTMLBlock:
			if node.HTMLBlockType >= ast.HTMLBlockType6 {
				o.paragraph(o.lines(node))
			}
		case *ast.Paragraph, *ast.TextBlock, *ast.CodeBlock:
			o.paragraph(o.lines(node))
		}
	}
}

func (o *outline) list(list *ast.List) {
	b := block{kind: listBlock}
	var tables []line
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		var lines []line
		marker := "-"
		_ = ast.Walk(item, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // this walk never fails
			if entering && node.Type() == ast.TypeBlock && node.Lines().Len() > 0 {
				found := o.lines(node)
				if lines == nil && list.IsOrdered() {
					if m := itemNumber.FindSubmatch(o.source[o.starts[found[0].number-1]:node.Lines().At(0).Start]); m != nil {
						marker = string(m[1])
					}
				}
				lines = append(lines, found...)
			}
			return ast.WalkContinue, nil
		})
		if rule := slices.IndexFunc(lines, func(l line) bool { return isRule(l.text) }); rule > 0 {
			lines, tables = lines[:rule-1], append(tables, lines[rule-1:]...)
		}
		if len(lines) == 0 {
			continue
		}
		if m := blockID.FindStringSubmatch(lines[len(lines)-1].text); m != nil {
			b.id, lines[len(lines)-1].text = m[1], strings.TrimSuffix(lines[len(lines)-1].text, m[0])
		}
		b.lines = append(b.lines, line{lines[0].number, marker + " " + lines[0].text})
		b.lines = append(b.lines, lines[1:]...)
	}
	if len(b.lines) > 0 {
		o.blocks = append(o.blocks, b)
	}
	o.paragraph(tables)
}

// paragraph divides lines into pipe tables and the prose around them.
func (o *outline) paragraph(lines []line) {
	open := false // whether the last block is from these lines
	for i, l := range lines {
		var last block
		if len(o.blocks) > 0 {
			last = o.blocks[len(o.blocks)-1]
		}
		id := ""
		if strings.Contains(l.text, "^") {
			if m := blockID.FindStringSubmatchIndex(l.text); m != nil {
				id, l.text = l.text[m[2]:m[3]], strings.TrimSpace(l.text[:m[2]-1])
			}
		}
		next := ""
		if i+1 < len(lines) {
			next = lines[i+1].text
		}
		piped, header := strings.HasPrefix(l.text, "|") || len(splitPipes(l.text)) > 1, isRule(next)
		inTable := last.kind == pipeBlock && last.id == ""
		switch {
		case l.text == "" || strings.HasPrefix(l.text, "{:"):
		case inTable && piped && (open && (!header || startsWithKey(l.text) || isRule(l.text)) || !open && carriesOn(last, l, header)),
			inTable && open && !header && strings.Contains(next, "|") && !piped && (i+2 >= len(lines) || !isRule(lines[i+2].text)),
			open && last.kind == proseBlock && !piped:
			o.blocks[len(o.blocks)-1].lines, open = append(last.lines, l), true
		case piped && (header || strings.HasPrefix(l.text, "|") && strings.HasPrefix(next, "|") || startsWithKey(l.text) || startsWithKey(next)):
			o.blocks, open = append(o.blocks, block{kind: pipeBlock, lines: []line{l}}), true
		default:
			o.blocks, open = append(o.blocks, block{kind: proseBlock, lines: []line{l}}), true
		}
		if id != "" && len(o.blocks) > 0 {
			o.blocks[len(o.blocks)-1].id = id
		}
	}
}

func startsWithKey(row string) bool {
	cells := splitPipes(row)
	return len(cells) > 1 && isKey(strings.Trim(cells[0], "*"))
}

// carriesOn reports whether a row after a blank line belongs to the table above it.
func carriesOn(table block, row line, header bool) bool {
	if header {
		return false
	}
	cells := splitPipes(row.text)
	k, keyed := parseKey(strings.Trim(cmp.Or(cells...), "*"))
	if keyed {
		return k.low() > 1 || k.units != nil || !startsWithKey(table.lines[len(table.lines)-1].text)
	}
	return strings.HasPrefix(row.text, "|") && !slices.ContainsFunc(cells, isRollHeading)
}
