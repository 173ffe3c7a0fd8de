package tools

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/lazyregexp"
)

var (
	perchanceName  = lazyregexp.New(`^(\$?[\pL_][\pL\d_]*)(?: *= *(.*))?$`)
	perchanceSign  = lazyregexp.New(`\[[\pL_]\w*\.\pL[\w.]*\]|\^ ?[\d.\[]|\{import:|\{[^{}]*\|`)
	perchanceOdds  = lazyregexp.New(`^(.*?) *\^ ?(\d*\.?\d+)$`)
	perchanceRange = lazyregexp.New(`^(\d{1,6})-(\d{1,6})$`)
	perchanceCall  = lazyregexp.New(`^([\pL_][\pL\d_]*)(?:\.(titleCase|sentenceCase|selectOne))?$`)
	perchanceAside = lazyregexp.New(`(?:^|\s)//.*`)
)

// isPerchance looks for names at the margin over indented items, with some of that program's marks.
func isPerchance(lines []string) bool {
	names, items, signed := 0, 0, false
	lists := map[string]bool{}
	for i, l := range lines {
		switch l = withoutAside(l); {
		case l == "":
			continue
		case indent(l) > 0 && names > 0:
			items++
		case perchanceName.MatchString(l):
			names++
			lists[l] = true
		case (names > 0 || i > 5) && !strings.Contains(l, "=>"): // anything but a function, or a title above the lists
			return false
		}
		signed = signed || strings.EqualFold(strings.TrimPrefix(l, "$"), "output") || perchanceSign.MatchString(l)
	}
	for _, l := range lines {
		for _, after := range strings.Split(l, "[")[1:] {
			name, _, isClosed := strings.Cut(after, "]")
			signed = signed || isClosed && lists[name]
		}
	}
	return items > 0 && signed
}

func withoutAside(line string) string {
	if strings.Contains(line, "//") {
		line = perchanceAside.ReplaceAllString(line, "")
	}
	return strings.TrimRight(line, " \t")
}

func indent(line string) int {
	margin := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	return len(margin) + strings.Count(margin, "\t")
}

func perchance(lines []string) (tables []Table, err error) {
	depth := 0 // of the open list's items
	for i, l := range lines {
		l = withoutAside(l)
		item := strings.TrimSpace(l)
		if m := perchanceName.FindStringSubmatch(l); m != nil {
			tables = append(tables, Table{Title: strings.TrimPrefix(m[1], "$"), Line: i + 1, Layout: Weighted})
			item, depth = m[2], 0
		} else if depth == 0 {
			depth = indent(l)
		}
		if item == "" || tables == nil {
			continue
		}
		weight := "1"
		if m := perchanceOdds.FindStringSubmatch(item); m != nil {
			item, weight = m[1], m[2]
		}
		cell, isPlain := perchanceText(item)
		if !isPlain || indent(l) != depth || strings.ContainsAny(item, "^=") {
			return nil, Refusal{i + 1, "Perchance", strings.TrimSpace(l)}
		}
		t := &tables[len(tables)-1]
		t.Rows = append(t.Rows, Row{Line: i + 1, Cells: []string{weight, cell}})
	}
	return tables, nil
}

func perchanceText(text string) (cell string, isPlain bool) {
	isPlain = true
	text = rewrite(strings.NewReplacer(`\s`, " ", `\n`, " ").Replace(text), '{', '}', func(inside string) string {
		if m := perchanceRange.FindStringSubmatch(inside); m != nil {
			low, _ := strconv.Atoi(m[1])
			high, _ := strconv.Atoi(m[2])
			isPlain = isPlain && low <= high && high-low != 65 // a d66 is something else
			return rolled(strings.TrimSuffix(fmt.Sprintf("1d%d%+d", high-low+1, low-1), "+0"))
		}
		switch inside {
		case "a", "A":
			return inside + indefinite[1:]
		case "s":
			return "(s)"
		}
		isPlain = isPlain && strings.Contains(inside, "|")
		return "${" + inside + "}"
	})
	return rewrite(text, '[', ']', func(inside string) string {
		m := perchanceCall.FindStringSubmatch(inside)
		if m == nil {
			isPlain = false
			return ""
		}
		return rolled(map[string]string{"titleCase": "titlecase ", "sentenceCase": "capital "}[m[2]] + m[1])
	}), isPlain
}
