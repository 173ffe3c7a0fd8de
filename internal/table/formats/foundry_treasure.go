package formats

import (
	"cmp"
	"encoding/json"
	"strconv"
)

// isTreasure reports whether the table is marked as a treasure type, as Foundry's Old-School Essentials system does.
func (t rollTable) isTreasure() bool {
	var flags struct{ OSE struct{ Treasure bool } }
	return json.Unmarshal(t.Flags, &flags) == nil && flags.OSE.Treasure
}

// foundryTreasure reads results that are separate chances, each with its percentage as its weight.
func (r *reader) foundryTreasure(s Sheet, table rollTable, at cursor) (Sheet, error) {
	s.Defines, s.Headings = Treasure, []string{"chance", "text"}
	for i, value := range table.Results {
		line := at.find(value)
		at.pass(value)
		var result tableResult
		if err := json.Unmarshal(value, &result); err != nil {
			return s, r.errorf(line, "cannot read this result: %s", jsonCause(err))
		}
		gives := cmp.Or(r.resultCells(result)...)
		percent, err := strconv.Atoi(string(result.Weight))
		if err != nil || percent < 0 || percent > 100 {
			return s, r.errorf(line, "in a treasure table a weight is a percentage from 0 to 100; see %q", excerpt(gives))
		}
		s.Rows = append(s.Rows, Row{Key: strconv.Itoa(i + 1), Cells: []string{strconv.Itoa(percent) + "%", gives}, Weight: 1, Line: line})
	}
	return s, nil
}
