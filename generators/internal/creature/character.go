package creature

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/hoard"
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

// addCharacters rolls each one, and lists together those that come out alike.
func (m *muster) addCharacters(id string, role named, line companyLine, count int) {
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
		one := m.character(id, role, ranks, 1, line.Magic)
		if one.Stats.Move = cmp.Or(line.Figures.Move, one.Stats.Move); line.Figures.AC != nil {
			one.Stats.AC = *line.Figures.AC
		}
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

// character rolls so many of one rank. With two classes, they have the better figure of each. Their magic items are
// rolled on the given lines or, if those are nil, on their classes'.
func (m *muster) character(id string, role named, ranks []rank, count int, magic []hoard.Line) adventure.Group {
	r := m.r.Fork()
	g := adventure.Group{ID: id, Noun: role.Noun, Count: count, Notes: r.Fill(role.Notes, nil)}
	var hd hitDice
	var die dice.Expr
	var gear hoard.Pile
	var titles []string
	for i, rank := range ranks {
		if other := ClassOf(r, rank.class).IfChaotic; other != "" && m.alignment == "chaotic" {
			rank.class = other
		}
		c, noun := ClassOf(r, rank.class), ClassNoun(r, rank.class)
		line := c.At(rank.level)
		if i == 0 {
			g.Stats = blankStats(r)
			g.Stats.AC, g.Stats.Move, g.Stats.THAC0, g.Stats.Morale = c.AC, c.Move, line.THAC0, c.Morale
			g.Stats.Routine, g.Stats.Alignment = c.Routines.text(r), alignedWith(r, m.alignment, c.Alignment)
		}
		if line.HD.dice > hd.dice {
			hd, die = line.HD, c.HitDie
		}
		g.Stats.THAC0, g.Stats.Saves = min(g.Stats.THAC0, line.THAC0), bestSaves(g.Stats.Saves, line.Saves)
		g.Spells = append(g.Spells, memorised(r, c.SpellList, line.Spells)...)
		if magic != nil {
			c.Magic = magic
		}
		gear.Roll(r, c.Magic, rank.level)
		title := "class-and-level"
		if role.Noun.Name == "" && len(ranks) == 1 {
			title = "level-alone"
		}
		g.Noun = cmp.Or(g.Noun, noun)
		titles = append(titles, r.Line("lines", title, table.Values{"class": noun.Name, "level": strconv.Itoa(rank.level)}))
	}
	g.Class, g.Items, g.HP = strings.Join(titles, ", "), gear.Items, hd.roll(r, count, die, 0)
	if len(g.Spells) > 0 {
		hd.stars = rule[int](r, "stars-for-spells")
	}
	g.Stats.HD, g.Stats.XP = hd.String(), hd.xp(r)
	if g.Stats.Routine == "" {
		g.Stats.Damage = rule[string](r, "weapon-damage")
	}
	return g
}

// memorised picks different spells for each level's slots.
func memorised(r table.Roller, list string, slots []int) []string {
	if list == "" {
		return nil
	}
	var names []string
	for level, spells := range hoard.SpellLevels(r, list) {
		if level < len(slots) {
			for _, spell := range dice.Shuffled(r.Stream, spells)[:min(max(slots[level], 0), len(spells))] {
				names = append(names, hoard.SpellName(r, spell))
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
	return memorised(r, rule[string](r, "monster-spell-list"), slots)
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
	return memorised(r, rule[string](r, "monster-spell-list"), slots)
}
