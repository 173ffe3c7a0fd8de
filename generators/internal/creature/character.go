package creature

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/generators/internal/spells"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// training is a class and dice for a level in it.
type training struct {
	Class string
	Level dice.Expr
}

// rank is a class and a level in it.
type rank struct {
	class string
	level int
}

// withoutMagic is the line of characters who have no magic items.
func withoutMagic() companyLine { return companyLine{Magic: []hoard.Line{}} }

// addCharacters rolls each one, and lists together those that come out alike.
func (m *muster) addCharacters(people breed, role named, line companyLine, count int) {
	first := len(m.Monsters)
	for range count {
		var ranks []rank
		classes := line.Classes
		if len(line.AnyOf) > 0 {
			classes = []training{dice.Pick(m.r.Stream, line.AnyOf)}
		}
		for _, t := range classes {
			ranks = append(ranks, rank{t.Class, t.Level.RollAt(m.r.Stream, m.depth)})
		}
		one := m.character(people, role, ranks, 1, line)
		alike := slices.IndexFunc(m.Monsters[first:], func(g adventure.Group) bool {
			return g.Class == one.Class && g.Noun == one.Noun && len(g.Items)+len(one.Items)+len(one.Spells) == 0
		})
		if alike < 0 {
			m.Monsters = append(m.Monsters, one)
			continue
		}
		g := &m.Monsters[first+alike]
		g.Count, g.HP = g.Count+1, highestFirst(append(g.HP, one.HP...))
	}
	slices.SortStableFunc(m.Monsters[first:], func(a, b adventure.Group) int { return b.Stats.XP - a.Stats.XP })
	m.space += count * breed{}.footprint(m.r)
}

// character rolls so many of one rank, of a people. With two classes, they have the better figure of each. The line
// may give them another armour class or move, and magic items in place of their classes'.
func (m *muster) character(people breed, role named, ranks []rank, count int, line companyLine) adventure.Group {
	r := m.r.Fork()
	ranks = m.sworn(r, ranks)
	g := adventure.Group{ID: people.id, Noun: role.Noun, Count: count, Notes: r.Fill(role.Notes, nil), Stats: blankStats(r)}
	if len(ranks) == 0 {
		return g
	}
	first := ClassOf(r, ranks[0].class)
	g.Stats.AC, g.Stats.Move = *cmp.Or(line.Figures.AC, &first.AC), cmp.Or(line.Figures.Move, first.Move)
	g.Stats.THAC0, g.Stats.Morale = first.At(ranks[0].level).THAC0, first.Morale
	g.Stats.Alignment = m.align(r, first.Alignment)
	var hd hitDice
	var die dice.Expr
	var titles []string
	for _, rank := range ranks {
		c, noun := ClassOf(r, rank.class), ClassNoun(r, rank.class)
		level := c.At(rank.level)
		if level.HD.dice > hd.dice {
			hd, die = level.HD, c.HitDie
		}
		g.Stats.THAC0 = min(g.Stats.THAC0, level.THAC0)
		g.Stats.Saves = bestSaves(g.Stats.Saves, c.At(rank.level+people.SaveLevels).Saves)
		g.Spells = append(g.Spells, memorised(r, c.SpellList, level.Spells)...)
		title := "class-and-level"
		if role.Noun.Name == "" && len(ranks) == 1 {
			title = "level-alone"
		}
		g.Noun = cmp.Or(g.Noun, noun)
		titles = append(titles, r.Line("lines", title, table.Values{"class": noun.Name, "level": strconv.Itoa(rank.level)}))
	}
	g.Class, g.HP = strings.Join(titles, ", "), hd.roll(r, count, die, 0)
	if len(g.Spells) > 0 {
		hd.stars = Rule[int](r, "stars-for-spells")
	}
	g.Stats.HD, g.Stats.XP = hd.String(), hd.xp(r)
	m.noteMostHP(g, hd.most(r, die, 0))
	g.Items = magicItems(r, ranks, g.Stats.Alignment, line.Magic)
	equip(r, &g, people, first.Routines)
	return g
}

// magicItems rolls a character's own, on the given lines or, if those are nil, on each class's.
func magicItems(r table.Roller, ranks []rank, alignment string, magic []hoard.Line) []adventure.Item {
	gear := hoard.Pile{Owner: hoard.Owner{Alignment: alignment}}
	for _, rank := range ranks {
		c := ClassOf(r, rank.class)
		gear.Owner.Classes = append(gear.Owner.Classes, hoard.Training{SpellList: c.SpellList, CannotUse: c.CannotUse})
	}
	for _, rank := range ranks {
		lines := magic
		if lines == nil {
			lines = ClassOf(r, rank.class).Magic
		}
		gear.Roll(r, lines, rank.level)
	}
	return gear.Items
}

// memorised picks different spells for each level's slots.
func memorised(r table.Roller, list string, slots []int) []string {
	if list == "" {
		return nil
	}
	var names []string
	for level, ids := range spells.Levels(r, list) {
		if level < len(slots) {
			for _, spell := range dice.Shuffled(r.Stream, ids)[:min(max(slots[level], 0), len(ids))] {
				names = append(names, spells.Name(r, spell))
			}
		}
	}
	return names
}

// innateSpells spreads a monster's spells evenly over the levels that it can cast.
func innateSpells(r table.Roller, count, highest int) []string {
	slots := make([]int, highest)
	for i := range count {
		slots[i%highest]++
	}
	return memorised(r, Rule[string](r, "monster-spell-list"), slots)
}

// mostSpellsListed keeps the spells of a crowd, who have one each, short enough to read.
const mostSpellsListed = 6

// spells picks those that a quirk gives a group of so many.
func (q quirk) spells(r table.Roller, count int) []string {
	if len(q.Spells) == 0 {
		return nil
	}
	slots := slices.Clone(q.Spells)
	for level := range slots {
		if q.Each {
			slots[level] *= min(count, mostSpellsListed)
		}
	}
	return memorised(r, Rule[string](r, "monster-spell-list"), slots)
}
