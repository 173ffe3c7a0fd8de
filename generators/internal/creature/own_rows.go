package creature

import (
	"regexp"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

const amount = `(?:\d*[dD][\d%]+|\d+)(?: ?[-–−+x×*] ?(?:\d*[dD])?\d+)*`

// The places where a referee writes how many: "Goblins (2d4)", "Goblins x3" or "Goblins, 2-8", and "2d4 goblins".
var (
	numberAfter  = regexp.MustCompile(`^(.+?)(?: ?[(\[] ?(` + amount + `) ?[)\]]|(?:[,:]? [x×]? ?)(` + amount + `))\.?$`)
	numberBefore = regexp.MustCompile(`^[(\[]?(` + amount + `)[)\]]?(?: ?[x×])? (.+?)\.?$`)
	// A second number in brackets is that of the lair.
	numberAlone  = regexp.MustCompile(`^[x×]?(` + amount + `)(?: ?\(` + amount + `\))?$`)
	rolledNumber = regexp.MustCompile(`\$\{(` + amount + `)\}`)
	// otherFigure is a number that says what it is, as in "Goblin, p. 145" or "Ogre (HD 4)".
	otherFigure = regexp.MustCompile(`(?i)[,;]? [(\[]?(?:hd|ac|hp|xp|cr|dv|ca|pv|pp?|pg|page|level|niveau|dmg|damage|dégâts|morale)[.:]? ?` + amount + `\**[)\]]?`)
)

// What a column's heading says that it holds.
var (
	nameHeading   = regexp.MustCompile(wordStart + `monsters?|creatures?|names?|encounters?|monstres?|créatures?|noms?|rencontres?` + wordEnd)
	numberHeading = regexp.MustCompile(wordStart + `no|nos|nr|num|numbers?|n\.?a|#|n°|nº|count|qty|quantity|amount|many|appearing|app|encountered|met|group|wandering|nb|nbre|nombre|qté|quantité|effectif` + wordEnd)
	otherHeading  = regexp.MustCompile(wordStart + `lair|attacks?|att|atk|page|hd|hit|hp|ac|damage|treasure|xp|level|id|ref|repaire|antre|attaques?|dv|pv` + wordEnd)
)

// \b would not do for é or #.
const wordStart, wordEnd = `(?i)(?:^|\PL)(?:`, `)(?:$|\PL)`

// typedSighting reads a monster and its number from text, or from the cells of a row with several columns.
func typedSighting(r table.Roller, row *table.Row) sighting {
	cells := slices.Clone(row.Cells)
	if len(cells) < 2 {
		cells = []string{row.Text()}
	}
	for i, cell := range cells {
		cells[i] = strings.Join(strings.Fields(r.Fork().Fill(rolledNumber.ReplaceAllString(cell, "$1"), nil)), " ")
	}
	name, number := cells[0], ""
	if len(cells) > 1 {
		name, number = nameAmong(cells, row.Headings()), numberAmong(r, row, cells)
	}
	name = otherFigure.ReplaceAllString(name, "")
	if match := numberAfter.FindStringSubmatch(name); match != nil {
		name, number = match[1], match[2]+match[3]
	} else if match := numberBefore.FindStringSubmatch(name); match != nil {
		name, number = match[2], match[1]
	}
	s := sighting{Monster: []string{strings.TrimRight(name, " .,")}}
	if number != "" {
		var err error
		if s.Number, err = dice.ParseAmount(number); err != nil {
			r.Fail(row.At.Wrap(err))
		}
	}
	return s
}

// nameAmong returns the cell that is headed as the monster, or else the first that is no number.
func nameAmong(cells, headings []string) (name string) {
	for i, cell := range cells {
		switch {
		case cell == "" || numberAlone.MatchString(cell):
		case nameHeading.MatchString(headings[i]) && len(strings.Fields(headings[i])) == 1:
			return cell
		case name == "":
			name = cell
		}
	}
	return name
}

// numberAmong returns the cell that is headed as the number met. One with no heading counts if it is the only number.
func numberAmong(r table.Roller, row *table.Row, cells []string) string {
	var unheaded []string
	for i, heading := range row.Headings() {
		match := numberAlone.FindStringSubmatch(cells[i])
		switch {
		case match == nil:
		case numberHeading.MatchString(heading) && !otherHeading.MatchString(heading):
			return match[1]
		case heading == "":
			unheaded = append(unheaded, match[1])
		}
	}
	if len(unheaded) == 1 {
		return unheaded[0]
	}
	if len(unheaded) > 1 {
		r.Warn(row.At.Errorf(`this row has several numbers, so the book's number is met; head a column "Number" to give your own`))
	}
	return ""
}
