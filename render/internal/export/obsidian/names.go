package obsidian

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// longestName is in bytes, and leaves room for the folders within what any disk allows.
const longestName = 80

var reservedByWindows = regexp.MustCompile(`(?i)^(con|prn|aux|nul|(com|lpt)\pN)$`)

// plain keeps only the characters that mean nothing to a disk, to a link, to YAML or to Dice Roller.
func plain(text string) string {
	return strings.Join(strings.FieldsFunc(norm.NFC.String(text), func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.M, unicode.N) && !strings.ContainsRune("-,'’", r)
	}), " ")
}

func fileName(text, otherwise string) string {
	name := plain(text)
	if len(name) > longestName {
		name = strings.ToValidUTF8(name[:longestName], "")
	}
	name = cmp.Or(strings.Trim(name, " -,"), otherwise)
	if reservedByWindows.MatchString(name) {
		name += " 1"
	}
	return name
}

// blockID is a name for a table, of the letters, digits and hyphens that Obsidian allows in one.
func blockID(title string) string {
	bare := regexp.MustCompile(`\p{Mn}`).ReplaceAllString(norm.NFD.String(strings.ToLower(title)), "")
	return cmp.Or(strings.Join(regexp.MustCompile(`[a-z0-9]+`).FindAllString(bare, -1), "-"), "table")
}

// unique numbers a name that is taken, whatever its capitals, and takes it.
func unique(name, joint string, taken map[string]bool) string {
	fold := func(text string) string { return strings.ToLower(strings.ToUpper(text)) }
	free := name
	for n := 2; taken[fold(free)]; n++ {
		free = name + joint + strconv.Itoa(n)
	}
	taken[fold(free)] = true
	return free
}
