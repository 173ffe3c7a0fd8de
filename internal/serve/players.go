package serve

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/render/screen"
)

// seen is all that the players' handlers are given of a module.
type seen struct {
	maps []screen.SeenMap
	// state differs after any change, and tells nothing else.
	state string
}

// forPlayers keeps from them even the words of an error, which could quote the module.
func (s *Server) forPlayers(handle func(visit, seen) error) http.Handler {
	return s.visited(func(v visit) error {
		folder, _ := s.passes.folder(v.PathValue("key")) // the guard has opened it once
		m, err := s.open(folder)
		if err == nil {
			err = handle(v, seen{m.screen.Seen(), fmt.Sprintf("%.8x", sha256.Sum256([]byte(s.token+m.Edition)))})
		}
		if err != nil {
			return refusal{error: errors.New(v.say("missing")), status: http.StatusNotFound}
		}
		return nil
	})
}

type playersPage struct {
	frame
	State  string
	Titles []string
	Shown  int
	Map    *viewer
}

// shown is the map that is asked for, or else the one where the party was last.
func (known seen) shown(v visit) int {
	if n, err := strconv.Atoi(v.text("n")); err == nil && n >= 0 && n < len(known.maps) {
		return n
	}
	return max(slices.IndexFunc(known.maps, func(m screen.SeenMap) bool { return m.IsLatest }), 0)
}

func (s *Server) playersView(v visit, known seen) error {
	page := playersPage{frame: v.frame(v.say("players-view")), State: known.state, Shown: known.shown(v)}
	for _, m := range known.maps {
		page.Titles = append(page.Titles, m.Title)
	}
	if known.maps != nil {
		m := known.maps[page.Shown]
		page.Map = &viewer{screen.Map{Name: strconv.Itoa(page.Shown), Title: m.Title}, fmt.Sprintf("map?n=%d&state=%s", page.Shown, known.state)}
		page.Map.Width, page.Map.Height = m.Size()
	}
	return v.show("players", page)
}

func (s *Server) playersMap(v visit, known seen) error {
	if known.maps == nil {
		return v.missing()
	}
	data, err := known.maps[known.shown(v)].PNG(pixelsFor(v))
	return v.png(data, err, v.text("state") == known.state)
}

func (s *Server) playersState(v visit, known seen) error {
	return v.send(typeOf(".txt"), []byte(known.state))
}
