package mapfile

import (
	"slices"
	"strings"
	"unicode"

	"github.com/delvepress/delvepress/internal/lazyregexp"
)

var (
	word       = lazyregexp.New(`\pL{3,}`)
	fence      = lazyregexp.New("^\\s*(```|~~~\\pL)")
	rule       = lazyregexp.New(`^\s*(={3,}|-{3,})\s*$`)
	emptyCells = lazyregexp.New(`[,;\t]{2,}\s*$`) // of a spreadsheet's row
	heading    = lazyregexp.New(`(?i)^\s*(#+\s+|(title|story)\s*:)`)
)

// isProse tells words from a row of the grid, whose letters are seldom three together, and then capitals or pillars.
func isProse(line string) bool {
	if rest := keyLineOf(0, line).rest; !strings.Contains(rest, "..") && !strings.Contains(rest, "#") &&
		strings.ContainsFunc(rest, func(r rune) bool { _, known := symbolFor(r); return !known && unicode.IsLetter(r) }) {
		return true
	}
	return fence.MatchString(line) || slices.ContainsFunc(word.FindAllString(line, -1), func(w string) bool {
		return strings.ContainsFunc(w, func(r rune) bool { _, known := symbolFor(r); return !known || unicode.IsLower(r) && r != rune(w[0]) })
	})
}

// findGrid returns the first run of lines that is a drawing: mostly known symbols, with some rock or floor among them.
func findGrid(lines []string) (first, end int) {
	for first = 0; first < len(lines); first = end + 1 {
		for first < len(lines) && (strings.TrimSpace(lines[first]) == "" || first > 0 && rule.MatchString(lines[first]) && isProse(lines[first-1])) {
			first++
		}
		var ground, known, strange int
		for end = first; end < len(lines) && !isProse(lines[end]); end++ {
			for _, r := range lines[end] {
				if _, isSymbol := symbolFor(r); !isSymbol && !strings.ContainsRune(",;\t…", r) {
					strange++
				} else if known++; strings.ContainsRune("#.·…█~", r) {
					ground++
				}
			}
		}
		if ground >= 4 && end-first >= 2 && 4*strange <= known && 10*ground >= known/10 {
			return first, end
		}
	}
	return 0, 0
}

func hasGrid(lines []string) bool {
	_, end := findGrid(lines)
	return end > 0
}

// squaresOf cuts the rows of a drawing into squares: a character each, unless a spreadsheet has parted them, or spaces.
func squaresOf(lines []string) [][]string {
	whole, rows := strings.Join(lines, "\n"), make([][]string, len(lines))
	parting := ""
	for _, sign := range []string{",", ";", "\t"} {
		if n := strings.Count(whole, sign); n > len(lines) && 5*n > len(whole) {
			parting = sign
		}
	}
	var used [2]bool // even columns, odd columns
	for y, line := range lines {
		if parting != "" {
			rows[y] = strings.Split(strings.ReplaceAll(line, `"`, ""), parting)
			continue
		}
		for _, r := range strings.ReplaceAll(strings.TrimRightFunc(line, unicode.IsSpace), "…", "...") {
			for r == '\t' && len(rows[y])%8 != 7 {
				rows[y] = append(rows[y], " ")
			}
			used[len(rows[y])%2] = used[len(rows[y])%2] || !unicode.IsSpace(r)
			rows[y] = append(rows[y], string(r))
		}
	}
	for y := 0; y < len(rows) && used[0] != used[1]; y++ {
		var closed []string
		for x, sign := range rows[y] {
			if used[x%2] {
				closed = append(closed, sign)
			}
		}
		rows[y] = closed
	}
	return rows
}

// readTitle takes the first line above the grid for the title, and the rest for the story.
func (s *sketch) readTitle(lines []string) {
	var story []string
	for _, line := range lines {
		if line = strings.TrimSpace(emptyCells.ReplaceAllString(line, "")); line == "" || fence.MatchString(line) || rule.MatchString(line) || keyHeading.MatchString(line) {
			continue
		}
		words := oneLine(heading.ReplaceAllString(line, ""))
		if s.title == "" && story == nil && len(words) <= longestName/2 && !strings.HasPrefix(strings.ToLower(line), "story") {
			s.title = asName(words)
		} else {
			story = append(story, words)
		}
	}
	s.story = oneLine(story...)
}
