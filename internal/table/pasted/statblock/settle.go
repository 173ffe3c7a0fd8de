package statblock

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/table/pasted/page"
)

// Settle keeps one of each monster among a file's blocks, and says which it has left out and what it has inferred.
func Settle(blocks []Block) (monsters []Block, notes []page.Note) {
	slices.SortStableFunc(blocks, func(a, b Block) int { return a.Line - b.Line })
	first := map[string]Block{}
	for _, b := range blocks {
		name := b.Values[Name]
		note := func(format string, args ...any) {
			notes = append(notes, page.Note{Line: b.Line, Text: fmt.Sprintf(format, args...)})
		}
		twin, repeated := first[spelling.Of(name)]
		switch {
		case !b.hasName() && b.isMonster():
			note(`these figures have no name, and are left out; put one before them, like "Mire hound: AC 7, HD 2"`)
		case b.hasName() && b.lack() != "":
			note("%q is left out as a monster, since %s", name, b.lack())
		case !b.isMonster():
		case !repeated:
			first[spelling.Of(name)], monsters = b, append(monsters, b)
		case twin.Values[AC] != b.Values[AC] || twin.Values[HD] != b.Values[HD]:
			note("%q has other figures at line %d, and those are used; give this one a name of its own", name, twin.Line)
		}
	}
	return monsters, append(notes, markAscending(monsters)...)
}

// markAscending takes a file's lone armour classes as ascending if most can be nothing else, so that a 10 among them is too.
func markAscending(monsters []Block) []page.Note {
	var lone []Block
	high := 0
	for _, b := range monsters {
		if m := armourForm.FindStringSubmatch(signs(b.Values[AC])); m != nil && m[1] == "" && m[3] == "" && !b.has(AAC) {
			lone = append(lone, b)
			if n, _ := strconv.Atoi(m[2]); n > unarmoured+1 {
				high++
			}
		}
	}
	if 2*high <= len(lone) {
		return nil
	}
	for _, b := range lone {
		if n, _ := strconv.Atoi(armourForm.FindStringSubmatch(signs(b.Values[AC]))[2]); n > unarmoured-2 {
			b.Values[AAC], b.Values[AC] = b.Values[AC], ""
		}
	}
	return []page.Note{{Line: lone[0].Line, Text: `armour class is taken as ascending, 10 being unarmoured; write "AC 7 [12]" or "AAC 12" to be sure`}}
}
