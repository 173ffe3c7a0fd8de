package serve

import (
	"cmp"
	"context"
	"encoding/base64"
	"html/template"
	"math/rand/v2"
	"net/http"
	"net/url"
	"regexp"
	"runtime"
	"strconv"

	"golang.org/x/sync/errgroup"

	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/workshop"
	"github.com/delvepress/delvepress/render/screen"
)

const (
	offered      = 6   // candidates at a time
	sketchPixels = 560 // on the longer side of a candidate's map
)

type candidatesPage struct {
	frame
	Order      url.Values
	Back, More string // addresses
	Candidates []candidate
	Remarks    []string
}

// candidate is made, shown and forgotten. Its seed gives it again if it is chosen.
type candidate struct {
	screen.Blurb
	Seed, Title, Lang string
	Level, Region     template.URL // pictures
}

func (s *Server) candidates(v visit) error {
	recipe, err := s.recipeOf(v)
	if err != nil {
		return err
	}
	order := orderOf(v)
	from := func(seed string) string {
		return v.base + "candidates?" + order.Encode() + "&first=" + url.QueryEscape(seed)
	}
	if v.text("first") == "" { // the address must have the seed, for a reload to show the same six
		http.Redirect(v.out, v.Request, from(cmp.Or(v.text("seed"), strconv.Itoa(100_000+rand.IntN(900_000)))), http.StatusSeeOther)
		return nil
	}
	g, err := s.workshop.Generator(recipe)
	if err != nil {
		return err
	}
	page := candidatesPage{frame: v.frame(v.say("candidates")), Order: order, Back: v.base + "order?" + order.Encode(), Candidates: make([]candidate, offered)}
	makers, ctx := errgroup.WithContext(v.Context())
	makers.SetLimit(runtime.GOMAXPROCS(0))
	next := v.text("first")
	for i := range page.Candidates {
		seed := next
		makers.Go(func() (err error) {
			page.Candidates[i], err = candidateOf(ctx, g, seed)
			return err
		})
		next = seedAfter(next)
	}
	if err := makers.Wait(); err != nil {
		return err
	}
	page.More, page.Remarks = from(next), s.remarksOf(workshop.RemarksOf(g))
	return v.show("candidates", page)
}

var endsInNumber = regexp.MustCompile(`^(.*?)(\d{1,9})$`)

// seedAfter counts on from the number that ends a seed: after "fen" come "fen 2" and "fen 3".
func seedAfter(seed string) string {
	match := endsInNumber.FindStringSubmatch(seed)
	if match == nil {
		return seed + " 2"
	}
	n, _ := strconv.Atoi(match[2]) // the pattern lets only digits through
	return match[1] + strconv.Itoa(n+1)
}

func candidateOf(ctx context.Context, g *generators.Generator, seed string) (candidate, error) {
	m, err := workshop.Try(ctx, g, seed)
	if err != nil {
		return candidate{}, err
	}
	shown, err := screen.Of(m)
	if err != nil {
		return candidate{}, err
	}
	c := candidate{Blurb: shown.Blurb(), Seed: seed, Title: m.Title, Lang: m.Lang}
	if c.Level, err = sketch(shown, shown.TopLevel()); err == nil && m.Region != nil {
		c.Region, err = sketch(shown, screen.Region)
	}
	return c, err
}

// sketch returns a picture as an address that holds it, since its module is in no folder to be fetched from.
func sketch(shown *screen.Screen, name string) (template.URL, error) {
	data, err := shown.PicturePNG(name, sketchPixels)
	return template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(data)), err
}

func (s *Server) remarksOf(remarks workshop.Remarks) (texts []string) {
	for _, notice := range remarks.Notices {
		texts = append(texts, s.plain(notice))
	}
	for _, warning := range remarks.Warnings {
		texts = append(texts, s.plain(warning.String()))
	}
	return texts
}

// keep makes a folder of the chosen candidate, and never in the place of another.
func (s *Server) keep(v visit) error {
	recipe, err := s.recipeOf(v)
	if err != nil {
		return err
	}
	if recipe.Seed = v.text("chosen"); recipe.Seed == "" {
		return v.missing()
	}
	s.keeping.Lock()
	defer s.keeping.Unlock()
	folder := s.workshop.FreeFolder(recipe.Seed)
	if _, err := s.workshop.Make(v.Context(), workshop.Order{Recipe: recipe, Out: folder}); err != nil {
		return err
	}
	return v.answer(reply{Go: v.home(folder) + "read"})
}
