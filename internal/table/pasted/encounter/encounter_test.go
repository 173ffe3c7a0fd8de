package encounter_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/table/pasted/encounter"
)

func isKnown(name string) bool {
	return slices.Contains([]string{"gnoll", "gnolls", "bear", "bears", "wight", "black pudding", "ours", "gobelins"}, strings.ToLower(name))
}

func shown(row encounter.Row) string {
	text := fmt.Sprintf("%s|%s|%s", row.Number, strings.Join(row.Names, "/"), row.Remark)
	for _, other := range row.Others {
		text += " + " + shown(other)
	}
	return text
}

func TestTheMonsterIsFoundAmongOtherWords(t *testing.T) {
	for text, want := range map[string]string{
		"2d4 gnolls dicing for a boot":       "2d4|gnolls|dicing for a boot",
		"1d6 gnolls, drunk":                  "1d6|gnolls|drunk",
		"Gnolls (2-8) with 3 captives":       "2-8|Gnolls|with 3 captives",
		"Gnolls x3, asleep":                  "3|Gnolls|asleep",
		"Seven hungry bears":                 "7|bears|hungry",
		"A lone bear":                        "1|bear|alone",
		"A pack of 2d6 gnolls":               "2d6|gnolls|",
		"A pair of bears":                    "2|bears|",
		"Gnoll patrol (1d6)":                 "1d6|Gnoll|patrol",
		"Black pudding":                      "|Black pudding|",
		"1 bear and 2d4 gnolls":              "1|bear| + 2d4|gnolls|",
		"Gnolls or bears (1d4)":              "1d4|Gnolls/bears|",
		"Trois gobelins qui ronflent":        "3|gobelins|qui ronflent",
		"Gnolls (1d6): AC 5, HD 2, XP 20":    "1d6|Gnolls|",
		"Gnolls: AC 5, HD 2, NA 1d8, XP 200": "1d8|Gnolls|",
		// These are other creatures, or none.
		"Gnoll king": "|Gnoll king|", "Lamp wight": "|Lamp wight|", "Tracks of a bear": "|Tracks of a bear|", "Flaming bear": "|Flaming bear|",
	} {
		if got := shown(encounter.Read(text, isKnown)); got != want {
			t.Errorf("%q is read as %q, not %q", text, got, want)
		}
	}
}

func TestOnlyWhatCanBeSeenIsWhatTheyAreDoing(t *testing.T) {
	for remark, want := range map[string]bool{
		"dicing for a boot": true, "drunk": true, "qui ronflent": true, "patrol": false, "really dervishes": false, "disguised as monks": false,
	} {
		if encounter.IsDoing(remark) != want {
			t.Errorf("%q: %v", remark, !want)
		}
	}
}

func FuzzRow(f *testing.F) {
	f.Add("A pack of 2d6 hungry gnolls (asleep) and 1 bear")
	f.Add("Gnolls or bears x3: AC 5, HD 2")
	f.Fuzz(func(t *testing.T, text string) {
		row := encounter.Read(text, isKnown)
		if len(row.Names) == 0 || slices.ContainsFunc(row.Others, func(other encounter.Row) bool { return !isKnown(other.Names[0]) }) {
			t.Errorf("%q is read as %q", text, shown(row))
		}
	})
}
