package book

import (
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
	printed := strings.NewReplacer("1/2", "½", "-", "−")
	ac := w.Number(s.AC)
	if s.WeakAC != 0 {
		ac += "/" + w.Number(s.WeakAC)
	}
	parts := []string{w.Say("stat-ac", "value", ac), w.Say("stat-hd", "value", printed.Replace(s.HD))}
	if hp != nil {
		parts = append(parts, w.Say("stat-hp", "value", w.roster(hp)))
	}
	if s.Move != "-" {
		parts = append(parts, w.Say("stat-move", "value", w.move(s.Move)))
	}
	if s.Damage != "" {
		parts = append(parts, w.Say("stat-thac0", "value", strconv.Itoa(s.THAC0)))
		if s.Attacks != "" {
			parts = append(parts, w.Say("stat-attacks", "value", s.Attacks))
		}
		parts = append(parts, w.Say("stat-damage", "value", printed.Replace(s.Damage)))
	}
	parts = append(parts, w.Say("stat-saves", "value", joinNumbers(s.Saves, "/")), w.alignment(s.Alignment), w.Count("stat-xp", s.XP))
	return w.list(parts) + "."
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

// move writes inches such as "9/18" in the module's units.
func (w writer) move(inches string) string {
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
