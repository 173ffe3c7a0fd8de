// Package roomid writes and reads room ids such as A1-7, and references in text such as [[A1-7]] and [[0412]].
package roomid

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/hex"
)

// ID is a dungeon's letter, a level counted from 1 at the top, and a number on that level.
type ID struct {
	Dungeon       string
	Level, Number int
}

func (id ID) String() string { return fmt.Sprintf("%s%d-%d", id.Dungeon, id.Level, id.Number) }

// Parse reads an id. Only the form that String writes is one.
func Parse(text string) (ID, bool) {
	if len(text) < 4 || text[0] < 'A' || text[0] > 'Z' {
		return ID{}, false
	}
	level, number, _ := strings.Cut(text[1:], "-")
	id := ID{Dungeon: text[:1]}
	id.Level, _ = strconv.Atoi(level)
	id.Number, _ = strconv.Atoi(number)
	return id, id.Level > 0 && id.Number > 0 && id.String() == text
}

// Ref returns the reference to a room or hex that text holds.
func Ref(id string) string { return "[[" + id + "]]" }

// Cut splits text around its first reference. Other text in double brackets is left as it is.
func Cut(text string) (before, id, after string, found bool) {
	for from := 0; ; from++ {
		start := strings.Index(text[from:], "[[")
		if start < 0 {
			return text, "", "", false
		}
		from += start
		const longest = len("[[A30-1000]]") + 4
		id, _, closed := strings.Cut(text[from+2:min(from+longest, len(text))], "]]")
		_, isRoom := Parse(id)
		if _, isHex := hex.Parse(id); closed && (isRoom || isHex) {
			return text[:from], id, text[from+len(id)+4:], true
		}
	}
}
