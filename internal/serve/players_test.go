package serve_test

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
)

func (s *served) playersView(home string) string {
	return s.page(home+"table").with("id", "ui-players")[0].attr("href")
}

func TestThePlayersAreSentOnlyWhatTheyHaveSeen(t *testing.T) {
	s := start(t)
	home := s.put("folder-of-secrets", small)
	m, view := s.module("folder-of-secrets"), s.playersView(home)
	if page := s.page(view); page.tags("image") != nil || s.get(view+"map?n=0").StatusCode != http.StatusNotFound {
		t.Errorf("before anything is seen, they have %q", page.text())
	}
	state, room, hex := s.get(view+"state").body, plainRooms(m)[0], hexWith(m, adventure.LairSite).ID
	s.act(home, "change", "do=seen&id="+hex)
	s.act(home, "change", "do=seen&id="+room)
	page := s.get(view)
	if bytes.Equal(s.get(view+"state").body, state) || parse(string(page.body)).with("aria-current", "page")[0].text() != "Level 1" {
		t.Error("their view has not followed the marks")
	}
	token := strings.Split(s.address, "/")[3]
	for _, secret := range []string{token, "folder-of-secrets", m.Title, m.Dungeons[0].Plot.Villain.Name, m.Dungeons[0].Levels[0].Name, "A1-"} {
		if strings.Contains(string(page.body), secret) {
			t.Errorf("their page has %q", secret)
		}
	}
	for _, path := range []string{home + "read?chapter=A1", "read?chapter=A1", home + "map?name=A1", "order"} {
		if a := s.get(view + path); a.StatusCode != http.StatusNotFound {
			t.Errorf("their key opens %s: %s", path, a.Status)
		}
	}

	// Whatever becomes of the rest, their pictures stay the same to the byte.
	pictures := func() [2]string {
		return [2]string{string(s.get(view + "map?n=0").body), string(s.get(view + "map?n=1&name=A1").body)}
	}
	before, other := pictures(), s.module("folder-of-secrets")
	for i := range other.Region.Hexes {
		if h := &other.Region.Hexes[i]; h.ID != hex && h.ID != other.Dungeons[0].Hex {
			h.Terrain, h.Elevation = "desert", 1
			if h.Site != nil {
				h.Site.Name = "Elsewhere"
			}
		}
	}
	for i := range other.Region.Features {
		other.Region.Features[i].Name = "Unheard Of"
	}
	rooms := other.Dungeons[0].Levels[0].Rooms
	for i := range rooms {
		if rooms[i].Name = "Renamed"; rooms[i].ID != room {
			rooms[i].Furniture, rooms[i].Water = nil, slices.Clone(rooms[i].Cells[:1])
		}
	}
	path := filepath.Join(s.dir, "folder-of-secrets/module.json")
	sample.Must(0, os.WriteFile(path, sample.Must(other.JSON()), 0o600))
	if after := pictures(); after != before || !strings.HasPrefix(before[0], "\x89PNG") || before[0] == before[1] {
		t.Error("what has not been seen shapes their maps")
	}
	sample.Must(0, os.WriteFile(path, []byte(`{"format": "The duke did it"}`), 0o600))
	if a := s.get(view); a.Error != "There is nothing at this address now." {
		t.Errorf("of a broken module they are told %q", a.Error)
	}
}

func TestThePlayersViewFollowsIntoAMappedSite(t *testing.T) {
	s := start(t)
	home := s.put("m", small)
	s.act(home, "change", "do=site&id="+hexWith(s.module("m"), adventure.LairSite).ID)
	s.act(home, "change", "do=seen&id=B1-1")
	if shown := s.page(s.playersView(home)).with("aria-current", "page")[0]; shown.attr("href") != "?n=1" {
		t.Errorf("they are shown %s", shown.text())
	}
}
