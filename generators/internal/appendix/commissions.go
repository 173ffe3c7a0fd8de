package appendix

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/table"
)

// maker is a caster who might work for hire.
type maker struct {
	hex, class, alignment string
	level                 int
	rules, visits         bool
}

func commissionRule[T any](r table.Roller, key string) T {
	return table.Lookup[T](r, "commission-rules", key)
}

// mendCommissions lists those who would take one now. It keeps terms that still hold, which may have been edited.
func mendCommissions(root table.Roller, module *adventure.Module) {
	magic, region := module.Appendices.Magic, module.Region
	if magic == nil || region == nil {
		return
	}
	r, earlier := root.At("appendix/magic"), magic.Commissions
	dealer, lairs := r.Dealer(), quarries(r, region)
	magic.Commissions = nil
	for _, m := range makers(r, region) {
		fresh := m.terms(r.At(m.hex+"/"+m.class), dealer, lairs)
		holds := func(old adventure.Commission) bool {
			isThere := func(h adventure.Hex) bool { return h.ID == old.Source && h.Site.Monsters[0].ID == old.Monster }
			return old.Hex == fresh.Hex && old.Caster == fresh.Caster && old.Rules == fresh.Rules && (old.Source == "" || slices.ContainsFunc(lairs, isThere))
		}
		if i := slices.IndexFunc(earlier, holds); i >= 0 {
			fresh = earlier[i]
		}
		magic.Commissions = append(magic.Commissions, fresh)
	}
}

// makers are the strongholds' nearest to the home town, and a visitor there for each class that none of those can stand for.
func makers(r table.Roller, region *adventure.Region) (all []maker) {
	for _, h := range region.Hexes {
		if h.Site == nil || h.Site.Kind != adventure.StrongholdSite {
			continue
		}
		if m := bestCaster(r, h); m.level >= max(table.Lookup[int](r, "enchanting-rules", "scrolls-from"), 1) {
			all = append(all, m)
		}
	}
	grid := region.Grid()
	way := func(m maker) int { return hex.Distance(grid.At(region.Home), grid.At(m.hex)) }
	slices.SortStableFunc(all, func(a, b maker) int { return cmp.Compare(way(a), way(b)) })
	all = all[:min(len(all), max(commissionRule[int](r, "most"), 0))]
	least := table.Lookup[int](r, "enchanting-rules", "items-from")
	for _, class := range commissionRule[[]string](r, "visitors") {
		if !slices.ContainsFunc(all, func(m maker) bool { return m.class == class && m.level >= least && m.alignment != "chaotic" }) {
			all = append(all, maker{hex: region.Home, class: class, level: least, alignment: "neutral", visits: true})
		}
	}
	return all
}

// bestCaster has no level if the stronghold has none. A group gives its class and level only in words.
func bestCaster(r table.Roller, h adventure.Hex) (best maker) {
	for i, g := range h.Site.Monsters {
		level, _ := strconv.Atoi(strings.TrimFunc(g.Class, func(r rune) bool { return !unicode.IsDigit(r) }))
		if len(g.Spells) == 0 || level <= best.level {
			continue
		}
		for _, class := range r.Table("classes").Keys() {
			if name := creature.ClassNoun(r, class).Name; g.Name == name || strings.HasPrefix(g.Class, name+" ") {
				best = maker{hex: h.ID, class: class, level: level, alignment: g.Stats.Alignment, rules: i == 0 && g.Leads}
			}
		}
	}
	return best
}

// quarries are the lairs of monsters great enough for an enchanter to want something of them.
func quarries(r table.Roller, region *adventure.Region) (lairs []adventure.Hex) {
	least := commissionRule[int](r, "quarry-xp")
	for _, h := range region.Hexes {
		if h.Site == nil || h.Site.Kind != adventure.LairSite || len(h.Site.Monsters) == 0 {
			continue
		}
		if g := h.Site.Monsters[0]; g.Class == "" && g.Stats.XP >= least {
			lairs = append(lairs, h)
		}
	}
	return lairs
}

func (m maker) terms(r table.Roller, dealer *table.Dealer, lairs []adventure.Hex) adventure.Commission {
	rank := table.Values{"class": creature.ClassNoun(r, m.class).Name, "level": strconv.Itoa(m.level)}
	c := adventure.Commission{Hex: m.hex, Rules: m.rules, Caster: r.Line("commission-lines", "caster", rank)}
	c.Fee = commissionRule[dice.Expr](r, "fee").Roll(r.Stream)
	manner := "commission-terms"
	switch {
	case m.visits:
		manner = "commission-visits"
	case m.alignment == "lawful" || m.alignment == "chaotic":
		manner += "-" + m.alignment
	}
	c.Text = dealer.Text(r, manner, nil) + " "
	if m.level < table.Lookup[int](r, "enchanting-rules", "items-from") {
		c.Text += r.Line("commission-lines", "scrolls-only", nil)
		return c
	}
	if len(lairs) == 0 {
		c.Text += r.Line("commission-lines", "no-quarry", nil)
		return c
	}
	lair := dice.Pick(r.Stream, lairs)
	beast := lair.Site.Monsters[0]
	c.Source, c.Monster = lair.ID, beast.ID
	ingredient := dealer.Text(r, "commission-ingredient", table.Values{"monster": strings.TrimSpace(beast.Article + " " + beast.Name)})
	c.Text += r.Line("commission-lines", "quarry", table.Values{"ingredient": ingredient, "hex": roomid.Ref(lair.ID)})
	return c
}
