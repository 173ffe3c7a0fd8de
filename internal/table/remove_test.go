package table_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/table"
)

const removable = `pets: [cat, dog, {monster: [newt], number: 2}, A bird sings. Loudly.]
mood: {dice: 2d6, rows: {2-6: cross, 7: calm, 8-12: glad}}
door: {dice: 1d6, rows: {1-3: oak, 4-5: iron, 6: bone}}
words: {entries: {a: b}}`

func TestTheRowsThatAreLeftKeepTheirOdds(t *testing.T) {
	for own, want := range map[string]string{
		"pets: {remove: [Cats, newt, a bird sings]}":      "dog 100",
		"pets: {remove: 2-4, add: [eel]}":                 "cat 50, eel 50",
		"mood: {remove: calm}":                            "cross 50, glad 50",
		"door: {remove: [iron]}":                          "oak 75, bone 25",
		"door: {dice: 1d7, remove: [1], add: {7: glass}}": "iron 50, bone 25, glass 25",
	} {
		set := install(t, removable, "own.yaml", own)
		left := set.Roller("").Table(own[:4])
		chances, err := left.Odds()
		var got []string
		for i, row := range left.Rows {
			got = append(got, fmt.Sprintf("%s %.0f", row.Text(), 100*chances[i]))
		}
		if strings.Join(got, ", ") != want || err != nil || len(set.Faults()) > 0 {
			t.Errorf("%s leaves %v: %v %v", own, got, err, set.Faults())
		}
	}
}

func TestWhatCannotBeRemovedIsRefused(t *testing.T) {
	for own, want := range map[string]string{
		"pets:\n  remove:\n    - dgo":      `own.yaml:3: cannot remove from pets: unknown row "dgo"`,
		"door: {remove: 1-6}":              "no rows",
		"door: {remove: 9}":                "no row has the roll 9",
		"words: {remove: a}":               "is looked up",
		"door: {rows: [ash], remove: oak}": "replaced whole",
	} {
		file, err := table.ReadFile("own.yaml", "own", []byte(own))
		if err == nil {
			err = mustLoad(t, removable).Install(file)
		}
		wantError(t, err, want)
	}
}
