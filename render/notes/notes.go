// Package notes writes a hoard, a lair or a place on its own, outside any book.
//
// It serves gen's commands, and is no part of the Go API: any release may change it.
package notes

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/chapters/artifacts"
	"github.com/delvepress/delvepress/render/internal/chapters/magic"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/typeset"
)

// noteWidth is the length of a line of plain text.
const noteWidth = 80

// Writer writes hoards and lairs for a person to read. It is not safe for concurrent use.
type Writer struct {
	recipe adventure.Recipe
	labels *labels.Labels
}

// New writes in the recipe's language, on its paper.
func New(recipe adventure.Recipe) (*Writer, error) {
	recipe, err := recipe.Checked()
	if err != nil {
		return nil, err
	}
	l, err := labels.For(recipe)
	if err != nil {
		return nil, err
	}
	return &Writer{recipe, l}, nil
}

// Hoard returns a hoard as plain text.
func (w *Writer) Hoard(h *adventure.Hoard) string {
	return plainText(chapters.HoardNote(h, 0, w.labels))
}

// Artifact returns an artifact as plain text, with the rules for all of them if they are wanted.
func (w *Writer) Artifact(a adventure.Artifact, withRules bool) string {
	return plainText(artifacts.Note(book.Writer{Labels: w.labels}, a, withRules))
}

// Site returns a lair as plain text.
func (w *Writer) Site(site adventure.Site) string {
	return plainText(chapters.SiteNote(site, w.labels))
}

// Spell returns a spell as plain text.
func (w *Writer) Spell(spell adventure.Spell) string {
	return plainText(magic.Note(book.Writer{Labels: w.labels}, spell))
}

// Place returns, in a line, what one of a module's rooms or hexes is called and what is in it.
func (w *Writer) Place(m *adventure.Module, id string) string {
	return strings.Join(strings.Fields(chapters.Gist(m, id, w.labels)), " ")
}

// HoardsPDF returns hoards.pdf, which ends with the paragraphs of the rule set's licence.
func (w *Writer) HoardsPDF(hoards []*adventure.Hoard, licence []string) (render.Output, error) {
	return w.hoardsPDF(chapters.Hoards(hoards, w.recipe.Seed, licence, w.labels))
}

// ArtifactsPDF is HoardsPDF for artifacts.
func (w *Writer) ArtifactsPDF(all []adventure.Artifact, licence []string) (render.Output, error) {
	return w.hoardsPDF(chapters.Artifacts(all, w.recipe.Seed, licence, w.labels))
}

func (w *Writer) hoardsPDF(b book.Book) (render.Output, error) {
	data, err := ink.PDF(ink.Info{Title: b.Title, Lang: w.labels.Lang}, typeset.Pages(b, nil, w.recipe.Output.Paper, w.labels))
	file := render.File{Name: "hoards.pdf", Data: data, Warning: typeset.Unprintable(b)}
	output := render.Output{Files: []render.File{file}}
	if file.Warning != "" {
		output.Warnings = []render.Warning{{File: file.Name, Text: file.Warning}}
	}
	return output, cmp.Or(err, w.labels.Err())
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
