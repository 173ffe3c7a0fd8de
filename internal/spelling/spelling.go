// Package spelling says when two ways of writing a name are the same name.
package spelling

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Of returns a name without its capitals, and with a hyphen for each run of spaces, hyphens and underscores. The ^ of a
// block id does not count, and the parts on either side of a # are spelt apart.
func Of(name string) string {
	parts := strings.Split(strings.ToLower(norm.NFC.String(name)), "#")
	for i, part := range parts {
		parts[i] = strings.Join(strings.FieldsFunc(part, isGap), "-")
	}
	return strings.Join(parts, "#")
}

func isGap(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("-_^", r) }
