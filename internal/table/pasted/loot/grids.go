package loot

import (
	"fmt"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/lazyregexp"
	"github.com/delvepress/delvepress/internal/table/pasted/page"
)

// column is a heading of a grid, such as "1000s of copper" or "Gems/Jewellery".
type column struct {
	kinds []string // as written
	times int
}

var (
	multiplier  = lazyregexp.New(`\(?(?:in |en |x ?)?(?:(1000|thousand|millier)|(100|hundred|centaine))'?s?(?: of| de| d')?\)?`)
	empty       = lazyregexp.New(`(?i)^(?:[-–—]*|nil|none|no|n/a|0 ?%?|aucune?|néant)$`)
	bareAmount  = lazyregexp.New(`^` + amount + `$`)
	kindBreak   = lazyregexp.New(` ?(?:/|&| and | et | or | ou ) ?`)
	rollHeading = lazyregexp.New(`(?i)^(?:\d*d[\d%]|roll|dice|jet\b)`)
	anyNumber   = lazyregexp.New(`^(?i:any )?\d+\b`)
)

var coinScale = lazyregexp.New(`(?i)\b(?:1,?000['’]?s|100['’]?s|thousands|hundreds|milliers|centaines)\b`)

func timesIn(text string) int {
	switch m := multiplier.FindStringSubmatch(text); {
	case m == nil:
		return 1
	case m[1] != "":
		return 1000
	}
	return 100
}

// scaleAbove returns the index of the line over a header, if it says what coins are counted in, or -1.
func scaleAbove(lines []page.Line, at int) int {
	for i, l := range slices.Backward(lines[:at]) {
		if l.Text == "" {
			continue
		}
		if coinScale.MatchString(l.Text) {
			return i
		}
		break
	}
	return -1
}

func columnOf(heading string) (c column) {
	heading = strings.ToLower(plain(heading))
	heading, c.times = multiplier.ReplaceAllString(heading, ""), timesIn(heading)
	heading = strings.TrimSuffix(strings.Trim(heading, " *†"), " value")
	if c.kinds = []string{heading}; kindOf(heading) == "" {
		c.kinds = kindBreak.Split(heading, -1)
	}
	if slices.ContainsFunc(c.kinds, func(words string) bool { return kindOf(words) == "" }) {
		return column{}
	}
	return c
}

// grid reads the types under a header, if a line is one, and returns the last of their lines.
func (f *Found) grid(lines []page.Line, at int) (last int, found bool) {
	cellsOf := splitterFor(lines[at])
	var columns []column
	kinds := 0
	for _, heading := range cellsOf(lines[at]) {
		columns = append(columns, columnOf(heading))
		kinds += count(columns[len(columns)-1].kinds != nil)
	}
	if kinds < 2 || 2*kinds < len(columns)-1 || columns[0].kinds != nil || rollHeading.MatchString(lines[at].Text) {
		return at, false
	}
	first := at
	if above := scaleAbove(lines, at); above >= 0 { // "1000s of coins" over Copper, Silver and Gold
		for i, c := range columns {
			if c.times == 1 && c.kinds != nil && len(kindOf(c.kinds[0])) == 2 {
				columns[i].times = timesIn(strings.ToLower(plain(lines[above].Text)))
			}
		}
		if lines[above].Cells != nil {
			first = above
		}
	}
	var read Found
	for i := at + 1; i < len(lines); i++ {
		cells := cellsOf(lines[i])
		if lines[i].Text == "" || strings.HasPrefix(lines[i].Text, "#") {
			continue
		}
		if len(cells) < 2 || cells[0] == "" || lines[i].Heading || columnOf(cells[1]).kinds != nil {
			break
		}
		read.row(columns, cells, lines[i].Number)
		last, found = i, found || strings.Contains(lines[i].Text, "%")
	}
	if found {
		f.Types, f.Notes = append(f.Types, read.Types...), append(f.Notes, read.Notes...)
		f.take(lines, titleAbove(lines, first), first, last)
	}
	return last, found
}

// splitterFor allows for a grid in a text file whose cells are divided as a spreadsheet's are, or by spaces.
func splitterFor(header page.Line) func(page.Line) []string {
	separator := ','
	if strings.Contains(header.Text, ";") {
		separator = ';'
	}
	return func(l page.Line) []string {
		if header.Cells != nil {
			return l.Cells
		}
		if header.Spaced != nil && !strings.ContainsAny(header.Text, ",;") {
			return l.Spaced
		}
		cells := page.Split(l.Text, separator)
		for i, cell := range cells {
			cells[i] = strings.TrimSpace(cell)
		}
		return cells
	}
}

func (f *Found) row(columns []column, cells []string, line int) {
	t := Type{Name: cells[0], Line: line}
	note := func(format string, args ...any) {
		f.Notes = append(f.Notes, page.Note{Line: line, Text: fmt.Sprintf(format, args...)})
	}
	if len(cells) > len(columns) && strings.Join(cells[len(columns):], "") != "" {
		note("type %s has more cells than the header, and is left out; put quotes round a cell that has a comma in it", t.Name)
		return
	}
	if len(cells) < len(columns) {
		note("type %s has fewer cells than the header, and they are taken from the left; put a dash in each that is empty", t.Name)
	}
	for i, c := range columns[:min(len(columns), len(cells))] {
		if c.kinds == nil || empty.MatchString(cells[i]) {
			continue
		}
		chances := c.chances(cells[i])
		if chances == nil {
			note(`cannot read %q in type %s, which goes without it; write it like "30%% 1d6"`, cells[i], t.Name)
		}
		for _, chance := range chances {
			chance.Line = line
			t.Chances = append(t.Chances, chance)
		}
	}
	if t.Chances != nil {
		f.Types = append(f.Types, t)
	}
}

// chances reads a cell. Under two kinds it is a chance of each, or has one for each.
func (c column) chances(cell string) (all []Chance) {
	parts := slices.Repeat([]string{cell}, len(c.kinds))
	if ends := percentage.FindAllStringIndex(cell, -1); len(ends) == 2 && len(c.kinds) == 2 {
		cut := ends[0][1]
		if ends[0][0] == 0 {
			cut = ends[1][0]
		}
		parts = []string{strings.Trim(cell[:cut], " /,;"), strings.Trim(cell[cut:], " /,;")}
	}
	for i, kind := range c.kinds {
		chance, _ := ChanceOf(parts[i])
		gives := strings.ToLower(plain(chance.Gives))
		number, readable := amountOf(gives, c.times)
		switch {
		case chance.Percent > 100 || strings.Contains(gives, "%"):
			return nil
		case gives == "" && len(kindOf(kind)) > 2: // one of them, which would not do for coins
			chance.Gives = "1 " + kind
		case bareAmount.MatchString(gives) && readable:
			chance.Gives = number.String() + " " + kind
		case isTreasure(gives) && c.times == 1:
			if i > 0 && parts[i] == parts[0] {
				continue // it says for itself which it is
			}
			if start := anyNumber.FindString(gives); start != "" && Things(gives)[0].Kind == "" { // "2 + 1 potion"
				chance.Gives = start + " " + kind + gives[len(start):]
			}
		default:
			return nil
		}
		all = append(all, chance)
	}
	return all
}
