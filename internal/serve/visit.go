package serve

import (
	"bytes"
	"cmp"
	"encoding/json"
	"html/template"
	"net/http"
	"path"
	"strconv"
	"strings"
)

// visit is one request, and the language to answer it in.
type visit struct {
	*http.Request
	out   http.ResponseWriter
	voice *voice
	// base is the address of the shelf or, for the players, of their view.
	base string
}

// reply is a line of JSON for the page's script. Long work sends some with Done and Total first.
type reply struct {
	Done  int `json:"done,omitempty"`
	Total int `json:"total,omitempty"`
	// Error is in plain words, and Field is the name of the input that caused it, if that is known.
	Error string `json:"error,omitempty"`
	Field string `json:"field,omitempty"`
	Stale bool   `json:"stale,omitempty"`
	// Now is what someone else has written in the Field.
	Now *string `json:"now,omitempty"`
	// Go is a page to show, Download a file to save, and Dropped where an upload for the Field was put.
	Go       string `json:"go,omitempty"`
	Download string `json:"download,omitempty"`
	Dropped  string `json:"dropped,omitempty"`
	// Report says what was done, and Altered has the anchors of the entries that now read otherwise.
	Report  template.HTML `json:"report,omitempty"`
	Altered []string      `json:"altered,omitempty"`
	Stopped string        `json:"stopped,omitempty"`
}

func (v visit) say(key string, blanks ...string) string { return v.voice.Say(key, blanks...) }

// formLimit is far above any form that the page sends.
const formLimit = 1 << 20

func (s *Server) visited(handle func(visit) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		v := visit{r, w, s.voiceFor(r), "/" + r.PathValue("key") + "/"}
		var err error
		if strings.HasPrefix(r.Header.Get("Content-Type"), "application/x-www-form-urlencoded") {
			r.Body = http.MaxBytesReader(w, r.Body, formLimit)
		}
		if err = r.ParseForm(); err == nil {
			err = handle(v)
		}
		if err != nil {
			s.refuse(v, err)
		}
	})
}

func (v visit) answer(r reply) error {
	v.out.Header().Set("Content-Type", typeOf(".json"))
	_ = json.NewEncoder(v.out).Encode(r) // only a page that has gone fails to take it
	return nil
}

func (v visit) send(contentType string, data []byte) error {
	v.out.Header().Set("Content-Type", contentType)
	_, _ = v.out.Write(data) // as above
	return nil
}

// lasting sends what can never change at its address.
func (v visit) lasting(contentType string, data []byte) error {
	v.out.Header().Set("Cache-Control", "private, max-age=86400, immutable")
	return v.send(contentType, data)
}

// typeOf does not ask the system, whose list may be wrong: on Windows it often is of scripts.
func typeOf(name string) string {
	return map[string]string{
		".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
		".json": "application/json", ".svg": "image/svg+xml", ".png": "image/png", ".pdf": "application/pdf", ".zip": "application/zip",
		".txt": "text/plain; charset=utf-8",
	}[path.Ext(name)]
}

// html fills in one of the templates.
func (v visit) html(name string, data any) (template.HTML, error) {
	var text bytes.Buffer
	err := v.voice.pages.ExecuteTemplate(&text, name, data)
	return template.HTML(text.String()), cmp.Or(err, v.voice.Err())
}

func (v visit) show(name string, data any) error {
	text, err := v.html(name, data)
	if err != nil {
		return err
	}
	return v.send(typeOf(".html"), []byte(text))
}

// text is an input's value, without the spaces round it.
func (v visit) text(field string) string { return strings.TrimSpace(v.Form.Get(field)) }

// number reads an input into n, and leaves n alone if the input is empty.
func (v visit) number(field string, n *int) error {
	if v.text(field) == "" {
		return nil
	}
	read, err := strconv.Atoi(v.text(field))
	if err != nil {
		return v.wrong(field, "not-a-number", "text", v.text(field))
	}
	*n = read
	return nil
}

// frame is what every whole page has.
type frame struct {
	Base, Title string
	// Module is nil outside one.
	Module *masthead
}

func (v visit) frame(title string) frame { return frame{Base: v.base, Title: title} }
