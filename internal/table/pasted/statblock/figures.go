package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/lazyregexp"
)

// Figures is what a block's fields say. Whatever it does not give is zero.
type Figures struct {
	AC              *int   // descending
	HD              string // as 4+1*, 1/2 or 1hp
	HP              string // dice
	THAC0, XP       int
	Morale          int
	Move            []Rate
	Attacks, Damage string // dice
	Routine         string // the attacks in words, if there is more to them than that
	SavingThrows    []int
	SaveClass       string
	SaveLevel       *int
	Alignment       []string
	Number, InLair  string // dice
	Carried, Hoard  []Share
	Size            string
	// Doubts say what could not be read, and what was done about it.
	Doubts []Doubt
}

// Doubt is something that was unclear in a field.
type Doubt struct {
	Field Field
	Text  string
	Lost  bool // nothing could be made of it
}

// Share is so many hoards of a treasure type.
type Share struct {
	Type  string
	Times int
}

// An armour class, or a THAC0, and its ascending twin add up to ascendingSum.
const (
	unarmoured   = 9
	ascendingSum = 19
)

// Figures works out the block's fields.
func (b Block) Figures() (f Figures) {
	readers := []struct {
		field Field
		read  func(string) bool
	}{
		{AAC, f.readAscending}, {AC, f.readArmour}, {HD, f.readHD}, {Number, f.readNumber}, {InLair, f.readInLair}, {HP, f.readHP},
		{Bonus, f.readBonus}, {THAC0, f.readTHAC0}, {Move, f.readMove}, {Saves, f.readSaves}, {Morale, f.readMorale},
		{Alignment, f.readAlignment}, {XP, f.readXP}, {Treasure, f.readTreasure}, {Size, f.readSize},
	}
	for _, reader := range readers {
		text := signs(b.Values[reader.field])
		if date.MatchString(text) {
			f.Doubts = append(f.Doubts, Doubt{reader.field, fmt.Sprintf("a spreadsheet has made a date, %q, of its %s", b.Values[reader.field], reader.field), true})
		} else if text != "" && !reader.read(text) && !nothing.MatchString(text) {
			f.Doubts = append(f.Doubts, Doubt{reader.field, fmt.Sprintf("cannot read %q as its %s", b.Values[reader.field], reader.field), true})
		}
	}
	f.readAttacks(b.Values[Attacks], b.Values[Damage])
	return f
}

func (f *Figures) doubt(field Field, format string, args ...any) {
	f.Doubts = append(f.Doubts, Doubt{Field: field, Text: fmt.Sprintf(format, args...)})
}

// signs gives a value in lower case, with the signs of a keyboard.
func signs(text string) string {
	return strings.ToLower(strings.TrimSpace(strings.NewReplacer("−", "-", "–", "-", "’", "'", "′", "'", "”", `"`, "″", `"`, "''", `"`, "×", "x", "½", "1/2", "¼", "1/4").Replace(text)))
}

func atoi(digits string) int {
	n, _ := strconv.Atoi(digits) // the patterns allow only a few digits, or none
	return n
}

var armourForm = lazyregexp.New(`^(\[)? ?([-+]?\d{1,2})(?: ?[\[(/] ?(\d{1,2})\b)?(?:$|[^\dd])`)

func (f *Figures) readAscending(text string) bool {
	m := armourForm.FindStringSubmatch(text)
	if m != nil {
		f.AC = new(ascendingSum - atoi(m[2]))
	}
	return m != nil
}

func (f *Figures) readArmour(text string) bool {
	m := armourForm.FindStringSubmatch(text)
	if m == nil {
		ac, found := armourByName(text)
		if found {
			f.AC = &ac
		}
		return found
	}
	ac, twin := atoi(m[2]), atoi(m[3])
	if ac < -ascendingSum || ac > 2*ascendingSum { // no game has such armour
		return false
	}
	switch isPair := m[3] != "" && (ac+twin == ascendingSum || ac+twin == ascendingSum+1); {
	case isPair && ac > twin && twin > 0 && !strings.Contains(text, "["), isPair && ac > unarmoured+3:
		ac = twin
	case isPair:
	case m[1] != "":
		ac = ascendingSum - ac
	case ac > unarmoured+1:
		f.doubt(AC, "armour class %d is taken as ascending, which is %d descending", ac, ascendingSum-ac)
		ac = ascendingSum - ac
	case m[3] != "" && strings.Contains(text, "["):
		f.doubt(AC, "the two armour classes in %q do not agree, and the first is used", text)
	}
	f.AC = &ac
	return true
}

// armourByName reads "as leather" or "chain and shield".
func armourByName(text string) (ac int, found bool) {
	text = strings.ToLower(text)
	for i, words := range [][]string{{"unarmo", "none", "sans armure"}, {"leather", "cuir"}, {"chain", "maille"}, {"plate", "plaque"}} {
		if slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) }) {
			ac, found = unarmoured-2*i, true
		}
	}
	if strings.Contains(text, "shield") || strings.Contains(text, "bouclier") {
		ac--
	}
	return ac, found
}

var (
	pointsForm  = lazyregexp.New(`^(\d{1,3}(?:-\d{1,3})?|\d{0,2}d\d{1,2}(?: ?\+ ?\d{1,2})?) ?(?:hp|hit points?|pv|points? de vie)(\**)(?:$|[^ \d]| \D)`)
	hitDiceForm = lazyregexp.New(`^(?:(1/[2-8]|0[.,]5|< ?1|0|1?d[2-4])|(\d{1,3})(?:d\d{1,2})?|d[68])(\**)(?: ?([-+]) ?(\d{1,2})(?:[-d]\d)?)? ?(\**)($|[^\d/])`)
	// date is what a spreadsheet makes of 1-1 or 2-8.
	date        = lazyregexp.New(`(?i)^\d{1,2}[- ](?:jan|f[eé][bv]|mar|a[pv]r|ma[iy]|ju[nli]|aug|ao[uû]|sep|oct|nov|d[eé]c)\pL{0,2}\.?(?:$|-\d)|^\d{4}-\d\d-\d\d|^\d\d?/\d\d?/\d{4}`)
	severalDice = lazyregexp.New(`^\d+\** ?(?:to|à|or|ou|/) ?\d`)
)

type hitDice struct {
	text, points string
	isRange      bool
}

func readHitDice(text string) (h hitDice, ok bool) {
	text = signs(text)
	if date.MatchString(text) {
		return h, false
	}
	if m := pointsForm.FindStringSubmatch(text); m != nil {
		points, err := dice.ParseAmount(m[1])
		switch {
		case err != nil || points.Max() < 1:
			return h, false
		case points.Max() == 1:
			return hitDice{text: "1hp" + m[2]}, true
		case points.Max() <= 4:
			return hitDice{text: "1/2" + m[2], points: points.String()}, true
		case points.IsConstant(): // as many dice as would give that on average
			return hitDice{text: strconv.Itoa((2*points.Max()+4)/9) + m[2], points: points.String()}, true
		}
		return hitDice{text: strconv.Itoa((points.Max()+7)/8) + m[2], points: points.String()}, true
	}
	if h.isRange = severalDice.MatchString(text) && !strings.HasPrefix(text, "1/"); h.isRange {
		text = strings.Replace(text, "/", " /", 1)
	}
	m := hitDiceForm.FindStringSubmatch(text)
	if m == nil {
		return h, false
	}
	count, stars := max(atoi(m[2]), 1), m[3]+m[6]
	switch h.text = strconv.Itoa(count); {
	case m[1] != "":
		h.text = "1/2"
	case m[4] == "-" && atoi(m[5]) > count && atoi(m[5]) > 2: // 3-7 is a range, where 1-1 and 2-1 are not
		h.isRange = true
	case atoi(m[5]) > 0:
		h.text += m[4] + strconv.Itoa(atoi(m[5]))
	}
	h.text += stars
	return h, true
}

func (f *Figures) readHD(text string) bool {
	h, ok := readHitDice(text)
	if f.HD, f.HP = h.text, h.points; ok && h.isRange {
		f.doubt(HD, "of the hit dice %q, the least are used", text)
	}
	return ok
}

var onePoints = lazyregexp.New(`^(\d{1,4})(?: each| chacun)?$`)

// readHP keeps the points of one creature, or of so many. Beside dice for their number they are only an average.
func (f *Figures) readHP(text string) bool {
	if m := onePoints.FindStringSubmatch(text); m != nil && atoi(m[1]) > 0 && !strings.Contains(f.Number, "d") {
		f.HP = m[1]
	} else if points, err := dice.ParseAmount(text); err == nil && strings.ContainsAny(text, "d-") {
		f.HP = points.String()
	}
	return true
}

var (
	anyAmount   = lazyregexp.New(Amount)
	firstFigure = lazyregexp.New(`[-+]?\d{1,3}`)
	lairAmount  = lazyregexp.New(`(?:lair|repaire):? (` + Amount + `)|(` + Amount + `) (?:in|au|dans)\b`)
	thousands   = lazyregexp.New(`(\d)[,. ](\d{3})\b`)
	xpForm      = lazyregexp.New(`^(?:\w{1,4} ?/ ?)?(\d{1,7})(?:$|\D)`)
)

// amountOf gives dice for "2-8" or "2d4", and nothing for none or what cannot be rolled.
func amountOf(text string) string {
	expr, err := dice.ParseAmount(strings.ReplaceAll(signs(text), " ", ""))
	if err != nil || expr.Max() < 1 {
		return ""
	}
	return expr.String()
}

func (f *Figures) readNumber(text string) bool {
	amounts := anyAmount.FindAllString(text, 2)
	if amounts == nil {
		if slices.Contains([]string{"unique", "solitary", "solitaire"}, text) {
			f.Number = "1"
		}
		return f.Number != ""
	}
	f.Number = amountOf(amounts[0])
	if m := lairAmount.FindStringSubmatch(text); m != nil {
		amounts = append(amounts, m[1]+m[2])
	}
	if len(amounts) > 1 && !strings.Contains(text, "%") {
		f.InLair = amountOf(amounts[len(amounts)-1])
	}
	f.Number = cmp.Or(f.Number, f.InLair)
	return f.Number != "" || amounts[0] == "0"
}

func (f *Figures) readInLair(text string) bool {
	if !strings.Contains(text, "%") {
		f.InLair = cmp.Or(amountOf(anyAmount.FindString(text)), f.InLair)
	}
	return true
}

func (f *Figures) readBonus(text string) bool {
	bonus := firstFigure.FindString(text)
	if bonus == "" || atoi(bonus) >= ascendingSum || atoi(bonus) < -5 {
		return false
	}
	f.THAC0 = ascendingSum - atoi(bonus)
	return true
}

func (f *Figures) readTHAC0(text string) bool {
	written := firstFigure.FindString(text)
	if strings.HasPrefix(written, "+") {
		return f.readBonus(text)
	}
	if n := atoi(written); n >= 1 && n <= 25 {
		f.THAC0 = n
	}
	return f.THAC0 != 0
}

// readMorale takes 2 to 12 as it stands, and scales a score out of 20.
func (f *Figures) readMorale(text string) bool {
	switch n := atoi(firstFigure.FindString(text)); {
	case n < 2 || n > 20:
		return false
	case n > 12 || strings.IndexAny(text, "0123456789") > 3 && strings.Contains(text, "("): // "Steady (11-12)"
		f.Morale = max((n*12+10)/20, 2)
		f.doubt(Morale, "morale %q is taken as out of 20, which is %d out of 12", text, f.Morale)
	default:
		f.Morale = n
	}
	return true
}

func (f *Figures) readXP(text string) bool {
	m := xpForm.FindStringSubmatch(thousands.ReplaceAllString(text, "$1$2"))
	if first, _, several := strings.Cut(text, "/"); m != nil && several && atoi(first) >= 25 { // one for each size, and no challenge level
		m[1] = first
	}
	if m != nil {
		f.XP = atoi(m[1])
	}
	return m != nil
}

var (
	smallFigure = lazyregexp.New(`\d{1,2}`)
	saveAs      = lazyregexp.New(`^(?:as |comme )?(?:an? )?([\pL -]*?)[ :]*(?:level |niveau )?(\d{1,2})?(?:$|[ ,(])`)
)

func (f *Figures) readSaves(text string) bool {
	if figures := smallFigure.FindAllString(text, 5); len(figures) == 5 {
		for _, figure := range figures {
			f.SavingThrows = append(f.SavingThrows, atoi(figure))
		}
		return true
	}
	class := strings.TrimPrefix(strings.TrimPrefix(text, "as "), "comme ")
	level := smallFigure.FindString(text)
	if slices.Contains([]string{"nh", "nm", "hn", "0"}, class) || strings.Contains(class, "normal") {
		f.SaveLevel = new(0)
		return true
	}
	m := saveAs.FindStringSubmatch(text)
	switch {
	case m == nil || level == "":
		return false
	case strings.IndexAny(class, "0123456789") == 0: // the single save of some games, which follows from hit dice as ours do
		return true
	}
	for _, known := range [][]string{
		{"fighter", "f", "g", "l"}, {"cleric", "c"}, {"magic-user", "m"}, {"thief", "t", "v"}, {"dwarf", "d", "n"}, {"elf", "e"}, {"halfling", "h"},
	} {
		if slices.Contains(known[1:], class[:1]) {
			f.SaveClass, f.SaveLevel = known[0], new(atoi(level))
		}
	}
	return f.SaveLevel != nil
}

func (f *Figures) readAlignment(text string) bool {
	words := strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(" ,/()[]", c) })
	isChoice := strings.ContainsAny(text, ",/") || slices.Contains(words, "or") || slices.Contains(words, "ou")
	for _, word := range words {
		for _, known := range [][]string{{"lawful", "law", "loy", "loi"}, {"neutral", "neut"}, {"chaotic", "chao"}} {
			isShort := len(word) <= 2 && word[0] == known[0][0] && word != "no"
			isLong := slices.ContainsFunc(known[1:], func(start string) bool { return strings.HasPrefix(word, start) })
			isAny := slices.Contains([]string{"any", "all", "varies", "variable", "tous", "tout"}, word)
			if (isAny || (isShort || isLong) && (isChoice || f.Alignment == nil)) && !slices.Contains(f.Alignment, known[0]) {
				f.Alignment = append(f.Alignment, known[0])
			}
		}
	}
	return f.Alignment != nil
}

var (
	treasureType = lazyregexp.New(`^(?:type )?([a-z]\d?|[ivx]{2,5})(?: ?x ?(\d{1,2}))?$`)
	typeBreak    = lazyregexp.New(` ?(?:[,;+&]| and | et | or | ou ) ?`)
	typeWords    = lazyregexp.New(`individuals?:?|each|in lair|lair:?|au repaire|chacun`)
)

// readTreasure reads "C", "Q x10, S" and "R (C)", where the type in brackets is the lair's.
func (f *Figures) readTreasure(text string) bool {
	outside, inside, bracketed := strings.Cut(strings.TrimSuffix(text, ")"), "(")
	whole := true
	shares := func(list string) (all []Share) {
		for _, part := range typeBreak.Split(list, -1) {
			m := treasureType.FindStringSubmatch(strings.TrimSpace(typeWords.ReplaceAllString(part, "")))
			if m == nil {
				whole = whole && nothing.MatchString(strings.TrimSpace(part))
				continue
			}
			share := Share{strings.ToUpper(m[1]), max(atoi(m[2]), 1)}
			if strings.Contains(part, "each") || strings.Contains(part, "individual") || strings.Contains(part, "chacun") {
				f.Carried = append(f.Carried, share)
			} else {
				all = append(all, share)
			}
		}
		return all
	}
	f.Hoard = shares(outside)
	if lair := shares(inside); bracketed && lair != nil {
		f.Carried, f.Hoard = append(f.Carried, f.Hoard...), lair
	}
	if !whole && (f.Hoard != nil || f.Carried != nil) {
		f.doubt(Treasure, "of the treasure %q, only the types are used", text)
		return true
	}
	return whole
}

func (f *Figures) readSize(text string) bool {
	word, _, _ := strings.Cut(strings.ReplaceAll(text, "-", " "), " ")
	for _, known := range [][]string{
		{"tiny", "t", "tp", "minuscule"}, {"small", "s", "p", "petit", "petite"}, {"man", "m", "medium", "moyen", "moyenne"},
		{"large", "l", "grand", "grande"}, {"huge", "h", "tg", "énorme"}, {"colossal", "gargantuan"},
	} {
		if slices.Contains(known, word) {
			f.Size = known[0]
		}
	}
	return true // it only decides how many fit in a room
}
