package ink

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strconv"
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

// addTo puts in a finished file's catalogue what gofpdf has no call for. That is its last object, so no other moves.
func (info Info) addTo(file []byte) ([]byte, error) {
	const header, catalogue, pointer = "%PDF-1.7", "/Type /Catalog\n", "startxref\n"
	duplex := ""
	if info.Folded {
		duplex = " /Duplex /DuplexFlipShortEdge"
	}
	entries := fmt.Sprintf("/Lang (%s)\n/ViewerPreferences << /DisplayDocTitle true%s >>\n", info.Lang, duplex)
	at, tail := bytes.LastIndex(file, []byte(catalogue)), bytes.LastIndex(file, []byte(pointer))
	if at < 0 || tail < at {
		return nil, errors.New("the PDF has no catalogue")
	}
	number, _, _ := bytes.Cut(file[tail+len(pointer):], []byte("\n"))
	offset, err := strconv.Atoi(string(number))
	file = slices.Insert(file[:tail], at+len(catalogue), []byte(entries)...)
	copy(file, header) // the first version that knows of duplex printing
	return fmt.Appendf(file, "%s%d\n%%%%EOF\n", pointer, offset+len(entries)), err
}
