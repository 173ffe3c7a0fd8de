package mapfile

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/delvepress/delvepress/internal/lazyregexp"
)

var (
	boldName = lazyregexp.New(`^\*\*([^*]+)\*\*[\s.:–—-]*(.*)$`)
	// nameEnd is a dash between spaces, or a colon that is not part of a time or an address.
	nameEnd = lazyregexp.New(`\s[–—-]+\s|:(?:\s|$)|\D:[^/]`)
	// A name has no verb, does not say where or when, and is not the label of a part of an entry.
	verb = lazyregexp.New(`(?i)\s(is|are|was|were|has|have|reads?|says?|said|holds|contains?|hides|shows|bears|warns|asks|written|` +
		`est|sont|dit|disent|lit|lire|contient|contiennent|renferme|indique|annonce|écrit)(\s|$)`)
	circumstance = lazyregexp.New(`^(At|On|In|If|When|Once|After|Inside|Behind|Under|Here|There|À|Au|Sur|Dans|Si|Quand|Après|Derrière|Sous|Ici)(\s.*\s|\s)[\p{Ll}\d]\S*$`)
	partLabel    = lazyregexp.New(`(?i)^(note|warning|treasure|trap|monsters?|inscription|here|inside|attention|trésor|piège|monstres?|ici)$`)
	article      = lazyregexp.New(`(?i)^(the|an?)\s\S+\s`)
)

// splitEntry takes a few words for a name if they are bold, or a colon or a dash follows them, or they are all there
// is, unless they are a sentence or the start of one. doubt is words that were left in the note but might be a name.
func splitEntry(entry string) (name, note, doubt string) {
	const mostWords = 6
	if m := boldName.FindStringSubmatch(entry); m != nil && len(strings.Fields(m[1])) <= 2*mostWords {
		return strings.TrimRight(m[1], ".: "), m[2], ""
	}
	name = entry
	if at := nameEnd.FindStringIndex(entry); at != nil {
		cut, end := at[0], at[1]
		if colon := strings.IndexByte(entry[cut:end], ':'); colon >= 0 {
			cut, end = cut+colon, cut+colon+1
		}
		name, note = entry[:cut], strings.TrimSpace(entry[end:])
	}
	name = strings.Trim(name, "* ")
	words := strings.Fields(name)
	switch {
	case len(words) == 0 || len(words) > mostWords || strings.ContainsAny(name[len(name)-1:], ".!?") || strings.Contains(name, ". "):
		return "", entry, ""
	case isTitled(name) && !partLabel.MatchString(name):
		return name, note, ""
	case verb.MatchString(name) || circumstance.MatchString(name) || note != "" && partLabel.MatchString(name):
		return "", entry, ""
	case note != "" && article.MatchString(name) && (strings.HasSuffix(name, "s") || strings.HasSuffix(name, "ed") || strings.IndexAny(note, `"“`) == 0):
		return "", entry, name
	}
	return name, note, ""
}

// isTitled reports whether the last word has a capital, though not all of it is in capitals.
func isTitled(words string) bool {
	initial, _ := utf8.DecodeRuneInString(words[strings.LastIndexByte(words, ' ')+1:])
	return unicode.IsUpper(initial) && words != strings.ToUpper(words) && !verb.MatchString(strings.Map(func(r rune) rune {
		if unicode.IsUpper(r) {
			return '_' // so that only a verb in small letters counts
		}
		return r
	}, words))
}
