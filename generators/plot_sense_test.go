package generators_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
)

func TestAHuntBeginsOnTheFirstDayAndItsClockMovesFromTownToTown(t *testing.T) {
	for seed := range sample.Size(60) {
		r := adventure.DefaultRecipe()
		r.Lang, r.Appendices, r.Region.Size = "en", nil, []string{"6x6", "8x6", "10x8"}[seed%3]
		r.Dungeon.Plot, r.Dungeon.Levels, r.Dungeon.Rooms = "hunt", 2, 16
		m := generate(r, seed)
		clock, towns := m.Dungeons[0].Plot.Clock, 0
		for _, h := range m.Region.Hexes {
			if h.Site != nil && (h.Site.Kind == adventure.TownSite || h.Site.Kind == adventure.VillageSite) {
				towns++
			}
		}
		if clock[0].When != "Day 1" || clock[len(clock)-1].Strikes != m.Region.Home {
			t.Errorf("seed %d: the clock is %v", seed, clock)
		}
		for n, step := range clock[1:] {
			if towns > 1 && step.Strikes == clock[n].Strikes {
				t.Errorf("seed %d: of %d towns, %s is struck twice running", seed, towns, step.Strikes)
			}
		}
	}
}

func TestAHostsCaptainsGrowWithDepth(t *testing.T) {
	for _, depth := range []int{1, 4, 7, 12} {
		r := order("bx", adventure.Halls, 1)
		r.Dungeon.Plot, r.Dungeon.Depth = "host", depth
		tactics := generate(r, depth).Dungeons[0].Plot.Villain.Tactics
		dice := sample.Must(strconv.Atoi(regexp.MustCompile(`(\d+) HD`).FindStringSubmatch(tactics)[1]))
		if dice < depth-2 || dice > depth+1 {
			t.Errorf("at depth %d: %s", depth, tactics)
		}
	}
}

func TestAPlotNamesItsFounderOnceAndNoDragonServesAMan(t *testing.T) {
	for seed := range sample.Size(200) {
		m := generate(order("dd", adventure.Halls, seed), seed)
		d := &m.Dungeons[0]
		p := d.Plot
		for _, text := range append([]string{p.Summary, p.Prize.Name + p.Prize.Story, p.Villain.Tactics}, p.Endings...) {
			if strings.Count(text, p.Founder) > 1 {
				t.Errorf("seed %d: %s", seed, text)
			}
		}
		for _, f := range m.Factions {
			posted := routes.Of(d).Room(f.Rooms[0]).Stock == adventure.Plotted
			if strings.HasSuffix(f.Monster, "-dragon") && f.Side == adventure.Serves && p.Villain.Class != "" && !posted {
				t.Errorf("seed %d: %s serve %s", seed, f.Name, p.Villain.Name)
			}
		}
	}
}
