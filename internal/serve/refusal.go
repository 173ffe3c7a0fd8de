package serve

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure/recipe"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/textfile"
	"github.com/delvepress/delvepress/internal/workshop"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// refusal is an error with its status, or with the input that caused it.
type refusal struct {
	error
	status int
	field  string
	now    *string // as a reply's
}

func (r refusal) Unwrap() error { return r.error }

// about blames an input for an error. It returns nil for nil.
func about(field string, err error) error {
	if err == nil {
		return nil
	}
	return refusal{error: err, field: field}
}

// wrong blames an input, in the page's own words.
func (v visit) wrong(field, key string, blanks ...string) error {
	return about(field, errors.New(v.say(key, blanks...)))
}

func (v visit) missing() error {
	return refusal{error: errors.New(v.say("missing")), status: http.StatusNotFound}
}

// scriptHeader marks a request of the page's script, which shows an error beside its cause.
const scriptHeader = "X-Delvepress"

func (s *Server) refuse(v visit, err error) {
	known, _ := errors.AsType[refusal](err)
	status := cmp.Or(known.status, http.StatusUnprocessableEntity)
	if errors.Is(err, workshop.ErrStale) {
		status = http.StatusConflict
	}
	if v.Header.Get(scriptHeader) == "" {
		v.out.Header().Set("Content-Type", typeOf(".html"))
		v.out.WriteHeader(status)
		_ = v.show("problem", problemPage{v.frame(v.say("problem")), s.replyOf(v, err).Error}) // there is no one else to tell
		return
	}
	v.out.Header().Set("Content-Type", typeOf(".json"))
	v.out.WriteHeader(status)
	_ = v.answer(s.replyOf(v, err))
}

type problemPage struct {
	frame
	Problem string
}

func (s *Server) replyOf(v visit, err error) reply {
	if errors.Is(err, workshop.ErrStale) {
		return reply{Error: v.say("stale"), Stale: true}
	}
	known, _ := errors.AsType[refusal](err)
	return reply{Error: s.explain(v, err), Field: cmp.Or(known.field, quotedInput(v, err), yamlfile.KeyOf(err)), Now: known.now}
}

// quotedInput finds the input whose value an error quotes first. What it quotes later may be a suggestion.
func quotedInput(v visit, err error) string {
	_, rest, _ := strings.Cut(err.Error(), `"`)
	quoted, _, _ := strings.Cut(rest, `"`)
	for _, field := range slices.Sorted(maps.Keys(v.Form)) {
		if quoted != "" && field != "id" && field != "chapter" && strings.EqualFold(v.text(field), quoted) {
			return field
		}
	}
	return ""
}

// explain has the page's own words for the commonest slips. Other errors are told in English, as the command line has them.
func (s *Server) explain(v visit, err error) string {
	if unread, is := errors.AsType[textfile.NotUnicodeError](err); is {
		return v.say("not-unicode", "name", s.plain(unread.Path))
	}
	if errors.Is(err, context.Canceled) { // a page that had cancelled would not be listening
		return v.say("stopped")
	}
	if wrong, is := errors.AsType[recipe.RangeError](err); is {
		return v.say("out-of-range", "low", v.voice.Number(wrong.Low), "high", v.voice.Number(wrong.High))
	}
	unknown, is := errors.AsType[suggest.UnknownError](err)
	switch {
	case !is || quotedInput(v, err) == "": // one in a file needs its line
		return s.plain(err.Error())
	case unknown.Meant != "":
		return v.say("unknown-meant", "text", unknown.Given, "name", unknown.Meant)
	}
	return v.say("unknown", "text", unknown.Given)
}

var inTray = regexp.MustCompile(tray + `[/\\][0-9a-f]+[/\\]`)

// plain names a file in a message as the referee knows it.
func (s *Server) plain(message string) string {
	return inTray.ReplaceAllString(strings.ReplaceAll(message, s.workshop.Dir+string(os.PathSeparator), ""), "")
}
