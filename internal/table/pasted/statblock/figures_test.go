package statblock_test

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table/pasted/statblock"
)

func figures(field statblock.Field, text string) statblock.Figures {
	return statblock.Block{Values: map[statblock.Field]string{field: text}}.Figures()
}

func TestEachFieldInTheSpellingsOfBooks(t *testing.T) {
	type f = statblock.Figures
	for _, c := range []struct {
		field statblock.Field
		show  func(f) string
		want  map[string]string
	}{
		{statblock.AC, func(f f) string { return fmt.Sprint(*f.AC, len(f.Doubts)) }, map[string]string{
			"7": "7 0", "7 [12]": "7 0", "−2 [21]": "-2 0", "12 (7)": "7 0", "[15]": "4 0", "15": "4 1", "5 (7 asleep)": "5 0", "10": "10 0",
			"4 [12]": "4 1", "as chain and shield": "4 0",
		}},
		{statblock.HD, func(f f) string { return f.HD + " " + f.HP }, map[string]string{
			"4 + 1* (19hp)": "4+1* ", "1–1": "1-1 ", "½": "1/2 ", "1 hp": "1hp ", "1-4 hp": "1/2 1d4", "3d8+2": "3+2 ", "3 to 7": "3 ", "3-7": "3 ",
			"6**+1": "6+1** ", "45 hp": "10 45", "9 (+8)": "9 ", "varies": " ", "02-Jan": " ",
		}},
		{statblock.Move, func(f f) string { return fmt.Sprint(f.Move) }, map[string]string{
			"120' (40')": "[{120 }]", `6"/18"`: "[{60 } {180 }]", "12": "[{120 }]", "36 m (12 m)": "[{120 }]", "40'": "[{120 }]", "30' (10')": "[{30 }]",
			"60' (20') / 180' (60') flying": "[{60 } {180 flying}]", "6, Fl 36 (C)": "[{60 } {360 flying}]", "none": "[{0 }]",
		}},
		{statblock.Saves, func(f f) string {
			if f.SaveLevel == nil {
				return fmt.Sprint(f.SavingThrows)
			}
			return fmt.Sprint(f.SaveClass, *f.SaveLevel)
		}, map[string]string{"D12 W13 P14 B15 S16 (1)": "[12 13 14 15 16]", "F4": "fighter4", "Magic-User: 7": "magic-user7", "NH": "0", "17": "[]"}},
		{statblock.Number, func(f f) string { return f.Number + "/" + f.InLair }, map[string]string{
			"2-8 (6-60)": "2d4/6d10", "1d6 (0)": "1d6/", "0 (1d4 × 10)": "1d4x10/1d4x10", "1d6, Wild 2d6, Lair 3d6": "1d6/3d6",
		}},
		{statblock.Treasure, func(f f) string { return fmt.Sprint(f.Carried, f.Hoard) }, map[string]string{
			"R (C)": "[{R 1}] [{C 1}]", "C, Q × 10": "[] [{C 1} {Q 10}]", "None": "[] []", "Q each; D in lair": "[{Q 1}] [{D 1}]",
		}},
		{statblock.Alignment, func(f f) string { return fmt.Sprint(f.Alignment) }, map[string]string{
			"Chaotic neutral": "[chaotic]", "LE": "[lawful]", "Neutral or Chaotic": "[neutral chaotic]", "Any": "[lawful neutral chaotic]", "Loyal": "[lawful]",
		}},
		{statblock.XP, func(f f) string { return fmt.Sprint(f.XP) }, map[string]string{"1,250": "1250", "4/120": "120", "50/125/425": "50", "5 (king: 35)": "5"}},
		{statblock.Morale, func(f f) string { return fmt.Sprint(f.Morale) }, map[string]string{"7 (9 with king)": "7", "Champion (15)": "9", "12": "12"}},
		{statblock.Bonus, func(f f) string { return fmt.Sprint(f.THAC0) }, map[string]string{"+3": "16"}},
	} {
		for text, want := range c.want {
			if got := c.show(figures(c.field, text)); got != want {
				t.Errorf("%s %q is read as %q, not %q", c.field, text, got, want)
			}
		}
	}
}

func TestPlurals(t *testing.T) {
	for _, c := range []struct {
		one, many string
		french    bool
	}{
		{"ash wolf", "ash wolves", false}, {"mud man", "mud men", false}, {"bog zombie", "bog zombies", false}, {"fen harpy", "fen harpies", false},
		{"hound of ash", "hounds of ash", false}, {"chien des marais", "chiens des marais", true}, {"corbeau noir", "corbeaux noirs", true},
	} {
		if many, one := statblock.PluralOf(c.one, c.french), statblock.Singular(c.many, c.french); many != c.many || one != c.one {
			t.Errorf("%s and %s give %s and %s", c.one, c.many, many, one)
		}
	}
}

// FuzzStatLine checks that whatever is read is something that a record can hold.
func FuzzStatLine(f *testing.F) {
	f.Add(`Eel (1d4): AC 6 [13], HD 2+1* (9hp), Att 2 × bite (1-8), THAC0 18 [+1], MV 90' (30') / 12" fly, SV F2, ML 9, AL C, XP 1,200, NA 1-4 (2d4), TT R (C). Glows.`)
	f.Add("Trois anguilles (CA 14, DV 1d4 pv, pv 3, Dégâts 2-8, Dépl 36 m) qui dorment")
	hitDice := regexp.MustCompile(`^(?:|(?:[1-9]\d{0,2}(?:[-+]\d+)?|1/2|1hp)\**)$`)
	f.Fuzz(func(t *testing.T, text string) {
		_, b := statblock.Labels().Cut(text, 1)
		read := b.Figures()
		if !hitDice.MatchString(read.HD) {
			t.Errorf("hit dice %q", read.HD)
		}
		for _, amount := range []string{read.HP, read.Attacks, read.Damage, read.Number, read.InLair} {
			if _, err := dice.Parse(amount); err != nil && amount != "" {
				t.Error(err)
			}
		}
	})
}
