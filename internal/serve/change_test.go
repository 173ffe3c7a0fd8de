package serve_test

import (
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/workshop"
)

func TestEveryChangeIsOneThatTheRecipeReplays(t *testing.T) {
	s := start(t)
	home := s.put("m", small)
	m := s.module("m")
	rooms, lair, empty := plainRooms(m), hexWith(m, adventure.LairSite).ID, hexWith(m, "").ID
	person := m.People[len(m.People)-1].Name
	steps := [][2]string{
		{"do=reroll&id=" + rooms[0], "reroll " + rooms[0]},
		{"do=edit&id=" + rooms[1] + "&monster=troll&count=2", "edit " + rooms[1] + ` monster="troll" count="2"`},
		{"do=note&id=" + empty + "&note=Rope", "edit " + empty + ` note="Rope"`},
		{"do=rename&id=" + rooms[1] + "&name=Toll+Bridge", `rename "` + rooms[1] + `" to "Toll Bridge"`},
		{"do=seen&id=" + lair, "mark seen " + lair},
		{"do=cleared&id=" + rooms[2], "mark cleared " + rooms[2]},
		{"do=restock&id=" + rooms[2] + "&event=winter", "restock " + rooms[2] + ", with the event winter"},
		{"do=dead&person=" + url.QueryEscape(person), "mark dead " + strconv.Quote(person)},
		{"do=without&without=orc", "reroll without"},
		{"do=level&id=A", "extend level A"},
		{"do=site&id=" + lair, "extend site " + lair},
		{"do=dungeon&id=" + empty + "&party=4&party-level=5&dungeon.levels=1&dungeon.rooms=4", "extend dungeon " + empty},
		{"do=land&east=2&north=", "extend east 2"},
	}
	answers := map[string]answer{}
	for _, step := range steps {
		answers[step[1]] = s.act(home, "change", step[0])
	}
	made := s.module("m").Recipe.Changes
	if !slices.EqualFunc(made, steps, func(c adventure.Change, step [2]string) bool { return strings.HasPrefix(c.String(), step[1]) }) {
		t.Fatalf("the changes are %q", made)
	}
	if edit := answers[steps[1][1]]; !slices.Contains(edit.Altered, rooms[1]) || !strings.Contains(parse(edit.Report).text(), "2 trolls") {
		t.Errorf("the edit altered %v, and reports %s", edit.Altered, edit.Report)
	}
	if added := answers["extend level A"].Go; added != "read?chapter=A2" {
		t.Errorf("a new level leads to %q", added)
	}
	s.put("again", files(s.dir)["m/recipe.yaml"])
	all := files(s.dir)
	if all["again/module.json"] != all["m/module.json"] {
		t.Error("the folder's recipe gives another module")
	}
	s.act(home, "change", "do=level&id=A")
	if back := s.act(home, "change", "do=undo&chapter=A3").Go; back != "read?chapter=A2" {
		t.Errorf("undoing the level in view leads to %q", back)
	}
	expectText(t, s.act(home, "change", "do=undo").Report, "Undone: extend east 2")
	if s.module("m").Region.Width != m.Region.Width {
		t.Error("the land is still there")
	}
	if s.act(home, "change", "do=redo"); files(s.dir)["m/module.json"] != all["m/module.json"] {
		t.Error("redo has not brought it back")
	}
}

func TestAnEditSetsOnlyWhatWasAltered(t *testing.T) {
	s := start(t)
	home := s.put("m", small)
	room := plainRooms(s.module("m"))[0]
	inputs := s.editForm(home, room)
	inputs.Set("edition", s.edition(home))
	before := files(s.dir)
	for change, field := range map[string]string{"": "", "monster=trol&": "monster", "count=0&": "count", "description=&": "description"} {
		if a := s.post(home+"change", change+inputs.Encode()); a.Error == "" || a.Field != field || !maps.Equal(files(s.dir), before) {
			t.Errorf("%q: %q about %q, or the folder has changed", change, a.Error, a.Field)
		}
	}
	inputs.Set("hoard", "500 gp")
	s.act(home, "change", inputs.Encode())
	if set := s.module("m").Recipe.Changes[0].Edit.Set; set != (adventure.SetPiece{Treasure: "500 gp"}) {
		t.Errorf("the edit sets %+v", set)
	}
}

func TestNoOneLosesAnothersChange(t *testing.T) {
	s := start(t)
	home := s.put("m", small)
	seen := "&edition=" + s.edition(home)
	sample.Must(s.terminal().Change(t.Context(), workshop.Stored{Dir: "m"}, adventure.Change{Edit: &adventure.Edit{At: "A1-1", Note: new("From the terminal")}}))
	before := files(s.dir)
	for _, stale := range [][2]string{{"change", "do=note&id=A1-1&note=x" + seen}, {"change", "do=undo" + seen}, {"print", "want=book&only=dungeon" + seen}, {"change", "do=undo"}} {
		if a := s.post(home+stale[0], stale[1]); a.StatusCode != http.StatusConflict || !a.Stale || !maps.Equal(files(s.dir), before) {
			t.Errorf("%s: %s, or the folder has changed", stale[1], a.Status)
		}
	}
	expectText(t, s.page(home+"read?chapter=A1").text(), "From the terminal")

	seen = "&edition=" + s.edition(home)
	answers := make([]answer, 4)
	var tabs sync.WaitGroup
	for i := range answers {
		tabs.Go(func() { answers[i] = s.post(home+"change", "do=note&id=A1-2&note=tab"+strconv.Itoa(i)+seen) })
	}
	tabs.Wait()
	changes := s.module("m").Recipe.Changes
	for i, a := range answers {
		if won := *changes[1].Edit.Note == "tab"+strconv.Itoa(i); len(changes) != 2 || a.Stale == won {
			t.Errorf("tab %d was told %s, and the changes are %v", i, a.Status, changes)
		}
	}
}

func TestStoppingInMidChangeLosesNothing(t *testing.T) {
	s := start(t)
	home := s.put("m", small)
	for round := range sample.Size(30) {
		before, request := len(s.module("m").Recipe.Changes), s.posting(home+"change", "do=note&id=A1-1&note="+strconv.Itoa(round)+"&edition="+s.edition(home))
		isAnswered := make(chan bool)
		go func() {
			response, err := http.DefaultClient.Do(request)
			isAnswered <- err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
		}()
		time.Sleep(time.Duration(round*7%30) * time.Millisecond) // which only varies where the stop falls
		sample.Must(0, s.stop())
		if made := len(s.module("m").Recipe.Changes) - before; made != map[bool]int{true: 1}[<-isAnswered] {
			t.Fatalf("round %d made %d changes, and said otherwise", round, made)
		}
		s = startIn(t, s.dir)
	}
	sample.Must(s.terminal().Change(t.Context(), workshop.Stored{Dir: "m"}, adventure.Change{Mark: &adventure.Mark{Seen: []string{"A1-1"}}}))
}

func TestAFormThatWasOpenBeforeAnothersChangeKeepsIt(t *testing.T) {
	s := start(t)
	home := s.put("m", small)
	room := plainRooms(s.module("m"))[0]
	first, second := s.editForm(home, room), s.editForm(home, room)
	second.Set("description", "The second tab's words.")
	s.act(home, "change", second.Encode())
	first.Set("name", "First Tab")
	s.act(home, "change", first.Encode())
	expectText(t, s.page(home+"read?chapter=A1").with("id", room)[0].text(), "First Tab", "The second tab")

	first.Set("was-name", "First Tab")
	first.Set("description", "The first tab's words.")
	if a := s.post(home+"change", first.Encode()+"&edition="+s.edition(home)); a.Field != "description" || !strings.Contains(a.Error, "The second tab") {
		t.Errorf("rewording what another has reworded: %q about %q", a.Error, a.Field)
	}
}

func TestEveryToolThatIsOfferedForABuildingWorks(t *testing.T) {
	s := start(t)
	home := s.put("m", small)
	m, renamed := s.module("m"), map[adventure.BuildingKind]bool{}
	for n, b := range hexWith(m, adventure.TownSite).Site.Plan.Keyed {
		if id := "building-" + b.ID; !renamed[b.Kind] && s.page(home+"tools?id="+id).with("id", "ui-rename") != nil {
			name := "Number " + strconv.Itoa(n)
			s.act(home, "change", "do=rename&id="+id+"&name="+url.QueryEscape(name))
			expectText(t, s.page(home+"read?chapter=town").with("id", id)[0].text(), name)
			renamed[b.Kind] = true
		}
	}
	if !renamed[adventure.InnBuilding] || !renamed[adventure.HomeBuilding] {
		t.Errorf("only %v can be renamed", renamed)
	}
}

// editForm returns its inputs as it opens with them.
func (s *served) editForm(home, id string) url.Values {
	inputs := url.Values{}
	for _, input := range s.page(home+"ask?do=edit&id="+id).tags("input", "textarea") {
		if input.attr("type") != "checkbox" {
			inputs.Set(input.attr("name"), input.attr("value")+input.text())
		}
	}
	return inputs
}
