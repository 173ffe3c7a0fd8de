package generators_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
)

// order is one dungeon of the sweep: a one-shot, or now and then several levels.
func order(rules string, style adventure.Style, seed int) adventure.Recipe {
	r := adventure.DefaultRecipe()
	r.Kind, r.Rules, r.Lang, r.Appendices = "dungeon", rules, "en", nil
	r.Dungeon.Style, r.Dungeon.Levels, r.Dungeon.Rooms, r.Dungeon.Depth = style, 1, 8+seed%8, 1+seed%9
	if seed%5 == 0 {
		r.Dungeon.Levels, r.Dungeon.Rooms, r.Dungeon.Depth = 3, 25, 1
	}
	return r
}

func generate(r adventure.Recipe, seed int) *adventure.Module {
	return sample.Must(sample.Must(generators.New(r)).Generate(strconv.Itoa(seed)))
}

func TestEveryPlotCanBeRunFromItsHooksToItsFinale(t *testing.T) {
	for _, rules := range []string{"dd", "bx", "pmt"} {
		for _, style := range []adventure.Style{adventure.Halls, adventure.Crypt, adventure.Caves} {
			t.Run(rules+"/"+string(style), func(t *testing.T) {
				t.Parallel()
				for seed := range sample.Few(200) {
					m := generate(order(rules, style, seed), seed)
					for _, check := range []func(*adventure.Module, *routes.Map) string{finaleFault, villainFault, trailFault, talkFault, payFault} {
						if fault := check(m, routes.Of(&m.Dungeons[0])); fault != "" {
							t.Errorf("seed %d (%s): %s", seed, m.Dungeons[0].Plot.Kind, fault)
						}
					}
				}
			})
		}
	}
}

func finaleFault(_ *adventure.Module, plan *routes.Map) string {
	room := plan.Room(plan.Plot.Villain.At)
	for _, near := range append(plan.NextDoor(room.ID), room) {
		if slices.ContainsFunc(plan.Ways(near.ID), func(link *adventure.Link) bool { return link.Kind.Descends() }) {
			return "a way from above opens in or beside the finale, in " + near.ID
		}
	}
	for _, level := range plan.Levels {
		claimed := routes.Where(routes.Keyed(level), func(room *adventure.Room) bool { return room.Stock == adventure.Plotted })
		if level.Stake == nil || level.Stake.Text == "" || len(claimed) != 1 || claimed[0].ID != level.Stake.At {
			return "a level lacks its one stake"
		}
	}
	switch {
	case plan.LevelIndex(room.ID) != len(plan.Levels)-1 || len(room.Cells) < 20 || plan.IsHidden(room.ID):
		return "the finale is not a great and open room of the last level"
	case len(room.Looks) < 2 || len(room.Furniture) < 2: // a stream or a chasm adds its bridge
		return "the finale lacks its two things to use"
	case plan.Plot.Prize.At != room.ID || room.Hoard == nil:
		return "the prize is not in the finale"
	}
	return ""
}

// diceOf counts hit dice as the books do for a fight: a half for less than one, and one more for each star.
func diceOf(g adventure.Group) float64 {
	whole, _ := strconv.Atoi(regexp.MustCompile(`^\d+`).FindString(g.Stats.HD))
	if strings.HasPrefix(g.Stats.HD, "1/2") {
		return float64(g.Count) * (0.5 + float64(strings.Count(g.Stats.HD, "*")))
	}
	return float64(g.Count * (whole + strings.Count(g.Stats.HD, "*")))
}

func villainFault(_ *adventure.Module, plan *routes.Map) string {
	v := plan.Plot.Villain
	groups, party := plan.Room(v.At).Monsters, float64(6*plan.Level(v.At).Depth)
	if slices.Contains([]string{v.Name, v.Wants, v.Manner, v.Tactics, v.Terms}, "") || groups[0].Called != v.Name || groups[0].ID != v.Monster || len(groups[0].HP) != 1 {
		return "the villain is not whole"
	}
	if force := diceOf(groups[0]) + diceOf(groups[1]); force < 0.75*party || force > 1.75*party {
		return fmt.Sprintf("%s and %d %s are %v dice against %v levels", groups[0].Name, groups[1].Count, groups[1].Plural, force, party)
	}
	return ""
}

func trailFault(m *adventure.Module, plan *routes.Map) string {
	p := plan.Plot
	open := plan.Steps(adventure.Outside, func(link *adventure.Link) bool { return link.Kind != adventure.Secret })
	rooms, texts := map[string]bool{}, map[string]bool{}
	for _, clue := range p.Clues {
		rooms[clue.At], texts[clue.Text] = true, true
		if open[clue.At] == 0 || clue.At == p.Villain.At {
			return "the clue in " + clue.At + " cannot be found before the finale without a secret door"
		}
	}
	switch {
	case len(p.Clues) < 3 || len(rooms) != len(p.Clues) || len(texts) != len(p.Clues):
		return "there are not three clues in different rooms"
	case open[p.Weakness.At] == 0 || p.Weakness.At == p.Villain.At || p.Weakness.Effect == "":
		return "the weakness is not to be found elsewhere"
	case !slices.ContainsFunc(p.Clues, func(c adventure.Clue) bool { return strings.Contains(c.Text, "[["+p.Weakness.At+"]]") }),
		!slices.ContainsFunc(p.Clues, func(c adventure.Clue) bool { return strings.Contains(c.Text, "[["+p.Villain.At+"]]") }):
		return "no clue leads to the weakness, or none to the finale"
	case !slices.ContainsFunc(m.People, func(person adventure.Person) bool { return person.Name == p.Witness && open[person.At] > 0 }):
		return "the witness cannot be met"
	case len(p.Clock) != 4 || len(p.Endings) != 3 || !strings.Contains(p.Summary, p.Villain.Name):
		return "the clock, the endings or the summary fall short"
	}
	for _, step := range p.Clock {
		if !strings.Contains(step.Text, "[["+step.At+"]]") || step.When == "" {
			return "a step of the clock has no day, or names no room: " + step.Text
		}
	}
	return ""
}

func talkFault(m *adventure.Module, plan *routes.Map) string {
	hooks, rumours := 0, 0
	for _, hook := range m.Hooks {
		if hook.Topic == adventure.PlotTopic {
			hooks++
		}
	}
	for _, rumour := range m.Rumours {
		if rumour.Topic == adventure.PlotTopic {
			rumours++
		}
		for _, secret := range []string{plan.Plot.Villain.Name, plan.Plot.Prize.Name, plan.Plot.Weakness.Name, plan.Plot.Witness} {
			if strings.Contains(rumour.Text, secret) {
				return "a rumour gives away " + secret
			}
		}
	}
	for _, f := range m.Factions {
		if f.Side == "" || f.Stance == "" {
			return f.Name + " takes no side"
		}
	}
	if len(m.Hooks) != 3 || hooks != 2 || 3*rumours < len(m.Rumours) || 3*rumours > len(m.Rumours)+2 {
		return fmt.Sprintf("%d of %d hooks and %d of %d rumours lead to the plot", hooks, len(m.Hooks), rumours, len(m.Rumours))
	}
	return ""
}

// A magic-user needs 5,000 points for third level in each of the books.
func payFault(_ *adventure.Module, plan *routes.Map) string {
	earned := 0
	for _, room := range routes.Keyed(plan.Levels...) {
		for _, g := range room.Monsters {
			earned += g.Count * g.Stats.XP
		}
		for _, h := range []*adventure.Hoard{room.Hoard, room.Carried} {
			if h != nil {
				earned += int(h.Value / adventure.GP)
			}
		}
		if len(room.Monsters) == 0 && room.Hoard != nil && room.Hoard.Value > plan.Room(plan.Plot.Prize.At).Hoard.Value {
			return "the unguarded treasure in " + room.ID + " is richer than the finale's"
		}
	}
	if len(plan.Levels) == 3 && earned < 6*5000 {
		return fmt.Sprintf("a full clear gives %d points", earned)
	}
	return ""
}

func TestEveryKindOfPlotIsToldInFullInBothLanguages(t *testing.T) {
	kinds := sample.Must(sample.Must(generators.New(adventure.DefaultRecipe())).TableOdds("plots"))[0].Rows
	if len(kinds) < 12 {
		t.Fatalf("%d kinds of plot", len(kinds))
	}
	for _, kind := range kinds {
		for _, lang := range []string{"en", "fr"} {
			r := adventure.DefaultRecipe()
			r.Lang, r.Dungeons, r.Region.Size, r.Appendices = lang, 2, "10x8", nil
			r.Dungeon.Levels, r.Dungeon.Rooms, r.Dungeon.Plot = 2, 10, strings.Trim(strings.Fields(kind.Text)[1], ";")
			g := sample.Must(generators.New(r))
			for seed := range sample.Size(10) {
				if fault := regionFault(sample.Must(g.Generate(strconv.Itoa(seed)))); fault != "" || g.Warnings() != nil {
					t.Errorf("%s in %s, seed %d: %s %q", kind.Text, lang, seed, fault, g.Warnings())
				}
			}
		}
	}
}

func regionFault(m *adventure.Module) string {
	p, next := m.Dungeons[0].Plot, m.Dungeons[1]
	sites := map[string]*adventure.Site{}
	for _, h := range m.Region.Hexes {
		sites[h.ID] = h.Site
	}
	for _, step := range p.Clock {
		if sites[step.Strikes] == nil || sites[step.Strikes].Population == 0 || !strings.Contains(step.Text, "[["+step.Strikes+"]]") {
			return "the clock strikes no settlement: " + step.Text
		}
	}
	switch {
	case !slices.ContainsFunc(m.People, func(person adventure.Person) bool { return person.Name == p.Patron && person.At == m.Region.Home }):
		return "there is no patron in town"
	case p.Ally == nil || sites[p.Ally.At].Kind != adventure.LairSite && sites[p.Ally.At].Kind != adventure.StrongholdSite:
		return "no lair or stronghold is in league"
	case p.Onward == nil || !strings.Contains(p.Onward.Text, "[["+next.Hex+"]]") || !strings.Contains(p.Onward.Text, next.Plot.Villain.Name):
		return "nothing leads on to the next dungeon"
	}
	return ""
}

func afterChange(m *adventure.Module, change adventure.Change) *adventure.Module {
	changed, _, err := sample.Must(generators.New(m.Recipe)).Apply(m, change)
	return sample.Must(changed, err)
}

func TestALostClueMovesAndASlainVillainIsAnsweredFor(t *testing.T) {
	ends := map[bool]int{}
	for seed := range sample.Size(200) {
		m := generate(order("bx", adventure.Mixed, 5*seed+4), seed)
		old := m.Dungeons[0].Plot
		if p := afterChange(m, adventure.Change{Reroll: []string{old.Villain.At, old.Clues[0].At}}).Dungeons[0].Plot; !reflect.DeepEqual(p, old) {
			t.Errorf("seed %d: a reroll has altered the plot", seed)
		}
		m = afterChange(m, adventure.Change{Restock: []string{old.Clues[0].At}})
		plan := routes.Of(&m.Dungeons[0])
		if fault := trailFault(m, plan); fault != "" || plan.Plot.Clues[0].Text != old.Clues[0].Text {
			t.Errorf("seed %d: after a raid, %s", seed, fault)
		}
		if moved := plan.Plot.Clues[0].At; len(plan.Levels[0].Rooms) > 10 && (moved == old.Clues[0].At || m.Hooks[0].About != moved) {
			t.Errorf("seed %d: the clue is in %s, and its hook leads to %s", seed, moved, m.Hooks[0].About)
		}
		m = afterChange(m, adventure.Change{Restock: []string{old.Villain.At}})
		plan = routes.Of(&m.Dungeons[0])
		now := plan.Plot
		ends[now.Ended]++
		now.Events = nil
		text, given := string(sample.Must(m.JSON())), strings.Fields(old.Villain.Name)[0]
		switch {
		case now.Ended && (len(now.Clock) > 0 || strings.Contains(text, `"topic": "plot"`) || strings.Contains(text, `"called"`)):
			t.Errorf("seed %d: the plot has ended, and still runs", seed)
		case !now.Ended && (strings.Contains(text, given) || plan.Room(now.Villain.At).Monsters[0].Called != now.Villain.Name):
			t.Errorf("seed %d: %s has not taken the place of %s", seed, now.Villain.Name, given)
		}
	}
	if len(ends) != 2 {
		t.Errorf("plots ended and went on: %v", ends)
	}
}

func TestAScriptOrATableCanAlterThePlot(t *testing.T) {
	dir := t.TempDir()
	manual := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindSubmatch(sample.Must(os.ReadFile("../docs/adventure.md")))[1]
	script := `gen.on("plot", function(plot) plot.villain.name, plot.villain.monster = "Old Nan", "ogres" end)
gen.on("room", function(room) room.monsters = {} end)`
	r := order("bx", adventure.Halls, 3)
	r.Tables, r.Scripts = []string{filepath.Join(dir, "mine.yaml")}, []string{filepath.Join(dir, "mine.lua")}
	r.Dungeon.Plot, r.Dungeon.Villain.Name = "Eclipse", "Morvath the Pale"
	if err := errors.Join(os.WriteFile(r.Tables[0], manual, 0o600), os.WriteFile(r.Scripts[0], []byte(script), 0o600)); err != nil {
		t.Fatal(err)
	}
	m := generate(r, 1)
	plan := routes.Of(&m.Dungeons[0])
	if chief := plan.Room(plan.Plot.Villain.At).Monsters[0]; chief.Called != "Old Nan" || chief.ID != "ogre" {
		t.Errorf("the finale holds %s, a %s", chief.Called, chief.ID)
	}
	m.Recipe = adventure.Recipe{}
	if text := string(sample.Must(m.JSON())); !strings.Contains(text, "Old Nan is using") || strings.Contains(text, "Morvath") {
		t.Errorf("the summary is %q, or the old name is left", plan.Plot.Summary)
	}
}

func TestOrdersForAPlotAreMetOrRefusedByName(t *testing.T) {
	for want, change := range map[string]func(*adventure.Recipe){
		`unknown plot "ritte".*"rite"`: func(r *adventure.Recipe) { r.Dungeon.Plot = "ritte" },
		`villain.*"wigt".*"wight"`:     func(r *adventure.Recipe) { r.Dungeon.Villain.Monster = "wigt" },
		`villain needs a plot`:         func(r *adventure.Recipe) { r.Dungeon.Plot, r.Dungeon.Villain.Name = "none", "Nan" },
		`left out`:                     func(r *adventure.Recipe) { r.Dungeon.Villain.Monster, r.Without = "wight", []string{"wight"} },
	} {
		r := order("bx", adventure.Halls, 3)
		change(&r)
		g, err := generators.New(r)
		if err == nil {
			_, err = g.Generate("1")
		}
		if err == nil || !regexp.MustCompile(want).MatchString(err.Error()) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	r := order("bx", adventure.Halls, 3)
	at := generate(r, 1).Dungeons[0].Plot.Villain.At
	r.Place, r.Dungeon.Villain.Monster = map[string]adventure.SetPiece{at: {Name: "Mine", Empty: true}}, "Magic-user"
	plan := routes.Of(&generate(r, 1).Dungeons[0])
	if plan.Room(at).Name != "Mine" || plan.Plot.Villain.At == at || len(plan.Room(plan.Plot.Villain.At).Monsters[0].Spells) == 0 {
		t.Error("a set piece has not won over the finale, or the villain is no magic-user")
	}
}

func TestDungeonsOfOneOrderKeepTheirOwnThings(t *testing.T) {
	g := orderOf(t, "dungeons: 14\ndungeon: {levels: 1, rooms: 4, origin: theatre, plot: rite}\nregion: {size: 8x8, keyed: 0}")
	m := madeToOrder(t, g, 1)
	relics := map[string]bool{}
	for _, d := range m.Dungeons {
		if name := d.Plot.Prize.Name; relics[name] && strings.Contains(name, "prompt") {
			t.Errorf("%s is in two dungeons", name)
		}
		relics[d.Plot.Prize.Name] = true
	}
	ended, _, err := g.Apply(m, adventure.Change{Mark: &adventure.Mark{Cleared: []string{"A1-1..4"}}})
	if err != nil || !ended.Dungeons[0].Plot.Ended {
		t.Fatalf("the plot goes on: %v", err)
	}
	for _, d := range ended.Dungeons[1:] {
		if !slices.Contains(ended.Things, adventure.Thing{Name: d.Plot.Weakness.Name, At: d.Plot.Weakness.At}) {
			t.Errorf("dungeon %s has lost %s", d.ID, d.Plot.Weakness.Name)
		}
	}
}
