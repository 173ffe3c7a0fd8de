package ink

import (
	_ "embed" // the fonts
	"regexp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// Face is a typeface.
type Face int

// The faces: Gentium Book Plus for text and maps, and Grenze Bold for titles. Its figures are old-style, which spoil an id.
const (
	Regular Face = iota
	Bold
	Italic
	Display
	faces
)

// standIn is printed for a character that the fonts lack.
const standIn = '?'

var (
	//go:embed fonts/gentium-book-plus/GentiumBookPlus_400Regular.ttf
	regularFile []byte
	//go:embed fonts/gentium-book-plus/GentiumBookPlus_700Bold.ttf
	boldFile []byte
	//go:embed fonts/gentium-book-plus/GentiumBookPlus_400Regular_Italic.ttf
	italicFile []byte
	//go:embed fonts/grenze/Grenze_700Bold.ttf
	displayFile []byte
)

// File is the face's TrueType font, which must not be written to.
func (f Face) File() []byte { return [faces][]byte{regularFile, boldFile, italicFile, displayFile}[f] }

var hexID = regexp.MustCompile(`\d{4}`)

// TitleFace is Display, or Bold for a title that it cannot spell or that has a hex in it.
func TitleFace(title string) Face {
	if len(Display.Lacks(title)) > 0 || hexID.MatchString(title) {
		return Bold
	}
	return Display
}

// metrics is a parsed font, with the widths of the commonest characters looked up ahead.
type metrics struct {
	*sfnt.Font
	latin       [0x100]float64
	punctuation [0x40]float64
}

const firstPunctuation = 0x2000

// fonts never changes once it is made.
var fonts = sync.OnceValue(func() *[faces]metrics { //nolint:gochecknoglobals // Parsed once, then only read.
	var all [faces]metrics
	var buffer sfnt.Buffer
	for f := range faces {
		parsed, err := sfnt.Parse(f.File())
		if err != nil {
			panic(err) // the files are compiled in
		}
		m := &all[f]
		m.Font = parsed
		for i := range m.latin {
			m.latin[i] = m.lookUp(&buffer, rune(i))
		}
		for i := range m.punctuation {
			m.punctuation[i] = m.lookUp(&buffer, firstPunctuation+rune(i))
		}
	}
	return &all
})

// advance returns a character's width in ems.
func (m *metrics) advance(r rune) float64 {
	switch {
	case int(r) < len(m.latin):
		return m.latin[r]
	case r == tickBox:
		return tickBoxWidth
	case r >= firstPunctuation && int(r-firstPunctuation) < len(m.punctuation):
		return m.punctuation[r-firstPunctuation]
	}
	return m.lookUp(new(sfnt.Buffer), r)
}

func (m *metrics) lookUp(buffer *sfnt.Buffer, r rune) float64 {
	glyph, _ := m.GlyphIndex(buffer, r)
	width, _ := m.GlyphAdvance(buffer, glyph, fixed.I(int(m.UnitsPerEm())), font.HintingNone)
	return float64(width.Round()) / float64(m.UnitsPerEm())
}

// Has reports whether the face can print a character. gofpdf cannot take one past U+FFFF, whatever the font.
func (f Face) Has(r rune) bool {
	if r >= ' ' && r <= '~' || r == tickBox {
		return true
	}
	glyph, err := fonts()[f].GlyphIndex(nil, r)
	return err == nil && glyph != 0 && r <= 0xffff
}

// Printable returns text as it will be printed: accents composed, any kind of gap a space, and a stand-in for what
// the face lacks.
func (f Face) Printable(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) {
		return text
	}
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsControl(r):
			return ' '
		case isUnseen(r):
			return -1
		case !f.Has(r):
			return standIn
		}
		return r
	}, norm.NFC.String(text))
}

// isUnseen is true of soft hyphens, joiners and marks of direction, which come with pasted text.
func isUnseen(r rune) bool { return unicode.In(r, unicode.Cf, unicode.Variation_Selector) }

// Lacks returns the characters of text that Printable would replace with its stand-in.
func (f Face) Lacks(text string) []rune {
	var lacking []rune
	for _, r := range norm.NFC.String(text) {
		if !f.Has(r) && !unicode.IsControl(r) && !isUnseen(r) {
			lacking = append(lacking, r)
		}
	}
	return lacking
}

// Width returns how wide text is when printed.
func (f Face) Width(text string, size float64) float64 {
	m, ems := &fonts()[f], 0.0
	for _, r := range f.Printable(text) {
		ems += m.advance(r)
	}
	return ems * size
}
