package serve

import (
	"archive/zip"
	"cmp"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/workshop"
	"github.com/delvepress/delvepress/render"
)

// download is a file of a module's folder, or a folder of it that is sent as an archive.
type download struct {
	id, name     string
	format       string // that makes it, if one does
	needsDungeon bool
	renews       []string // the books that it brings up to date on paper
}

func books() []string { return []string{render.ModuleBook, render.PlayersBook} }

func downloads() []download {
	return []download{
		{id: "book", name: render.ModuleBook, format: "pdf", renews: []string{render.ModuleBook}},
		{id: "players", name: render.PlayersBook, format: "pdf", renews: []string{render.PlayersBook}},
		{id: "changes", name: render.ReprintFile, format: "pdf", renews: books()},
		{id: "booklet", name: "booklet.pdf"},
		{id: "one-page", name: "one-page.pdf", needsDungeon: true},
		{id: "maps", name: "maps", format: "png"},
		{id: "tabletop", name: "vtt", format: "vtt", needsDungeon: true},
	}
}

func downloadCalled(id string) (download, bool) {
	i := slices.IndexFunc(downloads(), func(d download) bool { return d.id == id })
	return downloads()[max(i, 0)], i >= 0
}

// madeBy adds to a recipe whatever the download needs.
func (d download) madeBy(r adventure.Recipe) adventure.Recipe {
	output := &r.Output
	output.Booklet = output.Booklet || d.id == "booklet"
	output.OnePage = output.OnePage || d.id == "one-page"
	if d.format != "" && !slices.Contains(output.Formats, d.format) {
		output.Formats = slices.DeleteFunc(slices.Clone(output.Formats), func(format string) bool { return format == "json" }) // which means none
		output.Formats = append(output.Formats, d.format)
	}
	return r
}

// filesOf returns those of a download that the folder has.
func (s *Server) filesOf(folder string, d download) (files []string) {
	_ = fs.WalkDir(s.root.FS(), path.Join(folder, d.name), func(name string, entry fs.DirEntry, err error) error { // it may have none
		if err == nil && entry.Type().IsRegular() {
			files = append(files, name)
		}
		return nil
	})
	return files
}

// download sends a file only while the folder's module is the one that it was printed from.
func (s *Server) download(v visit, m opened) error {
	stored, err := m.seenBy(v)
	if err != nil {
		return err
	}
	wanted, found := downloadCalled(v.text("want"))
	files := s.filesOf(m.Dir, wanted)
	if !found || files == nil {
		return v.missing()
	}
	if !s.workshop.IsPrinted(stored) {
		return workshop.ErrStale
	}
	name := wanted.name
	if path.Ext(name) == "" {
		name += ".zip"
	}
	title := strings.Map(func(r rune) rune { return cmp.Or(map[rune]rune{'/': '-', '\\': '-'}[r], r) }, m.Title)
	v.out.Header().Set("Content-Type", typeOf(name))
	v.out.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": title + " - " + name}))
	if name == wanted.name {
		http.ServeFileFS(v.out, v.Request, s.root.FS(), files[0])
		return nil
	}
	within, err := fs.Sub(s.root.FS(), path.Join(m.Dir, wanted.name))
	if err != nil {
		return err
	}
	archive := zip.NewWriter(v.out)
	if err := cmp.Or(archive.AddFS(within), archive.Close()); err != nil {
		panic(http.ErrAbortHandler) // which tells the browser that the file is not whole
	}
	return nil
}
