package statblock

import (
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/lazyregexp"
)

// Meeting is a row of an encounter table, or the words before a stat line: "2d4 goblins arguing over a boot".
type Meeting struct {
	Number string // as dice, a range or a figure
	Name   string
	Remark string
	// Whole is the name and the remark together, which may be a name after all: "will o' the wisp".
	Whole string
}

// Amount matches how many of something there are.
const Amount = `(?:\d*[dD][\d%]+|\d+)(?: ?[-–−+x×*] ?(?:\d*[dD])?\d+)*`

var (
	// A second number in brackets is that of the lair.
	amountAlone  = lazyregexp.New(`^[x×]?(` + Amount + `)(?: ?\(` + Amount + `\))?$`)
	numberBefore = lazyregexp.New(`^[(\[]?(` + Amount + `)[)\]]?(?: ?[x×])? (.+)$`)
	numberWithin = lazyregexp.New(` ?[(\[] ?[x×]?(` + Amount + `)(?: ?[(/] ?` + Amount + `\)?)? ?[)\]]| [x×] ?(` + Amount + `)\b`)
	numberAfter  = lazyregexp.New(`^(\PN+?)[,:]? (` + Amount + `)$`)
	// otherFigure is a number that says what it is, as in "Goblin, p. 145" or "Ogre (HD 4)".
	otherFigure = lazyregexp.New(`(?i)[,;]? [(\[]?(?:hd|ac|hp|xp|cr|dv|ca|pv|pp?|pg|page|level|niveau|dmg|damage|dégâts|morale)[.:]? ?` + Amount + `\**[)\]]?`)
	collective  = lazyregexp.New(`(?i)^(?:(?:an?|une?) )?(?:\pL+ )?(?:pack|band|group|gang|party|patrol|herd|flock|troop|nest|horde|mob|family|colony|squad|meute|bande|groupe|troupe|patrouille|troupeau|nid) (?:of |de |d['’])`)
	// remarkStart is a stop, a participle or a little word after the name. A comma is left to whoever knows the monsters.
	remarkStart = lazyregexp.New(`(?i) ?[:;(\[]|\. | [-–—] |,? (?:(?:\pL{2,}[^l\PL]ing|(?:quarrel|patrol|travel|how|craw|prow|gamb|batt|hau|stea|strugg|squabb|snar|grow)l+ing|led|armed|disguised|chained|trapped|locked|hidden|asleep|who|that|which|with|and|in|on|at|from|under|near|around|behind|by|qui|avec|et|en|dans|sur|sous|près|autour|menée?s?|armée?s?|\pL{4,}ant (?:une?|des|les?|la|du|leurs?))(?: |$))`)
	notVerb     = lazyregexp.New(`(?i)^,? (?:thing|viking|darkwing|\pL+wing|lightning|pudding|herring|spring|string|offspring|being|lemming)\b`)
)

// ReadMeeting takes a row apart.
func ReadMeeting(text string) (m Meeting) {
	text = strings.Trim(otherFigure.ReplaceAllString(text, ""), " .,:*†")
	if rest := collective.ReplaceAllString(text, ""); rest != text && rest != "" {
		text = rest
	}
	m.Number, text = cutNumber(text)
	m.Whole = strings.Trim(text, " .,:*")
	m.Name = m.Whole
	for _, at := range remarkStart.FindAllStringIndex(m.Whole, -1) {
		if at[0] > 0 && !notVerb.MatchString(m.Whole[at[0]:]) {
			m.Name, m.Remark = strings.TrimRight(m.Whole[:at[0]], " ,*"), Unwrapped(m.Whole[at[0]:])
			break
		}
	}
	return m
}

// Unwrapped gives a remark without the stops and brackets that set it off.
func Unwrapped(remark string) string {
	remark = strings.Trim(remark, " .,:;–—-")
	if strings.IndexAny(remark, "([") == 0 {
		if end := strings.IndexAny(remark, ")]"); end > 0 {
			return remark[1:end] + remark[end+1:]
		}
	}
	return remark
}

func cutNumber(text string) (number, rest string) {
	if match := numberBefore.FindStringSubmatch(text); match != nil {
		return match[1], match[2]
	}
	number, text = cutNumberWord(text)
	if at := numberWithin.FindStringSubmatchIndex(text); at != nil && at[0] > 0 && !remarkStart.MatchString(text[:at[0]]+" ") {
		return string(numberWithin.ExpandString(nil, "$1$2", text, at)), text[:at[0]] + text[at[1]:]
	}
	if match := numberAfter.FindStringSubmatch(text); match != nil && !remarkStart.MatchString(match[1]+" ") {
		return match[2], match[1]
	}
	return number, text
}

var numberPhrase = lazyregexp.New(`(?i)^(?:(a pair of|a couple of|une paire de|un couple de)|(half a dozen)|(a dozen|une douzaine de)) (.+)$`)

func cutNumberWord(text string) (number, rest string) {
	if match := numberPhrase.FindStringSubmatch(text); match != nil {
		return []string{"2", "6", "12"}[slices.IndexFunc(match[1:], func(words string) bool { return words != "" })], match[4]
	}
	word, rest, found := strings.Cut(text, " ")
	word = strings.ToLower(word)
	for i, words := range []string{
		"a an one un une", "two deux", "three trois", "four quatre", "five cinq", "six", "seven sept", "eight huit", "nine neuf", "ten dix",
		"eleven onze", "twelve douze",
	} {
		if found && slices.Contains(strings.Fields(words), word) {
			return strconv.Itoa(i + 1), rest
		}
	}
	if found && slices.Contains([]string{"some", "several", "des", "quelques", "plusieurs"}, word) {
		return "", rest
	}
	return "", text
}

// AmountAlone returns the number met, if a cell holds no more than that.
func AmountAlone(cell string) (amount string, found bool) {
	if match := amountAlone.FindStringSubmatch(cell); match != nil {
		return match[1], true
	}
	return "", false
}
