package formats

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/table/formats/notation"
	"github.com/delvepress/delvepress/internal/table/formats/tools"
)

// rollTable is a Foundry RollTable of any version.
type rollTable struct {
	ID      string            `json:"_id"`
	Deleted bool              `json:"$$deleted"`
	Name    string            `json:"name"`
	Formula json.RawMessage   `json:"formula"`
	Results []json.RawMessage `json:"results"`
	Flags   json.RawMessage   `json:"flags"`
}

type tableResult struct {
	Text               string        `json:"text"`
	Name               string        `json:"name"`
	Description        string        `json:"description"`
	Range              []json.Number `json:"range"`
	Weight             json.Number   `json:"weight"`
	Collection         string        `json:"collection"`
	DocumentCollection string        `json:"documentCollection"`
	DocumentUUID       string        `json:"documentUuid"`
	ResultID           string        `json:"resultId"`
	DocumentID         string        `json:"documentId"`
}

// cursor finds the lines of values that are met in order.
type cursor struct {
	text     []byte
	at, line int
}

func (c *cursor) find(value []byte) int {
	skipped := max(bytes.Index(c.text[c.at:], value), 0)
	c.line += bytes.Count(c.text[c.at:c.at+skipped], []byte("\n"))
	c.at += skipped
	return c.line
}

func (c *cursor) pass(value []byte) {
	end := min(c.at+len(value), len(c.text))
	c.line, c.at = c.line+bytes.Count(c.text[c.at:end], []byte("\n")), end
}

func (r *reader) json(text string) error {
	values, err := r.jsonValues(text)
	if err != nil {
		return err
	}
	if err := r.foundry(text, values); err != nil || len(r.sheets)+len(r.broken) > 0 {
		return err
	}
	return r.foreign(tools.ReadJSON(text))
}

func (r *reader) foundry(text string, values []json.RawMessage) error {
	r.pack = packNames(values)
	file := cursor{text: []byte(text), line: 1}
	latest := map[string]int{} // a pack adds a line for each change to a table
	for _, value := range values {
		line := file.find(value)
		file.pass(value)
		var table rollTable
		if err := json.Unmarshal(value, &table); err != nil && table.Results != nil {
			return r.errorf(line, "cannot read this Foundry table: %s", jsonCause(err))
		}
		if earlier, found := latest[table.ID]; found && (table.Deleted || strings.HasSuffix(strings.ToLower(r.file), ".db")) {
			r.sheets[earlier].Rows = nil
		}
		if len(table.Results) == 0 {
			continue
		}
		s, err := r.foundrySheet(table, cursor{text: value, line: line})
		if r.cells > maxCells {
			return err
		}
		if err != nil {
			r.broken = append(r.broken, Broken{s.Name, err, true})
			continue
		}
		if table.ID != "" {
			latest[table.ID] = len(r.sheets)
		}
		r.sheets = append(r.sheets, s)
	}
	r.sheets = slices.DeleteFunc(r.sheets, func(s Sheet) bool { return len(s.Rows) == 0 })
	return nil
}

// jsonValues returns a file's one value, its value on each line, or the items of its array.
func (r *reader) jsonValues(text string) (values []json.RawMessage, err error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	for {
		var value json.RawMessage
		if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
			return values, nil
		} else if err != nil {
			at := len(strings.TrimRight(text, " \n"))
			if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
				// The decoder's own offset leaves out the space between values.
				from := int(decoder.InputOffset())
				if errors.As(json.Unmarshal([]byte(text[from:]), &value), &syntax) {
					at = min(max(from+int(syntax.Offset)-1, 0), len(text))
				}
			}
			start := strings.LastIndexByte(text[:at], '\n') + 1
			source, _, _ := strings.Cut(text[max(start, at-40):], "\n")
			return nil, r.errorf(1+strings.Count(text[:at], "\n"), "the JSON is damaged near %q: %w", excerpt(strings.ToValidUTF8(source, "")), err)
		}
		var items []json.RawMessage
		if value[0] != '[' || json.Unmarshal(value, &items) != nil {
			items = []json.RawMessage{value}
		}
		values = append(values, items...)
	}
}

func jsonCause(err error) string {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return fmt.Sprintf("%q cannot be this %s", wrong.Field, wrong.Value)
	}
	return "it is not laid out as Foundry exports it"
}

func (r *reader) foundrySheet(table rollTable, at cursor) (Sheet, error) {
	s := Sheet{Line: at.line, Headings: []string{""}, ForRolling: true}
	if _, s.Name = notation.CutDie(oneLine(table.Name)); s.Name != oneLine(table.Name) {
		s.Aliases = []string{oneLine(table.Name)}
	}
	s.Aliases = append(s.Aliases, table.ID)
	if table.isTreasure() {
		return r.foundryTreasure(s, table, at)
	}
	weighed := grid{line: s.Line}
	ranged := false
	for i, value := range table.Results {
		l := line{at.find(value), oneLine(string(value[:min(len(value), 400)]))}
		at.pass(value)
		var result tableResult
		if err := json.Unmarshal(value, &result); err != nil {
			return s, r.errorf(l.number, "cannot read the result %q: %s", excerpt(l.text), jsonCause(err))
		}
		row := Row{Cells: r.resultCells(result), Line: l.number}
		if row.Cells[1] != "" {
			s.Headings = []string{"", ""}
		}
		span, readable := result.span()
		if ranged = ranged || i == 0 && len(result.Range) > 0; ranged != (len(result.Range) > 0) || ranged && !readable {
			return s, r.errorf(l.number, `each result needs a range from low to high, like "range": [1, 3]; see %q`, excerpt(cmp.Or(row.Cells[0], l.text)))
		}
		if !ranged {
			weighed.records = append(weighed.records, record{line: l, cells: append(row.Cells, cmp.Or(string(result.Weight), "1"))})
			continue
		}
		row.Key, row.Spans = span.String(), []Span{span}
		s.Rows = append(s.Rows, row)
	}
	if !ranged {
		if !slices.ContainsFunc(weighed.records, func(row record) bool { return row.cells[0] != "" }) {
			return s, nil // some other program's "results"
		}
		s.Notes = []Note{notef(s.Line, "the results have no ranges, so their weights are used")}
		err := r.weightedRows(&s, &weighed, part{halves: []half{{results: []int{0, 1}[:len(s.Headings)]}}, weight: 2})
		return s, err
	}
	for i := range s.Rows {
		s.Rows[i].Cells = s.Rows[i].Cells[:len(s.Headings)]
	}
	var formula string
	if json.Unmarshal(table.Formula, &formula) != nil {
		formula = string(table.Formula)
	}
	s.trustRanges(formula)
	err := r.shareRanges(&s)
	return s, err
}

// trustRanges keeps the formula only if it reaches exactly the ranges: in shared tables it is more often wrong than right.
func (s *Sheet) trustRanges(formula string) {
	inferred := notation.InferDie(s.spans())
	stated, rest := notation.CutDie(strings.TrimSpace(formula))
	switch s.Dice = inferred.Text; {
	case stated.Text != "" && rest == "" && stated.Low == inferred.Low && stated.High == inferred.High:
		s.Dice = stated.Text
	case isBlank(formula):
		s.Notes = append(s.Notes, notef(s.Line, "no formula is given; %s is inferred from the ranges", s.Dice))
	default:
		s.Notes = append(s.Notes, notef(s.Line, "the formula %q does not match the ranges, which run from %d to %d; %s is rolled instead",
			excerpt(formula), inferred.Low, inferred.High, s.Dice))
	}
}

func (t tableResult) span() (Span, bool) {
	var ends []int
	for _, end := range t.Range {
		n, err := end.Float64()
		if err != nil || n != math.Trunc(n) || math.Abs(n) >= 1e9 {
			return Span{}, false
		}
		ends = append(ends, int(n))
	}
	if len(ends) != 2 {
		return Span{}, false
	}
	return Span{Low: ends[0], High: ends[1]}, ends[0] <= ends[1]
}

// resultCells gives the result's name and its description.
func (r *reader) resultCells(t tableResult) []string {
	name, description := r.markup.CleanHTML(cmp.Or(t.Name, t.Text)), r.markup.CleanHTML(t.Description)
	if t.Name != "" && description == "" {
		description = r.markup.CleanHTML(t.Text)
	}
	if name == "" || name == description {
		name, description = description, ""
	}
	if table := r.subTable(t, name); table != "" {
		name = "${" + table + "}"
	}
	if notation.IsNothing(name) {
		name = ""
	}
	return []string{name, description}
}
