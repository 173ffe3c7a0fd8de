package render

import (
	"errors"
	"fmt"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/artwork"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// coverOf makes the referee's picture ready. It returns nil if the recipe names none.
func coverOf(m *adventure.Module) (*artwork.Print, error) {
	switch {
	case m.Recipe.Cover == "":
		return nil, nil
	case m.CoverPicture == nil:
		return nil, errors.New("it cannot be read")
	}
	return artwork.Prepare(m.CoverPicture)
}

// book is the referee's, with their own picture if that can be had.
func (p *press) book() book.Book {
	b := chapters.Of(p.module, p.labels)
	if own, err := p.cover(); own != nil && err == nil {
		b.Cover.Own, b.Cover.OwnFile = own, p.module.Recipe.Cover
	}
	return b
}

func (p *press) playersBook() book.Book { return chapters.Players(p.module, p.labels) }

func (p *press) info() ink.Info {
	return ink.Info{Title: p.module.Title, Author: p.module.Recipe.Author, Lang: p.labels.Lang}
}

func (p *press) infoOf(b book.Book) ink.Info {
	return ink.Info{Title: b.Title, Author: b.Author, Lang: p.labels.Lang}
}

// shortfalls are what the recipe asks of the book and it cannot have.
func (p *press) shortfalls() (warnings []Warning) {
	if len(p.exporters) == 0 || !p.Booklet && !format("pdf", "md", "obsidian")(p.OutputRecipe) {
		return nil
	}
	if _, err := p.cover(); err != nil {
		text := fmt.Sprintf("%v, so the cover has a drawn picture; give yours again with: gen render DIR --cover FILE", err)
		warnings = append(warnings, Warning{p.module.Recipe.Cover, text})
	}
	if len(p.Only) == 0 {
		return warnings
	}
	if lacking := p.book().Lacking; len(lacking) > 0 {
		text := "only asks for " + strings.Join(lacking, " and ") + ", which this module does not have"
		warnings = append(warnings, Warning{"recipe.yaml", text})
	}
	return warnings
}
