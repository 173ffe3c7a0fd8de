package render

import (
	"bytes"
	"cmp"
	_ "embed"
	"html/template"
	"io"
	"net/url"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/thumbnail"
)

//go:embed catalogue.html
var cataloguePage string

// mostListed is how many factions a card names.
const mostListed = 4

// Catalogue is a web page with a card for each of many modules. It needs no other file, and is safe for concurrent use.
type Catalogue struct {
	lang   string
	labels *labels.Labels
	page   *template.Template
}

// NewCatalogue writes in the recipe's language.
func NewCatalogue(recipe adventure.Recipe) (*Catalogue, error) {
	recipe, err := recipe.Checked()
	if err != nil {
		return nil, err
	}
	l, err := labelsFor(recipe)
	if err != nil {
		return nil, err
	}
	page, err := template.New("").Funcs(template.FuncMap{"say": l.Say, "count": l.Count, "money": l.Money}).Parse(cataloguePage)
	return &Catalogue{catalogue.Lang(recipe.Rules, recipe.Lang), l, page}, err
}

type card struct {
	book.Listing
	Title, Seed  string
	MoreFactions int
	Region       *thumbnail.Region
	Level        *thumbnail.Level
	Links        []cardLink
}

type cardLink struct{ Label, Address string }

// Card returns the card of a valid module whose files are in a folder of this name, beside the page.
func (c *Catalogue) Card(m *adventure.Module, folder string) ([]byte, error) {
	recipe, err := m.Recipe.Checked()
	if err != nil {
		return nil, err
	}
	made := card{Listing: book.ListingOf(m, c.labels), Title: m.Title, Seed: m.Seed}
	if more := len(made.Factions) - mostListed; more > 0 {
		made.Factions, made.MoreFactions = made.Factions[:mostListed], more
	}
	figure := book.RegionFigure
	if m.Region != nil {
		made.Region = thumbnail.OfRegion(m.Region)
	}
	if len(m.Dungeons) > 0 {
		made.Level, figure = thumbnail.OfTopLevel(&m.Dungeons[0]), book.LevelFigure(&m.Dungeons[0], 0)
	}
	p := press{OutputRecipe: recipe.Output}
	link := func(wanted bool, label, file string) {
		if wanted {
			made.Links = append(made.Links, cardLink{c.labels.Say(label), url.PathEscape(folder) + "/" + file})
		}
	}
	link(p.wants("pdf"), "batch-pdf", "module.pdf")
	link(p.wants("pdf"), "batch-players", "players.pdf")
	link(p.Booklet, "batch-booklet", "booklet.pdf")
	link(p.wants("md"), "batch-md", "module.md")
	link(p.wants("png"), "batch-map", "maps/"+figure+".png")
	link(made.Links == nil, "batch-json", "module.json")
	link(true, "batch-folder", "")
	var text bytes.Buffer
	err = c.page.ExecuteTemplate(&text, "card", made)
	return text.Bytes(), cmp.Or(err, c.labels.Err())
}

// Write writes the page around so many cards, which it reads one after another.
func (c *Catalogue) Write(w io.Writer, count int, cards io.Reader) error {
	if err := c.page.ExecuteTemplate(w, "head", struct {
		Lang, Release string
		Count         int
	}{c.lang, adventure.Release, count}); err != nil {
		return err
	}
	if _, err := io.Copy(w, cards); err != nil {
		return err
	}
	return cmp.Or(c.page.ExecuteTemplate(w, "foot", adventure.Release), c.labels.Err())
}
