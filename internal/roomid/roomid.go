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
	if len(text) < 4 || !isLetter(text[0]) {
		return ID{}, false
	}
	letters := 1
	if isLetter(text[1]) {
		letters++
	}
	level, number, _ := strings.Cut(text[letters:], "-")
	id := ID{Dungeon: text[:letters]}
	id.Level, _ = strconv.Atoi(level)
	id.Number, _ = strconv.Atoi(number)
	return id, id.Level > 0 && id.Number > 0 && id.String() == text
}

func isLetter(b byte) bool { return 'A' <= b && b <= 'Z' }

const alphabet = 26

// MostDungeons is how many there are letters for, from A to ZZ.
const MostDungeons = alphabet + alphabet*alphabet

// Letter names the dungeon at an index: A to Z, and then AA, AB and so on.
func Letter(index int) string {
	last := string(rune('A' + index%alphabet))
	if index < alphabet {
		return last
	}
	return Letter(index/alphabet-1) + last
}

// Index is the reverse of Letter. It is 0 for no letter at all.
func Index(letter string) int {
	count := 0
	for _, each := range letter {
		count = count*alphabet + int(each-'A') + 1
	}
	return max(count-1, 0)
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
		const longest = len("[[AA30-1000]]") + 4
		id, _, closed := strings.Cut(text[from+2:min(from+longest, len(text))], "]]")
		_, isRoom := Parse(id)
		if _, isHex := hex.Parse(id); closed && (isRoom || isHex) {
			return text[:from], id, text[from+len(id)+4:], true
		}
	}
}
