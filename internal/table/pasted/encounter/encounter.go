// Package encounter finds the monster among the other words of a row in a referee's encounter table.
package encounter

import (
	"cmp"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/lazyregexp"
	"github.com/delvepress/delvepress/internal/table/pasted/statblock"
)

// Row is who is met, how many, and what else is said of them.
type Row struct {
	Names  []string // of which one is taken
	Number string
	Remark string
	Others []Row // who come with them
}

var (
	withOthers = lazyregexp.New(`(?i),? (?:and|with|plus|led by|\+|&|et|avec|menée?s? par) `)
	orOther    = lazyregexp.New(`(?i),? (?:or|ou) | ?/ ?`)
	// state tells how a monster is, where any other word before its name could make it another monster: an ash wight.
	state = lazyregexp.New(`(?i)^(?:\pL{3,}(?:ing|ous|ful|ish)|\pL+(?:ied|red|ted|ded|ked|sed|ped|ved|zed|ced|med|hed)|` +
		`lone|solitary|single|hungry|thirsty|angry|sleepy|weary|wary|friendly|filthy|dirty|mangy|noisy|rowdy|surly|greedy|lazy|sickly|scrawny|` +
		`drunk|drunken|lost|old|young|sick|mad|rabid|stray|wild|tame|fierce|hostile|desperate|timid|restless|frightened|enraged|caged|chained|ragged|very|and|the|le|la|les|vieux|vieille|jeunes?),?$`)
	otherKind = lazyregexp.New(`(?i)^(?:\pL*headed|armou?red|feathered|barbed|spiked|animated|mutated|flaming|flying|burning|living|freezing|monstrous|venomous|poisonous|gelatinous|hellish|fiendish|vampirish)$`)
	// trade may follow a monster's name, as may a participle or a French adjective of state. A king or a statue may not.
	trade = lazyregexp.New(`(?i)^(?:(?:patrol|scout|raider|guard|archer|warrior|soldier|hunter|sentry|sentrie|forager|slaver|pack|band|warband|party|gang|herd|worker|miner|` +
		`éclaireur|garde|guerrier|pillard|affamée?|endormie?|ivre|blessée?|égarée?|perdue?|errante?|enragée?|furieuse|solitaire|isolée?|apeurée?|assoupie?)s?|furieux|\pL{3,}ed)$`)
	family = lazyregexp.New(`(?i)^(?:snake|lizard|cat|great cat|bear|beetle|spider|fish|whale|shark|horse|insect|lycanthrope|dinosaur|pterosaur|m[ae]n|human|animal|bird|ape|worm|` +
		`serpent|lézard|félin|ours|araignée|poisson|cheval|insecte|homme|dinosaure)s?$`)
)

var doing = lazyregexp.New(`^(?:\pL{2,}ing|\pL{2,}ed|asleep|alone|hidden|led|in|on|at|under|near|around|behind|qui|en|dans|sur|sous|près|autour|\pL+ée?s?|endormie?s?|ivres?|solitaires?)(?:$|[ ,])`)

// IsDoing reports whether a remark can follow "the goblins are", and so be read to the players.
func IsDoing(remark string) bool {
	first, _, _ := strings.Cut(remark, " ")
	return !strings.ContainsAny(remark, ".:;(") && !secret.MatchString(remark) &&
		(doing.MatchString(remark) || state.MatchString(first) && !slices.Contains([]string{"and", "the", "le", "la", "les"}, first) && first == strings.ToLower(first))
}

var secret = lazyregexp.New(`(?i)disguis|pretend|posing|secret|actually|really|planning|plotting|déguis|semblant`)

// IsFamily reports whether an index might list monsters under a word that is no part of their names.
func IsFamily(word string) bool { return family.MatchString(strings.TrimSpace(word)) }

// Read takes a row apart. If no monster in it is known, its name is what comes before any remark.
func Read(text string, isKnown func(name string) bool) Row {
	if statblock.MayHold(text) {
		if lead, b := statblock.Labels().Cut(text, 0); b.Values != nil && lead != "" {
			row, _ := one(lead, isKnown)
			row.Number = cmp.Or(row.Number, b.Figures().Number)
			return row
		}
	}
	row, known := one(text, isKnown)
	if known && row.Remark == "" {
		return row
	}
	if joined, found := several(text, isKnown); found {
		return joined
	}
	return row
}

// several reads "an ogre and 2d4 goblins", and "goblins or orcs".
func several(text string, isKnown func(string) bool) (row Row, found bool) {
	parts := withOthers.Split(text, 6)
	row, found = one(parts[0], isKnown)
	if found && len(parts) > 1 {
		for _, part := range parts[1:] {
			other, known := one(part, isKnown)
			if !known || other.Number == "" {
				return row, false
			}
			row.Others, row.Remark = append(row.Others, other), join(row.Remark, other.Remark)
		}
		return row, true
	}
	met := statblock.ReadMeeting(text)
	names := orOther.Split(met.Name, 6)
	return Row{Names: names, Number: met.Number, Remark: met.Remark}, len(names) > 1 && !slices.ContainsFunc(names, func(name string) bool { return !isKnown(name) })
}

func one(text string, isKnown func(string) bool) (row Row, known bool) {
	if whole := strings.Trim(text, " ."); isKnown(whole) {
		return Row{Names: []string{whole}}, true
	}
	met := statblock.ReadMeeting(text)
	found := func(name, remark string) (Row, bool) {
		return Row{Names: []string{name}, Number: met.Number, Remark: remark}, true
	}
	indexed := met.Name + ", " + met.Remark // "Snake (cobra)"
	switch {
	case isKnown(met.Whole):
		return found(met.Whole, "")
	case met.Remark != "" && isKnown(indexed):
		return found(indexed, "")
	case isKnown(met.Name):
		return found(met.Name, met.Remark)
	}
	if name, remark, has := among(met.Name, isKnown); has {
		return found(name, join(remark, met.Remark))
	}
	if met.Remark == "" || !strings.ContainsFunc(met.Name, func(c rune) bool { return c > '@' }) {
		met.Name, met.Remark = met.Whole, ""
	}
	row, _ = found(met.Name, met.Remark)
	return row, false
}

// mostWords bounds the search of a row that is really a paragraph.
const mostWords = 12

// among finds the longest name in some words, if those around it only say how the monster is.
func among(text string, isKnown func(string) bool) (name, remark string, found bool) {
	words := strings.Fields(text)
	for start := 0; start < min(len(words), mostWords); start++ {
		for end := min(len(words), start+5); end > start; end-- {
			name = strings.Join(words[start:end], " ")
			after := words[end:]
			ends := len(after) == 0 || strings.HasSuffix(name, ",") || trade.MatchString(strings.TrimRight(after[0], ","))
			if name = strings.TrimRight(name, ","); ends && isKnown(name) {
				return name, join(asRemark(words[:start]), strings.Join(after, " ")), true
			}
		}
		if !state.MatchString(words[start]) || otherKind.MatchString(words[start]) {
			break
		}
	}
	return "", "", false
}

// asRemark turns the words before a name into ones that can follow it.
func asRemark(words []string) string {
	remark := strings.Trim(strings.ToLower(strings.Join(words, " ")), " ,")
	switch remark {
	case "lone", "single", "solitary":
		return "alone"
	case "the", "le", "la", "les":
		return ""
	}
	return strings.TrimPrefix(remark, "the ")
}

func join(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + ", " + second
}
