package generators_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/generators/internal/tabletest"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/menace"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
)

// fairness checks one dungeon.
type fairness struct {
	*testing.T
	*routes.Map
	m     *adventure.Module
	rooms []*adventure.Room
}

func fairnessOf(t *testing.T, m *adventure.Module) fairness {
	return fairness{t, routes.Of(&m.Dungeons[0]), m, routes.Keyed(m.Dungeons[0].Levels...)}
}

func (f fairness) fault(format string, args ...any) {
	f.Helper()
	d := f.m.Recipe.Dungeon
	f.Errorf("seed %s, %dx%d at depth %d, theme %q, changes %v: %s", f.m.Seed, d.Levels, d.Rooms, d.Depth, d.Theme, f.m.Recipe.Changes, fmt.Sprintf(format, args...))
}

func themeIDs() []string {
	return []string{"undead", "warbands", "cult", "vermin", "dragon", "fey", "constructs", "outlaws"}
}

// Each seed has a size, a depth and a theme of its own, and is checked again after a reroll and a restock.
func TestDangerIsFair(t *testing.T) {
	for _, rules := range []string{"dd", "bx", "pmt"} {
		for _, style := range []adventure.Style{adventure.Halls, adventure.Crypt, adventure.Caves} {
			t.Run(rules+" "+string(style), func(t *testing.T) {
				t.Parallel()
				for seed := range sample.Few(200) {
					roll := dice.NewStream(fmt.Sprint(rules, style, seed))
					g := generatorFor(func(r *adventure.Recipe) {
						d := &r.Dungeon
						r.Kind, r.Rules, d.Style = "dungeon", rules, style
						d.Levels, d.Rooms, d.Depth = 1, roll.Between(8, 15), dice.Pick(roll, []int{1, 1, 1, 2, 3, 4, 6, 9})
						if seed%5 == 0 {
							d.Levels, d.Rooms = 2, 25
						}
						if seed%2 == 0 {
							d.Theme = dice.Pick(roll, themeIDs())
						}
					})
					m := sample.Must(g.Generate(strconv.Itoa(seed)))
					fairnessOf(t, m).always()
					fairnessOf(t, m).staples()
					m, _ = applied(t, g, m, adventure.Change{Reroll: someRooms(roll, m)})
					fairnessOf(t, m).always()
					fairnessOf(t, m).staples()
					m, _ = applied(t, g, m, adventure.Change{Restock: someRooms(roll, m)})
					fairnessOf(t, m).always()
				}
			})
		}
	}
}

func someRooms(roll *dice.Stream, m *adventure.Module) (ids []string) {
	for _, room := range dice.Shuffled(roll, routes.Where(roomsOf(m), isRolled))[:roll.Between(1, 6)] {
		ids = append(ids, room.ID)
	}
	return ids
}

func isRolled(room *adventure.Room) bool { return room.Stock != adventure.Plotted }

func (f fairness) always() {
	for _, level := range f.Levels {
		f.deadlyRooms(level)
		f.wanderers(level)
		f.numbers(level)
	}
	f.tribes()
	f.theme()
	f.means()
}

// walk returns what can be reached from outside without a secret door, and without entering a room.
func (f fairness) walk(avoided string) map[string]int {
	var reached map[string]int
	for before := -1; len(reached) > before; {
		before = len(reached)
		held := reached
		reached = f.Steps(adventure.Outside, func(link *adventure.Link) bool {
			open := link.Bar == nil || held[link.Bar.Control] > 0
			return open && link.Kind != adventure.Secret && link.From != avoided && link.To != avoided
		})
	}
	return reached
}

func (f fairness) deadlyRooms(level adventure.Level) {
	deadly := routes.Where(routes.Keyed(level), func(room *adventure.Room) bool { return room.Dangerous && isRolled(room) })
	if len(deadly) > 1 {
		f.fault("%d deadly rooms at depth %d", len(deadly), level.Depth)
	}
	for _, room := range deadly {
		with, without := f.walk(""), f.walk(room.ID)
		for _, other := range f.rooms {
			onTheWay := !isRolled(other) || f.IsEntrance(other.ID) || slices.ContainsFunc(f.Ways(other.ID), func(l *adventure.Link) bool { return l.Kind.Descends() })
			if onTheWay && with[other.ID] > 0 && without[other.ID] == 0 {
				f.fault("the way to %s is through the deadly %s", other.ID, room.ID)
			}
		}
		if slices.ContainsFunc(f.m.Keys, func(key adventure.Key) bool { return key.At == room.ID }) && len(f.m.Recipe.Changes) == 0 {
			f.fault("a key is in the deadly %s", room.ID)
		}
		if !slices.ContainsFunc(f.m.Signs, func(sign adventure.Sign) bool { return sign.Of == room.ID }) {
			f.fault("nothing warns of %s", room.ID)
		}
	}
	// Those that the dd book first lists on its third table.
	third := strings.Fields("ape giant-beetle centaur doppelganger gargoyle medusa mummy ochre-jelly ogre giant-spider thull giant-weasel wereboar weretiger werewolf wight-ape wraith")
	for _, resident := range level.Residents {
		if f.m.Rules == "dd" && level.Depth <= 2 && slices.Contains(third, resident.Monster) {
			f.fault("%s is a resident at depth %d", resident.Monster, level.Depth)
		}
	}
}

func (f fairness) wanderers(level adventure.Level) {
	rows := map[string]int{}
	for _, row := range level.Wandering {
		rows[row.Monster]++
		if 2*rows[row.Monster] > len(level.Wandering) || row.Dangerous {
			f.fault("row %d of %s, deadly %v", rows[row.Monster], row.Monster, row.Dangerous)
		}
	}
}

// numbers allows a party of six under 8 hit dice for each level of depth, or 18 in a lair.
func (f fairness) numbers(level adventure.Level) {
	for _, room := range routes.Where(routes.Keyed(level), func(room *adventure.Room) bool { return isRolled(room) && room.Monsters != nil }) {
		body, each, most := room.Monsters[0], 0, 8
		if _, err := fmt.Sscanf(strings.Replace(body.Stats.HD, "1/2", "0", 1), "%d", &each); err != nil {
			f.fault("%s has %q hit dice", room.ID, body.Stats.HD)
		}
		if room.Lair && !room.Dangerous {
			most = 18
		}
		if met := body.Count + body.Nearby; met > 1 && body.ID != "adventurer" && met*each > most*level.Depth {
			f.fault("%s has %d %s", room.ID, met, body.Plural)
		}
	}
}

func (f fairness) tribes() {
	lairs := map[string]int{}
	for _, room := range f.rooms {
		if room.Lair && slices.Contains(strings.Fields("orc goblin hobgoblin kobold gnoll dwarf elf gnome halfling ogre troll bandit"), room.Monsters[0].ID) {
			lairs[room.Monsters[0].Plural+"’ lair"]++
		}
		for _, group := range room.Monsters {
			if slices.ContainsFunc([]string{" king", "chieftain", "roi "}, func(title string) bool { return strings.Contains(group.Name, title) }) {
				lairs[group.ID+" "+group.Name] += group.Count
			}
		}
	}
	if f.Plot != nil && lairs[f.Room(f.Plot.Villain.At).Monsters[0].Plural+"’ lair"] > 0 {
		f.fault("the villain's kind has a lair apart")
	}
	for what, count := range lairs {
		if count > 1 {
			f.fault("%d of the %s", count, what)
		}
	}
}

func (f fairness) staples() {
	if len(f.rooms) > 15 {
		return
	}
	rolled := routes.Where(f.rooms, isRolled)
	fights := routes.Where(rolled, func(room *adventure.Room) bool {
		return room.Monsters != nil && room.Monsters[0].Stats.Alignment != "lawful" && !room.Dangerous
	})
	traps, oddities := routes.Where(rolled, menace.HasTrap), routes.Where(rolled, menace.HasOddity)
	if len(fights) < 2 || len(traps) == 0 || len(oddities) == 0 || len(f.m.People) == 0 {
		f.fault("%d fights, %d traps, %d oddities and %d people", len(fights), len(traps), len(oddities), len(f.m.People))
	}
}

func (f fairness) theme() {
	if f.Theme == "" {
		return
	}
	members := themeMembers(f.T, f.m.Rules, f.Theme)
	themed, all := 0, 0
	for _, room := range routes.Where(f.rooms, func(room *adventure.Room) bool { return room.Monsters != nil }) {
		all++
		if slices.Contains(members, room.Monsters[0].ID) {
			themed++
		}
	}
	if 3*themed < 2*all {
		f.fault("%d of %d monster rooms keep to the theme", themed, all)
	}
	for _, level := range f.Levels {
		strays := slices.DeleteFunc(slices.Clone(level.Wandering), func(row adventure.Wanderer) bool { return slices.Contains(members, row.Monster) })
		if 3*len(strays) > len(level.Wandering) {
			f.fault("%d wanderers at depth %d stray from the theme", len(strays), level.Depth)
		}
	}
}

func themeMembers(t *testing.T, rules, theme string) []string {
	entry := tabletest.Roller(t, rules, "en").Entry("themes", theme).Text()
	return strings.FieldsFunc(entry, func(c rune) bool { return c != '-' && (c < 'a' || c > 'z') })
}

// plusNeeded is from the books: the magic weapon that a party of some level cannot do without.
func plusNeeded(rules, monster string, level int) int {
	among := func(ids string) bool { return slices.Contains(strings.Fields(ids), monster) }
	switch {
	case strings.HasSuffix(monster, "-elemental"), strings.HasSuffix(monster, "-golem"):
		return 1
	case rules != "dd" && among("djinni efreeti flame-salamander frost-salamander gargoyle shadow spectre vampire"):
		return 1
	case rules == "dd" && level < 3 && among("gargoyle gothrog salamander spectre treant vampire"):
		return 1
	case among("stone-living-statue"):
		return 2
	case rules == "dd" && among("iron-living-statue juggernaut"):
		return 3
	}
	return 0
}

func (f fairness) means() {
	for _, level := range f.Levels {
		for _, room := range routes.Keyed(level) {
			f.meansOf(room.Encounter, room.ID, level.Depth)
		}
		for _, row := range level.Wandering {
			f.meansOf(row.Encounter, "", level.Depth)
		}
	}
}

func (f fairness) meansOf(e adventure.Encounter, room string, depth int) {
	for _, group := range e.Monsters {
		bought := strings.HasPrefix(group.ID, "were") || slices.Contains(strings.Fields("wight wraith mummy green-slime black-pudding ochre-jelly"), group.ID)
		plus := plusNeeded(f.m.Rules, group.ID, f.Levels[0].Depth)
		if bought && len(e.Means) == 0 {
			f.fault("nothing is said of what hurts the %s in %q", group.Plural, room)
		}
		if plus > 0 && !slices.ContainsFunc(e.Means, func(means adventure.Means) bool {
			return f.walk(room)[means.At] > 0 && f.Level(means.At).Depth <= depth && f.holds(means.At, plus) && strings.Contains(means.Text, "[["+means.At+"]]")
		}) {
			f.fault("no +%d weapon comes before the %s in %q: %+v", plus, group.Plural, room, e.Means)
		}
	}
}

func (f fairness) holds(room string, plus int) bool {
	var items []adventure.Item
	if hoard := f.Room(room).Hoard; hoard != nil {
		items = slices.Clone(hoard.Items)
	}
	for _, cache := range f.m.Caches {
		if cache.At == room {
			items = append(items, cache.Hoard.Items...)
		}
	}
	return slices.ContainsFunc(items, func(item adventure.Item) bool {
		enough := plus == 1 || strings.Contains(item.Name, "+3") || strings.Contains(item.Name, "+"+strconv.Itoa(plus))
		return (item.Kind == "sword" || item.Kind == "weapon") && !strings.Contains(item.ID, "cursed") && enough
	})
}

func TestAThemeIsItsOwnMonstersWhereItHasThem(t *testing.T) {
	undead := strings.Fields("skeleton zombie ghoul wight shadow wraith mummy spectre vampire")
	for _, rules := range []string{"dd", "bx"} {
		g := generatorFor(func(r *adventure.Recipe) {
			r.Kind, r.Rules, r.Dungeon.Theme, r.Dungeon.Levels, r.Dungeon.Rooms = "dungeon", rules, "undead", 4, 12
		})
		for _, m := range generateAll(t, g, sample.Size(50)) {
			held, kinds := routes.Where(roomsOf(m), func(room *adventure.Room) bool { return room.Monsters != nil }), map[string]bool{}
			dead := routes.Where(held, func(room *adventure.Room) bool { return slices.Contains(undead, room.Monsters[0].ID) })
			for _, room := range dead {
				kinds[room.Monsters[0].ID] = true
			}
			if 3*len(dead) < 2*len(held) || len(kinds) < 3 {
				t.Errorf("%s seed %s: %d of %d rooms are undead, of %d kinds", rules, m.Seed, len(dead), len(held), len(kinds))
			}
		}
	}
}

func TestEveryThemeCanBeHadAtEveryDepth(t *testing.T) {
	for _, rules := range []string{"dd", "bx"}[:sample.Size(2)] {
		for _, theme := range themeIDs() {
			g := generatorFor(func(r *adventure.Recipe) {
				r.Kind, r.Rules, r.Dungeon.Theme, r.Dungeon.Levels, r.Dungeon.Rooms = "dungeon", rules, theme, 14, 8
			})
			fairnessOf(t, sample.Must(g.Generate(theme))).always()
		}
	}
}

func TestAThemeThatCannotBeHadIsRefused(t *testing.T) {
	for theme, want := range map[string]string{"undaed": `did you mean "undead"`, "undead": "can be had are warbands, cult"} {
		recipe := adventure.DefaultRecipe()
		recipe.Kind, recipe.Rules, recipe.Dungeon.Theme = "dungeon", "bx", theme
		recipe.Without = strings.Fields("skeleton zombie ghoul wight wraith mummy spectre vampire")
		g, err := generators.New(recipe)
		if err == nil {
			_, err = g.Generate("1")
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", theme, err, want)
		}
	}
}

func TestTheMeansAreTheSameAloneAndInAModule(t *testing.T) {
	order := func(kind string) []*adventure.Module {
		return generateAll(t, generatorFor(func(r *adventure.Recipe) {
			r.Kind, r.Rules, r.Dungeon.Theme, r.Dungeon.Levels, r.Dungeon.Rooms, r.Dungeon.Depth = kind, "bx", "constructs", 1, 12, 8
		}), sample.Size(50))
	}
	meansIn := func(m *adventure.Module) (all []adventure.Means) {
		for _, room := range routes.Keyed(m.Dungeons[0].Levels...) {
			all = append(all, room.Means...)
		}
		return all
	}
	whole := order(adventure.DefaultRecipe().Kind)
	for i, alone := range order("dungeon") {
		if got, want := meansIn(whole[i]), meansIn(alone); len(want) == 0 || whole[i].Region == nil || !slices.Equal(got, want) {
			t.Errorf("seed %s: in a module %+v, alone %+v", alone.Seed, got, want)
		}
	}
}
