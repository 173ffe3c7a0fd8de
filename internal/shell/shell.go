// Package shell writes the words of commands that people are told to type.
package shell

import (
	"strings"
	"unicode"
)

// Word quotes text, if need be, so that a shell passes it on unchanged. Double quotes suit Windows too, so single ones
// are kept for text that would be expanded inside them.
func Word(text string) string {
	isSpecial := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-_,./", r)
	}
	switch {
	case text != "" && !strings.ContainsFunc(text, isSpecial):
		return text
	case !strings.ContainsAny(text, "$`\"!") && !strings.Contains(text+`\`, `\\`):
		return `"` + text + `"`
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// Flag writes an option so that a shell passes its value on unchanged.
func Flag(name, value string) string {
	if strings.HasPrefix(value, "-") {
		return "--" + name + "=" + Word(value)
	}
	return "--" + name + " " + Word(value)
}
