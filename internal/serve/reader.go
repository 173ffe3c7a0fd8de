package serve

import (
	"errors"
	"io/fs"
	"net/http"
	"net/url"
	"strings"

	"github.com/delvepress/delvepress/render/screen"
)

// readPage is a chapter beside its map.
type readPage struct {
	frame
	Contents []screen.Link
	Chapter  screen.Chapter
	Map      *viewer
}

// viewer is a map to pan and zoom. Its Picture is an address, to which "&sharp=yes" asks for one to zoom into.
type viewer struct {
	screen.Map
	Picture string
}

func (s *Server) read(v visit, m opened) error {
	contents := m.screen.Contents()
	chapter, found := m.screen.Chapter(v.text("chapter"))
	if !found { // as after undoing what added it
		http.Redirect(v.out, v.Request, v.home(m.Dir)+addressOf(contents[0]), http.StatusSeeOther)
		return nil
	}
	page := readPage{frame: s.frameOf(v, m, "read", chapter.Title), Contents: contents, Chapter: chapter}
	if drawn, has := m.screen.Map(chapter.Map); has {
		page.Map = &viewer{drawn, "map?" + url.Values{"name": {drawn.Name}, "edition": {m.Edition}}.Encode()}
	}
	return v.show("read", page)
}

// pixelsFor is how long a map's longer side is to be.
func pixelsFor(v visit) int {
	if v.text("sharp") != "" {
		return 4800
	}
	return 1600
}

func (s *Server) mapPicture(v visit, m opened) error {
	data, err := m.screen.MapPNG(v.text("name"), pixelsFor(v))
	return v.png(data, err, v.text("edition") == m.Edition)
}

func (s *Server) picture(v visit, m opened) error {
	pixels := 160 // of an emblem
	if v.text("name") == screen.Cover {
		pixels = 720
		if own := s.workshop.Cover(m.Stored, m.Module); own != nil {
			return v.send(http.DetectContentType(own), own)
		}
	}
	data, err := m.screen.PicturePNG(v.text("name"), pixels)
	return v.png(data, err, v.text("edition") == m.Edition)
}

// png lets the browser keep a picture whose address names the edition that it shows.
func (v visit) png(data []byte, err error, lasts bool) error {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return v.missing()
	case err != nil:
		return err
	case lasts:
		return v.lasting(typeOf(".png"), data)
	}
	return v.send(typeOf(".png"), data)
}

const mostHits = 100

type searchPage struct {
	frame
	Contents []screen.Link
	Chapter  screen.Chapter // which is none
	Hits     []screen.Hit
	Found    int
}

// search goes straight to a room or hex whose id is sought.
func (s *Server) search(v visit, m opened) error {
	sought := v.text("q")
	for _, id := range []string{strings.ToUpper(sought), m.SoleLetter() + sought} {
		if place := m.screen.Find(id); place.Entry != "" && v.Header.Get(scriptHeader) != "" {
			return v.answer(reply{Go: addressOf(place)}) // a script is not told the # of a redirect
		}
	}
	hits := m.screen.Search(sought)
	page := searchPage{frame: s.frameOf(v, m, "read", v.say("search")), Contents: m.screen.Contents(), Hits: hits[:min(len(hits), mostHits)], Found: len(hits)}
	page.Module.Sought = sought
	return v.show("search", page)
}
