package formats

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/spelling"
)

// checkSound checks what the engine relies on.
func checkSound(t *testing.T, sheets []Sheet, text string) {
	t.Helper()
	lines := 1 + strings.Count(text, "\n") + strings.Count(text, "\r")
	names := map[string]bool{"": true}
	for _, s := range sheets {
		for _, name := range append([]string{s.Name}, s.Aliases...) {
			if names[spelling.Of(name)] {
				t.Errorf("the name %q is empty or used twice", name)
			}
			names[spelling.Of(name)] = true
		}
		if _, err := dice.Parse(s.Dice); s.Dice != "" && err != nil || len(s.Rows) == 0 || len(s.Headings) == 0 {
			t.Errorf("unusable sheet %+v", s)
		}
		for _, row := range s.Rows {
			cells := strings.Join(row.Cells, " ")
			if len(row.Cells) != len(s.Headings) || (s.Dice == "") != (row.Weight > 0) || (s.Dice == "") != (len(row.Spans) == 0) ||
				row.Line < 1 || row.Line > lines || strings.Contains(cells, "[[") || strings.Contains(cells, "]]") || !utf8.ValidString(cells) {
				t.Errorf("unusable row %+v in %+v", row, s)
			}
			for _, span := range row.Spans {
				if span.Low > span.High {
					t.Errorf("backward span in %+v", row)
				}
			}
		}
	}
}

func fuzz(f *testing.F, file, opening string, examples []example) {
	for _, e := range examples {
		f.Add(e.text)
	}
	for _, e := range append(shapeExamples(), toolExamples()...) {
		if e.file == file {
			f.Add(e.text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			return
		}
		sheets, err := readNamed(file, []byte(opening+text))
		if err != nil && !strings.HasPrefix(err.Error(), file+":") {
			t.Errorf("the error names no place: %v", err)
		}
		checkSound(t, sheets, opening+text)
		checkExtract(t, sheets)
	})
}

func checkExtract(t *testing.T, sheets []Sheet) {
	t.Helper()
	if sheets == nil {
		return
	}
	text, _ := Extract(sheets)
	again, err := Read("t.jsonl", "t", text)
	if diff := cmp.Diff(sheets, again, cmpopts.EquateEmpty(), cmpopts.IgnoreFields(Sheet{}, "Line", "Notes", "Broken"), cmpopts.IgnoreFields(Row{}, "Line")); diff != "" {
		t.Errorf("the extract differs, %v:\n%s", err, diff)
	}
}

func FuzzMarkdown(f *testing.F)       { fuzz(f, "t.md", "", markdownExamples()) }
func FuzzHTML(f *testing.F)           { fuzz(f, "t.html", "", nil) }
func FuzzDelimited(f *testing.F)      { fuzz(f, "t.csv", "", delimitedExamples()) }
func FuzzText(f *testing.F)           { fuzz(f, "t.txt", "", textExamples()) }
func FuzzFoundry(f *testing.F)        { fuzz(f, "t.db", "", foundryExamples()) }
func FuzzOtherJSON(f *testing.F)      { fuzz(f, "t.json", "", nil) }
func FuzzHexDescribe(f *testing.F)    { fuzz(f, "t.txt", ";first\n1,row\n", hexDescribeExamples()) }
func FuzzInspirationPad(f *testing.F) { fuzz(f, "t.ipt", "Table: first\n", toolExamples()) }
func FuzzPerchance(f *testing.F)      { fuzz(f, "t.text", "output\n\trow\n", toolExamples()) }
func FuzzRoll20(f *testing.F)         { fuzz(f, "t.text", "!import-table --first\n", toolExamples()) }
