package formats

import "strings"

// isRule reports whether a line is the |---|---| under a Markdown table's header.
func isRule(text string) bool {
	return strings.Trim(text, "|-:+ \t") == "" && strings.Contains(text, "|") &&
		(strings.Contains(text, "--") || strings.Contains(text, ":-") || strings.Contains(text, "-:") || strings.Contains(text, "-|-"))
}

// splitPipes cuts a row of a pipe table into cells. goldmark's table extension would drop the cells past the header's
// last, cut [[Note|label]] in two and pass over a table with no header.
func splitPipes(text string) (cells []string) {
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
