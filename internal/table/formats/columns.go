package formats

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/table/formats/notation"
)

// none stands for a column that a table does not have.
const none = -1

// half is a column of rolls with its results. A table folded to fit a page has several.
type half struct {
	roll    int
	units   int // a second die, read as the next digit
	results []int
}

// part is the columns of a grid that make one table.
type part struct {
	halves []half
	weight int
	shared bool // other dice lead to the same results, so a row may have no roll on this one
}

// label is what tells a part from the others of its grid.
func (p part) label(g *grid) string {
	h := p.halves[0]
	if !p.shared && len(h.results) > 0 {
		return g.header.cell(h.results[0])
	}
	_, words := notation.CutDie(g.header.cell(h.roll))
	return cmp.Or(words, g.header.cell(h.roll))
}

// survey is what a column holds.
type survey struct {
	filled, dates     int
	weights, percents int // cells like 2.5, and those of them like 30%
	mistyped          int // other cells that could only be meant as rolls
	keys              []notation.Key
	ranges            bool
	adjoining         int // keys that take up where the next lower one stops
	low, high         int
}

func (g *grid) survey(column int) survey {
	s := survey{low: math.MaxInt, high: math.MinInt}
	for _, row := range g.records {
		text := row.cell(column)
		if notation.IsNothing(text) {
			continue
		}
		s.filled++
		if len(text) < 32 && weightForm.MatchString(text) {
			s.weights++
			s.percents += strings.Count(text, "%")
		}
		if k, ok := notation.ParseKey(text); ok {
			s.keys, s.ranges = append(s.keys, k), s.ranges || k.IsRange()
			s.low, s.high = min(s.low, k.Low()), max(s.high, k.High())
		} else if notation.IsDate(text) {
			s.dates++
		} else if notation.IsMistypedKey(text) {
			s.mistyped++
		}
	}
	sorted := slices.SortedFunc(slices.Values(s.keys), func(a, b notation.Key) int { return cmp.Compare(a.Low(), b.Low()) })
	for i := 1; i < len(sorted); i++ {
		if sorted[i].Follows(sorted[i-1]) {
			s.adjoining++
		}
	}
	return s
}

func (s survey) numeric() bool { return s.filled > 0 && 2*(len(s.keys)+s.dates) >= s.filled }
func (s survey) tiles() bool   { return len(s.keys) == s.filled && s.adjoining == s.filled-1 }

// divide works out which columns hold rolls, weights and results.
func (r *reader) divide(g *grid) ([]part, error) {
	switch g.layout {
	case numbered:
		return []part{{halves: []half{{0, none, []int{1}}}, weight: none}}, nil
	case weighted:
		return []part{{halves: []half{{none, none, []int{1}}}, weight: 0}}, nil
	case unnumbered:
		return []part{{halves: []half{{none, none, []int{0}}}, weight: none}}, nil
	}
	surveys := make([]survey, g.width)
	var used, rolls []int
	weight := none
	for column := range g.width {
		s := g.survey(column)
		surveys[column] = s
		if heading := g.header.cell(column); s.filled == 0 && (heading == "" || notation.IsRollHeading(heading)) {
			d, _ := notation.CutDie(heading)
			g.die = cmp.Or(d, g.die)
			continue
		}
		switch {
		case g.tellsHowHeavy(column):
			g.notes = append(g.notes, notef(g.header.number, `%q is taken as how heavy a thing is; head it "chance" if it gives the odds`, g.header.cell(column)))
		case g.holdsWeights(column, s):
			weight = column
		case g.holdsRolls(column, surveys, used, rolls):
			rolls = append(rolls, column)
		}
		used = append(used, column)
	}
	if len(rolls) == len(used) && len(rolls) > 0 {
		rolls = rolls[:min(1, len(used)-1)]
	}
	if len(rolls) > 0 {
		if weight != none {
			g.notes = append(g.notes, notef(g.header.number, "the rolls decide the odds, so column %d is kept as text and not as weights", weight+1))
		}
		return g.fold(used, rolls, surveys), nil
	}
	results := slices.DeleteFunc(used, func(column int) bool { return column == weight })
	if len(results) == 0 && weight != none {
		return nil, r.errorf(g.header.number, "this table has weights but no results: %q", excerpt(g.header.text))
	}
	if len(results) > 1 && weight == none && !slices.ContainsFunc(results, func(column int) bool {
		d, _ := notation.CutDie(g.header.cell(column))
		return d.Text == ""
	}) {
		var lists []part // each column has its own die
		for _, column := range results {
			lists = append(lists, part{halves: []half{{none, none, []int{column}}}, weight: none})
		}
		return lists, nil
	}
	if len(results) > 1 && surveys[results[0]].numeric() {
		g.notes = append(g.notes, notef(g.records[0].number,
			"the first column's numbers do not run like rolls and are kept as text; head it with a die or with \"weight\" if they are odds"))
	}
	return []part{{halves: []half{{none, none, results}}, weight: weight}}, nil
}

func (g *grid) holdsWeights(column int, s survey) bool {
	heading := g.header.cell(column)
	if g.width < 2 || !notation.IsWeightHeading(heading) {
		return g.width > 1 && heading == "" && s.filled > 0 && s.percents == s.filled
	}
	// Ranges under "%" are percentile rolls.
	if slices.ContainsFunc(s.keys, func(k notation.Key) bool { return k.Spans[0].Low != k.Spans[0].High }) {
		return false
	}
	if s.weights+s.dates == 0 {
		g.notes = append(g.notes, notef(g.header.number, "the column %q holds no plain numbers and is kept as text", heading))
	}
	return s.weights+s.dates > 0
}

func (g *grid) holdsRolls(column int, surveys []survey, before, rolls []int) bool {
	s, heading := surveys[column], g.header.cell(column)
	d, words := notation.CutDie(heading)
	stated := d.Text != "" && words == "" || notation.IsRollWord(heading) || heading == "%"
	switch {
	case stated && len(before) == 0:
		return len(s.keys)+s.dates > 0 || s.mistyped > 0 && g.width > 1
	case !s.numeric():
		return false
	case stated, d.Text != "" && (len(before) == len(rolls) || s.tiles()):
		return true
	case heading != "" && !notation.IsRollHeading(heading) && notation.HeadsMonsters(g.header.cells):
		return false // they are figures, in whatever order the columns stand
	case len(before) == 0:
		return s.ranges || s.dates > 0 && (len(s.keys) > 0 || heading == "") || g.die.Text != "" ||
			2*s.adjoining >= len(s.keys)-1 && len(s.keys) > 0 && s.low <= 11
	case len(rolls) == 0:
		return s.tiles() && s.ranges && s.low <= 3
	}
	last := rolls[len(rolls)-1]
	if last == column-1 {
		return s.tiles() && s.ranges && s.low == surveys[last].low && s.high == surveys[last].high
	}
	// The next half of a folded table carries on from the last.
	return len(s.keys) > 0 && g.headsAlike(last, column) && s.keys[0].Follows(notation.Key{Spans: []Span{{High: surveys[last].high}}}) &&
		(heading != "" || s.tiles() && column+1 < g.width)
}

// fold groups the columns around their rolls.
func (g *grid) fold(used, rolls []int, surveys []survey) (parts []part) {
	type group struct{ rolls, results []int }
	groups := []group{{}}
	rollsFirst := used[0] == rolls[0]
	for _, column := range used {
		last := &groups[len(groups)-1]
		isRoll := slices.Contains(rolls, column)
		if isRoll == rollsFirst && len(last.rolls) > 0 && len(last.results) > 0 {
			groups = append(groups, group{})
			last = &groups[len(groups)-1]
		}
		if isRoll {
			last.rolls = append(last.rolls, column)
		} else {
			last.results = append(last.results, column)
		}
	}
	if n := len(groups) - 1; n > 0 && (groups[n].rolls == nil || groups[n].results == nil) {
		groups[n-1].results = slices.Concat(groups[n-1].results, groups[n].results, groups[n].rolls)
		groups = groups[:n]
	}
	for _, next := range groups {
		h := half{next.rolls[0], none, next.results}
		if len(next.rolls) == 2 && surveys[next.rolls[1]].startsOver() {
			h.units = next.rolls[1]
		} else if len(next.rolls) > 1 {
			for _, roll := range next.rolls {
				parts = append(parts, part{[]half{{roll, none, next.results}}, none, true})
			}
			continue
		}
		if n := len(parts) - 1; n >= 0 && !parts[n].shared {
			last := parts[n].halves[len(parts[n].halves)-1]
			if len(last.results) == len(h.results) && surveys[h.roll].low > surveys[last.roll].low &&
				g.headsAlike(last.roll, h.roll) {
				parts[n].halves = append(parts[n].halves, h)
				continue
			}
		}
		parts = append(parts, part{[]half{h}, none, false})
	}
	return parts
}

// headsAlike reports whether a later column of rolls is headed as an earlier one is, however its die is written.
func (g *grid) headsAlike(earlier, later int) bool {
	first, firstWords := notation.CutDie(g.header.cell(earlier))
	second, secondWords := notation.CutDie(g.header.cell(later))
	isBare := func(words string) bool { return words == "" || notation.IsRollWord(words) }
	return (first == second || second.Text == "") && (strings.EqualFold(firstWords, secondWords) || isBare(firstWords) && isBare(secondWords))
}

// startsOver reports whether a column counts up more than once, as the units of d66 do.
func (s survey) startsOver() bool {
	return len(s.keys) > 1 && slices.ContainsFunc(s.keys[1:], func(k notation.Key) bool { return k.Low() == s.keys[0].Low() })
}
