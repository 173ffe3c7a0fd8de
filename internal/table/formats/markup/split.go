package markup

import "strings"

// IsRule reports whether a line is the |---|---| under a Markdown table's header.
func IsRule(text string) bool {
	return strings.Trim(text, "|-:+ \t") == "" && strings.Contains(text, "|") &&
		(strings.Contains(text, "--") || strings.Contains(text, ":-") || strings.Contains(text, "-:") || strings.Contains(text, "-|-"))
}

// SplitPipes cuts a row of a pipe table into cells. goldmark's table extension would drop the cells past the header's
// last, cut [[Note|label]] in two and pass over a table with no header.
func SplitPipes(text string) (cells []string) {
	text = strings.TrimPrefix(strings.TrimSpace(text), "|")
	start := 0
	links, braces, codes := true, true, true // whether a closing mark may still be ahead
	skip := func(i int, opening, closing string, ahead *bool) int {
		if !*ahead || !strings.HasPrefix(text[i:], opening) {
			return i
		}
		length := strings.Index(text[i+len(opening):], closing)
		if *ahead = length >= 0; !*ahead {
			return i
		}
		return i + len(opening) + length + len(closing) - 1
	}
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '[':
			i = skip(i, "[[", "]]", &links)
		case '$':
			i = skip(i, "${", "}", &braces)
		case '`':
			i = skip(i, "`dice", "`", &codes)
		case '|':
			cells, start = append(cells, strings.TrimSpace(text[start:i])), i+1
		}
	}
	if start < len(text) {
		cells = append(cells, strings.TrimSpace(text[start:]))
	}
	return cells
}

// SplitLoosely cuts a line at each separator outside a quoted cell, and forgives quotes that are part of the text.
func SplitLoosely(text string, separator rune) (cells []string) {
	start, quoted, opened, blank := 0, false, false, true
	for i, c := range text + string(separator) {
		switch {
		case c == separator && (!quoted || i == len(text)):
			cell := strings.TrimSpace(text[start:i])
			if len(cell) > 1 && cell[0] == '"' && cell[len(cell)-1] == '"' {
				cell = strings.ReplaceAll(cell[1:len(cell)-1], `""`, `"`)
			}
			cells, start, opened, blank = append(cells, cell), i+1, false, true
		case c == '"' && (blank || opened):
			quoted, opened, blank = !quoted, true, false
		case c != ' ':
			blank = false
		}
	}
	return cells
}
