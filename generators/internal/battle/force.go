package battle

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
)

// force is a unit while it is being worked out.
type force struct {
	adventure.Unit
	r      table.Roller
	groups []adventure.Group
	has    shares
	feet   int // that all of them together cover in a turn
}

// mainBody returns the index of the largest group.
func mainBody(groups []adventure.Group) (main int) {
	for i, g := range groups {
		if g.Count > groups[main].Count {
			main = i
		}
	}
	return main
}

// muster counts heads and arms. The payroll, if there is one, says how the main body is armed.
func (f *force) muster(payroll []adventure.Hireling) {
	all, main := allArms(f.r), mainBody(f.groups)
	f.has = shares{}
	for i, g := range f.groups {
		count := g.Count + g.Nearby
		percents := traitsOf(f.r, all, g, i == main && payroll != nil)
		for trait, percent := range percents {
			f.has[trait] += count * percent
		}
		walk := pace(g.Stats, percents[flying] > 0)
		f.feet += count*walk + count*percents[mounted]*max(rule[int](f.r, "riding")-walk, 0)/100
		f.enrol(g, count)
	}
	for _, h := range payroll {
		for _, a := range all {
			if a.hires(f.r, h) {
				f.equip(a.Traits, h.Count, pace(f.groups[main].Stats, false))
			}
		}
	}
}

func (f *force) equip(traits []string, count, walk int) {
	for _, trait := range traits {
		f.has[trait] += count * 100
		if trait == mounted {
			f.feet += count * max(rule[int](f.r, "riding")-walk, 0)
		}
	}
}

func (f *force) enrol(g adventure.Group, count int) {
	f.Size += count
	if g.Class != "" || count == 1 && (g.Leads || g.Called != "") {
		f.Officers += count
		return
	}
	i := slices.IndexFunc(f.Troops, func(t adventure.Other) bool { return t.Noun == g.Noun })
	if i < 0 {
		i, f.Troops = len(f.Troops), append(f.Troops, adventure.Other{Noun: g.Noun})
	}
	f.Troops[i].Count += count
}

func (f *force) reaches(trait string, percent int) bool {
	return f.has[trait] > 0 && f.has[trait] >= percent*f.Size
}

// rank returns the index in grades of the unit's Value: that of its best, brought down by the rest.
func (f *force) rank(grades []grade) int {
	unblooded := slices.IndexFunc(grades, func(g grade) bool { return g.Value == rule[string](f.r, "unblooded") })
	byDice := func(g adventure.Group) (level int) {
		for level+1 < len(grades) && grades[level+1].Dice <= wholeDice(g.Stats.HD) {
			level++
		}
		return level
	}
	f.Years = max(min(f.Years, unblooded-byDice(f.groups[mainBody(f.groups)])), 0)
	heads := make([]int, len(grades))
	best, worst := 0, len(grades)-1
	for _, g := range f.groups {
		level := max(byDice(g), min(byDice(g)+f.Years, unblooded))
		heads[level] += g.Count + g.Nearby
		best, worst = max(best, level), min(worst, level)
	}
	worse := (f.Size - heads[best]) * 100 / max(f.Size, 1)
	return max(best-worse/max(rule[int](f.r, "dilution"), 1), worst)
}

// merits returns a trait for each bonus that the unit earns.
func (f *force) merits() (traits []string) {
	for _, m := range table.Rows[merit](f.r, "battle-merits") {
		if f.reaches(m.Trait, m.Percent) {
			traits = append(traits, m.Trait)
		}
	}
	if f.feet >= rule[int](f.r, "fast")*f.Size {
		traits = append(traits, fast)
	}
	return traits
}

// rate gives the unit its Value, its Quality and its edges.
func (f *force) rate() {
	r, grades := f.r, table.Rows[grade](f.r, "battle-values")
	if len(grades) == 0 {
		return
	}
	g := grades[f.rank(grades)]
	earned := f.merits()
	f.Value, f.Bonus, f.Quality = r.Line("battle-value-names", g.Value, nil), g.Bonus, g.Quality+g.Bonus*len(earned)
	for i, trait := range earned {
		name := r.Fill(table.Lookup[wording](r, "battle-merit-names", trait).Short, nil)
		if i > 0 && earned[i-1] == trait {
			f.Merits[len(f.Merits)-1] = r.Line("battle-lines", "twice", table.Values{"name": name})
		} else {
			f.Merits = append(f.Merits, name)
		}
	}
	for _, m := range table.Rows[merit](r, "battle-edges") {
		if f.reaches(m.Trait, m.Percent) {
			f.Edges = append(f.Edges, modifier(r, m.Modifier))
		}
	}
}

// ground is an entry of "battle-grounds".
type ground struct {
	Modifier string
	Bog      bool
}

// entrench lists what the unit adds on its own ground. A faction in a dungeon has no site.
func (f *force) entrench(site adventure.SiteKind, terrain string) {
	const half = 50
	here := table.Read[ground](f.r, f.r.Table("battle-grounds").Entry(terrain))
	var ids []string
	if site == adventure.StrongholdSite {
		ids, f.Walled = append(ids, "citadel"), f.Size*rule[int](f.r, "fortress")
	}
	if here.Modifier != "" && !here.Bog {
		ids = append(ids, here.Modifier)
	}
	if site == adventure.TownSite && !slices.Contains(ids, "cover") {
		ids = append(ids, "cover")
	}
	if ids == nil {
		ids = append(ids, "defends")
	}
	if site.IsSettled() {
		ids = append(ids, "domain")
	}
	if here.Bog && !site.IsSettled() && !f.reaches(flying, half) { // the settled have firm ground to stand on
		ids = append(ids, here.Modifier)
	}
	for _, id := range ids {
		f.Defence = append(f.Defence, modifier(f.r, id))
	}
}
