package serve

import (
	"cmp"
	"net/http"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/shell"
	"github.com/delvepress/delvepress/render"
)

const coverInput = "cover"

type printPage struct {
	frame
	form
	Chapters  []string
	Downloads []string
	Command   string
	HasCover  bool
}

// Cover is the picture that has been dropped, if any has.
func (p printPage) Cover() reading {
	file := p.values.Get(coverInput)
	_, name := path.Split(file)
	return reading{Path: file, Name: name}
}

func (s *Server) printForm(v visit, m opened) error {
	recipe := m.Recipe
	if v.Form.Has("only") { // the address has the choices that were made before a reload
		var err error
		if recipe, err = chosenFor(v, m); err != nil {
			return err
		}
	}
	output := recipe.Output
	shown := url.Values{
		"paper": {output.Paper}, "map_style": {output.MapStyle}, "only": output.Only, "author": {recipe.Author},
		coverInput: v.Form[coverInput], "drawn-cover": v.Form["drawn-cover"],
	}
	if output.Only == nil {
		shown["only"] = adventure.Chapters()
	}
	for box, isTicked := range map[string]bool{"booklet": output.Booklet, "one_page": output.OnePage} {
		if isTicked {
			shown.Set(box, "yes")
		}
	}
	page := printPage{
		frame: s.frameOf(v, m, "print", v.say("tab-print")), form: v.formOf(shown),
		Chapters: m.screen.Printable(), Command: s.commandFor(m, downloads()[0].madeBy(recipe)), HasCover: m.Recipe.Cover != "",
	}
	for _, d := range downloads() {
		if !d.needsDungeon || len(m.Dungeons) > 0 {
			page.Downloads = append(page.Downloads, d.id)
		}
	}
	return v.show("print", page)
}

// chosenFor returns the module's recipe with the form's choices.
func chosenFor(v visit, m opened) (adventure.Recipe, error) {
	r := m.Recipe
	output := &r.Output
	fill(v, map[string]*string{"paper": &output.Paper, "map_style": &output.MapStyle, coverInput: &r.Cover})
	if r.Author = v.text("author"); v.text("drawn-cover") != "" {
		r.Cover = ""
	}
	output.Booklet, output.OnePage, output.Only = v.text("booklet") != "", v.text("one_page") != "", v.Form["only"]
	if output.Only == nil {
		return r, v.wrong("only", "no-chapter")
	}
	if !slices.ContainsFunc(m.screen.Printable(), func(chapter string) bool { return !slices.Contains(output.Only, chapter) }) {
		output.Only = nil
	}
	return r.Checked()
}

// command is the one that makes the book.
func (s *Server) command(v visit, m opened) error {
	wanted, err := chosenFor(v, m)
	if err != nil {
		return err
	}
	return v.send(typeOf(".txt"), []byte(s.commandFor(m, downloads()[0].madeBy(wanted))))
}

// commandFor has the paper, and a flag for whatever else is or was out of the ordinary, so it does the same after printing as before.
func (s *Server) commandFor(m opened, wanted adventure.Recipe) string {
	words := []string{"gen render", shell.Word(filepath.Join(s.dir, m.Dir))}
	flags := func(r adventure.Recipe) []string {
		o := r.Output
		switched := func(name string, on bool) string { return map[bool]string{true: "--", false: "--no-"}[on] + name }
		return []string{
			shell.Flag("paper", o.Paper), switched("booklet", o.Booklet), switched("one-page", o.OnePage),
			shell.Flag("only", cmp.Or(strings.Join(o.Only, ","), "all")), shell.Flag("map-style", o.MapStyle),
			shell.Flag("formats", cmp.Or(strings.Join(o.Formats, ","), "json")), shell.Flag("author", r.Author),
		}
	}
	usual, stored := flags(adventure.DefaultRecipe()), flags(m.Recipe)
	for i, flag := range flags(wanted) {
		if i == 0 || flag != usual[i] || flag != stored[i] {
			words = append(words, flag)
		}
	}
	switch wanted.Cover {
	case m.Recipe.Cover:
	case "":
		words = append(words, shell.Flag("cover", ""))
	default:
		words = append(words, shell.Flag("cover", filepath.Join(s.dir, wanted.Cover)))
	}
	return strings.Join(words, " ")
}

type printedPage struct {
	Headline, Command string
	Reprints          []render.Reprint
	Remarks           []string
}

// print makes the folder's files, tells how far it has got, and then where the wanted one can be fetched.
func (s *Server) print(v visit, m opened) error {
	stored, err := m.seenBy(v)
	if err != nil {
		return err
	}
	wanted, found := downloadCalled(v.text("want"))
	if !found {
		return v.missing()
	}
	recipe, err := chosenFor(v, m)
	if err != nil {
		return err
	}
	recipe = wanted.madeBy(recipe)
	shop := s.workshop
	for _, book := range books() {
		if !slices.Contains(wanted.renews, book) {
			shop.Unprinted = append(shop.Unprinted, book)
		}
	}
	shop.Progress = func(done, total int) {
		_ = v.answer(reply{Done: done, Total: total})
		_ = http.NewResponseController(v.out).Flush() // a page that has gone cancels the work
	}
	result, err := shop.Render(v.Context(), stored, func(output *adventure.OutputRecipe, imprint *adventure.Imprint) {
		*output, *imprint = recipe.Output, recipe.Imprint
	})
	if err != nil { // the status may have been sent
		return v.answer(s.replyOf(v, err))
	}
	page := printedPage{Headline: v.say("lacks-" + wanted.id), Command: s.commandFor(m, recipe), Remarks: s.remarksOf(result.Remarks)}
	if wanted.name == render.ReprintFile {
		page.Reprints = result.Reprints
	}
	var answer reply
	if s.filesOf(m.Dir, wanted) != nil {
		page.Headline = v.say("printed")
		answer.Download = "download?" + url.Values{"want": {wanted.id}, "edition": {result.Edition}}.Encode()
	}
	if answer.Report, err = v.html("printed", page); err != nil {
		return err
	}
	return v.answer(answer)
}
