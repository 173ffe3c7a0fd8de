package creature

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/hoard"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// Class is an entry of "classes".
type Class struct {
	AC           int
	Move         string
	HitDie       dice.Expr `yaml:"hit-die"`
	Routines     routines
	Morale       int
	Alignment    []string
	SpellList    string   `yaml:"spell-list"`
	CannotUse    []string `yaml:"cannot-use"`
	Magic        []hoard.Line
	Levels       []ClassLevel
	LevelsPerDie int    `yaml:"levels-per-die"`
	DiceFrom     int    `yaml:"dice-from"`
	IfChaotic    string `yaml:"if-chaotic"`
}

// ClassLevel is a class's figures at one level.
type ClassLevel struct {
	HD     hitDice
	THAC0  int
	Saves  []int
	Spells []int
}

// ClassOf looks up a class.
func ClassOf(r table.Roller, id string) Class { return table.Lookup[Class](r, "classes", id) }

// ClassNoun returns what one of a class is called.
func ClassNoun(r table.Roller, id string) adventure.Noun {
	return table.Lookup[adventure.Noun](r, "class-names", id)
}

// At returns the figures at a level, which past the table's last are those but for more hit dice.
func (c Class) At(level int) ClassLevel {
	if len(c.Levels) == 0 {
		return ClassLevel{}
	}
	line := c.Levels[min(max(level, 1), len(c.Levels))-1]
	if level > len(c.Levels) && c.LevelsPerDie > 0 {
		line.HD.dice += (level-c.DiceFrom)/c.LevelsPerDie - (len(c.Levels)-c.DiceFrom)/c.LevelsPerDie
	}
	return line
}

// Dice returns how many hit dice the level has, and what is added to them.
func (l ClassLevel) Dice() (count, plus int) { return l.HD.dice, l.HD.plus }
