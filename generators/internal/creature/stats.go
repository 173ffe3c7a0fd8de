package creature

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// hitDice is 4, 4+1, 1-1 or 1/2.
type hitDice struct {
	dice, plus int
	half       bool
}

func (h *hitDice) UnmarshalText(text []byte) error {
	if *h = (hitDice{half: string(text) == "1/2"}); h.half {
		return nil
	}
	count, plus := string(text), "0"
	if i := strings.IndexAny(count, "+-"); i > 0 {
		count, plus = count[:i], count[i:]
	}
	var countErr, plusErr error
	h.dice, countErr = strconv.Atoi(count)
	h.plus, plusErr = strconv.Atoi(plus)
	if countErr != nil || plusErr != nil || h.dice < 1 || h.dice > 1000 {
		return fmt.Errorf("bad hit dice %q: write them like 3, 4+1, 1-1 or 1/2", text)
	}
	return nil
}

func (h hitDice) String() string {
	switch {
	case h.half:
		return "1/2"
	case h.plus != 0:
		return fmt.Sprintf("%d%+d", h.dice, h.plus)
	}
	return strconv.Itoa(h.dice)
}

// roll returns hit points for so many creatures, highest first. perDie, if not 0, stands for each die.
func (h hitDice) roll(r table.Roller, count, perDie int) []int {
	if h == (hitDice{}) {
		return []int{}
	}
	die := table.Lookup[dice.Expr](r, "creature-rules", "hit-die")
	if h.half {
		die = table.Lookup[dice.Expr](r, "creature-rules", "half-hit-die")
	}
	totals := make([]int, count)
	for i := range totals {
		total := h.plus
		for range max(h.dice, 1) {
			total += cmp.Or(perDie, die.Roll(r.Stream))
		}
		totals[i] = max(total, 1)
	}
	return highestFirst(totals)
}

func highestFirst(hp []int) []int {
	slices.SortFunc(hp, func(a, b int) int { return b - a })
	return hp
}

func (h hitDice) xp(r table.Roller) int {
	perDie := table.Lookup[int](r, "creature-rules", "xp-per-die")
	if h.half {
		return perDie / 2
	}
	return perDie * h.dice
}

// thac0 reads the monsters' attack table, whose row 0 is for one die or less and row 1 for anything short of two.
func (h hitDice) thac0(r table.Roller) int {
	row := h.dice
	if h.dice == 1 && h.plus <= 0 || h.dice == 2 && h.plus < 0 {
		row--
	}
	return table.Lookup[int](r, "monster-thac0", strconv.Itoa(min(row, len(r.Table("monster-thac0").Rows)-1)))
}

func (b breed) stats(r table.Roller, alignment string) adventure.Stats {
	f := b.Figures
	if f.HD == (hitDice{}) {
		return adventure.Stats{Saves: []int{}}
	}
	stats := adventure.Stats{
		WeakAC: b.WeakAC, HD: f.HD.String(), Move: f.Move, THAC0: f.HD.thac0(r), Damage: f.Damage.String(),
		Alignment: alignment, XP: f.HD.xp(r),
	}
	if f.AC != nil {
		stats.AC = *f.AC
	}
	if attacks := f.Attacks.String(); attacks != "1" {
		stats.Attacks = attacks
	}
	if b.AttacksAs != "" {
		stats.THAC0 = classOf(r, b.AttacksAs).at(f.HD.dice).THAC0
	}
	for _, class := range b.Saves {
		stats.Saves = bestSaves(stats.Saves, classOf(r, class).at(cmp.Or(b.SaveLevel, f.HD.dice)).Saves)
	}
	return stats
}

func bestSaves(a, b []int) []int {
	best := slices.Clone(b)
	for i := range min(len(a), len(b)) {
		best[i] = min(a[i], b[i])
	}
	return best
}

// alignedWith keeps a group's alignment for a companion that can share it.
func alignedWith(r table.Roller, alignment string, possible []string) string {
	if own := dice.Pick(r.Stream, possible); own != "" && !slices.Contains(possible, alignment) {
		return own
	}
	return alignment
}
