package appendix

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/spells"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// calling is an entry of "callings": a class, or a people and its class, as a player has it.
type calling struct {
	Class, People    string
	XP               []int // for each level that it may reach
	Least            adventure.Abilities
	Bonus            []xpBonus
	Alignment        []string
	SaveLevels       int `yaml:"save-levels"`
	Missile, Thrown  int
	NoStrengthDamage bool `yaml:"no-strength-damage"`
	Pace             int  // as a percentage of a human's
	Slowest          int  // the move that it will not load itself below
	Kit              [][]string
	Favours          []string
	Languages        []string
	Features         []feature
	Says             table.Values // printed figures, in place of those that its abilities give
}

// feature is an entry of "class-features", and the level that brings it. Its blanks are in the columns of Table.
type feature struct {
	Feature, Table string
	From           int
}

// recruit is a character while it is being rolled.
type recruit struct {
	adventure.Pregen
	r       table.Roller
	calling calling
	effects effects
}

func pregenRule[T any](r table.Roller, key string) T { return table.Lookup[T](r, "pregen-rules", key) }

// pregens fills each place in the party with a calling that may reach the level.
func pregens(r table.Roller, module *adventure.Module) (party []adventure.Pregen) {
	level := table.Lookup[int](r, "region-rules", "level")
	if leading := module.Leading(); len(leading) > 0 && len(leading[0].Levels) > 0 {
		level = leading[0].Levels[0].Depth
	}
	places := table.Rows[[]string](r, "pregen-party")
	size := len(places)
	if module.Recipe.Party != "" && size > 0 {
		size, level = module.Recipe.PartySize(), module.Recipe.PartyLevel()
	}
	level = max(min(level, pregenRule[int](r, "highest-level")), 1)
	dealer := r.Dealer()
	for i := range size {
		choices := places[i%len(places)]
		r := r.At("place/" + strconv.Itoa(i))
		able := slices.DeleteFunc(slices.Clone(choices), func(id string) bool { return len(table.Lookup[calling](r, "callings", id).XP) < level })
		if len(able) == 0 {
			r.Fail(fmt.Errorf("pregen-party: none of %s may reach level %d", strings.Join(choices, ", "), level))
			return nil
		}
		c := recruit{r: r, Pregen: adventure.Pregen{Calling: dice.Pick(r.Stream, able), Level: level}}
		c.calling = table.Lookup[calling](r, "callings", c.Calling)
		c.train()
		c.findTrinkets()
		c.equip()
		c.enchant()
		c.arm()
		c.describe(dealer)
		c.entitle()
		party = append(party, c.Pregen)
	}
	return party
}

func (c *recruit) train() {
	r, class := c.r, creature.ClassOf(c.r, c.calling.Class)
	c.Abilities, c.Alignment = rollAbilities(r, c.calling), dice.Pick(r.Stream, c.calling.Alignment)
	c.effects = effectsOf(r, c.Abilities)
	c.XP, c.XPBonus = c.calling.XP[c.Level-1], bonusFor(c.calling, c.Abilities, c.effects.Prime)
	line := class.At(c.Level)
	c.HD, c.THAC0, c.Saves = line.HD.String(), line.THAC0, slices.Clone(class.At(c.Level+c.calling.SaveLevels).Saves)
	die := cmp.Or(class.HitDie, table.Lookup[dice.Expr](r, "creature-rules", "hit-die"))
	count, plus := line.Dice()
	for range r.Few(pregenRule[int](r, "hp-best-of"), "rolls") {
		hp := plus
		for range r.Few(count, "hit dice") {
			hp += max(die.Roll(r.Stream)+c.effects.HP, 1)
		}
		c.HP = max(c.HP, hp)
	}
	if class.SpellList != "" {
		c.memorise(class.SpellList, line.Spells)
	}
}

// memorise takes one of the calling's favourites at each level, and any others after it.
func (c *recruit) memorise(list string, slots []int) {
	levels := spells.Levels(c.r, list)
	for i, level := range levels[:min(len(levels), len(slots))] {
		ids := dice.Shuffled(c.r.Stream, level)
		if best := slices.IndexFunc(ids, func(id string) bool { return slices.Contains(c.calling.Favours, id) }); best > 0 {
			ids[0], ids[best] = ids[best], ids[0]
		}
		for n := 0; n < c.r.Few(slots[i], "spells") && len(ids) > 0; n++ {
			c.Spells = append(c.Spells, spells.Memorised(c.r, ids[n%len(ids)], list, i+1))
		}
	}
}

func (c *recruit) describe(dealer *table.Dealer) {
	r := c.r
	c.Name, c.Motive = dealer.Text(r, "pregen-name-"+cmp.Or(c.calling.People, "human"), nil), dealer.Text(r, "pregen-motive", nil)
	c.Title = r.Line("calling-names", c.Calling, nil)
	known := slices.Concat([]string{"common", c.Alignment}, c.calling.Languages)
	others := slices.DeleteFunc(dice.Shuffled(r.Stream, pregenRule[[]string](r, "languages")), func(id string) bool { return slices.Contains(known, id) })
	for _, id := range append(known, others[:min(max(c.effects.Languages, 0), len(others))]...) {
		c.Languages = append(c.Languages, r.Line("pregen-languages", id, nil))
	}
	ascending := creature.Rule[int](r, "ascending")
	values := table.Values{
		"inches": r.Measure("in", c.Move/10), "move": r.Measure("ft", c.Move), "third": r.Measure("ft", c.Move/3),
		"load": r.Measure("lb", c.Load), "limit": r.Measure("lb", c.Limit), "turning": c.turning(),
		"ascending": strconv.Itoa(ascending - c.AC), "attack": fmt.Sprintf("%+d", ascending-c.THAC0),
	}
	maps.Copy(values, c.effects.Says)
	maps.Copy(values, c.calling.Says)
	for _, f := range slices.Concat(pregenRule[[]feature](r, "features"), c.calling.Features) {
		if c.Level < f.From {
			continue
		}
		if f.Table != "" {
			maps.Copy(values, table.Roll[table.Values](r, table.Column(f.Table, c.Level)))
		}
		words := table.Lookup[adventure.Look](r, "class-features", f.Feature)
		c.Features = append(c.Features, adventure.Look{At: words.At, Text: withFigures(r.Fill(words.Text, nil), values)})
	}
}

// withFigures fills each <name>. They are not ${name}, since a rule set's own tables say which there are.
func withFigures(text string, figures table.Values) string {
	for _, name := range slices.Sorted(maps.Keys(figures)) {
		text = strings.ReplaceAll(text, "<"+name+">", figures[name])
	}
	return text
}

// turning names the undead that a cleric of the character's level may turn, and the roll for each.
func (c *recruit) turning() string {
	var pairs []string
	names := table.Rows[string](c.r, "undead-turned")
	for i, roll := range turning(c.r, c.Level) {
		if roll != noCell && i < len(names) {
			pairs = append(pairs, names[i]+"\u00a0"+roll)
		}
	}
	return strings.Join(pairs, ", ")
}
