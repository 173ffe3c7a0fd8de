package plot

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/generators/internal/people"
	"github.com/delvepress/delvepress/internal/table"
)

// villain is a row of "villains": a monster or a class, the depths at which it is a fair finale, and those who may serve
// it, weakest first.
type villain struct {
	Monster, Class string
	From, To       int
	// Youth is how many hit dice it may have fewer than its kind.
	Youth  int
	Guards []string
}

func (v villain) id() string {
	if v.Class != "" {
		return creature.Adventurer
	}
	return v.Monster
}

// highestLevel is that past which the books' characters grow little, and so villains do not.
const highestLevel = 14

// mostGuards keeps a fight short enough to run.
const mostGuards = 12

// castVillain names the villain, and returns those who may serve.
func (s telling) castVillain() (guards []string, err error) {
	r := s.r.At("villain")
	v, found := s.rollVillain(r)
	if asked := s.order.Villain.Monster; asked != "" {
		usual := v.Guards
		if v, err = s.villainCalled(asked); err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(v.Guards, s.allowed) {
			v.Guards = usual
		}
	} else if !found {
		return nil, errors.New("every monster that could be the villain is among those left out; allow some, or name the villain's monster")
	}
	name := people.New(s.r.At("name"), s.dealer, s.module, "villain-name", cmp.Or(v.Class, v.Monster))
	if s.order.Villain.Name != "" {
		name = people.Name{Text: s.order.Villain.Name}
	}
	s.plot.Villain.Name, s.plot.Villain.Gender = name.Text, name.Gender
	s.plot.Villain.Monster, s.plot.Villain.Class = v.id(), v.Class
	s.plot.Villain.Guards = s.guardsFor(r, v.Guards, s.finaleMight()/2)
	s.plot.Villain.Manner = s.fill(r, table.Next[string](s.dealer, r, "villain-manner"), nil)
	if !creature.Talks(r, s.plot.Villain.Guards) { // clues have the guards heed passwords, and fetch and carry
		s.plot.Villain.Manner += " " + s.line(r, "schooled", nil)
	}
	return v.Guards, nil
}

func (s telling) allowed(id string) bool { return !creature.IsBanned(s.r, id) }

// rollVillain takes one of the dungeon's theme, or of a theme that suits its origin. Failing those, any will do.
func (s telling) rollVillain(r table.Roller) (villain, bool) {
	level := min(r.Where.Depth, highestLevel)
	fair := func(card table.Card[villain]) bool {
		v := card.Row
		return v.From <= level && level <= cmp.Or(v.To, highestLevel) && s.allowed(v.id()) && slices.ContainsFunc(v.Guards, s.allowed)
	}
	known := table.Knowing(s.Origin)
	known.Theme = cmp.Or(s.Theme, r.ID("villain-themes"))
	matched := func(card table.Card[villain]) bool {
		return fair(card) && !s.isBeyondParty(s.chiefOf(r.At("trial"), card.Row))
	}
	card, found := table.Deal(s.dealer, known, "villains", matched)
	if !found && s.Theme == "" {
		card, found = table.Deal(s.dealer, nil, "villains", matched)
	}
	if !found {
		card, found = table.Deal(s.dealer, known, "villains", fair)
	}
	if !found {
		card, found = table.Deal(s.dealer, nil, "villains", fair)
	}
	if found && creature.IsDragon(r, card.Row.id()) { // it is of the brood that the theme has put in the rooms
		card.Row.Monster = cmp.Or(creature.DragonOf(s.root, s.Dungeon), card.Row.Monster)
	}
	return card.Row, found
}

// villainCalled returns the row for a monster or class that the referee has asked for, or makes one.
func (s telling) villainCalled(name string) (villain, error) {
	var asked villain
	if kind, err := creature.Named(s.r, name); err == nil {
		asked.Monster = kind.ID
	} else if class, found := creature.ClassNamed(s.r, name); found {
		asked.Class = class
	} else {
		return asked, fmt.Errorf("the villain: %w", err)
	}
	if !s.allowed(asked.id()) {
		return asked, fmt.Errorf("the villain cannot be %q, which is among the monsters left out; drop one order or the other", name)
	}
	return s.rowOf(asked), nil
}

// rowOf prefers a row of the dungeon's theme.
func (s telling) rowOf(asked villain) villain {
	best := asked
	for _, row := range slices.Backward(s.r.Table("villains").Rows) {
		v := table.Read[villain](s.r, row)
		if v.Monster == asked.Monster && v.Class == asked.Class && (s.Theme == "" || slices.Contains(row.Tags().Themes, s.Theme)) {
			best = v
		}
	}
	return best
}

// partyMight is the party's levels in all at some depth, in half hit dice.
func (s telling) partyMight(depth int) int {
	return 2 * s.recipe().PartySize() * min(depth, highestLevel)
}

// finaleMight makes the finale a little more than the party's match, which the weakness is there to mend.
func (s telling) finaleMight() int { return s.partyMight(s.r.Where.Depth) * 5 / 4 }

// guardsFor returns the strongest of some monsters of which a force of that might would have at least two.
func (s telling) guardsFor(r table.Roller, ladder []string, might int) string {
	ladder = slices.DeleteFunc(slices.Clone(ladder), func(id string) bool { return !s.allowed(id) })
	for tries := 0; len(ladder) == 0 && tries < 100; tries++ {
		if kind := creature.ByDepth(r.Fork(), r.Where.Depth); kind.Wanders(r) && !kind.Dangerous && kind.ID != creature.Adventurer {
			ladder = []string{kind.ID}
		}
	}
	chosen := append(ladder, s.plot.Villain.Monster)[0]
	for _, id := range ladder {
		if 2*creature.Might(r, id) <= might {
			chosen = id
		}
	}
	return chosen
}

func retinue(r table.Roller, id string, might int) adventure.Group {
	each := creature.Might(r, id)
	return creature.Retinue(r, id, min(max((might+each/2)/each, 2), mostGuards))
}

// chiefOf rolls a villain, two levels above the party, or one above a small one.
func (s telling) chiefOf(r table.Roller, v villain) adventure.Group {
	level := min(r.Where.Depth, highestLevel) + min(max(s.recipe().PartySize()/2, 1), 2)
	if v.Class != "" {
		return creature.Adversary(r, v.Class, level)
	}
	return creature.Champion(r, v.Monster, level, s.rowOf(v).Youth)
}

// isBeyondParty allows for a party that is of a higher level than the dungeon is deep.
func (s telling) isBeyondParty(chief adventure.Group) bool {
	return creature.MightOf(chief) > 2*max(s.finaleMight(), s.partyMight(s.recipe().PartyLevel())*5/4)
}

// garrisonFinale rolls the villain, and guards to make up the rest of the fight.
func (s telling) garrisonFinale() {
	v, r := s.plot.Villain, s.r.At("garrison").For(s.plot.Villain.At, s.r.Where.Depth)
	chief := s.chiefOf(r.Fork(), villain{Monster: v.Monster, Class: v.Class})
	if !creature.Talks(r, chief.ID) {
		chief.Notes = strings.TrimSpace(s.line(r, "speaks", nil) + " " + chief.Notes)
	}
	chief.Called, chief.Leads, chief.Noun = v.Name, true, s.villainName().Noun(r, chief.Noun)
	if s.isBeyondParty(chief) {
		r.Warn(fmt.Errorf("%s, with %s hit dice, is far beyond this party; raise the party's level, or expect them to bargain", v.Name, chief.Stats.HD))
	}
	guards := retinue(r.Fork(), v.Guards, s.finaleMight()-creature.MightOf(chief))
	if guards.ID == chief.ID && len(chief.HP) > 0 { // no leader is frailer than the rest of the kind
		chief.HP[0] = max(chief.HP[0], guards.HP[0])
	}
	s.Room(v.At).Monsters = []adventure.Group{chief, guards}
}

// garrisonOutposts gives each level its stake: on the last, the finale, and above it a post of two thirds the party's strength.
func (s telling) garrisonOutposts(ladder []string) {
	last := len(s.Levels) - 1
	s.Levels[last].Stake = &adventure.Stake{At: s.plot.Villain.At, Text: s.line(s.r.At("stake"), "last-stake", nil)}
	for i, level := range s.Levels[:last] {
		if level.Stake == nil {
			continue
		}
		s.r = s.r.For(level.Stake.At, level.Depth)
		r, might := s.r.At("stake/"+level.Stake.At), s.partyMight(level.Depth)*2/3
		guards := retinue(r.Fork(), s.guardsFor(r.Fork(), ladder, might*2/3), might)
		level.Stake.Text = s.sayAfresh(r, "stake", i, table.Values{"guards": guards.Plural})
		if !creature.Talks(r, guards.ID) {
			level.Stake.Text += " " + s.line(r.At("handiwork"), "handiwork", nil)
		}
		s.Room(level.Stake.At).Encounter = adventure.Encounter{Monsters: []adventure.Group{guards}, Activity: s.dealer.Text(r, "activity-on-duty", nil)}
	}
}
