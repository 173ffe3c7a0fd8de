package render

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/labels"
)

func parasOf(b book.Book) (paras []book.Para) {
	for _, chapter := range b.Chapters {
		for _, entry := range chapter.All() {
			paras = append(paras, entry.Paras...)
		}
	}
	return paras
}

func TestTheBookLeadsToWitnessesAndToTheDungeonOnTheMap(t *testing.T) {
	witnesses, named := 0, 0
	for _, m := range firstSeeds(smallModules(func(*adventure.Recipe) {}), sample.Few(50)) {
		paras := parasOf(chapters.Of(m, sample.Must(labels.For(m.Recipe))))
		for _, person := range m.People {
			if _, inRoom := roomid.Parse(person.At); !inRoom || person.Plot == "" {
				continue
			}
			witnesses++
			if !slices.ContainsFunc(paras, func(p book.Para) bool {
				return p.Kind == book.Numbered && p.Spans[0].Link == person.At && strings.Contains(p.Text(), person.Name)
			}) {
				t.Errorf("seed %s: no roster has %s in %s", m.Seed, person.Name, person.At)
			}
		}
		d := m.Dungeons[0]
		if onMap := m.Region.Hex(d.Hex).Site.Name; onMap != d.Name {
			named++
			if !slices.ContainsFunc(paras, func(p book.Para) bool { return strings.Contains(p.Text(), "The map calls it "+onMap+".") }) {
				t.Errorf("seed %s: nothing says that %s is %s on the map", m.Seed, d.Name, onMap)
			}
		}
	}
	if witnesses == 0 || named == 0 {
		t.Errorf("the sample has %d witnesses and %d dungeons with a second name", witnesses, named)
	}
}

func TestAThingNamesItsFactionsRoomOnlyFromElsewhere(t *testing.T) {
	m := firstSeeds(smallModules(func(*adventure.Recipe) {}), 1)[0]
	rooms := m.Dungeons[0].Levels[0].Rooms
	m.Factions = m.Factions[:1]
	f := &m.Factions[0]
	f.Name, f.Rooms, f.Token = "the Ninth Hour", []string{rooms[3].ID}, "Bell"
	for at, want := range map[string]string{rooms[3].ID: "To be had from the Ninth Hour.", rooms[5].ID: "To be had from the Ninth Hour (4)."} {
		m.Things = []adventure.Thing{{Name: "Bell", Text: "Cracked.", At: at}}
		if entry := strings.Join(entriesOf(m)[at], "\n"); !strings.Contains(entry, want) {
			t.Errorf("%s lacks %q:\n%s", at, want, entry)
		}
	}
}

func TestAThingDoesNotSendTheReaderToItsOwnEntry(t *testing.T) {
	m := firstSeeds(smallModules(func(*adventure.Recipe) {}), 1)[0]
	at := m.Dungeons[0].Levels[0].Rooms[3].ID
	m.People = append(m.People, adventure.Person{Name: "Odo", At: at, Thing: "Bell"})
	m.Things = []adventure.Thing{{Name: "Bell", Text: "Cracked.", At: at}}
	if entry := strings.Join(entriesOf(m)[at], "\n"); !strings.Contains(entry, "Sought by Odo.") {
		t.Errorf("a thing that is with its seeker is printed as %s", entry)
	}
}

func TestAPartyWithHirelingsIsHeadedByItsNumber(t *testing.T) {
	m := firstSeeds(smallModules(func(*adventure.Recipe) {}), 1)[0]
	party := m.Region.Rivals
	hirelings := party.Monsters[1]
	hirelings.Class, hirelings.Count = "", 4
	party.Monsters = []adventure.Group{party.Monsters[0], party.Monsters[1], hirelings}
	room := &m.Dungeons[0].Levels[0].Rooms[0]
	room.Encounter = party
	if entry := fmt.Sprint(entriesOf(m)[room.ID]); !strings.Contains(entry, " with 5 others") {
		t.Errorf("a leader, a companion and four hirelings are printed as %s", entry)
	}
}
