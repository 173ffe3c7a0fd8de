package formats

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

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
	markup markup
}

// Read returns the tables of a file, whose text is UTF-8. The format is told from the text and the extension. A
// table with no title is called stem.
func Read(file, stem string, text []byte) ([]Sheet, error) {
	r := &reader{file: file, markup: newMarkup()}
	if isExtract(text) {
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
	if len(r.sheets) == 0 {
		return nil, NoTableError{file}
	}
	name(r.sheets, stem)
	r.sheets[0].First, r.sheets[0].Alone = true, len(r.sheets) == 1
	return r.sheets, nil
}

var jsonStart = regexp.MustCompile(`^\s*(\[\s*)?\{\s*"`)

func (r *reader) read(text string) error {
	extension := strings.ToLower(filepath.Ext(r.file))
	if extension == ".json" || extension == ".db" || jsonStart.MatchString(text) {
		return r.foundry(text)
	}
	var lines []line
	ruled := false
	for row := range strings.SplitSeq(text, "\n") {
		lines = append(lines, line{len(lines) + 1, row})
		for _, separator := range separators {
			if len(row) > maxSeparators && strings.Count(row, string(separator)) > maxSeparators {
				return r.errorf(len(lines), "a table has at most %d columns: %q", maxColumns, excerpt(row))
			}
		}
		ruled = ruled || isRule(row)
	}
	spreadsheet := extension == ".csv" || extension == ".tsv"
	switch {
	case isHexDescribe(lines):
		return r.hexDescribe(lines)
	case extension == ".md" || extension == ".markdown" || ruled:
		return r.markdown(lines)
	}
	for i, l := range lines {
		if strings.HasPrefix(l.text, "```") && !strings.Contains(l.text[3:], "`") {
			lines[i].text = "" // the fence around a table copied from a forum
		}
	}
	if separator := findSeparator(lines, spreadsheet); separator != 0 {
		return r.delimited(lines, separator)
	}
	if spreadsheet {
		return r.delimited(lines, noSeparator)
	}
	return r.plainText(lines)
}

func (r *reader) errorf(line int, format string, args ...any) error {
	return yamlfile.Place{File: r.file, Line: line}.Errorf(format, args...)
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
