package tablefile

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const rollPattern = `[<>≤≥]?=?[-−]?\d{1,9}(?: ?` + upTo + ` ?[-−]?\d{1,9}\b)?(?:\+| ` + orLess + `| ` + orMore + `)?`

var (
	leadingKey = regexp.MustCompile(`(?i)^[(\[]?(` + rollPattern + `(?:(?:, ?|;)` + rollPattern + `)*)(?:([.):\]]+| [-–—=|:])(?: |$)|([.):])\pL| |$)`)
	bullet     = regexp.MustCompile(`^\s*(?:[-*+] |[•‣▪◦] ?)`)
	underline  = regexp.MustCompile(`^\s*(?:={3,}|-{3,}|_{3,}|\*{3,})\s*$`)
	wideGap    = regexp.MustCompile(`\t+| {2,}`)
	brokenKey  = regexp.MustCompile(`^\d+[-–][\dOolI?]{0,3}[.):]?$`)
)

// entry is a line of a list.
type entry struct {
	line
	plain    string // the whole line without markup
	roll     string // the number or range that it starts with
	key      key
	rest     string
	marked   bool // a stop or bracket sets the number off from the text
	bulleted bool
	afterGap bool
}

func (r *reader) entries(lines []line) (entries []entry) {
	gap := false
	for _, l := range lines {
		if isBlank(l.text) || underline.MatchString(l.text) {
			gap = true
			continue
		}
		text := bullet.ReplaceAllString(l.text, "")
		e := entry{line: l, plain: r.markup.clean(text), bulleted: len(text) < len(l.text), afterGap: gap}
		if m := leadingKey.FindStringSubmatchIndex(e.plain[:min(len(e.plain), 100)]); m != nil {
			roll, end := e.plain[m[2]:m[3]], m[1]
			if m[6] >= 0 {
				end = m[7]
			}
			if k, ok := parseKey(roll); ok {
				e.roll, e.key, e.rest = roll, k, strings.TrimSpace(e.plain[end:])
				e.marked = m[4] >= 0 || m[6] >= 0 || e.rest == ""
			}
		}
		if e.plain != "" {
			entries, gap = append(entries, e), false
		}
	}
	return entries
}

// plainText reads lists, each perhaps under a title.
func (r *reader) plainText(lines []line) error {
	entries := r.entries(lines)
	start := 0
	for _, end := range append(listStarts(entries), len(entries)) {
		if end > start {
			if err := r.list(grid{line: entries[start].number}, entries[start:end], 2); err != nil {
				return err
			}
		}
		start = end
	}
	return nil
}

// listStarts finds where each list after the first begins.
func listStarts(entries []entry) (starts []int) {
	first, last, start := none, none, 0 // the current list's numbered lines, and its own first line
	for i, e := range entries {
		switch {
		case e.roll == "":
			if e.afterGap && i > start+1 && e.isTitle() && !entries[i-1].isTitle() && (last == none || i+1 < len(entries) && entries[i+1].roll == "") {
				starts, start, first, last = append(starts, i), i, none, none
			}
			continue
		case first == none:
			first = i
		case last > first && e.key.low() <= max(entries[first].key.low(), 1) && !e.key.follows(entries[last].key) &&
			entries[last].key.low() > entries[first].key.low() && (e.afterGap || last < i-1) && nextFollows(entries, i):
			start = i
			if !e.afterGap {
				start--
			}
			for j := i - 1; j > last; j-- {
				if entries[j].afterGap {
					start = j
				}
			}
			starts, first = append(starts, start), i
		}
		last = i
	}
	return starts
}

func nextFollows(entries []entry, i int) bool {
	next := slices.IndexFunc(entries[i+1:], func(e entry) bool { return e.roll != "" })
	return next >= 0 && entries[i+1+next].key.follows(entries[i].key)
}

var titleDie = regexp.MustCompile(`(?i)^(?:%?d[\d%]|dice:|roll )|[(\[][^()]*d[\d%]+[)\]]:?$`)

// isTitle reports whether a line is written as a title. "Zombie (2d4)" and "1d6 rats" are results.
func (e entry) isTitle() bool {
	if e.bulleted || e.roll != "" {
		return false
	}
	d, words := cutDie(e.plain)
	return strings.HasPrefix(e.plain, "#") || strings.HasSuffix(e.plain, ":") ||
		d.text != "" && (words == "" && !strings.HasPrefix(e.plain, "$") || titleDie.MatchString(e.plain) && !strings.Contains(strings.ToLower(e.plain), "("+d.text))
}

// isNumbered tells rolls from numbers that belong to the text, such as "20 torches".
func isNumbered(entries []entry) bool {
	var keyed, marked, follow int
	var first, last entry
	for _, e := range entries {
		if e.roll == "" {
			continue
		}
		if keyed++; e.marked {
			marked++
		}
		switch {
		case keyed == 1:
			first, last = e, e
		case e.key.follows(last.key):
			follow, last = follow+1, e
		case e.key.isRange() || e.key.low() > last.key.low() && e.key.low()-3 <= last.key.high():
			last = e
		}
	}
	if keyed == 0 || marked == len(entries) && !slices.ContainsFunc(entries, func(e entry) bool { return e.rest != "" }) {
		return false
	}
	if 2*marked > keyed && (follow > 0 || 2*keyed >= len(entries)) {
		return true
	}
	return follow > 0 && 2*follow >= keyed-1 && (first.key.low() <= 3 || first.key.low() == 11) &&
		(follow > 1 || first.key.isRange() || keyed >= len(entries)-1 || first.number <= entries[1].number && first.key.low() == 1 && keyed == 2 && len(entries) < 6)
}

// list reads one list. Its first lines, up to the number of titles, may be titles.
func (r *reader) list(g grid, entries []entry, titles int) error {
	if isNumbered(entries) {
		return r.numberedList(g, entries)
	}
	if titles > 0 && len(entries) > 1 && hasTitle(entries) {
		g.entitle(strings.TrimLeft(entries[0].plain, "# "))
		if g.die.text == "" {
			g.notes = append(g.notes, notef(g.line, "%q is taken as the title, not as a result", excerpt(entries[0].text)))
		}
		if entries = entries[1:]; g.die.text == "" && len(entries) > 1 && entries[0].isTitle() {
			return r.list(g, entries, titles-1)
		}
	} else if titles > 0 && g.title == "" && !entries[0].bulleted {
		g.notes = append(g.notes, notef(g.line, "%q is taken as a result; if it is a title, end it with a colon", excerpt(entries[0].text)))
	}
	g.layout = unnumbered
	// Without bullets, only the die can confirm that the lines in lower case are wrapped.
	capitals := 0
	for _, e := range entries {
		if !e.inLowerCase() {
			capitals++
		}
	}
	wraps := func(e entry) bool {
		if entries[0].bulleted {
			return !e.bulleted
		}
		return g.die.text != "" && g.die.outcomes() == capitals && e.inLowerCase()
	}
	for i := 0; i < len(entries); {
		e, pieces := entries[i], []string{entries[i].plain}
		for i++; i < len(entries) && wraps(entries[i]); i++ {
			pieces, g.notes = append(pieces, entries[i].plain), append(g.notes, joinedNote(entries[i].line))
		}
		g.records = append(g.records, record{e.line, []string{strings.Join(pieces, " ")}})
	}
	return r.add(g)
}

func (e entry) inLowerCase() bool {
	first, _ := utf8.DecodeRuneInString(e.plain)
	return unicode.IsLower(first)
}

func hasTitle(entries []entry) bool {
	first, rest := entries[0], entries[1:]
	d, _ := cutDie(first.plain)
	likeOthers := d.text != "" && slices.ContainsFunc(rest, entry.isTitle)
	spaced := slices.ContainsFunc(rest[1:], func(e entry) bool { return e.afterGap })
	fits := d.text != "" && d.outcomes() == len(rest) && !slices.ContainsFunc(rest, func(e entry) bool {
		other, _ := cutDie(e.plain)
		return other.text != ""
	})
	return !first.bulleted && (first.isTitle() && (!likeOthers || d.outcomes() == len(rest)) || fits || rest[0].bulleted ||
		len(rest) > 1 && (rest[0].afterGap && !spaced || d.text == "" && rest[0].isTitle() && !slices.ContainsFunc(rest[1:], entry.isTitle)))
}

func (r *reader) numberedList(g grid, entries []entry) error {
	for _, e := range entries {
		if word, _, _ := strings.Cut(e.plain, " "); isDate(word) || e.roll == "" && brokenKey.MatchString(word) {
			return r.badKey(e.number, word, e.text)
		}
	}
	for ; entries[0].roll == ""; entries = entries[1:] {
		e := entries[0]
		if d, _ := cutDie(e.plain); g.title != "" && d.text == "" {
			g.notes = append(g.notes, notef(e.number, "%q is above the table and is not a result", excerpt(e.text)))
		}
		g.entitle(strings.TrimLeft(e.plain, "# "))
	}
	if records := r.alignedColumns(entries); records != nil {
		g.records = records
		return r.add(g)
	}
	var keyed []entry
	for _, e := range entries {
		if e.roll != "" {
			keyed = append(keyed, e)
		}
	}
	// Markdown lets every item be numbered 1.
	same := len(keyed) > 1 && !slices.ContainsFunc(keyed, func(e entry) bool { return e.roll != "1" })
	final, last := keyed[len(keyed)-1], keyed[0]
	var rows []entry
	var pieces [][]string
	for _, e := range entries {
		if e.roll != "" {
			keyed = keyed[1:]
		}
		n := len(rows) - 1
		switch {
		case n < 0 || e.roll != "" && startsRow(e, last, keyed):
			if same {
				e.roll = strconv.Itoa(n + 2)
			}
			rows, pieces, last = append(rows, e), append(pieces, []string{e.rest}), e
		case len(pieces[n]) == 1 && last.rest == "":
			pieces[n] = append(pieces[n], e.plain)
		case e.number > final.number && (e.afterGap || len(g.notes) > 0 && strings.HasSuffix(g.notes[len(g.notes)-1].Text, belowTable)):
			g.notes = append(g.notes, notef(e.number, "%q %s", excerpt(e.text), belowTable))
		default:
			pieces[n], g.notes = append(pieces[n], e.plain), append(g.notes, joinedNote(e.line))
		}
	}
	for i, e := range rows {
		g.records = append(g.records, record{e.line, []string{e.roll, oneLine(strings.Join(pieces[i], " "))}})
	}
	g.layout, g.records = numbered, unfold(g.records)
	return r.add(g)
}

const belowTable = "is below the table and is not a result"

// startsRow tells a row's number from one that a wrapped line happens to begin with.
func startsRow(e, last entry, later []entry) bool {
	switch {
	case e.marked && last.marked:
		return true
	case len(later) > 0 && later[0].key.follows(last.key) && (!e.key.follows(last.key) || last.marked):
		return false
	case e.key.follows(last.key):
		return true
	case last.marked || e.key.low() < last.key.low():
		return false
	case len(later) > 0:
		return later[0].key.low() > e.key.low()
	}
	return e.key.isRange() || e.key.low()-3 <= last.key.high()
}

// alignedColumns reads rows whose columns are lined up with spaces. It returns nil if they are not.
func (r *reader) alignedColumns(entries []entry) (records []record) {
	width := 0
	for i, e := range entries {
		cells := wideGap.Split(strings.TrimSpace(e.text), maxColumns)
		if width = cmp.Or(width, len(cells)); width < 3 || !isKey(cells[0]) || len(cells) != width && i < len(entries)-1 {
			return nil
		}
		records = append(records, r.record(e.line, cells))
	}
	return records
}

// unfold splits lines such as "1 Rats 4 Bats", which is how a page with two columns is pasted.
func unfold(left []record) []record {
	last, _ := parseKey(left[len(left)-1].cells[0])
	var first, second []record
	for i, row := range left {
		words := strings.Fields(row.cells[1])
		at := slices.IndexFunc(words, func(word string) bool {
			k, ok := parseKey(word)
			return ok && k.follows(last)
		})
		if at < 1 || at == len(words)-1 {
			if i < len(left)-1 || i < 2 {
				return left
			}
			first = append(first, row)
			continue
		}
		last, _ = parseKey(words[at])
		first = append(first, record{row.line, []string{row.cells[0], strings.Join(words[:at], " ")}})
		second = append(second, record{row.line, []string{words[at], strings.Join(words[at+1:], " ")}})
	}
	if len(second) < 2 {
		return left
	}
	return append(first, second...)
}
