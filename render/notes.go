package render

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/typeset"
)

// noteWidth is the length of a line of plain text.
const noteWidth = 80

// Notes writes hoards and lairs for a person to read. It is not safe for concurrent use.
type Notes struct {
	recipe adventure.Recipe
	labels *labels.Labels
}

// NewNotes writes in the recipe's language, on its paper.
func NewNotes(recipe adventure.Recipe) (*Notes, error) {
	recipe, err := recipe.Checked()
	if err != nil {
		return nil, err
	}
	l, err := labelsFor(recipe)
	if err != nil {
		return nil, err
	}
	return &Notes{recipe, l}, nil
}

// Hoard returns a hoard as plain text.
func (n *Notes) Hoard(h *adventure.Hoard) string { return plainText(book.HoardNote(h, 0, n.labels)) }

// Site returns a lair as plain text.
func (n *Notes) Site(site adventure.Site) string { return plainText(book.SiteNote(site, n.labels)) }

// Place returns, in a line, what one of a module's rooms or hexes is called and what is in it.
func (n *Notes) Place(m *adventure.Module, id string) string {
	return strings.Join(strings.Fields(book.Gist(m, id, n.labels)), " ")
}

// HoardsPDF returns hoards.pdf, which ends with the paragraphs of the rule set's licence.
func (n *Notes) HoardsPDF(hoards []*adventure.Hoard, licence []string) (File, error) {
	b := book.Hoards(hoards, n.recipe.Seed, licence, n.labels)
	files, err := pdfFile("hoards.pdf", b, typeset.Pages(b, nil, n.recipe.Output.Paper, n.labels))
	return files[0], cmp.Or(err, n.labels.Err())
}

func plainText(entry book.Entry) string {
	var text strings.Builder
	for _, p := range entry.Paras {
		line, hang := "", "  "
		switch p.Kind {
		case book.Item:
			line = "- "
		case book.Inset, book.Stats:
			line, hang = "    ", "    "
		default:
		}
		for i, word := range strings.FieldsFunc(p.Text(), func(r rune) bool { return r == ' ' }) {
			if i > 0 && utf8.RuneCountInString(line+word) >= noteWidth {
				text.WriteString(line + "\n")
				line = hang
			} else if i > 0 {
				line += " "
			}
			line += word
		}
		text.WriteString(line + "\n")
		if p.Kind == book.Heading {
			text.WriteString(strings.Repeat("=", utf8.RuneCountInString(line)) + "\n")
		}
	}
	// No-break spaces are for the typesetter; in a terminal they would defeat a search.
	return strings.ReplaceAll(text.String(), "\u00a0", " ")
}
