package formats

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
)

// outline gathers a note's blocks from goldmark's tree.
type outline struct {
	source  []byte
	starts  []int // where each line begins in source
	numbers []int // and its number in the file
	blocks  []block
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
		// Each blank line costs goldmark a step for every open list, and a second one means nothing more.
		if frontMatter > 0 && i <= frontMatter || i > 0 && isBlank(l.text) && isBlank(lines[i-1].text) {
			continue
		}
		o.starts, o.numbers = append(o.starts, len(o.source)), append(o.numbers, l.number)
		o.source = append(append(o.source, l.text...), '\n')
	}
	o.walk(parser.NewParser(parser.WithBlockParsers(parser.DefaultBlockParsers()...)).Parse(text.NewReader(o.source)))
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
				o.blocks = append(o.blocks, block{kind: headingBlock, lines: lines})
			}
		case *ast.List:
			o.list(node)
		case *ast.Blockquote:
			o.walk(node)
		case *ast.HTMLBlock:
			if node.HTMLBlockType < ast.HTMLBlockType6 {
				continue // a comment, script or style
			}
			if rows := htmlRows(o.lines(node)); rows != nil {
				o.blocks = append(o.blocks, block{kind: pipeBlock, lines: rows})
			} else {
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
					start := node.Lines().At(0).Start
					if m := itemNumber.FindSubmatch(o.source[o.starts[o.lineAt(start)]:start]); m != nil {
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
		// A line with no pipe is a row if more rows follow it, or if it starts like one.
		stray := !piped && !header && l.text != "" &&
			(strings.Contains(next, "|") && (i+2 >= len(lines) || !isRule(lines[i+2].text)) || strings.ContainsAny(l.text[:1], "0123456789"))
		switch {
		case l.text == "" || strings.HasPrefix(l.text, "{:"):
		case inTable && piped && (open && (!header || startsWithKey(l.text) || isRule(l.text)) || !open && carriesOn(last, l, header)),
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
