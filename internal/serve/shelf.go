package serve

import (
	"cmp"
	"net/http"
	"path/filepath"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/delvepress/delvepress/internal/workshop"
	"github.com/delvepress/delvepress/render/screen"
)

// shelfHolds is how many cards are shown at once. Each module must be read for its own.
const shelfHolds = 24

type shelfPage struct {
	frame
	Dir   string
	Cards []card
	// Newer and Older are the numbers of the pages on either side, or 0.
	Newer, Older int
}

// card has a Problem in place of the rest if its module cannot be read.
type card struct {
	screen.Blurb
	Folder, Home, Problem string
	Title, Lang, Edition  string
	Changes               int
}

func (s *Server) shelf(v visit) error {
	folders := s.workshop.Shelf()
	if len(folders) == 0 {
		http.Redirect(v.out, v.Request, v.base+"order", http.StatusSeeOther)
		return nil
	}
	number, last := 1, (len(folders)+shelfHolds-1)/shelfHolds
	if err := v.number("page", &number); err != nil {
		return err
	}
	number = min(max(number, 1), last)
	folders = folders[(number-1)*shelfHolds : min(number*shelfHolds, len(folders))]
	page := shelfPage{frame: v.frame(v.say("shelf")), Dir: s.dir, Cards: make([]card, len(folders)), Newer: number - 1}
	if number < last {
		page.Older = number + 1
	}
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	for i, folder := range folders {
		readers.Go(func() error {
			if v.Context().Err() == nil {
				page.Cards[i] = s.cardOf(v, folder)
			}
			return v.Context().Err()
		})
	}
	return cmp.Or(readers.Wait(), v.show("shelf", page))
}

func (s *Server) cardOf(v visit, folder string) card {
	c := card{Folder: filepath.Join(s.dir, folder), Home: v.home(folder)}
	result, err := s.workshop.Read(workshop.Stored{Dir: folder})
	var shown *screen.Screen
	if err == nil {
		shown, err = screen.Of(result.Module)
	}
	if err != nil {
		c.Problem = s.plain(err.Error())
		return c
	}
	m := result.Module
	c.Blurb, c.Title, c.Lang, c.Edition, c.Changes = shown.Blurb(), m.Title, m.Lang, result.Edition, len(m.Recipe.Changes)
	return c
}
