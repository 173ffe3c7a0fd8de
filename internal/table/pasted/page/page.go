// Package page gives a referee's file as lines of plain words, each knowing how it was set. A stat block is told by
// its lines and not by its Markdown, and the stars of "HD 3**" would not survive a Markdown parser.
package page

import (
	"encoding/csv"
	"html"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/delvepress/delvepress/internal/lazyregexp"
	"github.com/delvepress/delvepress/internal/table/formats"
)

// Line is one line of a file.
type Line struct {
	Number int
	// Text has no markup, and Bar between its cells. It is empty for a rule or a fence.
	Text string
	// Cells are those of a row of a table, and otherwise nil.
	Cells []string
	// Spaced is its parts, if runs of spaces set it in columns.
	Spaced                []string
	Heading, Bold, Italic bool
	Bullet                bool // which Text lacks
	Numbered              bool // it starts with a roll, which Text lacks unless that is a cell
}

// Bar divides cells in a line's text.
const Bar = " | "

// longest is the most bytes in a line that is looked into.
const longest = 4000

var (
	comment   = lazyregexp.New(`(?s)<!--.*?-->|%%.*?%%`)
	heading   = lazyregexp.New(`^#{1,6} +|(?i)^<h[1-6][^>]*>`)
	bullet    = lazyregexp.New(`^(?:[-*+] +|[•▶▸►·●▪] *)`)
	number    = lazyregexp.New(`^\d{1,3}(?: ?[-–] ?\d{1,3})?[.):] +`)
	roll      = lazyregexp.New(`^\d{1,3}(?: ?[-–] ?\d{1,3})?[.+]?$`)
	gap       = lazyregexp.New(` {2,}`)
	cellBreak = lazyregexp.New(`(?i)</t[dh]>`)
	lineBreak = lazyregexp.New(`(?i)<br ?/?>`)
	tag       = lazyregexp.New(`</?[a-zA-Z][^<>]*>|\{:[^{}]*\}|!\[\[[^\]]*\]\]|!\[[^\]]*\]\([^)]*\)|\s\^[\w-]+$`)
	link      = lazyregexp.New(`\[\[(?:/r |[^\]|]*\|)?([^\]]*)\]\]|\[([^\]]*\pL[^\]]*)\]\([^) ]*\)|` + "`(?:dice: *)?([^`]*)`" + `|\$?\{([^{}]*)\}`)
	// Emphasis opens only before a word, so the stars after a number stay.
	strong   = lazyregexp.New(`(^|[^\pL\d*½)])\*\*([^*\s](?:[^*]|\*[^*])*?)\*\*`)
	emphasis = lazyregexp.New(`(^|[^\pL\d*½)])\*([^*\s][^*]*)\*`)
	scored   = lazyregexp.New(`(^|[^\pL\d])_+([^_]+)_+`)
)

// Lines cuts up a file's text. Its name tells whether commas and semicolons divide cells.
func Lines(file, text string) []Line {
	text = comment.ReplaceAllStringFunc(norm.NFC.String(Unix(text)), func(aside string) string {
		return strings.Repeat("\n", strings.Count(aside, "\n"))
	})
	written := strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n")
	var separator rune
	if formats.IsTab(file) {
		separator = '\t'
	} else if IsSpreadsheet(file) {
		separator = separatorOf(written)
	}
	lines := make([]Line, len(written))
	for i, source := range written {
		if len(source) > longest {
			source = strings.ToValidUTF8(source[:longest], "")
		}
		lines[i] = lineOf(source, separator)
		lines[i].Number = i + 1
	}
	return lines
}

// Unix gives text with one kind of line ending.
func Unix(text string) string { return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text) }

// IsSpreadsheet reports whether a file is named as one.
func IsSpreadsheet(file string) bool {
	return formats.IsTab(file) || slices.Contains([]string{".csv", ".tsv"}, strings.ToLower(filepath.Ext(file)))
}

// separatorOf returns what divides the most lines.
func separatorOf(lines []string) (best rune) {
	most := 0
	for _, separator := range "\t|;," {
		divided := 0
		for _, line := range lines[:min(len(lines), 200)] {
			if len(Split(line, separator)) > 1 {
				divided++
			}
		}
		if divided > most {
			best, most = separator, divided
		}
	}
	return best
}

// Split cuts a line as a spreadsheet would.
func Split(line string, separator rune) []string {
	if !strings.Contains(line, `"`) {
		return strings.Split(line, string(separator))
	}
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
	cells, _ := reader.Read() // with lazy quotes, only an empty line fails
	return cells
}

func lineOf(source string, separator rune) (l Line) {
	source = strings.TrimRight(strings.TrimLeft(source, " >"), " ")
	if strings.Trim(source, "|-:=_*+ \t") == "" || strings.HasPrefix(source, "```") || strings.HasPrefix(source, "~~~") {
		return l
	}
	source, l.Heading = cut(heading, source)
	source, l.Bullet = cut(bullet, source)
	if !l.Heading {
		source, l.Numbered = cut(number, source)
	}
	l.Bold = isWrapped(source, "**") || isWrapped(source, "__") || strings.HasPrefix(source, "<b>") && strings.HasSuffix(source, "</b>")
	l.Italic = !l.Bold && (isWrapped(source, "*") || isWrapped(source, "_"))
	if strings.Contains(source, "  ") {
		for _, part := range gap.Split(source, -1) {
			l.Spaced = append(l.Spaced, Plain(part))
		}
	}
	cells := cellsOf(source, separator)
	for i, cell := range cells {
		cells[i] = Plain(cell)
	}
	filled := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return cell == "" })
	if l.Text = strings.Join(filled, Bar); len(filled) > 1 || len(filled) == 1 && cells[0] == "" && len(cells) > 2 {
		l.Cells = cells
		l.Numbered = l.Numbered || roll.MatchString(filled[0])
	}
	return l
}

func cut(start *lazyregexp.Regexp, text string) (rest string, found bool) {
	mark := start.FindString(text)
	return text[len(mark):], mark != ""
}

func isWrapped(text, mark string) bool {
	inside, opens := strings.CutPrefix(strings.TrimRight(text, ": "), mark)
	inside, closes := strings.CutSuffix(inside, mark)
	return opens && closes && !strings.Contains(inside, mark)
}

func cellsOf(source string, separator rune) []string {
	if strings.ContainsAny(source, "[`{") {
		source = link.ReplaceAllString(source, "$1$2$3$4")
	}
	if strings.Contains(source, "</") {
		source = cellBreak.ReplaceAllString(source, "|")
	}
	switch {
	case separator != 0 && separator != '|':
		return Split(source, separator)
	case strings.Contains(source, "|"):
		return strings.Split(strings.TrimSuffix(strings.TrimPrefix(strings.ReplaceAll(source, `\|`, "/"), "|"), "|"), "|")
	}
	return strings.Split(source, "\t")
}

// Plain gives text without its markup, and with dice as they are written and not to be rolled.
func Plain(text string) string {
	if strings.ContainsAny(text, "*_`[<&\\{^") {
		const star = "\x00"
		text = strings.ReplaceAll(text, `\*`, star)
		text = link.ReplaceAllString(tag.ReplaceAllString(lineBreak.ReplaceAllString(text, " "), ""), "$1$2$3$4")
		for _, mark := range []*lazyregexp.Regexp{strong, emphasis, scored} {
			text = mark.ReplaceAllString(text, "$1$2")
		}
		text = strings.NewReplacer(star, "*", `\`, "").Replace(html.UnescapeString(text))
		text = strings.ReplaceAll(text, "${", "{")
	}
	return strings.Join(strings.Fields(text), " ")
}

// IsTitle reports whether a line could name what follows it.
func (l Line) IsTitle() bool {
	if l.Heading || l.Text == "" {
		return l.Heading
	}
	text := strings.TrimRight(l.Text, ": ")
	short := len(strings.Fields(text)) <= 7 && !strings.Contains(text, ":") && l.Cells == nil
	return short && (l.Bold || !l.Italic && !l.Bullet && !strings.HasSuffix(text, ".") && !strings.HasSuffix(text, "!"))
}

// Note is something that the referee should know of how a line was read.
type Note struct {
	Line int
	Text string
}
