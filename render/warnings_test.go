package render

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/tables"
)

// bookBands gives the monsters that wander in each range of numbers: dd's Table 3.1, with the elementals and statues
// of its dungeon tables, and the first three dungeon tables of bx.
func bookBands(rules string) map[[2]int]string {
	if rules == "dd" {
		return map[[2]int]string{
			{1, 1}: "black-pudding djinni efreeti gelatinous-cube clay-golem flesh-golem gray-ooze green-slime ochre-jelly " +
				"iron-living-statue stone-living-statue",
			{1, 2}: "cave-bear hydra",
			{1, 4}: "chimera black-dragon blue-dragon gold-dragon green-dragon red-dragon white-dragon gorgon manticore medusa " +
				"giant-scorpion giant-snake woolly-rhinoceros",
			{1, 6}: "basilisk giant-centipede giant-crocodile doppelganger mummy giant-toad troll vampire wight-ape giant-wolf wyvern " +
				"air-elemental earth-elemental fire-elemental water-elemental",
			{1, 8}:  "android ape fire-giant frost-giant hill-giant stone-giant griffon minotaur ogre spectre giant-spider thull giant-weasel wraith",
			{1, 10}: "gargoyle werebear wereboar weretiger werewolf shadow large-spider wolf",
			{1, 12}: "giant-beetle boar ghoul mastodon",
			{2, 5}:  "salamander", {2, 8}: "centaur halfling lizardman", {2, 10}: "gnoll",
			{2, 12}: "giant-ant caveman crocodile dwarf elf gnome hobgoblin giant-leech giant-rat",
			{2, 16}: "bandit berserker brigand dervish mercenary zealot orc large-snake",
			{2, 20}: "goblin kobold pixie", {2, 24}: "large-centipede", {3, 12}: "giant-crab", {3, 30}: "skeleton zombie", {4, 16}: "dog",
		}
	}
	return map[[2]int]string{
		{1, 1}: "grey-ooze gelatinous-cube ochre-jelly",
		{1, 3}: "gecko black-widow carcass-crawler medusa tarantella",
		{1, 4}: "green-slime crab-spider mountain-lion elf draco medium",
		{1, 6}: "dwarf gnome spitting-cobra berserker ghoul gnoll hobgoblin robber-fly white-ape tiger-beetle doppelganger gargoyle " +
			"harpy crystal-living-statue ogre thoul wight",
		{1, 8}:  "acolyte bandit fire-beetle trader oil-beetle pit-viper troglodyte wererat shadow",
		{1, 10}: "killer-bee giant-shrew stirge neanderthal",
		{2, 8}:  "goblin orc lizard-man pixie veteran zombie bugbear driver-ant",
		{2, 12}: "wolf noble rock-baboon", {3, 12}: "skeleton", {3, 18}: "halfling sprite", {4, 16}: "kobold",
	}
}

// audit holds one module against the books, and counts the cases that it has met.
type audit struct {
	*testing.T
	m      *adventure.Module
	labels *labels.Labels
	rules  string
	signs  map[string]struct{ Signs []string }
	met    map[string]int
}

// newAudit is for modules of one rule set, in its own language.
func newAudit(t *testing.T, rules string) audit {
	t.Helper()
	return audit{T: t, rules: rules, signs: monsterSigns(t, rules, catalogue.Lang(rules, "")), met: map[string]int{}}
}

func (a audit) of(g *generators.Generator, seed int) audit {
	a.m = sample.Must(g.Generate(strconv.Itoa(seed)))
	if a.labels == nil {
		a.labels = sample.Must(labels.For(a.m.Recipe))
	}
	return a
}

func (a audit) check(topic string, holds bool, format string, args ...any) {
	a.Helper()
	a.met[topic]++
	if !holds {
		a.Errorf("%s: seed %s after %v: %s", topic, a.m.Seed, a.m.Recipe.Changes, fmt.Sprintf(format, args...))
	}
}

// in picks the words of the module's language.
func (a audit) in(english, french string) string {
	if a.m.Lang == "fr" {
		return french
	}
	return english
}

func TestDefaultModulesWarnAndWanderByTheBook(t *testing.T) {
	for _, rules := range []string{"dd", "bx", "pmt"} {
		t.Run(rules, func(t *testing.T) {
			t.Parallel()
			recipe := adventure.DefaultRecipe()
			recipe.Rules = rules
			g, a := sample.Must(generators.New(recipe)), newAudit(t, rules)
			for seed := 1; seed <= sample.Size(200); seed++ {
				a = a.of(g, seed)
				a.all()
				if seed%4 == 0 {
					a.afterChanges(g)
				}
			}
			t.Log(a.met)
			topics := []string{"band", "summary", "hex sign", "hex talk", "sign"}
			if rules != "dd" {
				topics = []string{"band", "summary", "hoard", "oddity", "oddity talk", "oddity restocked"}
			}
			for _, topic := range topics {
				if a.met[topic] == 0 {
					t.Errorf("no case of %q was met", topic)
				}
			}
		})
	}
}

func (a audit) all() {
	a.wanderers()
	a.hoards()
	a.rooms()
	a.hexes()
	a.oddities()
	a.summaries()
}

// afterChanges rerolls the top level and the lairs of the region, and then raids half of each level.
func (a audit) afterChanges(g *generators.Generator) {
	var reroll, restock []string
	for _, room := range routes.Keyed(a.m.Dungeons[0].Levels[0]) {
		reroll = append(reroll, room.ID)
	}
	for _, h := range a.m.Region.Hexes {
		if h.Site != nil && h.Site.Kind == adventure.LairSite {
			reroll = append(reroll, h.ID)
		}
	}
	for i, room := range routes.Keyed(a.m.Dungeons[0].Levels...) {
		if i%2 == 0 {
			restock = append(restock, room.ID)
		}
	}
	for _, change := range []adventure.Change{{Reroll: reroll}, {Restock: restock}} {
		before := routes.Of(&a.m.Dungeons[0])
		after, _, err := g.Apply(a.m, change)
		if err != nil {
			a.Fatal(err)
		}
		a.m = after
		a.all()
		plan := routes.Of(&after.Dungeons[0])
		for _, id := range change.Restock {
			if was := before.Room(id); was.Stock == adventure.Special {
				left := plan.Room(id).Aftermath[0]
				a.check("oddity restocked", left.At == was.Trap.Name && !a.saysTrap(left.Text), "%s is left as %v", was.Trap.Name, left)
			}
		}
	}
}

func (a audit) wanderers() {
	bands := map[string][2]int{}
	for band, ids := range bookBands(a.rules) {
		for id := range strings.FieldsSeq(ids) {
			bands[id] = band
		}
	}
	for _, level := range a.m.Dungeons[0].Levels {
		for _, w := range level.Wandering {
			count := 0
			for i, group := range w.Monsters {
				// The leader of some orcs is one of their number. Other leaders come on top of it.
				if i == 0 || group.ID == w.Monster && (w.Monster == "adventurer" || w.Monster == "orc") {
					count += group.Count + group.Nearby
				}
			}
			band := bands[w.Monster]
			if w.Monster == "adventurer" {
				if a.rules == "dd" { // whose followers cannot be told from its members
					continue
				}
				band = [2]int{5, 8}
			}
			if hd, _ := strconv.Atoi(w.Monsters[0].Stats.HD); hd > level.Depth { // whose numbers are cut to suit the party
				band[0] = 1
			}
			a.check("band", band[0] <= count && count <= band[1], "%d of %s wander from %q, want %v", count, w.Monster, w.From, band)
		}
	}
}

func (a audit) hoards() {
	for _, room := range routes.Keyed(a.m.Dungeons[0].Levels...) {
		if a.rules == "dd" || room.Monsters == nil || room.Hoard == nil {
			continue
		}
		if id := room.Monsters[0].ID; slices.Contains([]string{"bandit", "berserker", "halfling", "nomad"}, id) {
			a.check("hoard", room.Hoard.Type == "", "%s has a %s with type %s", room.ID, id, room.Hoard.Type)
		}
	}
}

func worstOf(e adventure.Encounter) adventure.Group {
	return slices.MaxFunc(e.Monsters, func(a, b adventure.Group) int { return a.Stats.XP - b.Stats.XP })
}

// hides reports whether a place has something worse than those it is named for. A party is not named for one member.
func hides(e adventure.Encounter) bool {
	return e.Monsters != nil && e.Monsters[0].Class == "" && worstOf(e).Stats.XP > e.Monsters[0].Stats.XP
}

// names reports whether a text speaks of a creature, or of its kind.
func (a audit) names(text string, group adventure.Group) bool {
	kind := a.m.Bestiary[slices.IndexFunc(a.m.Bestiary, func(m adventure.Monster) bool { return m.ID == group.ID })]
	return strings.Contains(text, kind.Plural) || strings.Contains(text, group.Plural)
}

func (a audit) rooms() {
	plan := routes.Of(&a.m.Dungeons[0])
	// The deepest level on which each is two tables above the lowest.
	deadlyTo := map[string]int{"ogre": 1, "troll": 2}
	if a.rules == "dd" {
		deadlyTo = map[string]int{"ogre": 2, "troll": 3}
	}
	for _, room := range routes.Keyed(plan.Levels...) {
		for _, group := range room.Monsters {
			if plan.Level(room.ID).Depth <= deadlyTo[group.ID] {
				a.check("mark", room.Dangerous, "the %s in %s is not marked as deadly", group.ID, room.ID)
			}
		}
		if !room.Dangerous {
			continue
		}
		worst := worstOf(room.Encounter)
		a.check("entrance", !plan.IsEntrance(room.ID), "%s is deadly", room.ID)
		rumoured := slices.ContainsFunc(a.m.Rumours, func(r adventure.Rumour) bool { return r.Topic == "danger" && a.names(r.Text, worst) })
		a.check("rumour", rumoured, "no one speaks of the %s in %s", worst.Name, room.ID)
		for _, next := range plan.NextDoor(room.ID) {
			signed := slices.ContainsFunc(a.m.Signs, func(s adventure.Sign) bool { return s.At == next.ID && s.Of == room.ID })
			a.check("sign", signed || next.Monsters != nil && worstOf(next.Encounter).ID == worst.ID, "%s has no sign of %s", next.ID, room.ID)
		}
	}
	for _, rumour := range a.m.Rumours {
		if room := plan.Room(rumour.About); rumour.Topic == "danger" || rumour.Topic == "monster" {
			a.check("rumour", a.names(rumour.Text, worstOf(room.Encounter)), "%q hides the worst of %s", rumour.Text, room.ID)
		}
	}
}

func (a audit) hexes() {
	for _, h := range a.m.Region.Hexes {
		if h.Site == nil || h.Site.Kind != adventure.LairSite || !hides(h.Site.Encounter) {
			continue
		}
		worst := worstOf(h.Site.Encounter)
		for _, rumour := range a.m.Rumours {
			if rumour.About == h.ID && rumour.Topic == "lair" {
				a.check("hex talk", a.names(rumour.Text, worst), "%q hides the %s", rumour.Text, worst.Name)
			}
		}
		for _, trouble := range a.m.Troubles {
			if trouble.About == h.ID {
				a.check("hex talk", a.names(trouble.Text, worst), "%q hides the %s", trouble.Text, worst.Name)
			}
		}
		if signs := a.signs[worst.ID].Signs; h.Site.Looks != nil && !strings.Contains(strings.Join(signs, ""), "${") {
			a.check("hex sign", slices.Contains(signs, h.Site.Looks[0].Text), "%q is no sign of the %s in %s", h.Site.Looks[0].Text, worst.Name, h.ID)
		}
	}
}

func (a audit) saysTrap(text string) bool {
	return strings.Contains(strings.ToLower(text), a.in("trap", "piège"))
}

func (a audit) oddities() {
	plan := routes.Of(&a.m.Dungeons[0])
	for _, room := range routes.Keyed(plan.Levels...) {
		if room.Stock != adventure.Special {
			continue
		}
		gist := chapters.Gist(a.m, room.ID, a.labels)
		a.check("oddity", strings.Contains(gist, a.in("an oddity (", "une curiosité (")), "%s is summed up as %q", room.ID, gist)
		for _, rumour := range a.m.Rumours {
			if rumour.About == room.ID {
				a.check("oddity talk", rumour.Topic != "trap", "%q is said of %s", rumour.Text, room.Trap.Name)
			}
		}
		warning := fmt.Sprintf(a.in("a trap waits in room %s", "%s est piégée"), roomid.Ref(room.ID))
		for _, person := range a.m.People {
			if strings.Contains(person.Text, roomid.Ref(room.ID)) {
				a.check("oddity talk", !strings.Contains(person.Text, warning), "%s takes %s for a trap", person.Name, room.Trap.Name)
			}
		}
	}
}

// summaries looks for the worst of each place wherever its main body is named.
func (a audit) summaries() {
	var paras []string
	for _, p := range parasOf(chapters.Of(a.m, a.labels)) {
		paras = append(paras, p.Text())
	}
	expect := func(id, what, text string, e adventure.Encounter) {
		worst := worstOf(e)
		a.check("summary", strings.Contains(text, worst.Name) || strings.Contains(text, worst.Plural), "%s hides the %s in %s: %q", what, worst.Name, id, text)
	}
	starting := func(start string) string {
		return strings.Join(slices.DeleteFunc(slices.Clone(paras), func(p string) bool { return !strings.HasPrefix(p, start) }), "\n")
	}
	for _, h := range a.m.Region.Hexes {
		if h.Site != nil && hides(h.Site.Encounter) {
			expect(h.ID, "its line", chapters.Gist(a.m, h.ID, a.labels), h.Site.Encounter)
		}
	}
	listed := chapters.ListingOf(a.m, a.labels).Factions
	for i, level := range a.m.Dungeons[0].Levels {
		for _, room := range routes.Where(routes.Keyed(level), func(room *adventure.Room) bool { return hides(room.Encounter) }) {
			expect(room.ID, "its line", chapters.Gist(a.m, room.ID, a.labels), room.Encounter)
			expect(room.ID, "the roster", starting(a.labels.Say("label", "label", a.labels.Count("level", i+1))), room.Encounter)
			for _, f := range a.m.Factions {
				if slices.Contains(f.Rooms, room.ID) {
					name := labels.Capital(f.Name)
					expect(room.ID, "the batch page", listed[slices.IndexFunc(listed, func(l chapters.ListedFaction) bool { return l.Name == name })].Monsters, room.Encounter)
					for line := range strings.SplitSeq(starting(a.labels.Say("label", "label", name)), "\n") {
						expect(room.ID, "its faction", line, room.Encounter)
					}
				}
			}
		}
	}
}

// The sweep seldom meets the troll that lives with one orc tribe in ten, so here every other tribe has one. Only the plain book
// leaves it there, since any other dungeon rolls such company again.
func TestATrollAmongOrcsIsMarkedSignedAndRumoured(t *testing.T) {
	recipe := recipeWith(t, "bx", `dungeon-monsters-1: [orc]
room-contents: [monster-treasure, empty]
monsters:
  add:
    orc: {number: 2d4, outdoors: 1d6x10, ac: 6, hd: 1, damage: 1d6, alignment: [chaotic], nature: warband,
      lair: {number: 1d6x10, treasure: D, company: [{monster: troll, chance: 1 in 2}]}}
`)
	recipe.Dungeon.Plot, recipe.Dungeon.Cohesion = adventure.None, 0
	g, a := sample.Must(generators.New(recipe)), newAudit(t, "bx")
	for seed := range sample.Size(30) {
		a = a.of(g, seed)
		isTroll := func(group adventure.Group) bool { return group.ID == "troll" }
		hasTroll := func(room *adventure.Room) bool {
			return hides(room.Encounter) && slices.ContainsFunc(room.Monsters, isTroll)
		}
		if slices.ContainsFunc(routes.Keyed(a.m.Dungeons[0].Levels[0]), hasTroll) {
			a.met["troll"]++
		}
		a.all()
		a.afterChanges(g)
	}
	if 3*a.met["troll"] < 2*sample.Size(30) || a.met["mark"] == 0 || a.met["sign"] == 0 {
		t.Errorf("met only %v", a.met)
	}
}

func TestWildernessHoardsStayOutOfDungeons(t *testing.T) {
	g := generatorWith(t, "bx", "dungeon-monsters-1: [bandit, berserker, halfling, nomad]\nroom-contents: [monster-treasure]\n")
	newAudit(t, "bx").of(g, 1).hoards()
	for monster, want := range map[string]string{"bandit": "A", "berserker": "B", "halfling": "B", "nomad": "A"} {
		for site, err := range g.Lairs("1", monster) {
			if err != nil {
				t.Fatal(err)
			}
			if site.Hoard == nil { // every chance failed
				continue
			}
			if site.Hoard.Type != want {
				t.Errorf("a %s's wilderness lair has type %q, want %s", monster, site.Hoard.Type, want)
			}
			break
		}
	}
}

func TestAnOddityStaysOneUnderASetPiece(t *testing.T) {
	recipe := recipeWith(t, "bx", "room-contents: [special]\n")
	recipe.Place = map[string]adventure.SetPiece{"A1-3": {Name: "Vestry", Treasure: "100 gp"}}
	m := sample.Must(sample.Must(generators.New(recipe)).Generate("1"))
	if gist := chapters.Gist(m, "A1-3", sample.Must(labels.For(m.Recipe))); !strings.Contains(gist, "an oddity (") {
		t.Errorf("A1-3 is summed up as %q", gist)
	}
}

func TestATrollThatAScriptAddsIsMarked(t *testing.T) {
	recipe := recipeWith(t, "bx", "dungeon-monsters-1: [orc]\nroom-contents: [monster]\n")
	recipe.Scripts = []string{filepath.Join(t.TempDir(), "troll.lua")}
	script := `gen.on("room", function(room) if room.id == "A1-9" then table.insert(room.monsters, {id = "troll", count = 1}) end end)`
	if err := os.WriteFile(recipe.Scripts[0], []byte(script), 0o600); err != nil {
		t.Fatal(err)
	}
	a := newAudit(t, "bx").of(sample.Must(generators.New(recipe)), 1)
	a.rooms()
	if a.met["mark"] == 0 {
		t.Error("the script added no troll")
	}
}

// Modules stored by 0.1.0 speak of oddities as traps.
func TestTalkOfATrapGoesWithTheOddityThatItMeant(t *testing.T) {
	g := generatorWith(t, "bx", "room-contents: [special]\n")
	m := sample.Must(g.Generate("1"))
	const rumour = "Something is rigged in there."
	fact := "a trap waits in room " + roomid.Ref("A1-3")
	m.Rumours = append(m.Rumours, adventure.Rumour{Text: rumour, About: "A1-3", True: true, Topic: "trap"})
	m.People = append(m.People, adventure.Person{At: "A1-4", Name: "Odo", Text: "a hermit who knows that " + fact + "."})
	after, _, err := g.Apply(m, adventure.Change{Restock: []string{"A1-3"}})
	if err != nil {
		t.Fatal(err)
	}
	if text := string(sample.Must(after.JSON())); strings.Contains(text, rumour) || strings.Contains(text, fact) {
		t.Error("a trap is still spoken of in A1-3")
	}
}

func generatorWith(t *testing.T, rules, own string) *generators.Generator {
	t.Helper()
	return sample.Must(generators.New(recipeWith(t, rules, own)))
}

func recipeWith(t *testing.T, rules, own string) adventure.Recipe {
	t.Helper()
	recipe := adventure.DefaultRecipe()
	recipe.Rules, recipe.Tables = rules, []string{filepath.Join(t.TempDir(), "tables.yaml")}
	if err := os.WriteFile(recipe.Tables[0], []byte(own), 0o600); err != nil {
		t.Fatal(err)
	}
	return recipe
}

// monsterSigns reads what warns of each monster straight from a rule set's words.
func monsterSigns(t *testing.T, rules, lang string) map[string]struct{ Signs []string } {
	t.Helper()
	var file struct {
		Names struct {
			Entries map[string]struct{ Signs []string }
		} `yaml:"monster-names"`
	}
	name := lang + "/" + strings.Replace(rules, "pmt", "bx", 1) + "/monsters.yaml"
	if err := yaml.Unmarshal(sample.Must(fs.ReadFile(tables.FS(), name)), &file); err != nil {
		t.Fatal(err)
	}
	return file.Names.Entries
}
