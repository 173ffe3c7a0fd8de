package formats

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// htmlRows rewrites a <table> in a note as the rows of a pipe table.
func htmlRows(lines []line) (rows []line) {
	var page, row strings.Builder
	for _, l := range lines {
		page.WriteString(l.text + "\n")
	}
	tokens := html.NewTokenizer(strings.NewReader(page.String()))
	at, start := 0, 0
	for {
		kind := tokens.Next()
		raw := string(tokens.Raw())
		tag := tokens.Token().DataAtom
		switch {
		case kind == html.ErrorToken || slices.Contains([]atom.Atom{atom.Tr, atom.Table, atom.Thead, atom.Tbody}, tag):
			if row.Len() > 0 {
				rows = append(rows, line{lines[start].number, oneLine(row.String()) + "|"})
			}
			if row.Reset(); kind == html.ErrorToken {
				return rows
			}
		case tag == atom.Td || tag == atom.Th:
			if row.Len() == 0 {
				start = min(at, len(lines)-1)
			}
			if kind != html.EndTagToken {
				row.WriteByte('|')
			}
		case row.Len() > 0:
			row.WriteString(strings.ReplaceAll(raw, "|", `\|`))
		}
		at += strings.Count(raw, "\n")
	}
}
