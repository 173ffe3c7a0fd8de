package book

import (
	"regexp"
	"strings"

	"github.com/delvepress/delvepress/internal/roomid"
)

var emptyBrackets = regexp.MustCompile(`[\s\x{a0}]*\([\s,;]*\)`)

// Public takes the room and hex numbers out of a text, since they say where things are.
func Public(text string) string {
	var kept strings.Builder
	for found := true; found; {
		var before string
		before, _, text, found = roomid.Cut(text)
		kept.WriteString(before)
	}
	return emptyBrackets.ReplaceAllString(kept.String(), "")
}
