package serve

import (
	"embed"
	"io/fs"
	"net/http"

	"github.com/delvepress/delvepress/render/screen"
)

//go:embed page/*.css page/*.js page/*.svg
var pageFiles embed.FS

func (s *Server) refereeRoutes() http.Handler {
	mux := s.sharedRoutes()
	for pattern, handle := range map[string]func(visit) error{
		"GET /{key}/{$}":        s.shelf,
		"POST /{key}/speak":     s.speak,
		"POST /{key}/quit":      s.quit,
		"GET /{key}/order":      s.orderForm,
		"POST /{key}/drop":      s.drop,
		"GET /{key}/readings":   s.readings,
		"GET /{key}/candidates": s.candidates,
		"POST /{key}/keep":      s.keep,
	} {
		mux.Handle(pattern, s.visited(handle))
	}
	for pattern, handle := range map[string]func(visit, opened) error{
		"GET /{key}/m/{name}/{$}":      s.read,
		"GET /{key}/m/{name}/read":     s.read,
		"GET /{key}/m/{name}/search":   s.search,
		"GET /{key}/m/{name}/map":      s.mapPicture,
		"GET /{key}/m/{name}/picture":  s.picture,
		"GET /{key}/m/{name}/tools":    s.tools,
		"GET /{key}/m/{name}/ask":      s.ask,
		"POST /{key}/m/{name}/change":  s.change,
		"GET /{key}/m/{name}/table":    s.table,
		"GET /{key}/m/{name}/throw":    s.throw,
		"GET /{key}/m/{name}/roll":     s.roll,
		"GET /{key}/m/{name}/print":    s.printForm,
		"GET /{key}/m/{name}/command":  s.command,
		"POST /{key}/m/{name}/print":   s.print,
		"GET /{key}/m/{name}/download": s.download,
	} {
		mux.Handle(pattern, s.visited(func(v visit) error {
			m, err := s.open(folderOf(v.PathValue("name")))
			if err != nil {
				return err
			}
			return handle(v, m)
		}))
	}
	return mux
}

func (s *Server) playerRoutes() http.Handler {
	mux := s.sharedRoutes()
	mux.Handle("GET /{key}/{$}", s.forPlayers(s.playersView))
	mux.Handle("GET /{key}/map", s.forPlayers(s.playersMap))
	mux.Handle("GET /{key}/state", s.forPlayers(s.playersState))
	return mux
}

// sharedRoutes are the page's own files, which tell nothing of any module.
func (s *Server) sharedRoutes() *http.ServeMux {
	mux := http.NewServeMux()
	mux.Handle("GET /{key}/page/{file}", s.visited(func(v visit) error {
		name := v.PathValue("file")
		data, err := fs.ReadFile(pageFiles, "page/"+name)
		if err != nil {
			return v.missing()
		}
		return v.lasting(typeOf(name), data)
	}))
	mux.Handle("GET /{key}/fonts/{face}", s.visited(func(v visit) error {
		font := screen.Font(v.PathValue("face"))
		if font == nil {
			return v.missing()
		}
		return v.lasting("font/ttf", font)
	}))
	return mux
}
