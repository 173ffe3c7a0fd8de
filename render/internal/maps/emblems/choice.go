package emblems

import (
	"slices"
	"strings"
	"unicode"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// Glossary is the symbol that each telling word of a language stands for.
type Glossary map[string]adventure.Symbol

// NewGlossary reads the words from the labels.
func NewGlossary(l *labels.Labels) Glossary {
	g := Glossary{}
	for _, symbol := range adventure.Symbols() {
		if key := "symbol-words-" + string(symbol); l.Has(key) {
			for word := range strings.FieldsSeq(l.Say(key)) {
				g[word] = symbol
			}
		}
	}
	return g
}

// Of returns a site's own symbol, or else that of the first telling word in its name or description, or else the
// likeliest for its kind and terrain. A lair's name is not asked, since that is a warning and no account of it.
func (g Glossary) Of(site *adventure.Site, terrain string) adventure.Symbol {
	if site.Symbol != "" {
		return site.Symbol
	}
	words, _, _ := strings.Cut(site.Description, ". ") // the first sentence says what it is
	if site.Kind != adventure.LairSite {
		words = site.Name + " " + words
	}
	afloat := isAfloat(terrain)
	aloft := slices.Contains([]string{"air", "cloud", "mist", "tempest"}, terrain)
	for word := range strings.FieldsFuncSeq(strings.ToLower(words), func(r rune) bool { return !unicode.IsLetter(r) }) {
		switch symbol := g.meaning(word); {
		case symbol == "" || symbol == "den" && (afloat || aloft):
		case site.Kind == adventure.RuinSite && !slices.Contains(ruinous(), symbol):
		case symbol == "wreck" && aloft:
			return "airship"
		case symbol == "rock" && aloft:
			return "drift"
		default:
			return symbol
		}
	}
	return likeliest(site.Kind, afloat, aloft)
}

// ruinous returns what a ruin can be. Its other words, such as "stone" and "wall", say only what it is made of.
func ruinous() []adventure.Symbol {
	return []adventure.Symbol{
		"grave", "well", "camp", "stockade", "ruin", "tower", "castle", "temple", "hamlet", "works", "pyramid", "dome", "bridge", "arch",
		"wreck", "airship", "machine",
	}
}

func isAfloat(terrain string) bool {
	return slices.Contains([]string{"water", "ocean", "coast", "reef", "storm"}, terrain)
}

func (g Glossary) meaning(word string) adventure.Symbol {
	if symbol, known := g[word]; known {
		return symbol
	}
	return g[strings.TrimRight(word, "sx")]
}

func likeliest(kind adventure.SiteKind, afloat, aloft bool) adventure.Symbol {
	switch {
	case kind == adventure.LairSite && afloat:
		return "whirl"
	case kind == adventure.LairSite && aloft:
		return "nest"
	case kind == adventure.LairSite:
		return "den"
	case kind == adventure.RuinSite && afloat:
		return "wreck"
	case kind == adventure.RuinSite:
		return "ruin"
	}
	return "marvel"
}
