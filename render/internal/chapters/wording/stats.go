package wording

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
)

// crowd is the most whose hit points are listed one by one.
const crowd = 12

// figure is one of a creature's statistics, in the words of a label that may have a blank for its value.
type figure struct{ label, value string }

// StatLine gives the figures in their fixed order.
func (w Writer) StatLine(s adventure.Stats, hp []int) []book.Span {
	if s.HD == "" {
		return []book.Span{{Text: w.Say("no-figures")}}
	}
	all := slices.Concat([]figure{w.armourClass(s)}, w.hitDice(s.HD, hp))
	if s.Move != "-" {
		all = append(all, figure{"stat-move", w.move(s)})
	}
	if thac0 := w.thac0(s); thac0 != "" {
		all = append(all, figure{"stat-thac0", thac0})
	}
	return w.inLine(append(all, w.lesserFigures(s)...))
}

// OfAnyAlignment makes the first of some groups' figures stand for them all, if they differ in nothing but alignment.
func (w Writer) OfAnyAlignment(figures book.Para, alike []adventure.Group) book.Para {
	var alignments []string
	for _, group := range alike {
		if alignment := w.Alignment(group.Stats.Alignment); !slices.Contains(alignments, alignment) {
			alignments = append(alignments, alignment)
		}
	}
	if i := slices.IndexFunc(figures.Spans, func(span book.Span) bool { return span.Text == alignments[0] }); i >= 0 {
		figures.Spans[i].Text = w.Either(alignments)
	}
	return figures
}

// lesserFigures are those that a table of creatures has no column for.
func (w Writer) lesserFigures(s adventure.Stats) []figure {
	var all []figure
	if s.Routine != "" {
		all = append(all, figure{"stat-routine", s.Routine})
	}
	if s.Attacks != "" && s.Damage != "" {
		all = append(all, figure{"stat-attacks", s.Attacks})
	}
	if s.Damage != "" {
		all = append(all, figure{"stat-damage", withSigns(s.Damage)})
	}
	all = append(all, figure{"stat-saves", joinNumbers(s.Saves, "/")})
	if s.Morale != 0 {
		all = append(all, figure{"stat-morale", w.Number(s.Morale)})
	}
	return append(all, figure{value: w.Alignment(s.Alignment)}, figure{"stat-xp", w.Number(s.XP)})
}

// inLine sets each label quieter than its figure.
func (w Writer) inLine(all []figure) (spans []book.Span) {
	const blank = "\x00"
	quiet := ""
	for i, f := range all {
		before, after := "", ""
		if f.label != "" {
			before, after, _ = strings.Cut(w.Say(f.label, "value", blank), blank)
		}
		if quiet += before; quiet != "" {
			spans = append(spans, book.Span{Text: quiet, Emphasis: book.Quiet})
		}
		spans = append(spans, w.Spans(f.value, book.Plain)...)
		if quiet = after + w.Say("comma"); i == len(all)-1 {
			spans = append(spans, book.Span{Text: after + ".", Emphasis: book.Quiet})
		}
	}
	return spans
}

// withSigns gives figures their proper signs.
func withSigns(figures string) string {
	return strings.ReplaceAll(strings.ReplaceAll(figures, "1/2", "½"), "-", "−")
}

func (w Writer) armourClass(s adventure.Stats) figure {
	if s.AlwaysHit {
		return figure{value: w.Say("stat-always-hit")}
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
	return figure{"stat-ac", ac}
}

func (w Writer) hitDice(hd string, hp []int) []figure {
	if hd == "1hp" && slices.Max(append([]int{1}, hp...)) == 1 {
		return []figure{{"stat-hp", "1"}}
	}
	all := []figure{{"stat-hd", diceOf(hd)}}
	switch {
	case len(hp) > crowd:
		all = append(all, figure{"stat-hp-each", averageOf(hp)})
	case hp != nil:
		all = append(all, figure{"stat-hp", joinNumbers(hp, " ")})
	}
	return all
}

func diceOf(hd string) string { return withSigns(strings.Replace(hd, "1hp", "0", 1)) }

func averageOf(hp []int) string {
	total := 0
	for _, points := range hp {
		total += points
	}
	return strconv.Itoa((2*total + len(hp)) / (2 * len(hp)))
}

// thac0 is empty for a creature that makes no attack.
func (w Writer) thac0(s adventure.Stats) string {
	if s.Damage == "" && s.Routine == "" {
		return ""
	}
	if s.Ascending == 0 {
		return strconv.Itoa(s.THAC0)
	}
	return w.Say("stat-both-ways", "descending", strconv.Itoa(s.THAC0), "ascending", withSigns(fmt.Sprintf("%+d", s.Ascending-s.THAC0)))
}

// Alignment names one, or gives a referee's own word.
func (w Writer) Alignment(id string) string {
	if w.Has("alignment-" + id) {
		return w.Say("alignment-" + id)
	}
	return id
}

func joinNumbers(numbers []int, separator string) string {
	texts := make([]string, len(numbers))
	for i, n := range numbers {
		texts[i] = strconv.Itoa(n)
	}
	return strings.Join(texts, separator)
}

func (w Writer) move(s adventure.Stats) string {
	if s.MoveInFeet {
		return w.feet(s.Move)
	}
	return w.inches(s.Move)
}

// feet writes rates such as "90/240 flying" in the module's units, each with the third of it that is a round's move.
func (w Writer) feet(move string) string {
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
func (w Writer) inches(inches string) string {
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

// HitPoints lists a group's, or gives a crowd's average, on one line.
func (w Writer) HitPoints(group adventure.Group) string {
	all := w.hitDice(group.Stats.HD, group.HP)
	hp := all[len(all)-1]
	return w.Say(hp.label, "value", strings.ReplaceAll(hp.value, " ", "\u00a0"))
}

// FewestFigures are those that a fight cannot be run without.
func (w Writer) FewestFigures(s adventure.Stats) []book.Span {
	return w.inLine([]figure{w.armourClass(s), {"stat-hd", diceOf(s.HD)}, w.lesserFigures(s)[0]})
}
