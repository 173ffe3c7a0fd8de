package statblock

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/lazyregexp"
	"github.com/delvepress/delvepress/internal/table/pasted/page"
)

// stretch is the lines of a file that hold one monster's figures, or those of several in columns.
type stretch struct {
	first, last int // indexes of lines
	lead        string
	blocks      []Block
	title       int // the index of the line that names it, or -1
}

// Find returns the monsters that stand in a file outside its tables of results, and the numbers of the lines that are
// theirs alone. One with no title is called stem.
func (r Reader) Find(lines []page.Line, stem string) (blocks []Block, taken []int) {
	var all []stretch
	for i := 0; i < len(lines); i++ {
		s := r.stretchAt(lines, i)
		if slices.ContainsFunc(s.blocks, func(b Block) bool { return b.isMonster() || b.lack() != "" }) {
			all = append(all, s)
			i = s.last
		} else if !slices.ContainsFunc(s.blocks, func(b Block) bool { return b.has(AC, AAC, HD) }) {
			i = max(i, s.last)
		}
	}
	for i := range all {
		all[i].title = titleOf(lines, all, i)
	}
	for i, s := range all {
		end := len(lines)
		if i+1 < len(all) {
			end = all[i+1].start()
		}
		s.entitle(lines, stem)
		last := s.describe(lines, end)
		blocks = append(blocks, s.blocks...)
		if s.isListed(lines) || s.lead != "" && last == s.first || !s.blocks[0].isMonster() && s.first == s.last {
			continue // it may be one row of a list
		}
		for _, l := range lines[s.start() : last+1] {
			if !l.Heading && (l.Number > s.first || l.Number == s.title+1 || isProse(l)) {
				taken = append(taken, l.Number)
			}
		}
	}
	return blocks, taken
}

// isListed reports whether the monster is an item of a list, which must keep it.
func (s stretch) isListed(lines []page.Line) bool {
	opening := lines[s.start()]
	return (opening.Bullet || opening.Numbered) && (s.lead != "" || s.title >= 0)
}

func (s stretch) start() int {
	if s.title >= 0 {
		return s.title
	}
	return s.first
}

// stretchAt reads the figures that start at a line. It has no blocks if there are none, and then ends where to look next.
func (r Reader) stretchAt(lines []page.Line, at int) stretch {
	l := lines[at]
	switch {
	case l.Text == "" || l.Heading:
		return stretch{}
	case r.isHeader(l):
		return r.underHeader(lines, at)
	}
	if s := r.inColumns(lines, at); s.blocks != nil {
		return s
	}
	lead, pairs := r.scan(r.withColon(l.Text))
	lead, description := cutDescription(lead)
	if description != "" && lead == "" && !isUnderTitle(lines, at) {
		lead = description
	}
	if pairs == nil || lead != "" && (len(pairs) < 2 || l.Cells != nil && l.Numbered || narrative.MatchString(ReadMeeting(lead).Name)) {
		return stretch{}
	}
	s := stretch{first: at, last: at, lead: lead}
	text, asides := l.Text, []string(nil)
	if !l.Numbered {
		text, asides, s.last = r.gather(lines, at)
	}
	_, pairs = r.scan(text)
	b := blockOf(l.Number, pairs)
	for _, aside := range append(asides, description) {
		b.note(aside)
	}
	if b.has(HD) || len(strings.Fields(lead+description)) <= mostWords {
		s.blocks = []Block{b}
	}
	return s
}

// mostLines is the most that one monster's figures take, blank ones too.
const mostLines = 80

var (
	unfinished = lazyregexp.New(`(?:[,;/(×+]|\b(?:or|and|ou|et))$`)
	otherMove  = lazyregexp.New(`(?i)^(?:fly|swim|burrow|climb|web|vol|nage)\pL*\b`)
	ownLabel   = lazyregexp.New(`^[\pL%][\pL '’/-]{1,30}(?: ?:| \|)`)
)

// gather joins the lines that carry on a monster's figures. asides are those among them with labels of their own.
func (r Reader) gather(lines []page.Line, at int) (text string, asides []string, last int) {
	text, last = r.withColon(lines[at].Text), at
	var pending []string
	_, held := r.scan(text)
	for i := at + 1; i < min(len(lines), at+mostLines) && !lines[i].Heading; i++ {
		l := lines[i]
		if l.Text == "" {
			continue
		}
		l.Text = r.withColon(l.Text)
		lead, pairs := r.scan(l.Text)
		repeats := slices.ContainsFunc(pairs, func(p pair) bool {
			return p.field != Notes && p.field != ignored && slices.ContainsFunc(held, func(q pair) bool { return q.field == p.field })
		})
		isNext := pending == nil && !l.Bullet && !l.Numbered
		switch {
		case repeats && (lead == "" || len(pairs) > 1), lead == "" && (pairs == nil || pairs[0].field == Name && len(held) > 3):
			return text, asides, last
		case lead == "":
			text += page.Bar + l.Text
		case isNext && (r.awaitsValue(text) || i == last+1 && (isOpen(text) || len(pairs) > 0 && len(held) > 1 && !ownLabel.MatchString(l.Text))):
			text += " " + l.Text
		case otherMove.MatchString(l.Text) && len(held) > 0 && held[len(held)-1].field == Move:
			text += ", " + strings.ReplaceAll(l.Text, page.Bar, " ")
		case ownLabel.MatchString(l.Text):
			pending = append(pending, l.Text)
			continue
		default:
			return text, asides, last
		}
		held = append(held, pairs...)
		if lead != "" { // a wrapped line is read differently from what it carries on
			_, held = r.scan(text)
		}
		asides, pending, last = append(asides, pending...), nil, i
	}
	return text, asides, last
}

// withColon marks a line that is only a label, whose value is on the next, as when a table is copied from a web page.
func (r Reader) withColon(text string) string {
	if field := r.Labelled(text); field != "" && opensLine(field) && !strings.HasSuffix(text, ":") && len(text) > 1 {
		return text + ":"
	}
	return text
}

func isOpen(text string) bool {
	return unfinished.MatchString(text) || strings.Count(text, "(") > strings.Count(text, ")")
}

// awaitsValue reports whether a text ends with a label.
func (r Reader) awaitsValue(text string) bool {
	return r.Labelled(text[strings.LastIndexAny(text, ",;|")+1:]) != ""
}

// isHeader reports whether a row heads columns of armour class and hit dice.
func (r Reader) isHeader(l page.Line) bool {
	heads := func(fields ...Field) int {
		return slices.IndexFunc(l.Cells, func(cell string) bool { return slices.Contains(fields, r.Labelled(cell)) })
	}
	armour, dice := heads(AC, AAC), heads(HD)
	return armour >= 0 && dice >= 0 && !slices.ContainsFunc(l.Cells, func(cell string) bool { return armourForm.MatchString(cell) })
}

// underHeader reads one row of figures with no name, which is that of the heading above. A sheet of monsters is left to be
// read as a table.
func (r Reader) underHeader(lines []page.Line, at int) stretch {
	var rows []int
	for i := at + 1; i < len(lines) && (lines[i].Text == "" || lines[i].Cells != nil && !r.isHeader(lines[i])); i++ {
		if len(lines[i].Cells) == len(lines[at].Cells) {
			rows = append(rows, i)
		}
	}
	if rows == nil {
		return stretch{}
	}
	s := stretch{first: at, last: rows[len(rows)-1]}
	if b := r.byColumns(lines[at].Cells, lines[rows[0]].Cells, lines[rows[0]].Number); len(rows) == 1 && !b.has(Name) {
		s.blocks = []Block{b}
	}
	return s
}

// inColumns reads a table with the labels down its side and a column for each of several monsters.
func (r Reader) inColumns(lines []page.Line, at int) stretch {
	names := lines[at].Cells
	if len(names) < 3 || names[0] != "" && r.Labelled(names[0]) != Name && r.Labelled(names[0]) != "" || r.Labelled(names[2]) != "" {
		return stretch{}
	}
	s := stretch{first: at}
	columns := make([][]pair, len(names)-1)
	for i := at + 1; i < min(len(lines), at+mostLines); i++ {
		cells := lines[i].Cells
		if lines[i].Text == "" {
			continue
		}
		if len(cells) < 2 || cells[0] == "" || s.last == 0 && r.Labelled(cells[0]) == "" {
			break
		}
		s.last = i
		value := ""
		for j := range columns {
			if j+1 < len(cells) && cells[j+1] != "" { // a blank is the same as its neighbour
				value = cells[j+1]
			}
			columns[j] = append(columns[j], pair{r.Labelled(cells[0]), cells[0], value})
		}
	}
	for j, pairs := range columns {
		if b := blockOf(lines[at].Number, pairs); b.has(HD) && names[j+1] != "" {
			b.Values[Name] = names[j+1]
			s.blocks = append(s.blocks, b)
		}
	}
	return s
}
