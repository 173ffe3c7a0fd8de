package ink

import (
	"encoding/binary"
	"fmt"
	"unicode/utf16"
)

// Info is what a PDF says of itself, to a library, a screen reader or a printer.
type Info struct {
	Title, Author string
	Lang          string // such as "fr"
	// Folded asks for both sides of the paper, flipped on the short edge, as a booklet needs.
	Folded bool
}

// unicodeString is text as a PDF holds it. gofpdf's own conversion panics at a character above U+FFFF.
func unicodeString(text string) string {
	encoded := []byte{0xfe, 0xff}
	for _, unit := range utf16.Encode([]rune(text)) {
		encoded = binary.BigEndian.AppendUint16(encoded, unit)
	}
	return string(encoded)
}

// entries returns what belongs in a file's catalogue, and gofpdf has no call for.
func (info Info) entries() string {
	duplex := ""
	if info.Folded {
		duplex = " /Duplex /DuplexFlipShortEdge"
	}
	return fmt.Sprintf("/Lang (%s)\n/ViewerPreferences << /DisplayDocTitle true%s >>\n", info.Lang, duplex)
}
