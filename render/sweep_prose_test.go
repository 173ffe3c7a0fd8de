package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
)

// proofreader finds the slips that come of joining texts. It goes word by word, which is many times faster than patterns.
type proofreader struct {
	isFrench  bool
	plurals   map[string]bool // that cannot follow "1"
	singulars map[string]bool // that cannot end a phrase after a greater number
	ids       map[string]bool // that are no words
}

func newProofreader(m *adventure.Module) proofreader {
	p := proofreader{isFrench: m.Lang == "fr", plurals: map[string]bool{}, singulars: map[string]bool{}, ids: map[string]bool{}}
	const counted = "rooms levels days hours turns rounds miles yards feet points gems jewels hexes weeks months years charges attacks doors ways characters dice times " +
		"salles niveaux jours heures tours mètres pieds gemmes bijoux semaines ans attaques portes personnages dés hexagones cases"
	for word := range strings.FieldsSeq(counted) {
		p.plurals[word], p.singulars[strings.TrimSuffix(word, "s")] = true, strings.HasSuffix(word, "s")
	}
	for _, monster := range m.Bestiary {
		if first, _, _ := strings.Cut(strings.ToLower(monster.Plural), " "); !strings.HasPrefix(strings.ToLower(monster.Name), first) {
			p.plurals[first], p.singulars[strings.ToLower(monster.Name)] = true, true
		}
		p.ids[monster.ID] = strings.Contains(monster.ID, "-") && !strings.Contains(strings.ToLower(monster.Name), monster.ID)
	}
	return p
}

// slipsIn returns those of a whole book, but for its licence, whose words are fixed.
func (p proofreader) slipsIn(b book.Book) (slips []string) {
	texts := []string{b.Title}
	if b.Cover != nil {
		texts = append(texts, b.Cover.Kind, b.Cover.Party, b.Cover.Blurb, b.Cover.Extent)
	}
	for _, chapter := range b.Chapters {
		if chapter.Anchor == "licence" {
			continue
		}
		texts = append(texts, chapter.Title)
		for _, entry := range chapter.All() {
			for _, para := range entry.Paras {
				texts = append(texts, textsOf(para)...)
			}
		}
	}
	for _, text := range texts {
		if slip := p.slip(text); slip != "" {
			slips = append(slips, fmt.Sprintf("%s, in %q", slip, text))
		}
	}
	return slips
}

func textsOf(para book.Para) []string {
	if para.Kind != book.Row && para.Kind != book.Contents {
		return []string{para.Text(), para.Aside}
	}
	var cells []string
	for _, cell := range para.Spans {
		cells = append(cells, cell.Text)
	}
	return cells
}

// slip names the first in a text, if it has one.
func (p proofreader) slip(text string) string {
	for _, marks := range []string{"{", "}", "%!", "  ", " ,", " .", " ;", " :", ",,", ",.", ";.", ":.", "..", "()", "( ", " )", "“”", "\u00a0 ", " \u00a0", "’ s "} {
		if strings.Contains(text, marks) {
			return fmt.Sprintf("stray marks %q", marks)
		}
	}
	if strings.Count(text, "(") != strings.Count(text, ")") || strings.Count(text, "“") != strings.Count(text, "”") || strings.Count(text, "«") != strings.Count(text, "»") {
		return "marks that do not pair"
	}
	if strings.HasSuffix(text, ",") || strings.HasPrefix(text, ",") || strings.HasPrefix(text, ".") || strings.HasPrefix(text, ":") {
		return "a missing part"
	}
	earlier, last := "", ""
	for word := range strings.FieldsSeq(text) {
		if kind := p.slipBetween(earlier, last, word); kind != "" {
			return fmt.Sprintf("%s %q", kind, last+" "+word)
		}
		earlier, last = last, word
	}
	return ""
}

func (p proofreader) slipBetween(earlier, last, written string) string {
	word := strings.TrimRight(written, ".,;:!?)”")
	first, _ := utf8.DecodeRuneInString(word)
	low, lastLow := strings.ToLower(word), strings.ToLower(strings.TrimLeft(last, "(“"))
	count, isLevel := 0, isAmong(earlier, "level", "Level", "niveau", "Niveau")
	if last != "" && strings.Trim(last, "0123456789") == "" {
		count, _ = strconv.Atoi(last)
	}
	switch {
	case low == lastLow && unicode.IsLetter(first) && !isAmong(low, "had", "that", "nous", "vous"):
		return "a doubled word"
	case lastLow == "1" && p.plurals[low] && !isLevel:
		return "one of a plural"
	case count > 1 && p.singulars[low] && written == word+"." && !isLevel:
		return "several of a singular"
	case lastLow == "0" && p.plurals[low]:
		return "none of a plural"
	case p.ids[word]:
		return "an id"
	case p.isFrench && isAmong(earlier+" "+last, "de le", "de les", "à le", "à les") && unicode.IsUpper(first):
		return "no contraction"
	case strings.HasSuffix(last, ".") && unicode.IsLower(first) && !isAmong(lastLow, "p.", "niv.", "dég.", "etc."):
		return "a sentence in lower case"
	case p.isFrench:
		return frenchSlip(last, lastLow, word, low)
	}
	return englishSlip(last, lastLow, word, low)
}

func englishSlip(last, lastLow, word, low string) string {
	isArticle := isAmong(last, "a", "an", "An", "the", "The")
	switch {
	case isArticle && isAmong(word, "a", "an", "the", "The"):
		return "two articles"
	case last == "a" && startsWithAny(low, "a", "e", "i", "o", "un", "um", "up", "ug", "urn", "hour", "honest") && !startsWithAny(low, "one", "once", "eu", "ewe", "uni", "unan"):
		return "the wrong article"
	case lastLow == "an" && !startsWithAny(low, "a", "e", "é", "i", "o", "u", "h", "8", "11", "18", "x", "“"):
		return "the wrong article"
	case isAmong(word, "les", "des", "une", "et", "avec", "dans", "qui", "sont", "salle"):
		return "French in English"
	}
	return ""
}

func frenchSlip(last, lastLow, word, low string) string {
	switch {
	case isAmong(low, "the", "and", "with", "from", "their", "is", "of", "room", "level", "who", "gp", "hp", "ft"):
		return "English in French"
	case isAmong(last, "le", "Le", "la", "La", "de", "De", "que", "du", "au", "ce", "ne", "se") && startsWithAny(low, "a", "â", "e", "é", "è", "ê", "i", "î", "o", "ô", "œ", "u") && !startsWithAny(low, "onz", "oui", "ouist") && low != "un" && word != strings.ToUpper(word):
		return "no elision"
	case isAmong(lastLow, "de", "à") && isAmong(word, "Le", "Les", "du", "des") && lastLow+word != "àdes" && lastLow+word != "àdu":
		return "no contraction"
	case isAmong(lastLow, "un", "une", "du", "des", "au", "aux") && isAmong(word, "un", "une", "Le", "La", "Les") && lastLow != "un":
		return "two articles"
	}
	return ""
}

func isAmong(word string, words ...string) bool { return slices.Contains(words, word) }

func startsWithAny(word string, starts ...string) bool {
	return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(word, start) })
}

func TestTheProofreaderFindsEachKindOfSlip(t *testing.T) {
	bestiary := make([]adventure.Monster, 1)
	bestiary[0].Name, bestiary[0].Plural = "Goblin", "goblins"
	for lang, texts := range map[string][]string{
		"en": {"A ${room} here.", "Two  spaces.", "It is a a door.", "Here are 1 goblins.", "It is a orc.", "It is an door.", "By the The Pit.", "It ends. then more.", "Gold et gems.", "Here are 3 goblin.", "It lasts 0 days.", "A door (locked.", ": a door."},
		"fr": {"Une salle with un puits.", "La porte de Alice.", "Près de Le Puits.", "À 1 jours.", "Près de le Puits."},
	} {
		p := newProofreader(&adventure.Module{Lang: lang, Bestiary: bestiary})
		for _, text := range texts {
			if p.slip(text) == "" {
				t.Errorf("%q passes", text)
			}
		}
	}
}
