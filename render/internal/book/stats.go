package book

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
)

// longestRoster is the most hit point totals that are listed one by one.
const longestRoster = 24

func (w writer) statLine(s adventure.Stats, hp []int) string {
	if s.HD == "" {
		return w.Say("no-figures")
	}
	parts := slices.Concat([]string{w.armourClass(s)}, w.hitDice(s.HD, hp))
	if s.Move != "-" {
		parts = append(parts, w.Say("stat-move", "value", w.move(s)))
	}
	parts = append(append(parts, w.attacks(s)...), w.Say("stat-saves", "value", joinNumbers(s.Saves, "/")))
	if s.Morale != 0 {
		parts = append(parts, w.Say("stat-morale", "value", w.Number(s.Morale)))
	}
	return w.list(append(parts, w.alignment(s.Alignment), w.Count("stat-xp", s.XP))) + "."
}

// withSigns gives figures their proper signs.
func withSigns(figures string) string {
	return strings.ReplaceAll(strings.ReplaceAll(figures, "1/2", "½"), "-", "−")
}

func (w writer) armourClass(s adventure.Stats) string {
	if s.AlwaysHit {
		return w.Say("stat-always-hit")
	}
	both := func(ac int) string {
		if s.Ascending == 0 {
			return w.Number(ac)
		}
		return w.Say("stat-both-ways", "descending", w.Number(ac), "ascending", w.Number(s.Ascending-ac))
	}
	ac := both(s.AC)
	if s.WeakAC != 0 {
		ac += "/" + both(s.WeakAC)
	}
	return w.Say("stat-ac", "value", ac)
}

func (w writer) hitDice(hd string, hp []int) []string {
	if hd == "1hp" && slices.Max(append([]int{1}, hp...)) == 1 {
		return []string{w.Say("stat-one-hp")}
	}
	parts := []string{w.Say("stat-hd", "value", withSigns(strings.Replace(hd, "1hp", "0", 1)))}
	if hp != nil {
		parts = append(parts, w.Say("stat-hp", "value", w.roster(hp)))
	}
	return parts
}

func (w writer) attacks(s adventure.Stats) []string {
	if s.Damage == "" && s.Routine == "" {
		return nil
	}
	thac0 := strconv.Itoa(s.THAC0)
	if s.Ascending != 0 {
		thac0 = w.Say("stat-both-ways", "descending", thac0, "ascending", withSigns(fmt.Sprintf("%+d", s.Ascending-s.THAC0)))
	}
	parts := []string{w.Say("stat-thac0", "value", thac0)}
	if s.Routine != "" {
		parts = append(parts, w.Say("stat-routine", "value", s.Routine))
	}
	if s.Attacks != "" && s.Damage != "" {
		parts = append(parts, w.Say("stat-attacks", "value", s.Attacks))
	}
	if s.Damage != "" {
		parts = append(parts, w.Say("stat-damage", "value", withSigns(s.Damage)))
	}
	return parts
}

func (w writer) alignment(id string) string {
	if w.Has("alignment-" + id) {
		return w.Say("alignment-" + id)
	}
	return id
}

// roster lists hit points, or tallies them if they are too many to cross off.
func (w writer) roster(hp []int) string {
	if len(hp) <= longestRoster {
		return joinNumbers(hp, " ")
	}
	var tallies []string
	for len(hp) > 0 {
		same := 1
		for same < len(hp) && hp[same] == hp[0] {
			same++
		}
		tally := strconv.Itoa(hp[0])
		if same > 1 {
			tally = w.Say("times", "name", tally, "count", w.Number(same))
		}
		tallies, hp = append(tallies, tally), hp[same:]
	}
	return strings.Join(tallies, " ")
}

func joinNumbers(numbers []int, separator string) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	return strings.Join(texts, separator)
}

func (w writer) move(s adventure.Stats) string {
	if s.MoveInFeet {
		return w.feet(s.Move)
	}
	return w.inches(s.Move)
}

// feet writes rates such as "90/240 flying" in the module's units, each with the third of it that is a round's move.
func (w writer) feet(move string) string {
	rates := strings.Split(move, "/")
	for i, rate := range rates {
		number, mode, _ := strings.Cut(strings.TrimSpace(rate), " ")
		n, err := strconv.Atoi(number)
		if err != nil || n < 0 { // a referee's own words
			return move
		}
		if w.Has("move-" + mode) {
			mode = w.Say("move-" + mode)
		}
		rates[i] = strings.TrimSpace(w.Say("stat-rate", "turn", w.Measure("ft", n), "round", w.Measure("ft", n/3)) + " " + mode)
	}
	return strings.Join(rates, " / ")
}

// inches writes rates such as "9/18" in the module's units.
func (w writer) inches(inches string) string {
	rates := strings.Split(inches, "/")
	for i, rate := range rates {
		n, err := strconv.Atoi(rate)
		switch {
		case err != nil && rate != "-": // a referee's own words
			return inches
		case i == len(rates)-1:
			rates[i] = w.Measure("in", n)
		default:
			rates[i] = w.Converted("in", n)
		}
	}
	return strings.Join(rates, "/")
}
