package formats

import (
	"cmp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/delvepress/delvepress/internal/lazyregexp"
	"github.com/delvepress/delvepress/internal/table/formats/htmlpage"
	"github.com/delvepress/delvepress/internal/table/formats/markup"
	"github.com/delvepress/delvepress/internal/table/formats/notation"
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
	level int // of a heading
	lines []line
	id    string // Obsidian's ^block-id
}

var (
	blockID     = lazyregexp.New(`(?:^|[\s|])\^([\pL\d_-]+)\s*$`)
	deepNesting = lazyregexp.New(`^(?:[ \t]*(?:>|[-*+][ \t]|\d+[.)][ \t])){33}|^[ \t]{100,}[-*+>\d]`)
	// pageMark is how Homebrewery opens a box, closes one or breaks a page.
	pageMark   = lazyregexp.New(`^(?:\{\{[^\s{}|]*|\}\}|\\(?:page|column)\w*|:+)\s*$`)
	boldRoll   = lazyregexp.New(`^(?:\*\*|__)\d{1,3}(?: ?[-–] ?\d{1,3})?[.):*_]|^\d{1,3}(?: ?[-–] ?\d{1,3}[.:]?|:) `)
	itemNumber = lazyregexp.New(`(\d+[.)])\s*$`)
)

// outline gathers a note's blocks from goldmark's tree.
type outline struct {
	source  []byte
	starts  []int // where each line begins in source
	numbers []int // and its number in the file
	blocks  []block
	fenced  []int // the lines at which code looks like a table
}

func (r *reader) blocks(lines []line) ([]block, error) {
	lines = withoutGapsInTables(lines)
	frontMatter := 0
	if strings.TrimSpace(lines[0].text) == "---" {
		frontMatter = 1 + slices.IndexFunc(lines[1:], func(l line) bool { return strings.TrimSpace(l.text) == "---" })
		if slices.ContainsFunc(lines[:frontMatter], func(l line) bool { return markup.IsRule(l.text) }) {
			frontMatter = 0
		}
	}
	var o outline
	for i, l := range lines {
		if l.text != "" && strings.ContainsAny(l.text[:1], `{}\:`) && pageMark.MatchString(l.text) {
			l.text, lines[i].text = "", ""
		}
		// goldmark's time grows with the square of the depth.
		if len(l.text) > 32 && !markup.IsRule(l.text) && deepNesting.MatchString(l.text) {
			return nil, r.errorf(l.number, "lists and quotes are nested too deeply to read: %q", excerpt(l.text))
		}
		// Each blank line costs goldmark a step for every open list, and a second one means nothing more.
		if frontMatter > 0 && i <= frontMatter || i > 0 && isBlank(l.text) && isBlank(lines[i-1].text) {
			continue
		}
		o.starts, o.numbers = append(o.starts, len(o.source)), append(o.numbers, l.number)
		o.source = append(append(o.source, l.text...), '\n')
	}
	o.walk(parser.NewParser(parser.WithBlockParsers(parser.DefaultBlockParsers()...)).Parse(text.NewReader(o.source)))
	for _, number := range o.fenced {
		r.pass(number, "this is set as code and is not read; take away its fence if it is a table")
	}
	return o.blocks, nil
}

func (o *outline) lines(node ast.Node) (lines []line) {
	for i := range node.Lines().Len() {
		segment := node.Lines().At(i)
		lines = append(lines, line{o.numbers[o.lineAt(segment.Start)], strings.TrimSpace(string(segment.Value(o.source)))})
	}
	return lines
}

func (o *outline) lineAt(offset int) int {
	after, _ := slices.BinarySearch(o.starts, offset+1)
	return after - 1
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
				o.blocks = append(o.blocks, block{kind: headingBlock, level: node.Level, lines: lines})
			}
		case *ast.List:
			o.list(node)
		case *ast.FencedCodeBlock:
			if lines := o.lines(node); len(lines) > 2 && looksLikeRow(lines[len(lines)-2]) && looksLikeRow(lines[len(lines)-1]) {
				o.fenced = append(o.fenced, lines[0].number)
			}
		case *ast.Blockquote:
			o.walk(node)
		case *ast.HTMLBlock:
			if node.HTMLBlockType < ast.HTMLBlockType6 {
				continue // a comment, script or style
			}
			o.html(o.lines(node))
		case *ast.Paragraph, *ast.TextBlock, *ast.CodeBlock:
			o.paragraph(o.lines(node))
			o.joinNumbered()
		}
	}
}

// joinNumbered makes one block of the last two if both start with a roll, as a list's paragraphs may.
func (o *outline) joinNumbered() {
	last := len(o.blocks) - 1
	if last > 0 && !slices.ContainsFunc(o.blocks[last-1:], func(b block) bool { return b.kind != proseBlock || !boldRoll.MatchString(b.lines[0].text) }) {
		o.blocks[last-1].lines = append(o.blocks[last-1].lines, o.blocks[last].lines...)
		o.blocks[last-1].id = o.blocks[last].id
		o.blocks = o.blocks[:last]
	}
}

func (o *outline) html(source []line) {
	texts := make([]string, len(source))
	for i, l := range source {
		texts[i] = l.text
	}
	kinds := map[htmlpage.Kind]blockKind{htmlpage.Heading: headingBlock, htmlpage.Table: pipeBlock, htmlpage.List: listBlock}
	for _, piece := range htmlpage.Read(strings.Join(texts, "\n")) {
		b := block{kind: kinds[piece.Kind], level: piece.Level}
		for _, l := range piece.Lines {
			b.lines = append(b.lines, line{source[min(l.Offset, len(source)-1)].number, l.Text})
		}
		if b.kind == proseBlock {
			o.paragraph(b.lines)
		} else {
			o.blocks = append(o.blocks, b)
		}
	}
}

// withoutGapsInTables drops the blank lines inside a <table>, at which Markdown would stop reading it as HTML.
func withoutGapsInTables(lines []line) []line {
	var kept []line
	opened := none
	for _, l := range lines {
		kept = append(kept, l)
		if !strings.Contains(l.text, "<") {
			continue
		}
		lower := strings.ToLower(l.text)
		if strings.HasPrefix(strings.TrimSpace(lower), "<table") {
			opened = len(kept) - 1
		}
		if opened != none && strings.Contains(lower, "</table>") {
			kept = append(kept[:opened], slices.DeleteFunc(kept[opened:], func(l line) bool { return isBlank(l.text) })...)
			opened = none
		}
	}
	return kept
}

func looksLikeRow(l line) bool {
	return strings.HasPrefix(l.text, "|") || leadingKey.MatchString(l.text) || bullet.MatchString(l.text)
}

// groups reads bullets that each have just a name and a list under it as lists with titles, and reports whether they do.
func (o *outline) groups(list *ast.List) bool {
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		if list.IsOrdered() || item.ChildCount() != 2 || item.FirstChild().Lines().Len() != 1 || item.LastChild().Kind() != ast.KindList ||
			item.LastChild().ChildCount() < 2 || leadingKey.MatchString(o.lines(item.FirstChild())[0].text) {
			return false
		}
	}
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		title := o.lines(item.FirstChild())[0]
		title.text = "**" + strings.Trim(title.text, "*: ") + "**"
		o.blocks = append(o.blocks, block{kind: proseBlock, lines: []line{title}})
		o.list(item.LastChild().(*ast.List))
	}
	return true
}

func (o *outline) list(list *ast.List) {
	if o.groups(list) {
		return
	}
	b := block{kind: listBlock}
	var tables []line
	for item := list.FirstChild(); item != nil; item = item.NextSibling() {
		var lines []line
		marker, sign := "-", ": "
		_ = ast.Walk(item, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // this walk never fails
			if entering && node.Type() == ast.TypeBlock && node.Lines().Len() > 0 {
				found := o.lines(node)
				if lines == nil && list.IsOrdered() {
					start := node.Lines().At(0).Start
					if m := itemNumber.FindSubmatch(o.source[o.starts[o.lineAt(start)]:start]); m != nil {
						marker = string(m[1])
					}
				}
				if last := len(lines) - 1; last >= 0 && node.Parent() != item && node.PreviousSibling() == nil && !strings.HasPrefix(found[0].text, "|") {
					lines[last].text = strings.TrimSuffix(joinResults(lines[last].text, sign, "."), " .") // before an item inside this one
					sign = "; "
				}
				lines = append(lines, found...)
			}
			return ast.WalkContinue, nil
		})
		if rule := slices.IndexFunc(lines, func(l line) bool { return markup.IsRule(l.text) }); rule > 0 {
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
		piped, header := strings.HasPrefix(l.text, "|") || len(markup.SplitPipes(l.text)) > 1, markup.IsRule(next)
		inTable := last.kind == pipeBlock && last.id == ""
		// A line with no pipe is a row if more rows follow it, or if it starts like one.
		stray := !piped && !header && l.text != "" &&
			(strings.Contains(next, "|") && (i+2 >= len(lines) || !markup.IsRule(lines[i+2].text)) || strings.ContainsAny(l.text[:1], "0123456789"))
		switch {
		case l.text == "" || strings.HasPrefix(l.text, "{:"):
		case inTable && piped && (open && (!header || startsWithKey(l.text) || markup.IsRule(l.text) || isOnlyHeadings(last)) || !open && carriesOn(last, l, header)),
			inTable && open && stray,
			open && last.kind == proseBlock && !piped:
			last.lines = append(last.lines, l)
			o.blocks[len(o.blocks)-1], open = last, true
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

// isOnlyHeadings reports whether a table has had no rule and no row yet.
func isOnlyHeadings(table block) bool {
	return len(table.lines) < 3 && !slices.ContainsFunc(table.lines, func(l line) bool { return markup.IsRule(l.text) || startsWithKey(l.text) })
}

func startsWithKey(row string) bool {
	cells := markup.SplitPipes(row)
	return len(cells) > 1 && notation.IsKey(strings.Trim(cells[0], "*"))
}

// carriesOn reports whether a row after a blank line belongs to the table above it.
func carriesOn(table block, row line, header bool) bool {
	if header {
		return false
	}
	cells := markup.SplitPipes(row.text)
	k, keyed := notation.ParseKey(strings.Trim(cmp.Or(cells...), "*"))
	if keyed {
		return k.Low() > 1 || k.Units != nil || !startsWithKey(table.lines[len(table.lines)-1].text)
	}
	return strings.HasPrefix(row.text, "|") && !slices.ContainsFunc(cells, notation.IsRollHeading)
}
