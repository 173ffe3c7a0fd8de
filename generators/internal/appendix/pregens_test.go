package appendix_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/table"
)

func pregensAreLegal(t *testing.T, sets map[string]*table.Set) {
	for rules, book := range map[string]ruleBook{"dd": ddBook(), "bx": bxBook(), "pmt": bxBook()} {
		set, met := sets[rules], map[string]bool{}
		for seed := range sample.Size(1000) {
			depth := max(seed%20-3, 1)
			party, names := made(t, set, strconv.Itoa(seed), dungeonAt(depth), "pregens").Pregens, map[string]bool{}
			for _, c := range party {
				met[c.Calling], names[c.Name] = true, true
				faults := slices.Concat(book.training(c), book.outfit(c), book.arms(c), magicOf(c))
				if c.Level != min(depth, book.callings["fighter"].highest) || faults != nil {
					t.Errorf("%s seed %d, depth %d: %q in %+v", rules, seed, depth, faults, c)
				}
			}
			if len(party) != 6 || len(names) != 6 {
				t.Errorf("%s seed %d: %d characters with %d names", rules, seed, len(party), len(names))
			}
		}
		if len(met) != len(book.callings) {
			t.Errorf("%s: only %v were rolled", rules, met)
		}
	}
}

// wrong returns the names of the checks that do not hold.
func wrong(checks map[string]bool) (names []string) {
	for name, holds := range checks {
		if !holds {
			names = append(names, name)
		}
	}
	return names
}

func (b ruleBook) training(c adventure.Pregen) []string {
	class, a := b.callings[c.Calling], c.Abilities
	if c.Level > class.highest {
		return []string{"level limit"}
	}
	qualified := true
	for i, score := range [6]int{a.Strength, a.Intelligence, a.Wisdom, a.Dexterity, a.Constitution, a.Charisma} {
		qualified = qualified && score >= max(class.least[i], 3) && score <= 18
	}
	count, plus := min(c.Level, 9), max(c.Level-9, 0)*class.plus
	if class.dice != nil {
		count, plus = 0, 0
		_, _ = fmt.Sscanf(class.dice[c.Level-1], "%d+%d", &count, &plus) // most have no plus
	}
	slots, wanted := []byte("000000"), ""
	for _, spell := range c.Spells {
		slots[spell.Level-1]++
	}
	if class.spells != nil {
		wanted = class.spells[c.Level-1]
	}
	each := b.constitution(a.Constitution)
	return wrong(map[string]bool{
		"abilities":  qualified,
		"hit points": c.HP >= count*max(1+each, 1)+plus && c.HP <= count*max(class.die+each, 1)+plus,
		"spells":     strings.TrimRight(string(slots), "0") == wanted,
		"saves":      c.Level > 1 || slices.Equal(c.Saves, class.saves[:]),
		"experience": (c.XP == 0) == (c.Level == 1),
	})
}

func (b ruleBook) outfit(c adventure.Pregen) []string {
	left, load, listed := c.Funds, b.sundries+(int(c.Purse/adventure.GP)+b.coins-1)/b.coins, true
	for _, g := range c.Gear {
		want := b.gear[g.ID]
		if g.Item != "" { // it was won
			want[0] = 0
		}
		listed = listed && want == [2]int{int(g.Price / adventure.GP), g.Weight}
		left, load = left-g.Price, load+g.Weight
	}
	for _, item := range c.Items {
		if !slices.ContainsFunc(c.Gear, func(g adventure.Gear) bool { return g.Item == item.ID }) {
			load += item.Weight
		}
	}
	band := slices.IndexFunc(b.loads(c.Abilities.Strength), func(most int) bool { return load <= most })
	moves := []int{120, 90, 60, 30}
	if strings.HasPrefix(c.Calling, "dwarf-") || strings.HasPrefix(c.Calling, "halfling-") {
		moves = []int{90, 60, 40, 20}
	}
	rolls := adventure.Money(min(c.Level, 3)) * adventure.GP
	return wrong(map[string]bool{
		"prices":     listed,
		"funds":      c.Funds >= 30*rolls && c.Funds <= 180*rolls,
		"money":      c.Purse >= 0 && c.Savings >= 0 && left == c.Purse+c.Savings,
		"load":       load == c.Load && band >= 0 && c.Move == moves[band],
		"provisions": has(c, "backpack") && has(c, "waterskin") && has(c, "rations"),
		"symbol":     c.Calling != "cleric" || has(c, "holy-symbol") || has(c, "wooden-cross"),
	})
}

func has(c adventure.Pregen, id string) bool {
	return slices.ContainsFunc(c.Gear, func(g adventure.Gear) bool { return g.ID == id })
}

func (b ruleBook) arms(c adventure.Pregen) []string {
	class, permitted, aimed := b.callings[c.Calling], true, true
	ac, suits := 9-b.dexterity(c.Abilities.Dexterity), 0
	for _, g := range c.Gear {
		better := map[string]int{"leather": 2, "mail": 4, "plate": 6, "shield": 1}[g.ID]
		if ac -= better; better > 1 {
			suits++
		}
		if better > 0 || g.ID == "helmet" || slices.ContainsFunc(c.Attacks, func(a adventure.PregenAttack) bool { return a.With == g.Name }) {
			permitted = permitted && (class.arms == "" || slices.Contains(strings.Fields(class.arms), g.ID)) && !slices.Contains(strings.Fields(class.barred), g.ID)
		}
	}
	for _, item := range c.Items {
		switch {
		case item.Kind == "armour":
			ac -= plusOf(item.Name)
		case item.ID == "ring-of-protection":
			ac -= b.ring
		}
	}
	for _, a := range c.Attacks {
		aimed = aimed && (a.Range == nil || strings.HasPrefix(c.Calling, "halfling") || a.THAC0 == c.THAC0-b.missile(c.Abilities.Dexterity)-plusOf(a.With))
	}
	return wrong(map[string]bool{
		"permitted arms": permitted, "armour class": ac == c.AC && suits <= 1, "missiles": aimed,
		"a weapon": len(c.Attacks) > 0 && c.Attacks[0].Range == nil,
	})
}

// plusOf reads the first bonus in a name such as "Sword +2".
func plusOf(name string) (plus int) {
	_, after, _ := strings.Cut(name, "+")
	_, _ = fmt.Sscanf(after, "%d", &plus) // most names have none
	return plus
}

func magicOf(c adventure.Pregen) []string {
	counted := true
	for _, a := range c.Attacks {
		if strings.HasPrefix(a.With, "Sword +") && c.Abilities.Strength >= 9 {
			counted = counted && a.THAC0 <= c.THAC0-plusOf(a.With) && plusOf(a.Damage) >= plusOf(a.With)
		}
	}
	return wrong(map[string]bool{
		"items by level": (c.Level > 1) == (len(c.Items) > 0) && len(c.Items) <= c.Level/2+1,
		"no secrets":     !slices.ContainsFunc(c.Items, func(item adventure.Item) bool { return item.Curse != "" || item.Sword != nil }),
		"magic swords":   counted,
		"spells in full": !slices.ContainsFunc(c.Spells, func(s adventure.Spell) bool { return s.Text == "" || s.Range == "" }),
	})
}
