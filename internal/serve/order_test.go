package serve_test

import (
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/sample"
)

func TestFromAnEmptyShelfToTheChosenAdventure(t *testing.T) {
	s := start(t)
	if s.page("").with("id", "ui-offer") == nil {
		t.Fatal("an empty shelf does not lead to the order form")
	}
	const order = "length=evening&party=4&party-level=3&dungeon.origin=tomb&tone=grim&dungeon.villain.name=Morvath&dungeon.rooms=5&rules=bx"
	offer := s.page("candidates?seed=40&" + order)
	cards := offer.with("class", "card")
	if len(cards) != 6 || len(files(s.dir)) > 0 {
		t.Fatalf("%d candidates, and %d files", len(cards), len(files(s.dir)))
	}
	for _, card := range cards {
		pitch := card.with("class", "pitch")[0].text()
		if strings.Count(pitch, ". ") != 1 || !strings.Contains(pitch, "Morvath") || !strings.HasPrefix(card.tags("img")[0].attr("src"), "data:image/png;base64,iVBOR") {
			t.Errorf("a card has no map, or the pitch %q", pitch)
		}
	}
	expectText(t, offer.with("id", "ui-six-more")[0].attr("href"), "first=46", "tone=grim")

	chosen := "chosen=" + cards[2].tags("button")[0].attr("value") + "&" + order
	expectText(t, s.page(s.post("keep", chosen).Go).text(), cards[2].tags("h2")[0].text(), "Morvath")
	kept := files(s.dir)
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(kept)), func(name string) bool { return strings.HasPrefix(name, "42/history/") })
	if !slices.Equal(names, []string{"42/module.json", "42/recipe.yaml"}) {
		t.Errorf("the folder has %v", names)
	}
	m := s.module("42")
	if m.Recipe.Party != "4x3" || m.Rules != "bx" || m.Tone != "grim" || m.Region != nil || m.Dungeons[0].Origin != "tomb" || m.Dungeons[0].Levels[0].Depth != 3 {
		t.Errorf("the order became %+v", m.Recipe)
	}
	s.post("keep", strings.Replace(chosen, "tomb", "mine", 1))
	if files(s.dir)["42/module.json"] != kept["42/module.json"] || s.module("42-2").Dungeons[0].Origin != "mine" {
		t.Error("the same seed, kept again, has replaced the first")
	}
}

func TestAWrongOrderIsBlamedOnItsInput(t *testing.T) {
	s := start(t)
	for query, want := range map[string][2]string{
		"dungeon.levels=31":                {"dungeon.levels", "from 1 to 30"},
		"dungeon.rooms=many":               {"dungeon.rooms", "whole number"},
		"party=40":                         {"party", "from 1 to 20"},
		"dungeon.villain.monster=wigt":     {"dungeon.villain.monster", "Did you mean “wight”?"},
		"without=gobblin":                  {"without", "Did you mean “goblin”?"},
		"length=campaign&region.size=vast": {"region.size", "20x15"},
	} {
		if a := s.get("candidates?first=1&" + query); a.Field != want[0] || !strings.Contains(a.Error, want[1]) {
			t.Errorf("%s: %q about %q", query, a.Error, a.Field)
		}
	}
	s.lang = "fr-CA,fr;q=0.9,en;q=0.5"
	expectText(t, s.get("candidates?first=1&dungeon.levels=31").Error, "Écrivez un nombre de 1 à 30.")
}

func TestDroppedFilesAreReadOutAndThenUsed(t *testing.T) {
	s := start(t)
	order := url.Values{"length": {"evening"}, "chosen": {"1"}}
	for _, file := range [][3]string{
		{"tables", "room-detail.txt", "d2\n1 A wet boot.\n2 A wet boot.\n"},
		{"tables", "mine.md", "**Bog Hag**: AC 5, HD 2\n\n## Fen\n\n| d3 | Monster |\n|---|---|\n| 1 | bog hag |\n| 3 | bog hag |\n"},
		{"maps", "cellar.txt", "#########\n#E.1.+.2#\n#....#..#\n#########\n"},
	} {
		dropped := s.drop("", file[1], file[2]) // on neither box
		if order.Add(dropped.Field, dropped.Dropped); dropped.Field != file[0] {
			t.Errorf("%s is taken for %s", file[1], dropped.Field)
		}
	}
	unread := "&tables=" + s.drop("tables", "old.txt", "caf\xe9\nth\xe9\n").Dropped
	read := s.page("readings?" + order.Encode() + unread)
	expectText(t, read.text(), "A wet boot.", "Bog hag: AC 5", "no row for a roll of 2", "a level of 2 rooms", "room-detail is replaced by room-detail.txt", "old.txt is not Unicode")
	expectText(t, s.page("readings?maps="+s.drop("maps", "map.jpg", "\xff\xd8\xff\xe0").Dropped).text(), "map.jpg is a picture")
	expectText(t, s.page("readings?encoding=windows-1252"+unread).text(), "café")

	order.Set(read.tags("select")[1].attr("name"), "dungeon-monsters-1")
	expectText(t, s.page("order?"+order.Encode()).text(), "dungeon-monsters-1 is replaced by mine.md")
	home := strings.TrimSuffix(s.post("keep", order.Encode()).Go, "read")
	sample.Must(0, os.RemoveAll(filepath.Join(s.dir, "dropped")))
	s.act(home, "change", "do=edit&id=A1-1&monster=bog+hag&count=3")
	expectText(t, s.page(home+"read?chapter=A1").text(), "A wet boot.", "3 bog hags")
}

func TestTheShelfShowsEveryModuleAndSaysWhichIsBroken(t *testing.T) {
	s := start(t)
	const lone = "seed: '1'\nkind: dungeon\ndungeon: {levels: 1, rooms: 3}\ntitle: "
	for folder, title := range map[string]string{"a b#c": "Odd Name", "batch/1": "Nested", "broken": "Broken", ".": "The Folder Itself"} {
		s.put(folder, lone+title)
	}
	s.act("m/*/", "change", "do=seen&id=A1-1") // which gives it a history with a module in it
	sample.Must(0, os.WriteFile(filepath.Join(s.dir, "broken/module.json"), []byte("{\n"), 0o600))
	shelf := s.page("")
	if cards := shelf.with("class", "card"); len(cards) != 4 {
		t.Fatalf("%d cards in %q", len(cards), shelf.text())
	}
	expectText(t, shelf.text(), "Odd Name", "Nested", "The Folder Itself", "module.json:")
	for _, title := range shelf.tags("h2") {
		for _, link := range title.tags("a") {
			expectText(t, s.page(link.attr("href")).tags("title")[0].text(), link.text())
		}
	}
	if cover := s.get(shelf.with("class", "cover")[0].attr("src")); !strings.HasPrefix(string(cover.body), "\x89PNG") {
		t.Errorf("the cover is %s", cover.Status)
	}
}
