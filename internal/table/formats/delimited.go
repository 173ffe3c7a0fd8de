package formats

import (
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/table/formats/markup"
	"github.com/delvepress/delvepress/internal/table/formats/notation"
)

// separators are in the order that settles a tie.
const separators = "\t|;,"

// noSeparator reads a spreadsheet of one column. Read has refused any file that holds it.
const noSeparator = '\x01'

// sampleLines is how much of a file is enough to tell its separator.
const sampleLines = 2000

// findSeparator returns what divides the lines into cells, or 0 if they are not divided.
func findSeparator(lines []line, spreadsheet bool) (best rune) {
	lines = lines[:min(len(lines), sampleLines)]
	if hint, found := strings.CutPrefix(lines[0].text, "sep="); found && len(hint) == 1 && strings.ContainsAny(hint, separators) {
		return rune(hint[0])
	}
	bestScore := 0
	for _, separator := range separators {
		if score := separatorScore(lines, separator, spreadsheet); score > bestScore {
			best, bestScore = separator, score
		}
	}
	return best
}

// separatorScore ranks first a separator that cuts off whole rolls or a header, then one that cuts evenly.
func separatorScore(lines []line, separator rune, spreadsheet bool) int {
	var total, keyed, keyLength, spaced, headers, even int
	widths := map[int]int{}
	quoted := false
	for _, l := range lines {
		inside := quoted
		if spreadsheet && strings.Count(l.text, `"`)%2 == 1 {
			quoted = !quoted && (l.text[0] == '"' || strings.Contains(l.text, string(separator)+`"`))
		}
		if inside || strings.Trim(l.text, " \t|;,") == "" {
			continue
		}
		total++
		cells := markup.SplitLoosely(l.text, separator)
		if separator == '|' {
			cells = markup.SplitPipes(l.text)
		}
		if len(cells) < 2 || isBlank(cells[0]) && len(cells) == 2 || separator == ',' && commaInNumber(cells, spreadsheet) {
			continue
		}
		widths[len(cells)]++
		even = max(even, widths[len(cells)])
		if strings.Contains(l.text, string(separator)+" ") {
			spaced++
		}
		if first := strings.Trim(cmp.Or(cells...), " *"); notation.IsKey(first) || notation.IsDate(first) {
			keyed, keyLength = keyed+1, keyLength+len(first)
		} else if total < 6 && slices.ContainsFunc(cells, func(cell string) bool { return notation.IsRollHeading(strings.Trim(cell, " *`")) }) {
			headers = 1
		}
	}
	prose := separator == ',' || separator == ';'
	switch {
	case keyed > 0 && (2*keyed >= total || headers > 0):
		return 2*sampleLines + keyLength + headers*100*sampleLines
	case headers > 0 && 2*even >= total:
		return 100*sampleLines + even
	case 2*even > total && even > 1 && (spreadsheet && (spaced < even || even >= total-1) || !prose || spaced == 0 && even >= total-2):
		return even
	}
	return 0
}

// commaInNumber reports whether a line's first comma is that of "1,000 gp" or of the rolls in "13,14 Rats".
func commaInNumber(cells []string, spreadsheet bool) bool {
	word, _, _ := strings.Cut(cells[1], " ")
	first, isFirst := notation.ParseKey(cells[0])
	second, isSecond := notation.ParseKey(word)
	return isFirst && (word == "000" || !spreadsheet && isSecond && second.Follows(first))
}

func (r *reader) delimited(lines []line, separator rune) error {
	records, err := r.records(lines, separator)
	if err != nil {
		return err
	}
	records = slices.DeleteFunc(records, func(row record) bool {
		return cmp.Or(row.cells...) == "" || row.number == lines[0].number && strings.HasPrefix(row.text, "sep=")
	})
	if !slices.ContainsFunc(records, func(row record) bool { return len(row.filled()) > 1 }) {
		var column []line
		for i, row := range records {
			if i > 0 && row.number > records[i-1].number+1 {
				column = append(column, line{number: row.number - 1})
			}
			column = append(column, line{row.number, cmp.Or(row.cells...)})
		}
		r.plainText(column)
		return nil
	}
	for _, table := range splitTables(records) {
		g := grid{line: table[0].number, records: table}
		r.addAll(g)
	}
	return nil
}

// splitTables cuts where a header or a title stands over rolls that start again.
func splitTables(records []record) (tables [][]record) {
	start, lastRow := 0, none
	var first notation.Key
	for i, row := range records {
		k, ok := notation.ParseKey(cmp.Or(row.cells...))
		if !ok {
			continue
		}
		if lastRow == none {
			first = k
		} else if cut := lastRow + 1; cut < i && (k.Low() <= first.Low() || k.Low() <= 1) && k.Units == nil {
			for cut < i && records[cut].cell(0) == "" && records[lastRow].cell(0) != "" {
				cut++ // the last row's wrapped lines
			}
			if cut < i && !notation.IsDate(records[cut].cell(0)) && !notation.IsMistypedKey(records[cut].cell(0)) && !slices.ContainsFunc(records[start].cells, notation.IsWeightHeading) {
				tables, start, first = append(tables, records[start:cut]), cut, k
			}
		}
		lastRow = i
	}
	return append(tables, records[start:])
}

func (r *reader) records(lines []line, separator rune) (records []record, err error) {
	var text strings.Builder
	for _, l := range lines {
		text.WriteString(l.text)
		text.WriteByte('\n')
	}
	if separator == '|' && !strings.Contains(text.String(), `|"`) && !strings.Contains(text.String(), `"|`) {
		for _, l := range lines {
			records = append(records, r.record(l, markup.SplitPipes(l.text)))
		}
		return records, nil
	}
	table := csv.NewReader(strings.NewReader(text.String()))
	table.Comma, table.FieldsPerRecord, table.TrimLeadingSpace = separator, -1, separator != '\t'
	for {
		cells, err := table.Read()
		if errors.Is(err, io.EOF) {
			return records, nil
		}
		var l line
		if fault, ok := errors.AsType[*csv.ParseError](err); ok {
			l = lines[fault.StartLine-1]
			if fault.Line != fault.StartLine || errors.Is(err, csv.ErrQuote) && strings.Count(l.text, `"`)%2 == 1 {
				return nil, r.errorf(l.number, `a quote is opened and not closed in %q; close it, and write a quote inside quotes as ""`, excerpt(l.text))
			}
			cells = markup.SplitLoosely(l.text, separator)
		} else if err != nil {
			return nil, r.errorf(lines[0].number, "%w", err)
		} else {
			at, _ := table.FieldPos(0)
			l = lines[at-1]
		}
		records = append(records, r.record(l, cells))
	}
}
