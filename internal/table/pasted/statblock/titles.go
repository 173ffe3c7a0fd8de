package statblock

import (
	"slices"
	"strings"
	"unicode"

	"github.com/delvepress/delvepress/internal/lazyregexp"
	"github.com/delvepress/delvepress/internal/table/pasted/page"
)

var (
	// partTitle heads a part of one monster's entry, and listTitle many monsters.
	partTitle = lazyregexp.New(`(?i)^(?:stats?|stat ?blocks?|statistics|game stat\w+|combat|description|(?:special )?abilities|special|caractéristiques|statistiques|profil|capacités(?: spéciales)?)\s*:?$`)
	listTitle = lazyregexp.New(`(?i)\b(?:bestiary|bestiaire|monsters|monstres|creatures|créatures)\b`)
	keyNumber = lazyregexp.New(`^\d+[.):] +`)
)

// titleOf finds the line that names a stretch: its heading or, if that is shared with others, the nearest short line.
func titleOf(lines []page.Line, all []stretch, n int) int {
	s := all[n]
	if s.lead != "" || len(s.blocks) == 1 && s.blocks[0].has(Name) {
		return -1
	}
	from, nearest := 0, -1
	if n > 0 {
		from = all[n-1].last + 1
	}
	isHeading := func(l page.Line) bool { return l.Heading }
	shared := n+1 < len(all) && all[n+1].lead == "" && !slices.ContainsFunc(lines[s.last:all[n+1].first], isHeading)
	for i := s.first - 1; i >= max(from, s.first-mostLines); i-- {
		switch l := lines[i]; {
		case nearest < 0 && l.Bullet && !lines[s.first].Bullet && (page.Line{Text: l.Text}).IsTitle(), nearest < 0 && l.Numbered && l.IsTitle():
			return i
		case !l.IsTitle() || partTitle.MatchString(l.Text):
		case l.Heading && nearest >= 0 && (shared || listTitle.MatchString(l.Text)):
			return nearest
		case l.Heading, l.Bold && nearest < 0:
			return i
		case nearest < 0:
			nearest = i
		}
	}
	return nearest
}

var (
	nameAndSentence = lazyregexp.New(`^((?:[^ :.]+ ){0,3}[^ :.]+)(?: ?[:.]| [—–-]) (\pL.*)$`)
	runOnName       = lazyregexp.New(`^((?:\p{Lu}\p{Ll}+ ){1,3})(\p{Lu}\p{Ll}*,? \p{Ll}.*)$`)
)

// cutDescription parts a name from the sentences that stand between it and its figures, as when a heading is pasted from
// a PDF: "Mule Stubborn beasts of burden. AC 7". There may be no name.
func cutDescription(lead string) (name, description string) {
	if !strings.HasSuffix(lead, ".") || len(strings.Fields(lead)) < 4 || numberBefore.MatchString(lead) || narrative.MatchString(strings.Join(strings.Fields(lead)[:2], " ")) {
		return lead, ""
	}
	for _, form := range []*lazyregexp.Regexp{nameAndSentence, runOnName} {
		if m := form.FindStringSubmatch(lead); m != nil {
			return strings.TrimSpace(m[1]), m[2]
		}
	}
	return "", lead
}

func isUnderTitle(lines []page.Line, at int) bool {
	for _, l := range slices.Backward(lines[:at]) {
		if l.Text != "" {
			return l.IsTitle() && !listTitle.MatchString(l.Text) && strings.ContainsFunc(l.Text, unicode.IsLetter)
		}
	}
	return false
}

// entitle names a stretch's monsters.
func (s stretch) entitle(lines []page.Line, stem string) {
	title := s.lead
	if s.title >= 0 {
		title = keyNumber.ReplaceAllString(lines[s.title].Text, "")
	}
	for _, b := range s.blocks {
		switch own := b.Values[Name]; {
		case own != "" && title != "" && len(s.blocks) > 1 && !listTitle.MatchString(title) && !sharesWord(own, title):
			b.name(title + ", " + own) // "Ant" over "Giant" and "Huge"
		case own != "":
			b.name(own)
		case title != "":
			b.name(title)
		case !slices.ContainsFunc(lines[:s.first], func(l page.Line) bool { return l.Text != "" && !isProse(l) }):
			b.name(strings.NewReplacer("-", " ", "_", " ").Replace(stem))
		}
	}
}

func sharesWord(a, b string) bool {
	return slices.ContainsFunc(strings.Fields(strings.ToLower(b)), func(word string) bool {
		return strings.Contains(strings.ToLower(a), Singular(strings.Trim(word, ",:"), false))
	})
}

// isProse reports whether a line could be part of a monster's description, and not of a table.
func isProse(l page.Line) bool {
	if l.Cells != nil || l.Numbered || l.Heading || strings.HasSuffix(l.Text, ":") {
		return false
	}
	return l.Italic || strings.Contains(l.Text, ": ") || len(strings.Fields(l.Text)) > 7 || strings.HasSuffix(l.Text, ".")
}

// describe adds to the notes what is said after a monster's figures and before them, and returns its last line.
func (s stretch) describe(lines []page.Line, end int) (last int) {
	last = s.last
	var said []page.Line
	for i := s.last + 1; i < end && !s.isListed(lines); i++ {
		l := lines[i]
		if l.Text == "" || partTitle.MatchString(l.Text) {
			continue
		}
		// What follows a stat line after a gap may be about anything, unless it is a list of abilities.
		if !isProse(l) || s.lead != "" && i > last+1 && !l.Bullet {
			break
		}
		said, last = append(said, l), i
	}
	if s.title >= 0 {
		before := slices.DeleteFunc(slices.Clone(lines[s.title+1:s.first]), func(l page.Line) bool { return !isProse(l) })
		said = append(said, before...)
	}
	for _, b := range s.blocks {
		for _, paragraph := range paragraphs(said) {
			b.note(paragraph)
		}
	}
	return last
}

// paragraphs joins lines that were wrapped.
func paragraphs(lines []page.Line) (all []string) {
	for i, l := range lines {
		if i > 0 && l.Number == lines[i-1].Number+1 && !l.Bullet && !ownLabel.MatchString(l.Text) {
			all[len(all)-1] += " " + l.Text
		} else {
			all = append(all, l.Text)
		}
	}
	return all
}
