package creature

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// figures are what a form of a monster, or a role in its company, may replace.
type figures struct {
	AC        *int
	Move      string
	HD        hitDice
	HP        dice.Expr // in place of a roll of its hit dice
	THAC0     int       // in place of that for its hit dice
	Damage    dice.Expr
	Attacks   dice.Expr
	Routines  routines
	Saves     []string
	SaveLevel *int `yaml:"save-level"`
	Morale    int
	Size      string
	Quirks    []quirk
	// A referee's stat block states what the rules would work out.
	XP           int
	SavingThrows []int  `yaml:"saving-throws"`
	Routine      string // its attacks, in words
}

func (f figures) replacedBy(own figures) figures {
	if own.HD != (hitDice{}) && (f.XP > 0 || f.SavingThrows != nil) { // what was stated for the led is not so of a leader
		f.THAC0, f.XP, f.SavingThrows = 0, 0, nil
	}
	if own.Routines != nil || !own.Damage.IsZero() {
		f.Routine = ""
	}
	if own.SavingThrows != nil {
		f.SavingThrows = own.SavingThrows
	}
	f.XP, f.Routine = cmp.Or(own.XP, f.XP), cmp.Or(own.Routine, f.Routine)
	f.AC, f.Move, f.HD, f.HP = cmp.Or(own.AC, f.AC), cmp.Or(own.Move, f.Move), cmp.Or(own.HD, f.HD), cmp.Or(own.HP, f.HP)
	f.THAC0, f.Damage, f.Attacks = cmp.Or(own.THAC0, f.THAC0), cmp.Or(own.Damage, f.Damage), cmp.Or(own.Attacks, f.Attacks)
	f.SaveLevel, f.Morale, f.Size = cmp.Or(own.SaveLevel, f.SaveLevel), cmp.Or(own.Morale, f.Morale), cmp.Or(own.Size, f.Size)
	if own.Routines != nil {
		f.Routines = own.Routines
	}
	if own.Saves != nil {
		f.Saves = own.Saves
	}
	f.Quirks = slices.Concat(f.Quirks, own.Quirks)
	return f
}

// Rule reads an entry of "creature-rules" that a rule set may leave out.
func Rule[T any](r table.Roller, key string) T {
	return table.Read[T](r, r.Table("creature-rules").Entry(key))
}

// blankStats says only how the rules write their figures.
func blankStats(r table.Roller) adventure.Stats {
	return adventure.Stats{Ascending: Rule[int](r, "ascending"), MoveInFeet: Rule[bool](r, "move-in-feet")}
}

func (b breed) stats(r table.Roller, alignment string) adventure.Stats {
	f := b.Figures
	if f.HD == (hitDice{}) {
		return adventure.Stats{Saves: []int{}}
	}
	for _, doubt := range Doubts(r, b.id) {
		r.Warn(doubt.At.Errorf("%s", doubt.Message))
	}
	stats := blankStats(r)
	stats.WeakAC, stats.AlwaysHit, stats.HD, stats.Move = b.WeakAC, b.AlwaysHit, f.HD.String(), f.Move
	stats.THAC0, stats.Morale, stats.Alignment, stats.XP = cmp.Or(f.THAC0, f.HD.thac0(r)), f.Morale, alignment, f.xp(r)
	if f.AC != nil && !b.AlwaysHit {
		stats.AC = *f.AC
	}
	if stats.Routine = cmp.Or(f.Routines.text(r), f.Routine); stats.Routine == "" {
		stats.Damage = f.Damage.String()
		if attacks := f.Attacks.String(); attacks != "1" {
			stats.Attacks = attacks
		}
	}
	if b.AttacksAs != "" {
		stats.THAC0 = ClassOf(r, b.AttacksAs).At(f.HD.dice).THAC0
	}
	level := *cmp.Or(f.SaveLevel, &f.HD.dice) + b.SaveLevels
	if len(f.Saves) == 0 && r.Has("monster-saves") {
		stats.Saves = slices.Clone(table.Roll[[]int](r.At("saves"), table.Column("monster-saves", level)))
	}
	for _, class := range f.Saves {
		stats.Saves = bestSaves(stats.Saves, ClassOf(r, class).At(level).Saves)
	}
	if f.SavingThrows != nil {
		if len(f.SavingThrows) != savingThrows {
			r.Fail(fmt.Errorf("%s needs %d saving throws, not %d", b.id, savingThrows, len(f.SavingThrows)))
		}
		stats.Saves = slices.Clone(f.SavingThrows)
	}
	return stats
}

// savingThrows are against poison, wands, paralysis, breath and spells.
const savingThrows = 5

func (f figures) xp(r table.Roller) int { return cmp.Or(max(f.XP, 0), f.HD.xp(r)) }

func (b breed) hitPoints(r table.Roller, count int) []int {
	if b.Figures.HP.IsZero() {
		return b.Figures.HD.roll(r, count, dice.Expr{}, b.HPPerDie)
	}
	return hitDice{dice: 1}.roll(r, count, b.Figures.HP, 0)
}

// mostHP returns the best that hitPoints can give.
func (b breed) mostHP(r table.Roller) int {
	if b.Figures.HP.IsZero() {
		return b.Figures.HD.most(r, dice.Expr{}, b.HPPerDie)
	}
	return b.Figures.HP.Max()
}

func bestSaves(a, b []int) []int {
	best := slices.Clone(b)
	for i := range min(len(a), len(b)) {
		best[i] = min(a[i], b[i])
	}
	return best
}
