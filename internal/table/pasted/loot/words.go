// Package loot reads treasure types as books print them: lists of percentages, and grids with a type to a row.
package loot

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/lazyregexp"
)

// Kind is what a chance gives: a coin's sign, or one of the words below.
type Kind string

// The kinds of treasure other than coins.
const (
	Gems      Kind = "gems"
	Jewellery Kind = "jewellery"
	Magic     Kind = "magic"
	Potions   Kind = "potions"
	Scrolls   Kind = "scrolls"
	Rings     Kind = "rings"
	Wands     Kind = "wands"
	Swords    Kind = "swords"
	Arms      Kind = "arms" // a sword, armour or another weapon
	Armour    Kind = "armour"
	Weapons   Kind = "weapons"
	Misc      Kind = "misc"
	Maps      Kind = "maps"
	MapsMagic Kind = "maps-or-magic"
)

// Thing is a part of what a chance gives.
type Thing struct {
	Number              dice.Expr // zero for one
	Kind                Kind      // nothing if only its Name tells
	Name                string
	Value               dice.Expr // of each, in gp
	NoWeapons, NoSwords bool
}

const amount = `\(?(?:\d*d[\d%]+|\d+)(?: ?[-+x*] ?\(?(?:\d*d)?\d+|\))*`

type naming struct {
	kind  Kind
	words *lazyregexp.Regexp
}

func named(kind Kind, words string) naming {
	return naming{kind, lazyregexp.New(`^(?:` + words + `)$`)}
}

const (
	coin    = `(?: pieces?| coins?)?`
	piece   = `(?:pi[eè]ces? d(?:e |'))?`
	magical = `(?:magic(?:al)? )?`
	magique = `(?: magiques?)?`
)

//nolint:gochecknoglobals // never changed, like the patterns in it
var namings = []naming{
	named("cp", `cp|pc|copper`+coin+`|`+piece+`cuivre`),
	named("sp", `sp|pa|silver`+coin+`|`+piece+`argent`),
	named("ep", `ep|pe|electrum`+coin+`|`+piece+`[eé]lectrum`),
	named("gp", `gp|po|gold`+coin+`|`+piece+`or`),
	named("pp", `pp|platinum`+coin+`|`+piece+`platine`),
	named(Gems, `gems?|gemstones?|gemmes?|pierres? précieuses?`),
	named(Jewellery, `(?:(?:pieces?|items?) of )?jewel(?:le|e)?ry|jewels?|bijoux?|joyaux?|art objects?`),
	named(Potions, magical+`potions?`+magique),
	named(Scrolls, magical+`(?:spell )?scrolls?|parchemins?`+magique),
	named(Rings, magical+`rings?|anneaux?`+magique),
	named(Wands, magical+`(?:(?:wands?|staff|staves|rods?)(?:, or |, | or |/)?)+|baguettes?`+magique),
	named(Swords, magical+`swords?|épées?`+magique),
	named(Armour, magical+`(?:suits? of )?armou?r|armures?`+magique),
	named(Weapons, magical+`weapons?|armes?`+magique),
	named(Arms, magical+`(?:(?:swords?|(?:suit of )?armou?r|(?:misc\.? |miscellaneous )?weapons?|épée|armure|arme)(?:, or |, | or | ou |/)?){2,}`+magique),
	named(Misc, `misc(?:\.|ellaneous)? magic(?: items?)?|objets? divers`),
	named(Maps, `(?:treasure )?maps?|cartes?(?: au trésor)?`),
	named(MapsMagic, `maps? (?:or|and|&) magic(?: items?)?|magic(?: items?)? (?:or|and|&) maps?|cartes? ou magie`),
	named(Magic, `(?:any |random )?magic(?:al)?(?: items?)?|any(?: items?)?|items?|magie|objets?(?: magiques?)?|au choix`),
}

// kindOf returns the kind that some words name, or nothing.
func kindOf(words string) Kind {
	for _, n := range namings {
		if len(words) < 60 && n.words.MatchString(words) {
			return n.kind
		}
	}
	return ""
}

var (
	grouped     = lazyregexp.New(`(\d)[, .](000(?:\D|$))|(\d),(\d{3}(?:\D|$))`)
	rolled      = lazyregexp.New(`\$\{(` + amount + `)\}`)
	thingBreak  = lazyregexp.New(`(?i),? (?:plus|and|et|&) |; | \+ (?:(\d+ \pL)|(\pL{2}))|, (\d)`)
	anyPlus     = lazyregexp.New(`(?i)^(?:any )?(\d) ?\+ ?(\d \pL)`) // "any 2 + 1 potion" is not three potions
	amountFirst = lazyregexp.New(`^(any |an? |une? |one )?(` + amount + `)?(k\b)? ?(?:x )?(.*)$`)
	amountLast  = lazyregexp.New(`^(\D+?):? (` + amount + `)$`)
	worth       = lazyregexp.New(`(?i),? ?(?:\(|worth |valant |d'une valeur de )+(` + amount + `) ?(?:gp|po)(?: each| chacune?)?\)?`)
	exception   = lazyregexp.New(`,? ?\(?(?:no|not|except|excluding|sauf|pas d'|hors) ?(weapons?|swords?|armes?|épées?)\)?`)
)

// plain gives text with the signs of a keyboard, and its thousands closed up.
func plain(text string) string {
	text = strings.NewReplacer("×", "x", "–", "-", "−", "-", "’", "'", "\u00a0", " ", "\u202f", " ").Replace(text)
	for range 2 {
		text = grouped.ReplaceAllString(text, "$1$2$3$4")
	}
	return strings.Trim(rolled.ReplaceAllString(text, "$1"), " .,;")
}

// Things reads what one chance gives, such as "1d4 × 100 sp" or "any 3 magic items plus 1 potion".
func Things(text string) (things []Thing) {
	text = anyPlus.ReplaceAllString(plain(text), "any $1 plus $2")
	if whole := thingOf(text); whole.Kind != "" {
		return []Thing{whole}
	}
	known := false
	for part := range strings.SplitSeq(thingBreak.ReplaceAllString(text, "\n$1$2$3"), "\n") {
		if part = strings.TrimSpace(part); part != "" {
			things = append(things, thingOf(part))
			known = known || things[len(things)-1].Kind != ""
		}
	}
	if !known && text != "" { // "a cup and saucer" is one thing
		return []Thing{thingOf(text)}
	}
	return things
}

func thingOf(text string) (t Thing) {
	if m := worth.FindStringSubmatchIndex(text); m != nil && m[0] > 0 {
		t.Value, _ = amountOf(text[m[2]:m[3]], 1) // without it, the thing has the usual value
		text = text[:m[0]] + text[m[1]:]
	}
	lower := strings.ToLower(text)
	if m := exception.FindStringSubmatch(lower); m != nil {
		t.NoSwords = true
		t.NoWeapons = strings.HasPrefix(m[1], "w") || strings.HasPrefix(m[1], "a")
		lower = strings.Replace(lower, m[0], "", 1)
	}
	m := amountFirst.FindStringSubmatch(lower)
	if m == nil {
		return Thing{Name: text}
	}
	number, words, times := m[2], m[4], 1
	if last := amountLast.FindStringSubmatch(lower); number == "" && last != nil && kindOf(last[1]) != "" {
		number, words = last[2], last[1]
	}
	if m[3] != "" {
		times = 1000
	}
	var readable bool
	if t.Number, readable = amountOf(number, times); !readable && number != "" {
		return Thing{Name: text}
	}
	if m[1] == "any " {
		words = cmp.Or(words, "any")
	}
	t.Kind, t.Name = kindOf(words), text
	if len(lower) == len(text) && strings.HasSuffix(lower, words) {
		t.Name = text[len(text)-len(words):]
	}
	return t
}

var scaledRange = lazyregexp.New(`^(\d+-\d+)(?:x(\d+))?$`)

// amountOf reads dice or a book's range, multiplied.
func amountOf(text string, times int) (dice.Expr, bool) {
	text = strings.ReplaceAll(strings.ToLower(text), " ", "")
	if m := scaledRange.FindStringSubmatch(text); m != nil && m[2] != "" {
		scale, _ := strconv.Atoi(m[2]) // too many digits give the most, which the dice refuse
		text, times = m[1], times*min(scale, 1<<30)
	}
	expr, err := dice.ParseAmount(text)
	if err == nil && times != 1 {
		if text = expr.String(); strings.ContainsAny(text, "+-") {
			text = "(" + text + ")"
		}
		expr, err = dice.Parse(text + "x" + strconv.Itoa(times))
	}
	return expr, err == nil
}
