package generators_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
)

// What a reader would object to, in words and names of its own rather than by the tables' tags.
var (
	ofTheSky   = regexp.MustCompile(`^(griffon|hippogriff|pegasus|mastodon|.*-roc)$`)
	beasts     = regexp.MustCompile(`^(boar|dog|wolf|giant-wolf|cave-bear|ape|white-ape|rock-baboon|mountain-lion|crocodile|giant-weasel|griffon|gecko|owl-bear)$`)
	landsmen   = regexp.MustCompile(`^(kobold|goblin|halfling|gnome|dwarf|orc|bandit|wolf|dog|boar|giant-rat|giant-ant|fire-beetle|yellow-moul?d)$`)
	flames     = regexp.MustCompile(`^(fire-elemental|(flame-)?salamander|efreeti|hellhound)$`)
	mindless   = regexp.MustCompile(`^(gelatinous-cube|gr[ae]y-ooze|ochre-jelly|black-pudding|green-slime|giant-leech)$`)
	dryWork    = regexp.MustCompile(`(?i)\b(campfire|roasting|frying|cooking|asleep in|bedding|bedroll|digging|flagstone|footprints|the floor|jet of flame|ashes)\b`)
	handiwork  = regexp.MustCompile(`(?i)\b(sewing|stitching|cooking|barricade|breastwork|hammocks|chalked up|firewood)\b`)
	crowds     = regexp.MustCompile(`\b(in a ring|voting|drawing lots|single file|the biggest)\b`)
	solitude   = regexp.MustCompile(`\b(birthday alone|preaching to nobody|lost companions)\b`)
	wideTraps  = regexp.MustCompile(`^(Creeping walls|Sweeping wall|Slow turntable|Yawning gulf|Turning floor)$`)
	belchJokes = regexp.MustCompile(`(?i)belching|sausage|moustache|TURNIPS|chamber pot|Visitors!|Manners cost|unlabelled jug`)
)

// stocked returns all that stocking has written of a room.
func stocked(room *adventure.Room) string {
	texts := append([]string{room.Activity}, room.Marks...)
	if room.Trap != nil {
		texts = append(texts, room.Trap.Clue, room.Trap.Effect)
	}
	if room.Hoard != nil {
		texts = append(texts, room.Hoard.Where, room.Hoard.Found)
	}
	return strings.Join(texts, " ")
}

func objections(m *adventure.Module, plan *routes.Map, room *adventure.Room) map[string]bool {
	id, count := "", 0
	if len(room.Monsters) > 0 {
		id, count = room.Monsters[0].ID, room.Monsters[0].Count
	}
	flooded, text := len(room.Water) == len(room.Cells), stocked(room)
	doing := room.Activity + " " + strings.Join(room.Marks, " ")
	return map[string]bool{
		"a beast of the open air downstairs": ofTheSky.MatchString(id) && plan.LevelIndex(room.ID) > 0,
		"a beast behind a secret door":       beasts.MatchString(id) && plan.IsHidden(room.ID) && !plan.IsEntrance(room.ID),
		"land dwellers in a flood":           landsmen.MatchString(id) && flooded,
		"fire in water":                      flames.MatchString(id) && len(room.Water) > 0,
		"an ooze that would come to help":    mindless.MatchString(id) && !room.Heedless,
		"dry work in a flood":                flooded && dryWork.MatchString(text),
		"handiwork without hands":            (beasts.MatchString(id) || mindless.MatchString(id)) && handiwork.MatchString(strings.ReplaceAll(doing, "a cooking pot", "")),
		"a crowd of two":                     count == 2 && crowds.MatchString(room.Activity),
		"solitude in company":                len(room.Monsters) > 1 && solitude.MatchString(room.Activity),
		"a wide trap in a cupboard":          room.Trap != nil && len(room.Cells) <= 12 && wideTraps.MatchString(room.Trap.Name),
		"a joke in a grim module":            m.Tone == "grim" && belchJokes.MatchString(text),
		"marks that nobody left":             id == "" && room.Marks != nil,
		"a lair with no marks":               room.Lair && len(room.Marks) == 0,
	}
}

func checkHabitats(t *testing.T, m *adventure.Module, when string) {
	t.Helper()
	plan := routes.Of(&m.Dungeons[0])
	met := map[string]string{}
	once := func(text, at string) {
		if before := met[text]; before != "" && before != at {
			t.Errorf("%s seed %s, %s: %q is in %s and %s", m.Rules, m.Seed, when, text, before, at)
		}
		met[text] = at
	}
	for _, room := range roomsOf(m) {
		if room.Stock == adventure.Plotted {
			continue
		}
		for objection, holds := range objections(m, plan, room) {
			if holds {
				t.Errorf("%s seed %s, %s: %s has %s: %v %s", m.Rules, m.Seed, when, room.ID, objection, room.Monsters[:min(len(room.Monsters), 1)], stocked(room))
			}
		}
		if room.Hoard != nil && strings.Contains(room.Hoard.Where, "skeleton") {
			once(room.Hoard.Where, room.ID)
		}
	}
	for _, sign := range m.Signs {
		once(sign.Text, sign.At)
	}
	for _, rumour := range m.Rumours {
		cached := slices.ContainsFunc(m.Caches, func(cache adventure.Cache) bool { return cache.At == rumour.About })
		if cached && (rumour.Topic == "false-treasure" || rumour.Topic == "false-secret") {
			t.Errorf("%s seed %s, %s: the lie about %s has come true", m.Rules, m.Seed, when, rumour.About)
		}
	}
}

func TestWhatIsInARoomCouldBeThere(t *testing.T) {
	for _, rules := range []string{"dd", "bx"} {
		g := generatorFor(func(r *adventure.Recipe) { r.Kind, r.Rules, r.Dungeon.Depth = "dungeon", rules, 2 })
		for _, m := range generateAll(t, g, sample.Size(100)) {
			checkHabitats(t, m, "as made")
			rooms := roomsOf(m)
			half := len(rooms) / 2
			m, _ = applied(t, g, m, adventure.Change{Reroll: []string{rooms[half-5].ID + ".." + rooms[half+5].ID}})
			checkHabitats(t, m, "rerolled")
			m, _ = applied(t, g, m, adventure.Change{Restock: []string{rooms[0].ID + ".." + rooms[15].ID}})
			checkHabitats(t, m, "restocked")
		}
	}
}

func TestADragonVillainIsOfItsBrood(t *testing.T) {
	compared := 0
	for _, m := range modules(t, sample.Size(200), func(r *adventure.DungeonRecipe) { r.Theme, r.Levels, r.Rooms = "dragon", 2, 15 }) {
		d := m.Dungeons[0]
		for _, level := range d.Levels {
			for _, resident := range level.Residents {
				if strings.HasSuffix(resident.Monster, "-dragon") && strings.HasSuffix(d.Plot.Villain.Monster, "-dragon") {
					compared++
					if resident.Monster != d.Plot.Villain.Monster {
						t.Errorf("seed %s: a %s rules a brood of %s", m.Seed, d.Plot.Villain.Monster, resident.Monster)
					}
				}
			}
		}
	}
	if compared == 0 {
		t.Error("no dragon ruled any dragons")
	}
}
