package creature

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/table/nodes"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Keys returns the keys that an entry of "monsters" may have.
func Keys() []string { return yamlfile.Keys[monster]() }

// Doubts returns what was unclear in a referee's monster.
func Doubts(r table.Roller, id string) (doubts []table.Fault) {
	row := r.Table("monsters").Entry(id)
	if row == nil || !row.Own || nodes.Field(row.Node(), "unclear") == nil {
		return nil
	}
	for _, text := range nodes.Field(row.Node(), "unclear").Content {
		doubts = append(doubts, table.Fault{At: row.At, Message: wordsOf(r, id).Named.Noun.Name + ": " + text.Value})
	}
	return doubts
}

// Summary gives a monster's figures on one line, so that a referee can see how theirs were understood.
func Summary(r table.Roller, kind Kind) string {
	b := lookUp(r, kind.ID, kind.form)
	s := b.stats(r, strings.Join(b.Alignment, " or "))
	attacks := cmp.Or(s.Routine, strings.TrimPrefix(s.Attacks+" × "+s.Damage, " × "))
	move := s.Move + `"`
	if s.MoveInFeet {
		move = s.Move + " (feet a turn)"
	}
	parts := []string{
		fmt.Sprintf("%s: AC %d [%d]", table.Capitalised(b.words.Noun.Name), s.AC, 19-s.AC), "HD " + s.HD, "attacks " + attacks,
		"THAC0 " + strconv.Itoa(s.THAC0), "move " + move, "saves " + strings.ReplaceAll(strings.Trim(fmt.Sprint(s.Saves), "[]"), " ", "/"),
	}
	add := func(isGiven bool, part string) {
		if isGiven {
			parts = append(parts, part)
		}
	}
	add(!b.Figures.HP.IsZero(), b.Figures.HP.String()+" hp")
	add(s.Morale > 0, "morale "+strconv.Itoa(s.Morale))
	parts = append(parts, s.Alignment, "XP "+strconv.Itoa(s.XP), b.Number.String()+" met")
	add(!b.Lair.Number.IsZero(), b.Lair.Number.String()+" in lair")
	add(b.Lair.Treasure != "", "treasure "+b.Lair.Treasure)
	for _, line := range append(b.Carries[:len(b.Carries):len(b.Carries)], b.Holds...) {
		add(line.Type != "", "carries "+line.Type)
	}
	return sentences(strings.Join(parts, ", ")+".", r.Fill(b.words.Notes, nil))
}
