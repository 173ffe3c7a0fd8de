package mapfile

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/delvepress/delvepress/internal/lazyregexp"
)

var (
	// inscription is a comment, or words in quotes. They may be an attribute's, as in pop="300", and a size and a placing
	// may follow them.
	inscription = lazyregexp.New(`#.*|(?:([\pL\d_-]+)\s*=\s*)?(?:"([^"]*)"?|[“„]([^”“"]*)[”“"]?|«([^»]*)»?)\s*\d*((?:\s*\pL+\([^)]*\))*)|` +
		`([\pL\d_-]+)=(?:'([^']*)'|([^\s,;]*))`)
	wikiLink = lazyregexp.New(`^\[\[([^\[\]]*)\]\]$`)
)

// wordsOf reads what follows the numbers of a hex or a path. Its label is its name attribute, or else the first words
// in quotes. Those that are moved or turned come last, since they are often the name of a whole district.
func wordsOf(text string) (words []string, label string) {
	var named, plain, placed string
	for _, m := range inscription.FindAllStringSubmatch(text, -1) {
		attribute, value, placing := m[1]+m[6], m[2]+m[3]+m[4]+m[7]+m[8], m[5]
		switch {
		case strings.EqualFold(attribute, "name"):
			named = value
		case attribute != "":
		case placing != "":
			placed = cmp.Or(placed, value)
		default:
			plain = cmp.Or(plain, value)
		}
	}
	bare := strings.ToLower(inscription.ReplaceAllString(text, " "))
	words = strings.FieldsFunc(bare, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
	words = slices.DeleteFunc(words, func(w string) bool { return strings.ContainsAny(w, "()") || strings.Trim(w, "0123456789.%-") == "" })
	return words, asName(shownOf(cmp.Or(named, plain, placed)))
}

// shownOf returns the words that Obsidian shows of "link|label".
func shownOf(label string) string {
	m := wikiLink.FindStringSubmatch(strings.TrimSpace(label))
	if m != nil {
		label = m[1]
	}
	link, shown, isLink := strings.Cut(label, "|")
	if !isLink && m == nil {
		return label
	}
	return cmp.Or(strings.TrimSpace(shown), link[strings.LastIndexAny(link, "/#")+1:])
}

// pathWord joins the words of a path, as in "old road", without the side that its label is on.
func pathWord(words []string) string {
	kept := slices.DeleteFunc(slices.Clone(words[1:]), func(w string) bool { return w == "left" || w == "right" })
	return strings.Join(append(words[:1:1], kept...), "-")
}
