package formats

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/delvepress/delvepress/internal/lazyregexp"
	"github.com/delvepress/delvepress/internal/table/formats/markup"
	"github.com/delvepress/delvepress/internal/table/formats/notation"
	"github.com/delvepress/delvepress/internal/table/formats/tools"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

const (
	maxLines   = 1_000_000
	maxColumns = 200
	// maxSeparators refuses a line that would take hundreds of times its size to cut into cells.
	maxSeparators = 100_000
	// maxCells counts empty cells too: short rows under a wide header would otherwise cost far more than their bytes.
	maxCells = 8_000_000
)

// NoTableError says that a file is readable but holds no table, as with most notes in a folder.
type NoTableError struct{ File string }

func (e NoTableError) Error() string { return e.File + ": this file holds no table" }

// line is a line of the file with its number.
type line struct {
	number int
	text   string
}

// reader gathers the tables of one file.
type reader struct {
	file   string
	sheets []Sheet
	cells  int
	markup markup.Cleaner
	broken []Broken
	passed []Note // on what is in no table
	last   rolledSheet
	pack   map[string]string // Foundry's tables, by id
}

// Read returns the tables of a file, whose text is UTF-8. The format is told from the text and the extension. A
// table with no title is called stem.
func Read(file, stem string, text []byte) ([]Sheet, error) {
	r := &reader{file: file, markup: newMarkup()}
	if IsExtract(text) {
		if err := r.extract(text); err != nil || len(r.sheets) > 0 {
			return r.sheets, err
		}
		return nil, NoTableError{file}
	}
	plain := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", " ", "\u2028", " ", "\u00a0", " ", "\u202f", " ", "\u2009", " ",
		"\u200b", "", "\ufeff", "", "\f", "", "\x1a", "").Replace(norm.NFC.String(string(text)))
	if at := strings.IndexFunc(plain, func(c rune) bool { return c < ' ' && c != '\t' && c != '\n' }); at >= 0 {
		return nil, r.errorf(1+strings.Count(plain[:at], "\n"),
			"this is not text (it holds the byte %d); save it as CSV or plain text in UTF-8", plain[at])
	}
	if strings.Count(plain, "\n") > maxLines {
		return nil, r.errorf(maxLines, "a table file holds at most 1,000,000 lines")
	}
	if err := r.read(plain); err != nil {
		return nil, err
	}
	return r.outcome(stem)
}

var (
	jsonStart = lazyregexp.New(`^\s*(\[\s*)?\{\s*"`)
	htmlStart = lazyregexp.New(`(?i)^\s*<(?:!doctype html|html|table)\b`)
	// A word processor puts a tab after its bullets, one of which is in a font of symbols.
	typedBullet = lazyregexp.New(`^ *[•◦▪‣●·\x{f0b7}\x{f0a7}][ \t]+`)
	tabName     = lazyregexp.New(`\[sheet [^\[\]]*\]$`)
)

// TabOf is what messages call a sheet of a workbook.
func TabOf(file, sheet string) string {
	return file + "[sheet " + strings.NewReplacer("[", "(", "]", ")").Replace(sheet) + "]"
}

// IsTab reports whether a name is that of a workbook's sheet, whose text has tabs between its cells.
func IsTab(file string) bool { return tabName.MatchString(file) }

func (r *reader) read(text string) error {
	extension := strings.ToLower(filepath.Ext(r.file))
	if !IsTab(r.file) && (extension == ".json" || extension == ".db" || jsonStart.MatchString(text)) {
		return r.json(text)
	}
	written := strings.Split(text, "\n")
	lines := make([]line, len(written))
	ruled := false
	for i, row := range written {
		if row != "" && (row[0] == ' ' || row[0] >= utf8.RuneSelf) {
			row = typedBullet.ReplaceAllString(row, "- ")
		}
		lines[i] = line{i + 1, row}
		for _, separator := range separators {
			if len(row) > maxSeparators && strings.Count(row, string(separator)) > maxSeparators {
				return r.errorf(i+1, "a table has at most %d columns: %q", maxColumns, excerpt(row))
			}
		}
		ruled = ruled || markup.IsRule(row)
	}
	isNote := extension == ".md" || extension == ".markdown"
	switch {
	case IsTab(r.file):
		return r.spreadsheet(lines, "\t")
	case extension == ".ipt":
		return r.foreign(tools.InspirationPad(written))
	case extension == ".html" || extension == ".htm" || !isNote && htmlStart.MatchString(text):
		var o outline
		o.html(lines)
		r.note(o.blocks)
		return nil
	}
	// A note may quote another program's lines beside tables of its own.
	if isNote && (ruled || !tools.IsHexDescribe(written)) {
		if err := r.markdown(lines); err != nil || r.sheets != nil || r.broken != nil {
			return err
		}
	}
	if tables, err := tools.Read(written); tables != nil || err != nil || isNote {
		return r.foreign(tables, err)
	}
	if ruled {
		return r.markdown(lines)
	}
	for i, l := range lines {
		if strings.HasPrefix(l.text, "```") && !strings.Contains(l.text[3:], "`") {
			lines[i].text = "" // the fence around a table copied from a forum
		}
	}
	switch {
	case r.areAllTables(grid{}, lines, titleLines(written)):
		return nil
	case extension == ".csv" || extension == ".tsv":
		return r.spreadsheet(lines, separators)
	}
	if g, found := r.cellsInALine(lines, "\t|"); found {
		return r.add(g)
	}
	if g, found := r.run(grid{line: 1}, lines[:1]); found && !slices.ContainsFunc(written[1:], func(row string) bool { return !isBlank(row) }) {
		return r.add(g)
	}
	if separator := findSeparator(lines, false); separator != 0 {
		return r.delimited(lines, separator)
	}
	r.plainText(lines)
	return nil
}

// titleLines returns how many lines at the top of a text could be its title: one, or a few that a blank line sets off.
func titleLines(lines []string) int {
	return max(1, slices.IndexFunc(lines[:min(len(lines), 4)], isBlank))
}

// spreadsheet reads cells that are divided by one of the allowed separators.
func (r *reader) spreadsheet(lines []line, allowed string) error {
	if g, found := r.cellsInALine(lines, allowed); found {
		return r.add(g)
	}
	if len(allowed) == 1 {
		return r.delimited(lines, rune(allowed[0]))
	}
	return r.delimited(lines, cmp.Or(findSeparator(lines, true), noSeparator))
}

func newMarkup() markup.Cleaner {
	return markup.New(func(heading string) string {
		_, name := notation.CutDie(heading)
		return name
	})
}

func (r *reader) record(l line, cells []string) record {
	for i, cell := range cells {
		cells[i] = r.markup.Clean(cell)
	}
	return record{line: l, cells: cells}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func (r *reader) errorf(line int, format string, args ...any) error {
	return yamlfile.Place{File: r.file, Line: line}.Errorf(format, args...)
}

func (r *reader) tooManyCells(line int) error {
	return r.errorf(line, "a table file holds at most 8,000,000 cells")
}

func notef(line int, format string, args ...any) Note {
	return Note{line, fmt.Sprintf(format, args...)}
}

// excerpt shortens source text for a message.
func excerpt(text string) string {
	text = strings.TrimSpace(text)
	count := 0
	for at := range text {
		if count++; count > 80 {
			return text[:at] + "..."
		}
	}
	return text
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }
