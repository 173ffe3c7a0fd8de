package generators_test

import (
	"iter"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/tabletest"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/table"
)

func TestEntrancesAgreeWithTheApproach(t *testing.T) {
	r := tabletest.Roller(t, "dd", "en")
	tagsOf := func(name, text string) table.Tags {
		rows := r.Table(name).Rows
		i := slices.IndexFunc(rows, table.ToldIn(text))
		if i < 0 {
			return table.Tags{}
		}
		return rows[i].Tags()
	}
	grounded := 0
	for _, realm := range []string{"land", "sky"} {
		g := generatorFor(func(r *adventure.Recipe) {
			r.Dungeon.Levels, r.Dungeon.Rooms, r.Region.Size, r.Region.Realm, r.Appendices = 1, 8, "4x4", realm, nil
		})
		for _, m := range generateAll(t, g, sample.Size(40)) {
			d := m.Dungeons[0]
			ground := table.Knowing(tagsOf(d.Origin+"-approach", d.Approach).Adds...)
			for _, link := range d.Links {
				if link.From != adventure.Outside {
					continue
				}
				tags := tagsOf("entrance-"+string(link.Kind), link.Text)
				if grounded += len(tags.Needs); link.Text == "" || !ground.Allow(tags) {
					t.Errorf("%s, seed %s: %q does not suit %q", realm, m.Seed, link.Text, d.Approach)
				}
			}
		}
	}
	if grounded == 0 {
		t.Error("no entrance tells of the land")
	}
}

func TestTheDiceLeaveNoWindfallButADragons(t *testing.T) {
	g := generatorFor(func(r *adventure.Recipe) { r.Kind, r.Dungeon.Levels, r.Dungeon.Rooms = "dungeon", 2, 60 })
	for _, m := range generateAll(t, g, sample.Size(40)) {
		for _, level := range m.Dungeons[0].Levels {
			for _, room := range level.Rooms {
				h := room.Hoard
				if h == nil || room.Stock == adventure.Plotted || room.Lair && strings.HasSuffix(room.Monsters[0].ID, "dragon") {
					continue
				}
				if len(h.Gems)+len(h.Jewellery) > 0 && h.Coins != (adventure.Coins{}) && h.Value > adventure.Money(4000*level.Depth)*adventure.GP {
					t.Errorf("seed %s: %s has %d gp", m.Seed, room.ID, h.Value/adventure.GP)
				}
			}
		}
	}
}

func TestALairsEnginesHaveRules(t *testing.T) {
	engine := regexp.MustCompile(`deadfall|catapult|watchtower|assommoir|tour de guet`)
	for _, lang := range []string{"en", "fr"} {
		g, met := generatorFor(func(r *adventure.Recipe) { r.Lang = lang }), 0
		next, stop := iter.Pull2(g.Lairs("1", "orc"))
		defer stop()
		for range 12 {
			lair, err, _ := next()
			for _, other := range sample.Must(lair, err).Others {
				if !engine.MatchString(other.Name) {
					continue
				}
				if met++; other.Notes == "" {
					t.Errorf("%s has no rules", other.Name)
				}
			}
		}
		if met == 0 {
			t.Error("no lair had an engine")
		}
	}
}

func TestAPlainListCanFillTheTown(t *testing.T) {
	file := filepath.Join(t.TempDir(), "list.txt")
	if err := os.WriteFile(file, []byte("d2\n1. It is full.\n2. It is shut.\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	g := generatorFor(func(r *adventure.Recipe) {
		r.Kind, r.Region.Size, r.Use = "hexmap", "4x4", map[string]string{"inn": file, "temple": file, "trader": file}
	})
	places := sample.Must(g.Generate("1")).Region.Town.Places
	for i, name := range []string{"the inn", "the temple", "the shop"} {
		if places[i].At != name || !strings.HasPrefix(places[i].Text, "It is") {
			t.Errorf("got %+v, want %s", places[i], name)
		}
	}
}
