package serve_test

import (
	"bytes"
	"fmt"
	"image/png"
	"io/fs"
	"maps"
	"math"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/tables"
)

func TestEveryPlaceCanBeClickedAndEveryLinkArrives(t *testing.T) {
	s := start(t)
	home := s.put("m", small)
	m, chapters := s.module("m"), map[string]element{}
	for _, link := range s.page(home+"read").with("class", "contents")[0].tags("a") {
		chapters[link.attr("href")] = s.page(home + link.attr("href"))
	}
	clickable := map[string]bool{}
	for from, chapter := range chapters {
		for _, link := range chapter.tags("a") {
			to, anchor, _ := strings.Cut(link.attr("href"), "#")
			anchor = sample.Must(url.PathUnescape(anchor))
			clickable[link.attr("data-entry")] = true
			if !strings.HasPrefix(to, "read?") || anchor == "" && chapters[to].Node != nil {
				continue
			}
			isThere := func(e element) bool { return e.attr("id") == anchor }
			if chapters[to].where(isThere) == nil && s.page(home+"tools?id="+anchor).where(isThere) == nil {
				t.Errorf("%s links to %s, which is not there", from, link.attr("href"))
			}
		}
	}
	var places []string
	for _, room := range routes.Keyed(m.Dungeons[0].Levels...) {
		places = append(places, room.ID)
		expectText(t, chapters["read?chapter=A1"].with("id", room.ID)[0].text(), room.Name)
	}
	for _, h := range m.Region.Hexes {
		places = append(places, h.ID)
		if h.ID == m.Region.Home {
			places = append(places, "building-"+h.Site.Plan.Keyed[0].ID)
		}
	}
	if missing := slices.DeleteFunc(places, func(id string) bool { return clickable[id] }); len(missing) > 0 {
		t.Errorf("no map has %v", missing)
	}
}

// A room's squares are paper white but for their lines and furniture, and rock that is as near is hatched.
func TestARoomsSpotLiesOverItsFloor(t *testing.T) {
	s := start(t)
	home := s.put("m", "seed: '7'\nkind: dungeon\ndungeon: {levels: 1, rooms: 10, style: halls}\noutput: {map_style: blue}")
	viewer := s.page(home+"read?chapter=A1").with("id", "ui-viewer")[0]
	picture := sample.Must(png.Decode(bytes.NewReader(s.get(home + viewer.tags("image")[0].attr("href")).body)))
	scale := float64(picture.Bounds().Dx()) / sample.Must(strconv.ParseFloat(viewer.tags("image")[0].attr("width"), 64))
	white, squares := 0, 0
	for _, path := range viewer.tags("path") {
		for square := range strings.SplitSeq(strings.TrimSuffix(path.attr("d"), "z"), "z") {
			var x, y float64
			sample.Must(fmt.Sscanf(square, "M%g %g", &x, &y))
			if red, _, _, _ := picture.At(int(math.Round((x+0.3)*scale)), int(math.Round((y+0.3)*scale))).RGBA(); red > 0xc000 {
				white++
			}
			squares++
		}
	}
	if squares < 60 || white < squares*3/4 {
		t.Errorf("%d of %d squares are on the white floor of a blue map", white, squares)
	}
}

func TestSearchFindsWordsAndIDs(t *testing.T) {
	s := start(t)
	home := s.put("m", small)
	room := plainRooms(s.module("m"))[0]
	s.act(home, "change", "do=note&id="+room+"&note="+url.QueryEscape("L’Évêque owes them a goose."))
	hits := s.page(home+"search?q="+url.QueryEscape("l'eveque GOOSE")).with("class", "hits")[0]
	if links := hits.tags("a"); len(links) != 1 || links[0].attr("href") != "read?chapter=A1#"+room || hits.tags("mark")[0].text() != "L’Évêque" {
		t.Errorf("found %q", hits.text())
	}
	for typed, want := range map[string]string{"a1-2": "read?chapter=A1#A1-2", "1-2": "read?chapter=A1#A1-2", "0101": "read?chapter=region#0101"} {
		if got := s.get(home + "search?q=" + typed).Go; got != want {
			t.Errorf("%s leads to %q", typed, got)
		}
	}
}

func TestEachTableHasARowForEveryRoll(t *testing.T) {
	s := start(t)
	home := s.put("m", small)
	page := s.page(home + "table")
	expectText(t, page.text(), "Rumours", "Wandering monsters", "Surprise and reaction")
	for _, table := range slices.Concat(page.with("class", "entry"), page.with("class", "grid")) {
		rows := table.with("data-most", "")
		if rows == nil || table.Data == "div" && table.with("class", "grid") != nil {
			continue
		}
		var count, sides int
		die := table.with("data-die", "")[0].attr("data-die")
		sample.Must(fmt.Sscanf(die, "%dd%d", &count, &sides))
		tops := make([]int, len(rows))
		for i, row := range rows {
			tops[i] = sample.Must(strconv.Atoi(row.attr("data-most")))
		}
		roll := sample.Must(strconv.Atoi(string(s.get(home + "throw?dice=" + die).body)))
		if !slices.IsSorted(tops) || count == 1 && tops[len(tops)-1] != sides || roll < count || roll > count*sides {
			t.Errorf("%s threw %d, on rows that end at %v", die, roll, tops)
		}
	}
	before := files(s.dir)
	expectText(t, s.page(home+"roll?type=H").text(), "Treasure type H")
	expectText(t, s.page(home+"roll?lair=orc").text(), "Lair of the orcs", "AC")
	if a := s.get(home + "roll?lair=orck"); a.Field != "lair" || !maps.Equal(files(s.dir), before) {
		t.Errorf("%q is about %q, or a roll has changed the folder", a.Error, a.Field)
	}
}

func TestEveryScreenSpeaksBothLanguagesAndLabelsItsInputs(t *testing.T) {
	keys := func(lang string) []string {
		var file map[string]struct{ Entries map[string]string }
		sample.Must(0, yaml.Unmarshal(sample.Must(fs.ReadFile(tables.FS(), lang+"/page/page.yaml")), &file))
		return slices.Sorted(maps.Keys(file["page-labels"].Entries))
	}
	if !slices.Equal(keys("en"), keys("fr")) || len(keys("en")) == 0 {
		t.Error("English and French have different words")
	}
	s := start(t)
	home := s.put("m", small)
	hex := hexWith(s.module("m"), adventure.LairSite).ID
	paths := []string{"", "order", home + "read", home + "search?q=a", home + "table", home + "print", home + "tools?id=A1-1", home + "tools?id=" + hex, home + "ask?do=edit&id=" + hex}
	for _, do := range []string{"edit", "rename", "note", "restock", "dead", "without", "land", "dungeon", "history"} {
		paths = append(paths, home+"ask?id=A1-1&do="+do)
	}
	isID := regexp.MustCompile(`^[a-z-]+$`)
	for _, path := range paths {
		s.lang = "en"
		english := s.page(path)
		s.lang = "fr"
		french := s.page(path)
		if english.text() == french.text() {
			t.Errorf("%q is the same in French", path)
		}
		for _, input := range french.tags("input", "select", "textarea") {
			if input.attr("type") != "hidden" && input.Parent.Data != "label" && input.attr("aria-label") == "" {
				t.Errorf("%q has no label for %s", path, input.attr("name"))
			}
		}
		for _, option := range french.tags("option") {
			if option.Parent.Data == "select" && isID.MatchString(option.text()) {
				t.Errorf("%q offers %s by its id", path, option.text())
			}
		}
	}
}
