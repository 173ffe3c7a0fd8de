package formats

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/delvepress/delvepress/internal/lazyregexp"
	"github.com/delvepress/delvepress/internal/table/formats/notation"
)

// An extract holds sheets as they were understood, and nothing else of their file. Cutting lines out of the file would
// not do, since how a line is read depends on those around it. After this first line, each is a sheet or one of its rows.
const extractMark = `{"delvepress-tables":1}` + "\n"

// ExtractExtension ends the name of an extract.
const ExtractExtension = ".jsonl"

// Extract writes sheets so that Read gives them back, but for their lines and notes.
func Extract(sheets []Sheet) ([]byte, error) {
	text := bytes.NewBufferString(extractMark)
	encoder := json.NewEncoder(text)
	encoder.SetEscapeHTML(false)
	for _, s := range sheets {
		if err := encoder.Encode(s); err != nil {
			return nil, err
		}
		for _, row := range s.Rows {
			if err := encoder.Encode(row); err != nil {
				return nil, err
			}
		}
	}
	return text.Bytes(), nil
}

// IsExtract reports whether a text was written by Extract.
func IsExtract(text []byte) bool {
	return bytes.HasPrefix(text, []byte(strings.TrimSpace(extractMark)))
}

func (r *reader) extract(text []byte) error {
	for i, written := range bytes.Split(text, []byte("\n")) {
		if i == 0 || len(bytes.TrimSpace(written)) == 0 {
			continue
		}
		var either struct {
			Sheet
			Row
		}
		if err := json.Unmarshal(written, &either); err != nil {
			return r.errorf(i+1, "this copy is damaged: %w", err)
		}
		either.Sheet.Line, either.Row.Line = i+1, i+1
		if either.Name != "" && len(either.Headings) > 0 && len(either.Headings) <= maxColumns {
			r.sheets = append(r.sheets, either.Sheet)
			continue
		}
		if len(r.sheets) == 0 || !r.sheets[len(r.sheets)-1].fits(either.Row) {
			return r.errorf(i+1, "this copy is damaged: %q does not fit a table above it", excerpt(string(written)))
		}
		last := &r.sheets[len(r.sheets)-1]
		last.Rows = append(last.Rows, either.Row)
	}
	for _, s := range r.sheets {
		if len(s.Rows) == 0 {
			return r.errorf(s.Line, "the table %q has no rows", excerpt(s.Name))
		}
	}
	return nil
}

func (s Sheet) fits(row Row) bool {
	return len(row.Cells) == len(s.Headings) && (s.Dice == "") == (row.Weight > 0) && (s.Dice == "") == (len(row.Spans) == 0)
}

var letters = lazyregexp.New(`\pL+`)

// HoldsOnly reports whether every word of a file belongs to these sheets, so that a copy of it would tell no more than
// an extract.
func HoldsOnly(text []byte, sheets []Sheet) bool {
	if IsExtract(text) {
		return true
	}
	if sheets[0].Tab != "" || sheets[0].Broken != nil {
		return false
	}
	var titles strings.Builder
	rows := map[int]string{}
	for _, s := range sheets {
		fmt.Fprintln(&titles, s.Name, s.Aliases, s.Headings)
		for _, row := range s.Rows {
			rows[row.Line] += fmt.Sprintln(row.Key, row.Cells)
		}
	}
	titleWords := wordsOf(titles.String())
	for i, written := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), "\n") {
		known := titleWords
		if row, isRow := rows[i+1]; isRow {
			known = wordsOf(row)
		}
		for _, word := range wordsOf(written) {
			if _, found := slices.BinarySearch(known, word); !found && !notation.IsRollWord(word) && !notation.IsWeightHeading(word) {
				return false
			}
		}
	}
	return true
}

func wordsOf(text string) []string {
	return slices.Sorted(slices.Values(letters.FindAllString(strings.ToLower(norm.NFC.String(text)), -1)))
}

// Title returns a heading without its die, and whether it had one.
func Title(heading string) (title string, hasDie bool) {
	d, rest := notation.CutDie(strings.Trim(heading, "#;*: \t\r"))
	return strings.TrimRight(rest, ": "), d.Text != ""
}
