// Package statblock reads monsters as books, blogs and referees write them, in English or French. It finds their
// figures and works out what each says; what a rule set makes of them is for the generator.
package statblock

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/delvepress/delvepress/internal/lazyregexp"
)

// Field is one of the things that a stat block tells.
type Field string

// The fields.
const (
	Name      Field = "name"
	Plural    Field = "plural"
	AC        Field = "ac"
	AAC       Field = "aac"
	HD        Field = "hd"
	HP        Field = "hp"
	Attacks   Field = "attacks"
	Damage    Field = "damage"
	THAC0     Field = "thac0"
	Bonus     Field = "attack-bonus"
	Move      Field = "move"
	Saves     Field = "saves"
	Morale    Field = "morale"
	Alignment Field = "alignment"
	XP        Field = "xp"
	Number    Field = "number"
	InLair    Field = "in-lair"
	Treasure  Field = "treasure"
	Size      Field = "size"
	Nature    Field = "nature"
	Notes     Field = "notes"
	Language  Field = "language" // "fr" if its labels are French
	ignored   Field = "ignored"
)

// Fields returns all that a block keeps, in the order of a stat line.
func Fields() []Field {
	return []Field{
		Name, Plural, AC, AAC, HD, HP, Attacks, Damage, THAC0, Bonus, Move, Saves, Morale, Alignment, XP, Number, InLair, Treasure,
		Size, Nature, Notes, Language,
	}
}

// label is the ways of naming a field. With no colon after it, it counts only before what its value can start with.
type label struct {
	field  Field
	words  *lazyregexp.Regexp
	opener *lazyregexp.Regexp
}

func newLabel(field Field, words, opener string) label {
	l := label{field: field, words: lazyregexp.Longest(`(?i)^(?:` + words + `)\.?`)}
	if opener != "" {
		l.opener = lazyregexp.New(`(?i)^(?:` + opener + `)`)
	}
	return l
}

const (
	figure     = `[-−–+\[(]?\d`
	classWords = `fighter|fighting|cleric|thief|magic|dwarf|elf|halfling|normal|guerrier|clerc|voleur|magicien|nain`
)

func newLabels() []label {
	return []label{
		newLabel(Name, `names?|noms?|monsters?|monstres?|cr[eé]atures?|monster name|encounters?|rencontres?`, ""),
		newLabel(Plural, `plural|pluriel`, ""),
		newLabel(AAC, `aac|asc(?:ending|\.)? (?:ac|armou?r class)|ac \(?asc(?:ending|\.)?\)?|caa|ca ascendante`, figure),
		newLabel(AC, `armou?r[ _-]?class|d?ac|a\.c|ac ?[/\[] ?aac\]?|desc(?:ending|\.)? ac|classe d['’]armure|ca|armou?r|armure`, figure+`|(?:as |comme )?(?:leather|chain|plate|unarmou?red|cuir|mailles|plaques)`),
		newLabel(HD, `hit[ _-]?di[c]?e|hd|h\.d|d[eé]s? de vie|dv`, `[\d½¼<]|d\d`),
		newLabel(HP, `hit[ _-]?points|hps?|points? de vie|pv|pdv`, `\d`),
		newLabel(Attacks, `(?:no\.?|number|#) ?(?:of )?attacks|attacks?|#? ?(?:att?|atk)s?|(?:nombre d['’]|nb\.? d['’])?attaques?|atq`, `[+\d]|(?:\pL+ ){1,3}(?:[(+]|\d*d\d)|(?:by )?weapon|arme\b|none`),
		newLabel(Damage, `damage(?: ?/ ?attack| per attack)?|dmg|dam|d|d[eé]g[aâ]ts?|d[eé]g|dgts?|dommages`, `\d|d\d|(?:by )?weapon|selon|par arme`),
		newLabel(THAC0, `th?ac[0oø]`, `\d`),
		newLabel(Bonus, `attack[ _-]?bonus|b?ab|to[ -]hit|bonus d['’]attaque|ba`, `[-+]?\d`),
		newLabel(Move, `move(?:ment)?(?: rate)?|mvt?|speed|d[eé]placement|d[eé]pl?|dp|mouvement|vitesse`, `\d|fly|swim|vol\b|nage`),
		newLabel(Saves, `saving[ _-]?throws?|saves?(?:[ _-]?as)?|sv|js|jds|jp|jets? de (?:sauvegarde|protection)|sauvegardes?|sauv`, `\d|\pL{1,2}:? ?\d|as |`+classWords+`|n[hm]\b`),
		newLabel(Morale, `morale?|ml|mor`, `\d|\pL+ \(\d`),
		newLabel(Alignment, `align(?:e?ment)?|al`, `(?:[lnc][gneb m]?|any|tous)(?:$|\PL)|law|loy|loi|neut|chao`),
		newLabel(XP, `xp(?: value)?|px|exp(?:[eé]rience)?(?: points)?|(?:cl|level|challenge level) ?/ ?x\.?p\.?(?: value)?`, `\d|[ab]/`),
		newLabel(Number, `(?:no\.?|number|num\.?|#)[ _-]?(?:app(?:earing)?|enc(?:ountered)?)|appearing|number|no|na|n°|#|qty|nombre(?: rencontré| apparaissant)?|nb|ne|effectif`, `\d|d\d`),
		newLabel(InLair, `(?:no\.? |number )?in lair|lair|(?:au )?repaire`, `\d*d\d`),
		newLabel(Treasure, `treasure(?:[ _-]?type)?|tt|hoard(?: class)?|hc|(?:type de )?tr[eé]sor`, `(?:[a-z]\d?|[ivx]+|none|nil|aucun)(?:$|[,;.(×]| [(|x×+])`),
		newLabel(Size, `size|sz|taille`, `[tsmlhgp](?:$|\PL)`),
		newLabel(Nature, `nature`, ""),
		newLabel(Notes, `special(?: attacks?| defen[cs]es?| abilit(?:y|ies)| qualities)?|abilities|sa|sd|notes?|description|sp[eé]cial|capacit[eé]s(?: sp[eé]ciales)?|(?:attaques|d[eé]fenses) sp[eé]ciales|magic resistance`, `\pL`),
		newLabel(ignored, `frequency|fr[eé]quence|% ?(?:in lair|au repaire)|lair probability|int(?:elligence)?|psionic ability|attack/defense modes|(?:climate/)?terrain|organi[sz]ation|activity cycle|diet|source|page|tags|aliases|layout|image|cl|challenge level|mr`, `\d`),
	}
}

// Reader knows the labels.
type Reader struct{ labels []label }

// Labels returns the reader, which is made when a file first has hit dice in it.
var Labels = sync.OnceValue(func() Reader { return Reader{newLabels()} }) //nolint:gochecknoglobals // made once, and never changed

var (
	hitDiceWord = lazyregexp.New(`(?i)(?:^|\PL)(?:hd|dv|h\.d|hit[ _-]?dic?e|d[eé]s? de vie|armou?r class|classe d['’]armure)(?:$|\PL)`)
	frenchLabel = lazyregexp.New(`(?i)^(?:dv|d[eé]s? de vie)`)
	// everyday labels are also words, so they count only after a stop or in capitals.
	everyday = lazyregexp.New(`(?i)^(?:at|d|ne|no|sa|sd|ba|mr|dam|mor|#|lair|number|nombre|armou?r|armure|notes?|description|abilities|special|sp[eé]cial|saves?|page|int)$`)
	nothing  = lazyregexp.New(`(?i)^(?:[-–—]*|nil|none|no|n/a|standard|aucune?s?|néant)\.?$`)
)

// MayHold reports, cheaply, whether a text could have a stat block in it.
func MayHold(text string) bool { return hitDiceWord.MatchString(text) }

// Labelled returns the field that a column's heading or a key stands for, or nothing.
func (r Reader) Labelled(heading string) Field {
	heading = strings.Trim(heading, ": ")
	if l, length := r.labelAt(heading); length > 0 && (length == len(heading) || strings.HasPrefix(heading[length:], " (") && !strings.ContainsAny(heading[length:], "123456789")) {
		return l.field
	}
	return ""
}

// labelAt returns the longest label that is the whole of the words that open a text.
func (r Reader) labelAt(text string) (best label, length int) {
	head := text[:min(len(text), 40)]
	for _, l := range r.labels {
		n := len(l.words.FindString(head))
		if next, _ := utf8.DecodeRuneInString(text[n:]); n > length && (!unicode.IsLetter(next) || text[n-1] == '.') {
			best, length = l, n
		}
	}
	return best, length
}

// pair is a label and what follows it.
type pair struct {
	field        Field
	label, value string
}

// scan divides a text into what comes before its first label, and its labelled values.
func (r Reader) scan(text string) (lead string, pairs []pair) {
	seen := map[Field]bool{}
	depth, level, start := 0, 0, 0 // level is the depth in brackets at which the labels stand
	finish := func(end int) {
		if pairs == nil {
			lead = strings.TrimRight(text[:end], " ,;:|([—–-")
		} else {
			pairs[len(pairs)-1].value = strings.Trim(text[start:end], " ,;|•·")
		}
	}
	previous := ' '
	text, abilities := cutAbilities(text)
	for i, c := range text {
		startsWord := i >= start && !unicode.IsLetter(previous) && !unicode.IsDigit(previous) && !strings.ContainsRune("'’", previous)
		previous = c
		switch {
		case c == '(' || c == '[':
			depth++
		case (c == ')' || c == ']') && depth > 0:
			if depth--; depth < level { // the figures were in brackets, and the rest is a remark
				finish(i)
				pairs, start, level = append(pairs, pair{field: Notes}), i+1, depth
			}
		case startsWord && (unicode.IsLetter(c) || c == '#' || c == '%') && (pairs == nil || depth == level):
			l, name, value, found := r.labelOpening(text[:i], text[i:])
			if !found || seen[l.field] || pairs == nil && i > 0 && !opensLine(l.field) {
				continue
			}
			finish(i)
			seen[l.field] = l.field != Notes && l.field != ignored
			pairs, start, level = append(pairs, pair{field: l.field, label: name}), len(text)-len(value), depth
		}
	}
	finish(len(text))
	if pairs != nil {
		pairs = append(pairs, abilities...)
	}
	return lead, pairs
}

// cutAbilities takes off the bulleted abilities that a PDF runs on after a stat line.
func cutAbilities(text string) (rest string, abilities []pair) {
	parts := strings.Split(strings.NewReplacer("►", "▶", "▸", "▶").Replace(text), "▶")
	for _, part := range parts[1:] {
		abilities = append(abilities, pair{field: Notes, value: part})
	}
	return parts[0], abilities
}

// opensLine reports whether a field may be the first after a monster's name.
func opensLine(field Field) bool {
	return field != Name && field != Notes && field != ignored && field != Nature && field != InLair && field != Plural
}

// labelOpening reports whether a label opens a text, given what stands before it.
func (r Reader) labelOpening(before, text string) (l label, name, value string, found bool) {
	l, length := r.labelAt(text)
	if length == 0 {
		return l, "", "", false
	}
	name, value = text[:length], strings.TrimLeft(text[length:], " ")
	before = strings.TrimRight(before, " ")
	afterStop := before == "" || strings.ContainsAny(before[len(before)-1:], ",;|.(:")
	if rest := strings.TrimLeft(value, ":=| "); rest != value {
		return l, name, rest, afterStop || l.opener != nil && (l.opener.MatchString(rest) || !everyday.MatchString(name))
	}
	touching := len(value) == len(text)-length
	switch {
	case l.opener == nil, touching && len(name) == 1:
		return l, name, value, false
	case l.field == Notes: // "Special regenerates" and "SA poison", but no sentence that opens with such a word
		return l, name, value, afterStop && before != "" && !strings.HasSuffix(before, ".") && len(value) > 0
	case everyday.MatchString(name) && !afterStop && name != strings.ToUpper(name):
		return l, name, value, false
	}
	isShort := len(name) <= 4 && afterStop && !everyday.MatchString(name) && (l.field == Attacks || name == strings.ToUpper(name))
	return l, name, value, l.opener.MatchString(value) || isShort && value != "" && l.field != ignored
}
