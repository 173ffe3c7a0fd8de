package formats

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/table/formats/notation"
)

// packNames returns what a reference calls each table of a file, by its id: its name if that is plain and its own, or else the id.
func packNames(values []json.RawMessage) map[string]string {
	names, counts := map[string]string{}, map[string]int{}
	for _, value := range values {
		var table rollTable
		if json.Unmarshal(value, &table) == nil && table.ID != "" && len(table.Results) > 0 {
			_, names[table.ID] = notation.CutDie(oneLine(table.Name))
		}
	}
	for _, name := range names {
		counts[spelling.Of(name)]++
	}
	for id, name := range names {
		if name == "" || counts[spelling.Of(name)] > 1 || strings.ContainsAny(name, "|#{}[]") {
			names[id] = id
		}
	}
	return names
}

// subTable returns the table that a result points at, if it points at one.
func (r *reader) subTable(t tableResult, name string) string {
	id := cmp.Or(t.ResultID, t.DocumentID, t.DocumentUUID[strings.LastIndexByte(t.DocumentUUID, '.')+1:])
	if inFile := r.pack[id]; inFile != "" {
		return inFile
	}
	// Only its name tells what a compendium holds.
	place := strings.ToLower(t.Collection + t.DocumentCollection + strings.TrimSuffix(t.DocumentUUID, id))
	isOther := slices.ContainsFunc([]string{".item.", ".actor.", ".journalentry."}, func(kind string) bool { return strings.Contains(place, kind) })
	if place = strings.TrimSuffix(place, "."); isOther || !strings.Contains(place[strings.LastIndexByte(place, '.')+1:], "table") {
		return ""
	}
	return cmp.Or(name, id)
}

// shareRanges cuts ranges that overlap into ones that do not, since in Foundry a roll gives every result that holds it.
func (r *reader) shareRanges(s *Sheet) error {
	var edges []int
	for _, row := range s.Rows {
		edges = append(edges, row.Spans[0].Low, row.Spans[0].High+1)
	}
	slices.Sort(edges)
	edges = slices.Compact(edges)
	holders := make([][]int, len(edges)) // the rows that hold the rolls from each edge to the next
	for i, row := range s.Rows {
		at, _ := slices.BinarySearch(edges, row.Spans[0].Low)
		for ; edges[at] <= row.Spans[0].High; at++ {
			holders[at] = append(holders[at], i)
			if r.cells += 1 + (len(row.Cells[0])+len(row.Cells[len(row.Cells)-1]))/8; r.cells > maxCells {
				return r.tooManyCells(s.Line)
			}
		}
	}
	shared := slices.IndexFunc(holders, func(rows []int) bool { return len(rows) > 1 })
	if shared < 0 {
		return nil
	}
	s.Notes = append(s.Notes, notef(s.Rows[holders[shared][1]].Line, "several results hold a roll of %d, which gives them all", edges[shared]))
	var rows []Row
	for at, held := range holders {
		if held == nil {
			continue
		}
		span := Span{Low: edges[at], High: edges[at+1] - 1}
		row := Row{Key: span.String(), Spans: []Span{span}, Line: s.Rows[held[0]].Line}
		for column := range s.Headings {
			var texts []string
			for _, i := range held {
				texts = append(texts, s.Rows[i].Cells[column])
			}
			row.Cells = append(row.Cells, joinAll(texts))
		}
		rows = append(rows, row)
	}
	s.Rows = rows
	return nil
}
