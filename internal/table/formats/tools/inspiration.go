package tools

import (
	"cmp"
	"strings"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/lazyregexp"
)

var (
	padCommand = lazyregexp.New(`(?i)^(table|endtable|type|roll|default|header|footer|title|formatting|maxreps|use|set|define|prompt|shuffle) *:\s*(.*)$`)
	padRow     = lazyregexp.New(`^(\d+(?: ?- ?\d+)?) *:(.*)$`)
	padCall    = lazyregexp.New(`(?i)^([@!]) *(?:(\d+|\$\{[^{}]+\}) +)?([^=>]+?) *((?:>> *(?:implode[^>]*|proper|bold|italic|underline|trim|sort) *)*)$`)
	padSign    = lazyregexp.New(`(?i)\[[@!#|]|\{\d*d\d|^\d+(?:-\d+)?:\S|^type: *(?:lookup|weighted|dictionary)|^(?:header|endtable):`)
)

// isInspirationPad looks for a "Table:" line and for something else of that program's, since a book's tables may be
// headed so too.
func isInspirationPad(lines []string) bool {
	opened, signed := false, false
	for _, l := range lines {
		l = strings.TrimSpace(l)
		opened = opened || len(l) > 6 && strings.EqualFold(l[:6], "table:")
		if opened && strings.HasPrefix(l, "|") {
			return false
		}
		signed = signed || strings.ContainsAny(l, ":[{") && padSign.MatchString(l)
	}
	return opened && signed
}

// InspirationPad reads a file of Inspiration Pad Pro.
func InspirationPad(lines []string) (tables []Table, err error) {
	var t *Table
	for i := 0; i < len(lines); i++ {
		number := i + 1
		pieces := []string{strings.TrimSpace(lines[i])}
		for last := 0; strings.HasSuffix(pieces[last], "&") && i+1 < len(lines); last++ {
			i++
			pieces = append(pieces[:last], strings.TrimSuffix(pieces[last], "&"), strings.TrimSpace(lines[i]))
		}
		text := strings.Join(pieces, "")
		command, value := "", ""
		if m := padCommand.FindStringSubmatch(text); m != nil {
			command, value = strings.ToLower(m[1]), m[2]
		}
		switch {
		case text == "" || text[0] == ';' || text[0] == '#' || strings.HasPrefix(text, "//"):
		case command == "table":
			tables = append(tables, Table{Title: value, Line: number, Layout: Weighted})
			t = &tables[len(tables)-1]
		case command == "endtable":
			t = nil
		case t != nil && !t.padLine(number, text, command, value):
			return nil, Refusal{number, "Inspiration Pad Pro", text}
		}
	}
	return tables, nil
}

// padLine reads a line inside a table, and reports whether it can be followed.
func (t *Table) padLine(number int, text, command, value string) bool {
	switch command {
	case "":
	case "type":
		return !strings.EqualFold(value, "dictionary")
	case "roll":
		t.Die, t.Layout = value, Numbered
		_, err := dice.Parse(value)
		return err == nil
	case "default":
		t.notef(number, "a roll with no row is made again, and does not give the default")
		return true
	default:
		return true // a variable is refused where it is used
	}
	roll := ""
	if m := padRow.FindStringSubmatch(text); m != nil {
		roll, text = m[1], m[2]
	}
	if strings.Contains(roll, "-") {
		t.Layout = Numbered
	}
	cell, isPlain := padText(text)
	t.Rows = append(t.Rows, Row{Line: number, Cells: []string{cmp.Or(roll, "1"), cell}})
	return isPlain && (roll != "" || t.Layout == Weighted)
}

func padText(text string) (cell string, isPlain bool) {
	isPlain = true
	text = strings.NewReplacer(`\n`, " ", `\t`, " ", `\_`, " ", `\z`, "", `\a`, indefinite).Replace(text)
	text = rewrite(text, '{', '}', func(inside string) string {
		inside = strings.TrimPrefix(inside, "!")
		_, err := dice.Parse(inside)
		isPlain = isPlain && err == nil
		return rolled(inside)
	})
	return rewrite(text, '[', ']', func(inside string) string {
		if choices, isChoice := strings.CutPrefix(inside, "|"); isChoice && strings.Contains(choices, "|") {
			return "${" + strings.TrimSuffix(choices, "|") + "}"
		}
		m := padCall.FindStringSubmatch(inside)
		if m == nil || strings.Contains(strings.ToLower(m[3]), " with ") {
			isPlain = false
			return ""
		}
		manners := times(strings.Trim(m[2], "${}"))
		if m[1] == "!" { // drawn like a card
			manners += "another "
		}
		if strings.Contains(strings.ToLower(m[4]), "proper") {
			manners += "titlecase "
		}
		return rolled(manners + m[3])
	}), isPlain
}
