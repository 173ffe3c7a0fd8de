package serve

import (
	"embed"
	"html/template"
	"net/http"
	"net/url"
	"slices"

	"golang.org/x/text/language"

	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/render/screen"
)

//go:embed templates/*.html
var templateFiles embed.FS

// voice is the page in one language. A module's own words stay in the module's.
type voice struct {
	*screen.Words
	pages *template.Template
}

func loadVoices() (map[string]*voice, error) {
	voices := map[string]*voice{}
	for _, lang := range catalogue.Languages() {
		words, err := screen.WordsOf(lang)
		if err != nil {
			return nil, err
		}
		v := &voice{Words: words}
		v.pages, err = template.New("").Funcs(template.FuncMap{
			"say": words.Say, "count": words.Count, "named": v.named, "address": addressOf, "marks": screen.Marks,
			"lang": func() string { return lang }, "languages": catalogue.Languages, "has": slices.Contains[[]string],
		}).ParseFS(templateFiles, "templates/*.html")
		if err != nil {
			return nil, err
		}
		voices[lang] = v
	}
	return voices, nil
}

// named returns the words for a choice, or the id of one that is the referee's own.
func (v *voice) named(kind, id string) string {
	if !v.Has(kind + "-" + id) {
		return id
	}
	return v.Say(kind + "-" + id)
}

// addressOf is a link's, from any page of its module.
func addressOf(link screen.Link) string {
	return (&url.URL{Path: "read", RawQuery: "chapter=" + url.QueryEscape(link.Chapter), Fragment: link.Entry}).String()
}

// langCookie holds the language that the referee chose, over the browser's own.
const langCookie = "delvepress-lang"

func (s *Server) voiceFor(r *http.Request) *voice {
	if chosen, err := r.Cookie(langCookie); err == nil && s.voices[chosen.Value] != nil {
		return s.voices[chosen.Value]
	}
	var spoken []language.Tag
	for _, lang := range catalogue.Languages() {
		spoken = append(spoken, language.Make(lang))
	}
	_, best := language.MatchStrings(language.NewMatcher(spoken), r.Header.Get("Accept-Language"))
	return s.voices[catalogue.Languages()[best]]
}

func (s *Server) speak(v visit) error {
	if s.voices[v.text("lang")] == nil {
		return v.missing()
	}
	const year = 365 * 24 * 60 * 60
	http.SetCookie(v.out, &http.Cookie{Name: langCookie, Value: v.text("lang"), Path: "/", MaxAge: year, HttpOnly: true, SameSite: http.SameSiteStrictMode})
	return v.answer(reply{})
}
