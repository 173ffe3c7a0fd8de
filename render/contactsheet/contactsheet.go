// Package contactsheet writes a batch's web page, which has a card for each module.
//
// It serves gen's commands, and is no part of the Go API: any release may change it.
package contactsheet

import (
	"bytes"
	"cmp"
	_ "embed"
	"html/template"
	"io"
	"net/url"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/thumbnail"
)

//go:embed page.html
var pageTemplate string

// mostListed is how many factions a card names.
const mostListed = 4

// Sheet is the page. It needs no other file, and is safe for concurrent use.
type Sheet struct {
	lang   string
	labels *labels.Labels
	page   *template.Template
}

// New writes in the recipe's language.
func New(recipe adventure.Recipe) (*Sheet, error) {
	recipe, err := recipe.Checked()
	if err != nil {
		return nil, err
	}
	l, err := labels.For(recipe)
	if err != nil {
		return nil, err
	}
	page, err := template.New("").Funcs(template.FuncMap{"say": l.Say, "count": l.Count, "money": l.Money}).Parse(pageTemplate)
	return &Sheet{catalogue.Lang(recipe.Rules, recipe.Lang), l, page}, err
}

type card struct {
	chapters.Listing
	Title, Seed  string
	MoreFactions int
	Region       *thumbnail.Region
	Level        *thumbnail.Level
	Links        []cardLink
}

type cardLink struct{ Label, Address string }

// Card returns the card of a valid module whose files are in a folder of this name, beside the page.
func (s *Sheet) Card(m *adventure.Module, folder string) ([]byte, error) {
	recipe, err := m.Recipe.Checked()
	if err != nil {
		return nil, err
	}
	made := card{Listing: chapters.ListingOf(m, s.labels), Title: m.Title, Seed: m.Seed}
	if more := len(made.Factions) - mostListed; more > 0 {
		made.Factions, made.MoreFactions = made.Factions[:mostListed], more
	}
	figure := book.RegionFigure
	if m.Region != nil {
		made.Region = thumbnail.OfRegion(m.Region)
	}
	if leading := m.Leading(); len(leading) > 0 {
		made.Level, figure = thumbnail.OfTopLevel(leading[0]), book.LevelFigure(leading[0], 0)
	}
	wants := func(format string) bool { return slices.Contains(recipe.Output.Formats, format) }
	link := func(wanted bool, label, file string) {
		if wanted {
			made.Links = append(made.Links, cardLink{s.labels.Say(label), url.PathEscape(folder) + "/" + file})
		}
	}
	link(wants("pdf"), "batch-pdf", "module.pdf")
	link(wants("pdf"), "batch-players", "players.pdf")
	link(recipe.Output.Booklet, "batch-booklet", "booklet.pdf")
	link(wants("md"), "batch-md", "module.md")
	link(wants("png"), "batch-map", "maps/"+figure+".png")
	link(made.Links == nil, "batch-json", "module.json")
	link(true, "batch-folder", "")
	var text bytes.Buffer
	err = s.page.ExecuteTemplate(&text, "card", made)
	return text.Bytes(), cmp.Or(err, s.labels.Err())
}

// Write writes the page around so many cards, which it reads one after another.
func (s *Sheet) Write(w io.Writer, count int, cards io.Reader) error {
	if err := s.page.ExecuteTemplate(w, "head", struct {
		Lang, Release string
		Count         int
	}{s.lang, adventure.Release, count}); err != nil {
		return err
	}
	if _, err := io.Copy(w, cards); err != nil {
		return err
	}
	return cmp.Or(s.page.ExecuteTemplate(w, "foot", adventure.Release), s.labels.Err())
}
