package generators_test

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
)

// usage is the classes that may use the items whose names match.
type usage struct {
	items   *regexp.Regexp
	classes string
}

func usable(items, classes string) usage { return usage{regexp.MustCompile(items), classes} }

// The first line that matches an item decides.
//
//nolint:gochecknoglobals // compiled once, and never changed
var (
	bxUsage = []usage{
		usable(`^Wand|Staff of (Power|Wizardry)|Crystal Ball|Helm of Teleportation|magic-user list`, "magic-user elf"),
		usable(`Staff of (Healing|Snakes|Withering)|cleric list`, "cleric"),
		usable(`Staff`, "cleric magic-user elf"),
		usable(`Heroism`, "fighter dwarf halfling"),
		usable(`Leather|Mace|Hammer|Sling`, "fighter dwarf elf halfling cleric thief"),
		usable(`Mail|Shield`, "fighter dwarf elf halfling cleric"),
		usable(`Dagger`, "fighter dwarf elf halfling magic-user thief"),
		usable(`Sword|Axe|Spear|Bow |Arrows|Crossbow`, "fighter dwarf elf halfling thief"),
	}
	ddUsage = []usage{
		usable(`^Wand|Staff of (Power|Sorcery)|Crystal Ball|Broomstick|Helm of Teleportation|Elementals`, "magic-user"),
		usable(`Serpent Staff|Staff of Healing`, "cleric anti-cleric"),
		usable(`Staff`, "cleric anti-cleric magic-user"),
		usable(`Plate|Shield|Mace|Flail|Hammer`, "fighter cleric anti-cleric"),
		usable(`Sword|Axe|Spear|Bow `, "fighter"),
	}
	signed = regexp.MustCompile(`[+−]\d`)
)

func bxItemsAreUsable(c *census, m meeting) { itemsAreUsable(c, m, bxUsage) }
func ddItemsAreUsable(c *census, m meeting) { itemsAreUsable(c, m, ddUsage) }

func itemsAreUsable(c *census, m meeting, book []usage) {
	for _, g := range m.Monsters {
		for _, item := range g.Items {
			name := item.Name
			if item.Kind == "scroll" {
				name += item.Text
			}
			if i := slices.IndexFunc(book, func(u usage) bool { return u.items.MatchString(name) }); i >= 0 {
				can := slices.ContainsFunc(strings.Fields(book[i].classes), func(class string) bool { return ranksOf(g)[class] > 0 })
				c.expect(can, "%s: %s (%s) has %s", m.where, g.Name, g.Class, name)
			}
		}
	}
}

// plusOf reads the first plus or minus in an item's name.
func plusOf(name string) int {
	n, _ := strconv.Atoi(strings.Replace(signed.FindString(name), "−", "-", 1))
	return n
}

// owned returns the names of a character's items that have any of the words.
func owned(g adventure.Group, words ...string) (names []string) {
	for _, item := range g.Items {
		if slices.ContainsFunc(words, func(word string) bool { return strings.Contains(item.Name, word) }) {
			names = append(names, item.Name)
		}
	}
	return names
}

func withBonus(die string, bonus int) string {
	return strings.TrimSuffix(fmt.Sprintf("%s%+d", die, bonus), "+0")
}

func bxLinesCountMagic(c *census, m meeting) {
	for _, g := range m.Monsters {
		if len(g.Items) > 0 {
			c.expect(g.Stats.AC == bxArmourClass(g), "%s: %s with %v has AC %d, want %d", m.where, g.Name, owned(g, ""), g.Stats.AC, bxArmourClass(g))
			bxCheckAttack(c, m, g)
			bxCheckDeathSave(c, m, g)
		}
	}
}

func bxArmourClass(g adventure.Group) int {
	class, _ := rankIn(g.Name, g.Class)
	suit := cmp.Or(map[string]int{"magic-user": 9, "thief": 7, "elf": 5, "halfling": 5}[class], 3)
	shield := 1
	if class == "magic-user" || class == "thief" {
		shield = 0
	}
	for word, ac := range map[string]int{"Leather": 7, "Chain": 5, "Plate": 3} {
		for _, name := range owned(g, word) {
			switch {
			case plusOf(name) == 0:
				suit = 9
			case plusOf(name) < 0:
				suit = ac - plusOf(name)
			default:
				suit = min(suit, ac-plusOf(name))
			}
		}
	}
	for _, name := range owned(g, "Shield") {
		shield = 1 + plusOf(name)
		if name == "Cursed Shield" {
			suit, shield = 9, 0
		}
	}
	return suit - shield - len(owned(g, "Protection +1")) - 2*len(owned(g, "Displacer"))
}

// bxCheckAttack accepts any of the character's magic weapons.
func bxCheckAttack(c *census, m meeting, g adventure.Group) {
	class, level := rankIn(g.Name, g.Class)
	step := cmp.Or(map[string]int{"cleric": 4, "thief": 4, "magic-user": 5}[class], 3)
	thac0 := []int{19, 17, 14, 12, 10}[(level-1)/step]
	if owned(g, "Girdle") != nil {
		thac0 = min(thac0, 12)
	}
	strength := 3*len(owned(g, "Gauntlets")) - 3*len(owned(g, "Weakness"))
	var pluses []int
	for _, name := range owned(g, "Sword", "Axe", "Mace", "Dagger", "Spear", "Hammer", "Staff of Snakes", "Staff of Wizardry") {
		pluses = append(pluses, cmp.Or(plusOf(name), 1))
	}
	if pluses == nil {
		pluses = []int{0}
	}
	right := slices.ContainsFunc(pluses, func(plus int) bool {
		damage := g.Stats.Routine[strings.Index(g.Stats.Routine, "(")+len("(1d8"):]
		return g.Stats.THAC0 == thac0-plus-strength && damage == withBonus("", plus+strength)+")"
	})
	c.expect(right, "%s: %s %d with %v has THAC0 %d and %s", m.where, class, level, owned(g, ""), g.Stats.THAC0, g.Stats.Routine)
}

func bxCheckDeathSave(c *census, m meeting, g adventure.Group) {
	if class, level := rankIn(g.Name, g.Class); class == "cleric" {
		want := max([]int{11, 9, 6, 3}[(level-1)/4]-len(owned(g, "Protection +1")), 2)
		c.expect(g.Stats.Saves[0] == want, "%s: cleric %d with %v saves at %v", m.where, level, owned(g, ""), g.Stats.Saves)
	}
}

func ddLinesCountMagic(c *census, m meeting) {
	for _, g := range m.Monsters {
		if len(g.Items) == 0 {
			continue
		}
		c.expect(g.Stats.AC == ddArmourClass(g), "%s: %s with %v has AC %d, want %d", m.where, g.Name, owned(g, ""), g.Stats.AC, ddArmourClass(g))
		if swords := owned(g, "Sword"); swords != nil && len(ranksOf(g)) == 1 {
			plus := plusOf(swords[0])
			thac0 := []int{18, 18, 17, 16, 15, 15, 14, 14, 13, 13, 12, 12}[ranksOf(g)["fighter"]-1] - plus
			right := g.Stats.THAC0 == thac0 && g.Stats.Damage == withBonus("1d6", max(plus, 0))
			c.expect(right, "%s: %s with %v has THAC0 %d and damage %s", m.where, g.Class, swords, g.Stats.THAC0, g.Stats.Damage)
		}
	}
}

// The pluses of armour and shield never add up.
func ddArmourClass(g adventure.Group) int {
	suit, shield, plus := 3, 1, 0
	if g.ID == "elf" || g.ID == "merman" {
		suit, shield = 7, 0
	} else if ranksOf(g)["magic-user"] > 0 {
		suit, shield = 9, 0
	}
	for _, name := range owned(g, "Shield") {
		shield, plus = 1, plusOf(name)
	}
	for _, name := range owned(g, "Plate") {
		suit, plus = 3, plusOf(name)
	}
	return suit - shield - plus - 2*len(owned(g, "Ring of Protection", "Displacement"))
}
