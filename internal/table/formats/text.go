package formats

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/delvepress/delvepress/internal/lazyregexp"
	"github.com/delvepress/delvepress/internal/table/formats/notation"
)

const rollPattern = `[<>≤≥]?=?[-−]?\d{1,9}(?: ?` + notation.UpTo + ` ?[-−]?\d{1,9}\b)?(?:\+| ` + notation.OrLess + `| ` + notation.OrMore + `)?`

var (
	leadingKey = lazyregexp.New(`(?i)^[(\[]?(` + rollPattern + `(?:(?:, ?|;)` + rollPattern + `)*)(?:([.):\]]+| [-–—=|:])(?: |$)|([.):])\pL| |$)`)
	bullet     = lazyregexp.New(`^\s*(?:[-*+] |[•‣▪◦] ?)`)
	underline  = lazyregexp.New(`^\s*(?:={3,}|-{3,}|_{3,}|\*{3,})\s*$`)
	wideGap    = lazyregexp.New(`\t+| {2,}`)
	brokenKey  = lazyregexp.New(`^\d+[-–][\dOolI?]{0,3}[.):]?$`)
)

// entry is a line of a list.
type entry struct {
	line
	plain    string // the whole line without markup
	roll     string // the number or range that it starts with
	key      notation.Key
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
		e := entry{line: l, plain: r.markup.Clean(text), bulleted: len(text) < len(l.text), afterGap: gap}
		if m := leadingKey.FindStringSubmatchIndex(e.plain[:min(len(e.plain), 100)]); m != nil {
			roll, end := e.plain[m[2]:m[3]], m[1]
			if m[6] >= 0 {
				end = m[7]
			}
			if k, ok := notation.ParseKey(roll); ok {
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
func (r *reader) plainText(lines []line) {
	entries := r.entries(lines)
	if g, found := r.acrossSpaces(entries); found {
		r.addAll(g)
		return
	}
	start := 0
	for _, end := range append(listStarts(entries), len(entries)) {
		if end > start {
			g, list := grid{line: entries[start].number}, entries[start:end]
			titled := g
			if list[0].roll == "" {
				titled.entitle(list[0].plain)
			}
			r.try(titled, func() error { return r.list(g, list, 2) })
		}
		start = end
	}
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
		case last > first && e.key.Low() <= max(entries[first].key.Low(), 1) && !e.key.Follows(entries[last].key) &&
			entries[last].key.Low() > entries[first].key.Low() && (e.afterGap || last < i-1) && nextFollows(entries, i):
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
	return next >= 0 && entries[i+1+next].key.Follows(entries[i].key)
}

var titleDie = lazyregexp.New(`(?i)^(?:%?d[\d%]|dice:|roll )|[(\[][^()]*d[\d%]+[)\]]:?$`)

// isTitle reports whether a line is written as a title. "Zombie (2d4)" and "1d6 rats" are results.
func (e entry) isTitle() bool {
	if e.bulleted || e.roll != "" {
		return false
	}
	d, words := notation.CutDie(e.plain)
	return strings.HasPrefix(e.plain, "#") || strings.HasSuffix(e.plain, ":") ||
		d.Text != "" && (words == "" && !strings.HasPrefix(e.plain, "$") || titleDie.MatchString(e.plain) && !strings.Contains(strings.ToLower(e.plain), "("+d.Text))
}

// list reads one list. Its first lines, up to the number of titles, may be titles.
func (r *reader) list(g grid, entries []entry, titles int) error {
	if hasUpperBounds(g, entries) {
		for i := range entries {
			entries[i].marked = entries[i].roll != "" // so that a leap is not taken for a wrapped line
		}
	}
	if isNumbered(entries) {
		return r.numberedList(g, entries)
	}
	if titles > 0 && len(entries) > 1 && hasTitle(entries) {
		g.entitle(strings.TrimLeft(entries[0].plain, "# "))
		if g.die.Text == "" {
			g.notes = append(g.notes, notef(g.line, "%q is taken as the title, not as a result", excerpt(entries[0].text)))
		}
		if entries = entries[1:]; g.die.Text == "" && len(entries) > 1 && entries[0].isTitle() {
			return r.list(g, entries, titles-1)
		}
	} else if titles > 0 && g.title == "" && !entries[0].bulleted {
		g.notes = append(g.notes, notef(g.line, "%q is taken as a result; if it is a title, end it with a colon", excerpt(entries[0].text)))
	}
	g.layout = unnumbered
	// Without bullets, only the die can confirm that the lines in lower case are wrapped.
	capitals := 0
	for _, e := range entries {
		if !isLower(e.plain) {
			capitals++
		}
	}
	wraps := func(e entry) bool {
		if entries[0].bulleted {
			return !e.bulleted
		}
		return g.die.Text != "" && g.die.Outcomes() == capitals && isLower(e.plain)
	}
	for i := 0; i < len(entries); {
		e, pieces := entries[i], []string{entries[i].plain}
		for i++; i < len(entries) && wraps(entries[i]); i++ {
			pieces, g.notes = append(pieces, entries[i].plain), append(g.notes, joinedNote(entries[i].line))
		}
		g.records = append(g.records, record{line: e.line, cells: []string{strings.Join(pieces, " ")}})
	}
	return r.add(g)
}

func isLower(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first)
}

func hasTitle(entries []entry) bool {
	first, rest := entries[0], entries[1:]
	d, _ := notation.CutDie(first.plain)
	likeOthers := d.Text != "" && slices.ContainsFunc(rest, entry.isTitle)
	spaced := slices.ContainsFunc(rest[1:], func(e entry) bool { return e.afterGap })
	fits := d.Text != "" && d.Outcomes() == len(rest) && !slices.ContainsFunc(rest, func(e entry) bool {
		other, _ := notation.CutDie(e.plain)
		return other.Text != ""
	})
	return !first.bulleted && (first.isTitle() && (!likeOthers || d.Outcomes() == len(rest)) || fits || rest[0].bulleted ||
		len(rest) > 1 && (rest[0].afterGap && !spaced || d.Text == "" && rest[0].isTitle() && !slices.ContainsFunc(rest[1:], entry.isTitle)))
}
