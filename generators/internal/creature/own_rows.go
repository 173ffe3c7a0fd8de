package creature

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/table/pasted/statblock"
)

var rolledNumber = regexp.MustCompile(`\$\{(` + statblock.Amount + `)\}`)

// What a column's heading says that it holds.
var (
	nameHeading   = regexp.MustCompile(wordStart + `monsters?|creatures?|names?|encounters?|monstres?|créatures?|noms?|rencontres?` + wordEnd)
	numberHeading = regexp.MustCompile(wordStart + `no|nos|nr|num|numbers?|n\.?a|#|n°|nº|count|qty|quantity|amount|many|appearing|app|encountered|met|group|wandering|nb|nbre|nombre|qté|quantité|effectif` + wordEnd)
	otherHeading  = regexp.MustCompile(wordStart + `lair|attacks?|att|atk|at|page|hd|hit|hp|ac|damage|treasure|xp|level|id|ref|repaire|antre|attaques?|dv|pv` + wordEnd)
	doingHeading  = regexp.MustCompile(`(?i)^(?:activity|doing|activité|occupation)$`)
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
	text, number, doing := cells[0], "", ""
	if len(cells) > 1 {
		text, number = nameAmong(cells, row.Headings()), numberAmong(r, row, cells)
		if i := slices.IndexFunc(row.Headings(), doingHeading.MatchString); i >= 0 {
			first, rest, _ := strings.Cut(strings.TrimSuffix(cells[i], "."), " ")
			doing = strings.TrimSpace(strings.ToLower(first) + " " + rest)
		}
	}
	met := namesOf(r).read(text)
	s := sighting{Monster: met.Names, doing: cmp.Or(met.Remark, doing)}
	amount := func(text string) (number dice.Expr) {
		var err error
		if text != "" {
			number, err = dice.ParseAmount(text)
		}
		if err != nil {
			r.Fail(row.At.Wrap(err))
		}
		return number
	}
	s.Number = amount(cmp.Or(met.Number, number))
	for _, other := range met.Others {
		kind, _ := byName(r, other.Names[0]) // only those that are known are among the others
		line := companyLine{Monster: []string{kind.ID}, Number: amount(other.Number)}
		if kind.form != "" {
			line.Forms = []string{kind.form}
		}
		s.company = append(s.company, line)
	}
	return s
}

// nameAmong returns the cell that is headed as the monster, or else the first that is no number.
func nameAmong(cells, headings []string) (name string) {
	for i, cell := range cells {
		switch _, isNumber := statblock.AmountAlone(cell); {
		case cell == "" || isNumber:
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
		switch number, isNumber := statblock.AmountAlone(cells[i]); {
		case !isNumber:
		case numberHeading.MatchString(heading) && !otherHeading.MatchString(heading):
			return number
		case heading == "":
			unheaded = append(unheaded, number)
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

// Strangers returns why each monster in a referee's row of an encounter table has no figures, if one has none.
func Strangers(r table.Roller, row *table.Row) (causes []error) {
	for _, name := range writtenSighting(r, row).Monster {
		if _, err := byName(r, name); err != nil && name != "" && !IsKnown(r, name) {
			causes = append(causes, noFigures(r, name))
		}
	}
	return causes
}
