package loot

import (
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/lazyregexp"
	"github.com/delvepress/delvepress/internal/table/pasted/page"
)

// Type is a treasure type: chances that are each rolled by themselves.
type Type struct {
	Name    string
	Line    int
	Chances []Chance
}

// Chance is one line of a type.
type Chance struct {
	Line    int
	Percent int
	Gives   string
}

// Found is the treasure types of a file, and the numbers of the lines that they take up.
type Found struct {
	Types []Type
	Taken []int
	Notes []page.Note
}

var (
	percentage = lazyregexp.New(`(?i)[(\[]?\b(\d{1,3}) ?%(?: (?:chances?|de chances?))?(?: of| de| d['’]| for)?[)\]]?`)
	typeTitle  = lazyregexp.New(`(?i)^(?:(?:treasure|hoard|trésor|type|class|de)s? )+([a-z]\d?|[ivx]+|\d{1,2})(?:$|[ :(,.])`)
	average    = lazyregexp.New(`(?i) ?\([^()]*(?:average|avg|moyenne)[^()]*\)`)
	listHeader = lazyregexp.New(`(?i)^(?:%|chances?|odds|percent(?:age)?|probabilit\pL+)$`)
	nextChance = lazyregexp.New(`[,;.] (\d{1,3} ?%)`)
)

var treasureWord = lazyregexp.New(`(?i)(?:^|\PL)(?:[csegp]p|p[caeo]|gold|silver|copper|gems?|gemmes?|jewel|bijou|potions?|scrolls?|magi[cq]|pi[eè]ces)`)

// MayHold reports, cheaply, whether a text could have a treasure type in it.
func MayHold(text string) bool { return strings.Contains(text, "%") && treasureWord.MatchString(text) }

// Key returns what a type is looked up by: the Y of "Hoard Y", or else its whole name.
func Key(name string) string {
	if m := typeTitle.FindStringSubmatch(name); m != nil {
		return strings.ToUpper(m[1])
	}
	if len(name) <= 2 {
		return strings.ToUpper(name)
	}
	return name
}

// Find reads the treasure types among a file's lines. One with no title is called stem.
func Find(lines []page.Line, stem string) (f Found) {
	for i := 0; i < len(lines); i++ {
		if lines[i].Text == "" {
			continue
		}
		last, found := f.grid(lines, i)
		if !found {
			last, found = f.ledger(lines, i)
		}
		if !found {
			last = f.list(lines, i, stem)
		}
		i = last
	}
	return f
}

// ChanceOf reads "20%: 1d4 gems", "1d4 gems (20%)" or "Gems: 20% 1d4". What has no percentage is certain.
func ChanceOf(text string) (c Chance, stated bool) {
	c.Percent = 100
	if at := percentage.FindStringSubmatchIndex(text); at != nil && (at[0] == 0 || !strings.ContainsAny(text[at[0]-1:at[0]], ".,")) {
		c.Percent, _ = strconv.Atoi(text[at[2]:at[3]])
		stated = true
		before, after := strings.Trim(text[:at[0]], " :|,;-–—"), strings.Trim(text[at[1]:], " :|,;-–—")
		text = before + " " + after
	}
	c.Gives = strings.Trim(strings.ReplaceAll(text, page.Bar, " "), " .")
	return c, stated && c.Percent <= 100
}

func isTreasure(text string) bool {
	return slices.ContainsFunc(Things(text), func(t Thing) bool { return t.Kind != "" })
}

// list reads the run of chances that starts at a line, if it is a treasure type, and returns its last line.
func (f *Found) list(lines []page.Line, at int, stem string) (last int) {
	t := Type{Name: stem, Line: lines[at].Number}
	title := titleAbove(lines, at)
	if title >= 0 {
		t.Name = lines[title].Text
	}
	first := lines[at].Text
	if name, rest, found := strings.Cut(strings.Replace(first, page.Bar, ":", 1), ":"); found && typeTitle.MatchString(name) && rest != "" {
		t.Name, first, title = name, rest, -1
	}
	t.Name = strings.Trim(average.ReplaceAllString(t.Name, ""), " :")
	isNamed := typeTitle.MatchString(t.Name)
	if !isNamed && !strings.Contains(first, "%") && !lines[at].Bullet {
		return at
	}
	sum, stated, known := 0, 0, 0
	last = at
	for i := at; i < len(lines); i++ {
		l := lines[i]
		if i == at {
			l.Text = first
		}
		if l.Text == "" {
			continue
		}
		_, hasOdds := ChanceOf(l.Text)
		isItem := hasOdds && len(l.Text) < 300 || isTreasure(l.Text) && strings.ContainsAny(l.Text, "0123456789")
		if !isItem || l.Heading || l.Numbered || i > at && (typeTitle.MatchString(l.Text) || l.Bullet != lines[at].Bullet) {
			break
		}
		last = i
		for part := range strings.SplitSeq(nextChance.ReplaceAllString(l.Text, "\n$1"), "\n") {
			c, hasOdds := ChanceOf(part)
			c.Line = l.Number
			t.Chances, sum = append(t.Chances, c), sum+c.Percent
			stated += count(hasOdds)
			known += count(isTreasure(c.Gives))
		}
	}
	isPlain := stated > 0 && 2*known >= len(t.Chances) && (len(t.Chances) > 1 || title >= 0 && lines[at].Bullet)
	switch {
	case slices.ContainsFunc(t.Chances, func(c Chance) bool { return c.Gives == "" || c.Percent > 100 }):
	case isNamed && known > 0 && (stated > 0 || len(t.Chances) == 1), isPlain && (sum < 99 || sum > 101):
		f.Types = append(f.Types, t)
		f.take(lines, title, at, last)
	case isPlain && lines[at].Cells != nil: // a column of weights
		f.Notes = append(f.Notes, page.Note{Line: t.Line, Text: `these percentages add up to 100, so one row is rolled; if each is a chance of its own, head them like "Treasure type Z"`})
	case isPlain:
		f.Types = append(f.Types, t)
		f.take(lines, title, at, last)
		f.Notes = append(f.Notes, page.Note{Line: t.Line, Text: `these percentages add up to 100, but each is taken as a chance of its own; if just one is to come, give them rolls, like "01-50"`})
	}
	return last
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

// titleAbove returns the index of the line that names what starts at another, past a table's header or a sentence, or -1.
func titleAbove(lines []page.Line, at int) int {
	passed := 0
	for i := at - 1; i >= 0 && passed < 3; i-- {
		l := lines[i]
		switch {
		case l.Text == "":
		case l.Cells != nil && slices.ContainsFunc(l.Cells, listHeader.MatchString):
		case l.IsTitle() || l.Cells == nil && typeTitle.MatchString(l.Text) && !strings.Contains(l.Text, "%"):
			return i
		case l.Cells != nil || l.Bullet || l.Numbered || strings.Contains(l.Text, "%"):
			return -1
		default:
			passed++
		}
	}
	return -1
}

// take claims some lines, with the header and title above them. A heading stays, for whatever else is under it.
func (f *Found) take(lines []page.Line, title, first, last int) {
	for i := first - 1; i >= 0 && (lines[i].Text == "" || slices.ContainsFunc(lines[i].Cells, listHeader.MatchString)); i-- {
		first = i
	}
	if title >= 0 && !lines[title].Heading {
		f.Taken = append(f.Taken, lines[title].Number)
	}
	for _, l := range lines[first : last+1] {
		f.Taken = append(f.Taken, l.Number)
	}
}
