package appendix

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/table"
)

// seat is a row of "domain-seats": how a resident of some classes builds and taxes. One with no classes suits any.
type seat struct {
	Classes []string
	Text    string
	Tax     int // gold pieces from one inhabitant in a year
	Plan    []planLine
}

// planLine is a structure and how many there are: a Number, or one for so many of the household.
type planLine struct {
	Structure string
	Number    dice.Expr
	Per       int
	OnLand    bool `yaml:"on-land"`
}

// troops is a row of "garrisons": the units that a stronghold's monsters of one kind or role are mustered in.
type troops struct {
	Monster, Role string
	Units         []unit
}

// unit is a percentage of some troops, in fives. The first of a list is all who are left.
type unit struct {
	Hireling string
	Percent  dice.Expr
	OnLand   bool `yaml:"on-land"`
}

// estate is a domain while it is being rolled.
type estate struct {
	adventure.Domain
	r      table.Roller
	site   *adventure.Site
	onLand bool
}

func domainRule[T any](r table.Roller, key string) T { return table.Lookup[T](r, "domain-rules", key) }

func domains(r table.Roller, module *adventure.Module) (all []adventure.Domain) {
	region := module.Region
	if region == nil {
		return nil
	}
	lands := landsOf(r, region)
	for _, h := range region.Hexes {
		if h.Site == nil || h.Site.Kind != adventure.StrongholdSite {
			continue
		}
		e := estate{Domain: adventure.Domain{Hex: h.ID, Name: h.Site.Name}, r: r.At(h.ID), site: h.Site, onLand: region.IsOverland()}
		var s seat
		for _, s = range table.Rows[seat](r, "domain-seats") {
			if s.Classes == nil || slices.ContainsFunc(s.Classes, func(class string) bool { return isResident(r, h.Site, class) }) {
				break
			}
		}
		e.build(s.Plan, e.muster())
		e.settle(lands[h.ID], gold(s.Tax))
		if s.Text != "" {
			e.Text = e.r.Line("domain-lines", s.Text, nil)
		}
		all = append(all, e.Domain)
	}
	return all
}

// landsOf gives each hex to the nearest stronghold that can patrol it.
func landsOf(r table.Roller, region *adventure.Region) map[string][]adventure.Hex {
	type hold struct {
		at    hex.Hex
		reach int
	}
	var holds []hold
	grid := region.Grid()
	for _, h := range region.Hexes {
		if at := grid.At(h.ID); h.Site != nil && h.Site.Kind == adventure.StrongholdSite {
			miles := domainRule[int](r, "reach")
			if slices.Contains(domainRule[[]string](r, "rough"), h.Terrain) {
				miles = domainRule[int](r, "rough-reach")
			}
			holds = append(holds, hold{at, max(miles/max(region.HexMiles, 1), 1)})
		}
	}
	lands := map[string][]adventure.Hex{}
	for _, h := range region.Hexes {
		at := grid.At(h.ID)
		owner, nearest := "", 0
		for _, s := range holds {
			if d := hex.Distance(at, s.at); d <= s.reach && (owner == "" || d < nearest) {
				owner, nearest = s.at.String(), d
			}
		}
		if owner != "" && h.Terrain != adventure.Unmapped {
			lands[owner] = append(lands[owner], h)
		}
	}
	return lands
}

// muster puts the garrison of the key in units, adds those who serve it, and returns how many they all are.
func (e *estate) muster() (household int) {
	r := e.r.At("garrison")
	kinds := table.Rows[troops](r, "garrisons")
	for _, g := range e.site.Monsters {
		i := slices.IndexFunc(kinds, func(t troops) bool {
			return t.Monster == g.ID || t.Role != "" && creature.RoleNoun(r, t.Role) == g.Noun
		})
		if i >= 0 && len(kinds[i].Units) > 0 {
			e.enlist(r, kinds[i].Units, g.Count)
			household += g.Count
		}
	}
	e.Garrison = merged(e.Garrison)
	armourers := perStarted(household, table.Lookup[int](r, "garrison-armourers", "per"))
	if armourers > 0 {
		hired := creature.Hire(r, table.Lookup[string](r, "garrison-armourers", "hireling"), armourers)
		hired.Notes = "" // which are of the trade, and not a soldier's figures
		e.Garrison = append(e.Garrison, hired)
	}
	for _, other := range e.site.Others {
		if wage := domainRule[int](r, "servant-wage"); other.Noun == creature.RoleNoun(r, "servant") && other.Count > armourers {
			e.Garrison = append(e.Garrison, adventure.Hireling{Noun: other.Noun, Count: other.Count - armourers, Wage: gold(wage)})
			household += other.Count
		}
	}
	for _, unit := range e.Garrison {
		e.Wages += adventure.Money(unit.Count) * unit.Wage
	}
	return household
}

// merged lists each kind of hireling once.
func merged(units []adventure.Hireling) (kinds []adventure.Hireling) {
	for _, u := range units {
		if i := slices.IndexFunc(kinds, func(k adventure.Hireling) bool { return k.Noun == u.Noun }); i >= 0 {
			kinds[i].Count += u.Count
		} else {
			kinds = append(kinds, u)
		}
	}
	return kinds
}

func (e *estate) enlist(r table.Roller, units []unit, strength int) {
	const file = 5
	var rest []adventure.Hireling
	left := strength
	for _, u := range units[1:] {
		if count := strength * u.Percent.Roll(r.Stream) / 100 / file * file; count > 0 && count < left && (e.onLand || !u.OnLand) {
			rest, left = append(rest, creature.Hire(r, u.Hireling, count)), left-count
		}
	}
	e.Garrison = append(append(e.Garrison, creature.Hire(r, units[0].Hireling, left)), rest...)
}

func (e *estate) build(plan []planLine, household int) {
	r := e.r.At("buildings")
	add := func(id string, count int, price adventure.Money, values table.Values) {
		e.Buildings = append(e.Buildings, adventure.Building{ID: id, Name: r.Line("structure-names", id, values), Count: count, Price: price})
		e.Cost += adventure.Money(count) * price
	}
	for _, line := range plan {
		count := line.Number.RollOr(r.Stream, 1)
		if line.Per > 0 {
			count = perStarted(household, line.Per)
		}
		if count > 0 && (e.onLand || !line.OnLand) {
			add(line.Structure, count, gold(table.Lookup[int](r, "structures", line.Structure)), nil)
		}
	}
	if percent := domainRule[int](r, "fittings"); percent > 0 {
		add("fittings", 1, e.Cost*adventure.Money(percent)/100, table.Values{"count": strconv.Itoa(percent)})
	}
}

// settle counts the villages on the map, and makes up the rule set's number with farms in empty hexes.
func (e *estate) settle(lands []adventure.Hex, tax adventure.Money) {
	r := e.r.At("villages")
	wanted := domainRule[dice.Expr](r, "villages").Roll(r.Stream)
	for _, h := range lands {
		if h.Site != nil && h.Site.Kind == adventure.VillageSite {
			e.Villages = append(e.Villages, adventure.Village{Hex: h.ID, Name: h.Site.Name, Population: h.Site.Population})
		}
	}
	lands = dice.Shuffled(r.Stream, lands)
	for _, terrain := range domainRule[[]string](r, "farmland") {
		for _, h := range lands {
			if h.Site == nil && h.Terrain == terrain && len(e.Villages) < wanted {
				e.Villages = append(e.Villages, adventure.Village{Hex: h.ID, Population: domainRule[dice.Expr](r, "farmers").Roll(r.Stream)})
			}
		}
	}
	e.Tax = tax
	for _, village := range e.Villages {
		e.Revenue += adventure.Money(village.Population) * tax
	}
}
