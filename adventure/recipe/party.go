package recipe

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/internal/yamlfile"
)

// usualParty is how many characters an adventure is for, unless the recipe says.
const usualParty = 6

var partyForm = regexp.MustCompile(`^\s*(\d{1,6})\s*[xX×*]\s*(\d{1,6})\s*$`)

// ParseParty reads a party such as "4x3".
func ParseParty(text string) (size, level int, ok bool) {
	match := partyForm.FindStringSubmatch(text)
	if match == nil {
		return 0, 0, false
	}
	size, _ = strconv.Atoi(match[1]) // the pattern lets only digits through
	level, _ = strconv.Atoi(match[2])
	return size, level, true
}

// PartySize returns how many characters the adventure is for.
func (r Recipe) PartySize() int {
	if size, _, ok := ParseParty(r.Party); ok {
		return size
	}
	return usualParty
}

// PartyLevel returns the level at which they start: with no party given, the depth of the first dungeon's top level.
func (r Recipe) PartyLevel() int {
	if _, level, ok := ParseParty(r.Party); ok {
		return level
	}
	return r.DungeonAt(0).Depth
}

// WithParty returns the recipe for another party. The depth follows, unless it had been set apart from the old party's.
func (r Recipe) WithParty(party string) Recipe {
	follow := func(d *DungeonRecipe) {
		if d.Depth == depthFor(r.Party) {
			d.Depth = depthFor(party)
		}
	}
	follow(&r.Dungeon)
	r.Listed = slices.Clone(r.Listed)
	for i := range r.Listed {
		follow(&r.Listed[i].DungeonRecipe)
	}
	r.Party = party
	return r
}

func depthFor(party string) int {
	_, level, _ := ParseParty(party)
	return min(max(level, 1), mostLevel)
}

const mostCharacters, mostLevel = 20, 36

func (r *Recipe) checkParty() error {
	if r.Party == "" {
		return nil
	}
	size, level, ok := ParseParty(r.Party)
	if !ok {
		err := fmt.Errorf("party must be how many characters by their level, like 4x3 for four of level 3, not %q", r.Party)
		return yamlfile.Wrong(err, "party")
	}
	nearest := fmt.Sprintf("%dx%d", min(max(size, 1), mostCharacters), depthFor(r.Party))
	if r.Party = fmt.Sprintf("%dx%d", size, level); r.Party != nearest {
		err := fmt.Errorf("party must be from 1 to %d characters of level 1 to %d, not %s; the nearest valid value is %s",
			mostCharacters, mostLevel, r.Party, nearest)
		return yamlfile.Wrong(err, "party")
	}
	return nil
}
