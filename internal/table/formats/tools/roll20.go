package tools

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/lazyregexp"
)

var (
	roll20Line   = lazyregexp.New(`(?i)^\s*!import-table(-item)?\s+--(.*)$`)
	roll20Gap    = lazyregexp.New(`\s+--`)
	roll20Escape = lazyregexp.New(`<%%(\d{2,5})%%>`)
	roll20Table  = lazyregexp.New(`\[\[ *(\d*)t\[([^\[\]]+)\] *\]\]`)
)

func isRoll20(lines []string) bool {
	return slices.ContainsFunc(lines, func(l string) bool { return strings.Contains(l, "!") && roll20Line.MatchString(l) })
}

// roll20 reads the commands that the TableExport script writes.
func roll20(lines []string) (tables []Table, err error) {
	named := map[string]int{}
	for i, l := range lines {
		m := roll20Line.FindStringSubmatch(l)
		if m == nil {
			continue
		}
		fields := append(roll20Gap.Split(strings.TrimSpace(m[2]), -1), "")
		if _, isKnown := named[fields[0]]; !isKnown {
			named[fields[0]] = len(tables)
			tables = append(tables, Table{Title: fields[0], Line: i + 1, Layout: Weighted})
		}
		if m[1] == "" {
			continue
		}
		if len(fields) < 3 {
			return nil, Refusal{i + 1, "Roll20", l}
		}
		t := &tables[named[fields[0]]]
		t.Rows = append(t.Rows, Row{Line: i + 1, Cells: []string{cmp.Or(fields[2], "1"), roll20Text(fields[1])}})
	}
	return tables, nil
}

func roll20Text(text string) string {
	text = roll20Escape.ReplaceAllStringFunc(text, func(escape string) string {
		code, _ := strconv.Atoi(strings.Trim(escape, "<%>"))
		return string(rune(max(code, ' ')))
	})
	return roll20Table.ReplaceAllStringFunc(text, func(roll string) string {
		m := roll20Table.FindStringSubmatch(roll)
		return rolled(times(m[1]) + m[2])
	})
}

// times is how a reference asks for several rolls.
func times(count string) string {
	if count == "" || count == "1" {
		return ""
	}
	return count + " times "
}
