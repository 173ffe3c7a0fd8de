package serve_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/net/html"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/serve"
	"github.com/delvepress/delvepress/internal/workshop"
)

// served is a server on a folder of its own, and a client that asks as the page's script does.
type served struct {
	testing.TB
	dir, address string
	lang         string
	stop         func() error
}

func start(t testing.TB) *served {
	t.Helper()
	return startIn(t, filepath.Join(t.TempDir(), "out"))
}

func startIn(t testing.TB, dir string) *served {
	t.Helper()
	server := sample.Must(serve.Listen(dir, 0, io.Discard))
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- server.Serve(ctx) }()
	s := &served{TB: t, dir: dir, address: server.Address(), lang: "en"}
	s.stop = sync.OnceValue(func() error {
		http.DefaultClient.CloseIdleConnections()
		cancel()
		return <-ended
	})
	t.Cleanup(func() {
		if err := s.stop(); err != nil {
			t.Error(err)
		}
	})
	return s
}

// small is the recipe of a campaign that is quick to make.
const small = "seed: '7'\nregion: {size: 7x6, keyed: 60}\ndungeon: {levels: 1, rooms: 10}\noutput: {formats: [pdf]}\n"

// terminal is the command line's way to the same folder.
func (s *served) terminal() workshop.Workshop { return workshop.Workshop{Dir: s.dir, Defers: true} }

// put makes a module on the shelf, and returns the address of its pages.
func (s *served) put(folder, recipe string) string {
	order := workshop.Order{Recipe: sample.Must(adventure.ParseRecipe("recipe.yaml", []byte(recipe))), Out: folder}
	sample.Must(s.terminal().Make(s.Context(), order))
	return "m/" + url.PathEscape(folder) + "/"
}

func (s *served) module(folder string) *adventure.Module {
	return sample.Must(s.terminal().Read(workshop.Stored{Dir: folder})).Module
}

type answer struct {
	*http.Response
	body []byte
	// The last line of JSON.
	Error, Field, Go, Download, Dropped, Report string
	Stale                                       bool
	Altered                                     []string
}

func (s *served) request(method, path string, body io.Reader) *http.Request {
	address := sample.Must(sample.Must(url.Parse(s.address)).Parse(path))
	r := sample.Must(http.NewRequestWithContext(s.Context(), method, address.String(), body))
	r.Header.Set("X-Delvepress", "page")
	r.Header.Set("Accept-Language", s.lang)
	return r
}

func send(r *http.Request) answer {
	response := sample.Must(http.DefaultClient.Do(r))
	a := answer{Response: response, body: sample.Must(io.ReadAll(response.Body))}
	sample.Must(0, response.Body.Close())
	if response.Header.Get("Content-Type") == "application/json" {
		lines := slices.Collect(bytes.Lines(a.body))
		sample.Must(0, json.Unmarshal(lines[len(lines)-1], &a))
	}
	return a
}

func (s *served) get(path string) answer { return send(s.request(http.MethodGet, path, nil)) }

func (s *served) posting(path, query string) *http.Request {
	r := s.request(http.MethodPost, path, strings.NewReader(query))
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	return r
}

func (s *served) post(path, query string) answer { return send(s.posting(path, query)) }

func (s *served) drop(input, name, text string) answer {
	return send(s.request(http.MethodPost, "drop?"+url.Values{"for": {input}, "name": {name}}.Encode(), strings.NewReader(text)))
}

// page fails unless it is shown.
func (s *served) page(path string) element {
	s.Helper()
	a := s.get(path)
	if a.StatusCode != http.StatusOK {
		s.Fatalf("%s: %s, %s", path, a.Status, a.body)
	}
	return parse(string(a.body))
}

// edition is that of a page that has just been loaded.
func (s *served) edition(home string) string {
	return s.page(home+"search").with("id", "ui-page")[0].attr("data-edition")
}

// act sends a form from a page that is up to date, and fails if it is refused.
func (s *served) act(home, action, query string) answer {
	s.Helper()
	a := s.post(home+action, query+"&edition="+s.edition(home))
	if a.StatusCode != http.StatusOK || a.Error != "" {
		s.Fatalf("%s: %s, %s", query, a.Status, a.Error)
	}
	return a
}

// files has the name and text of all that is under a folder, but for its locks.
func files(dir string) map[string]string {
	all := map[string]string{}
	sample.Must(0, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && entry.Name() != "lock" {
			all[filepath.ToSlash(sample.Must(filepath.Rel(dir, path)))] = string(sample.Must(os.ReadFile(path)))
		}
		return err
	}))
	return all
}

type element struct{ *html.Node }

func parse(text string) element { return element{sample.Must(html.Parse(strings.NewReader(text)))} }

func (e element) attr(name string) string {
	for _, a := range e.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

func (e element) where(test func(element) bool) (found []element) {
	for node := range e.Descendants() {
		if node.Type == html.ElementNode && test(element{node}) {
			found = append(found, element{node})
		}
	}
	return found
}

func (e element) tags(names ...string) []element {
	return e.where(func(e element) bool { return slices.Contains(names, e.Data) })
}

// with finds those that have a word in an attribute or, for "", that have the attribute at all.
func (e element) with(name, word string) []element {
	return e.where(func(e element) bool {
		return word == "" && e.attr(name) != "" || slices.Contains(strings.Fields(e.attr(name)), word)
	})
}

func (e element) text() string {
	var text strings.Builder
	for node := range e.Descendants() {
		if node.Type == html.TextNode {
			text.WriteString(node.Data)
		}
	}
	return strings.Join(strings.Fields(text.String()), " ")
}

func expectText(t testing.TB, got string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(got, want) {
			t.Errorf("%q is not in %.600q", want, got)
		}
	}
}

// plainRooms returns the ids of the first level's rooms that a reroll does not leave alone.
func plainRooms(m *adventure.Module) (ids []string) {
	for _, room := range m.Dungeons[0].Levels[0].Rooms {
		if room.Stock != adventure.Plotted && room.Stock != adventure.Junction {
			ids = append(ids, room.ID)
		}
	}
	return ids
}

// hexWith returns the first hex with a kind of site or, for "", the first of dry land with none.
func hexWith(m *adventure.Module, kind adventure.SiteKind) adventure.Hex {
	return m.Region.Hexes[slices.IndexFunc(m.Region.Hexes, func(h adventure.Hex) bool {
		return h.Site == nil && kind == "" && h.Terrain != "water" && !slices.ContainsFunc(m.Caches, func(c adventure.Cache) bool { return c.At == h.ID }) ||
			h.Site != nil && h.Site.Kind == kind
	})]
}
