package creature

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/table"
)

// Champion rolls one of a monster who has risen to so many hit dice, as the books' chiefs do. It takes the strongest form
// that has no more, and is never weaker than its kind, except by the dice that it is allowed for its youth.
func Champion(r table.Roller, id string, level, youth int) adventure.Group {
	b := lookUp(r, id, "")
	for i, form := range b.formIDs() {
		if other := lookUp(r, id, form); i == 0 || other.Figures.HD.dice <= level {
			b = other
		}
	}
	hd := &b.Figures.HD
	if wanted := max(level, hd.dice-youth); wanted != hd.dice && *hd != (hitDice{}) {
		*hd = hitDice{dice: wanted, stars: hd.stars}
		b.Figures.THAC0, b.Figures.SaveLevel, b.Figures.HP = 0, nil, dice.Expr{}
	}
	b.Figures.Quirks = nil // a villain is not caught asleep, or dumb
	m := muster{r: r, main: b, alignment: "chaotic", depth: r.Where.Depth}
	m.addGroup(b, 2)
	champion := m.Monsters[0]
	champion.Count, champion.HP = 1, champion.HP[:min(len(champion.HP), 1)] // the hardier of two
	return turned(champion)
}

// Adversary rolls one character of a class and level.
func Adversary(r table.Roller, class string, level int) adventure.Group {
	m := muster{r: r, alignment: "chaotic", depth: r.Where.Depth}
	var hardiest adventure.Group
	for range 2 {
		if g := m.character(breed{id: adventurer}, named{}, []rank{{class, level}}, 1, companyLine{}); bestHP(g) > bestHP(hardiest) {
			hardiest = g
		}
	}
	return hardiest
}

// Retinue rolls so many of a monster, in a villain's service.
func Retinue(r table.Roller, id string, count int) adventure.Group {
	b := plainest(r, id)
	b.Figures.Quirks = nil
	m := muster{r: r, main: b, alignment: "chaotic", depth: r.Where.Depth}
	m.addGroup(b, count)
	return turned(m.Monsters[0])
}

// Servants returns what those of a Retinue are called.
func Servants(r table.Roller, id string) string { return plainest(r, id).words.Noun.Plural }

// turned leaves no servant of Law on a villain's side.
func turned(g adventure.Group) adventure.Group {
	if g.Stats.Alignment == "lawful" {
		g.Stats.Alignment = "chaotic"
	}
	return g
}

func plainest(r table.Roller, id string) breed {
	return lookUp(r, id, append(monsterOf(r, id).formIDs(), "")[0])
}

// Might is what one of a monster counts for in a fight, in half hit dice. Each special ability is worth a die.
func Might(r table.Roller, id string) int {
	hd := plainest(r, id).Figures.HD
	return max(2*(hd.dice+hd.stars), 1)
}

// MightOf is Might for one of a group that has been rolled.
func MightOf(g adventure.Group) int {
	hd := hitDiceOf(g)
	return max(2*(hd.dice+hd.stars), 1) // one with no figures counts for the least
}

// ClassNamed finds a class by its id or its name.
func ClassNamed(r table.Roller, name string) (id string, found bool) {
	for _, id := range r.Table("classes").Keys() {
		if wanted := spelling.Of(name); wanted == id || wanted == spelling.Of(ClassNoun(r, id).Name) {
			return id, true
		}
	}
	return "", false
}

// Adventurer is the id of every character that is of no other people.
const Adventurer = adventurer
