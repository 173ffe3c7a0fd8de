package statblock

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/delvepress/delvepress/internal/lazyregexp"
	"github.com/delvepress/delvepress/internal/table/pasted/page"
)

// Block is one monster, each of its fields as it was written.
type Block struct {
	Line   int
	Values map[Field]string
}

// blockOf gathers labelled values. Words that trail after a figure are notes.
func blockOf(line int, pairs []pair) Block {
	b := Block{line, map[Field]string{}}
	for _, p := range pairs {
		if frenchLabel.MatchString(p.label) {
			b.Values[Language] = "fr"
		}
		value := strings.TrimSpace(p.value)
		if len(value) > 1 && value[0] == '"' && strings.HasSuffix(value, `"`) { // as front matter has it
			value = value[1 : len(value)-1]
		}
		switch p.field {
		case ignored, "":
		case Notes:
			if strings.Contains(p.label, " ") && !nothing.MatchString(value) { // "Special attacks: hug" needs its label
				value = strings.ToLower(p.label) + ": " + value
			}
			b.note(value)
		default:
			value, remark := cutRemark(p.field, value)
			if b.note(remark); b.Values[p.field] == "" {
				b.Values[p.field] = value
			}
		}
	}
	return b
}

var (
	sentenceBreak = lazyregexp.New(`\. +\p{Lu}\pL| \| `)
	clauseBreak   = lazyregexp.New(`[.;] +\pL| \| `)
	wordsBreak    = lazyregexp.New(`[.;,] +\pL| [|–—] `)
)

func cutRemark(field Field, value string) (figure, remark string) {
	stop := clauseBreak
	switch field {
	case Name, Plural:
		return value, ""
	case Attacks, Move, Treasure, Number, Saves:
		stop = sentenceBreak
	case Morale, XP, THAC0, Bonus, HD:
		stop = wordsBreak
	}
	for _, at := range stop.FindAllStringIndex(value, -1) {
		if before := value[:at[0]]; strings.Count(before, "(") == strings.Count(before, ")") {
			return before, strings.TrimLeft(value[at[0]:], ".;,|–— ")
		}
	}
	return strings.TrimSuffix(value, "."), ""
}

// mostNotes is the length, in bytes, past which no more sentences are taken: notes are printed in each room's key.
const mostNotes = 600

// note adds a sentence to the notes.
func (b Block) note(text string) {
	text = strings.Trim(strings.ReplaceAll(strings.TrimLeft(text, ".:"), page.Bar, ": "), " ,;|")
	if nothing.MatchString(text) || !strings.ContainsFunc(text, unicode.IsLetter) || len(b.Values[Notes]) > mostNotes {
		return
	}
	if room := mostNotes - len(b.Values[Notes]); len(text) > room {
		if end := strings.Index(text[room:], ". "); end >= 0 {
			text = text[:room+end+1]
		}
	}
	letters := []rune(text)
	letters[0] = unicode.ToUpper(letters[0])
	if !strings.ContainsRune(".!?…»”", letters[len(letters)-1]) {
		letters = append(letters, '.')
	}
	b.Values[Notes] = strings.TrimSpace(b.Values[Notes] + " " + string(letters))
}

func (b Block) has(fields ...Field) bool {
	for _, field := range fields {
		if b.Values[field] != "" {
			return true
		}
	}
	return false
}

// isMonster tells a monster from a class of character or a glossary, which also speak of hit dice and armour.
func (b Block) isMonster() bool {
	_, hasDice := readHitDice(b.Values[HD])
	_, inWords := armourByName(b.Values[AC])
	fights := b.has(Attacks, Damage)
	return hasDice && (b.hasArmourFigure() || fights && (inWords || b.has(Morale, Move)))
}

func (b Block) hasArmourFigure() bool {
	return armourForm.MatchString(signs(b.Values[AC] + b.Values[AAC]))
}

// lack says why a block that was plainly meant as a monster is none.
func (b Block) lack() string {
	switch {
	case !b.hasArmourFigure() || b.isMonster():
		return ""
	case date.MatchString(b.Values[HD]):
		return `a spreadsheet has made a date, "` + b.Values[HD] + `", of its hit dice; format the column as text and type them again`
	case b.has(HD):
		return `its hit dice, "` + b.Values[HD] + `", cannot be read; write them like 3, 4+1, 1-1 or 1/2`
	case b.has(Attacks, Damage, Move, Morale):
		return `it has no hit dice; add them, like "HD 2"`
	}
	return ""
}

var sortOf = lazyregexp.New(`^ \(\p{Lu}[\pL-]+(?: [\pL-]+)?\)$`)

// name takes the monster's name, and perhaps its number, from the words that lead its figures.
func (b Block) name(lead string) {
	met := ReadMeeting(lead)
	if sortOf.MatchString(strings.TrimPrefix(met.Whole, met.Name)) { // "Elemental (Greater)"
		met.Name += ", " + met.Remark
	}
	b.Values[Name] = met.Name
	if met.Number != "" && !b.has(Number) {
		b.Values[Number] = met.Number
	}
	if number := b.Values[Number]; number != "" && number != "1" && !b.has(Plural) && Singular(met.Name, b.IsFrench()) != met.Name {
		b.Values[Name], b.Values[Plural] = Singular(met.Name, b.IsFrench()), met.Name
	}
}

// IsFrench reports whether the block's labels were.
func (b Block) IsFrench() bool { return b.Values[Language] == "fr" }

// mostWords is the length of the longest name.
const mostWords = 6

// hasName is false of a sentence that only happens to hold figures.
func (b Block) hasName() bool {
	name := b.Values[Name]
	return strings.ContainsFunc(name, unicode.IsLetter) && len(strings.Fields(name)) <= mostWords && !strings.ContainsAny(name, "|{}!?;=") && !strings.Contains(name, ". ") &&
		!narrative.MatchString(name)
}

// narrative is the words of a diary: "We met a troll".
var narrative = lazyregexp.New(`(?i:(?:^| )(?:we|they|he|she|it|you|was|were|had|has|have|is|are|met|nous|ils?|elles?|est|sont|ont|avait)(?: |$))|^I |. (?:an?|une?|the \p{Ll}+)(?: |$)`)

// Cut divides a row of a table into the words before its figures, and the monster that those define.
func (r Reader) Cut(text string, line int) (lead string, b Block) {
	lead, pairs := r.scan(text)
	b = blockOf(line, pairs)
	if !b.has(HD) || !b.has(AC, AAC) && !b.isMonster() {
		return text, Block{}
	}
	if lead == "" {
		lead = b.Values[Name]
	}
	b.name(lead)
	return lead, b
}

// Row reads the monsters in a row of a table: by its columns, if they have armour class and hit dice, or else from
// each cell that has a stat line.
func (r Reader) Row(headings, cells []string, line int) (blocks []Block) {
	whole := r.byColumns(headings, cells, line)
	if whole.has(HD, AC, AAC) && r.isHeader(page.Line{Cells: headings}) {
		return []Block{whole}
	}
	for _, cell := range cells {
		lead, b := r.Cut(page.Plain(cell), line)
		if b.Values == nil {
			continue
		}
		if lead == "" { // the name has a column to itself
			b.Values[Name], b.Values[Plural] = whole.Values[Name], whole.Values[Plural]
		}
		b.Values[Number] = cmp.Or(b.Values[Number], whole.Values[Number])
		blocks = append(blocks, b)
	}
	return blocks
}

// byColumns takes the name from the column that is headed so, or else from the first with words in it.
func (r Reader) byColumns(headings, cells []string, line int) Block {
	pairs := make([]pair, len(cells))
	unlabelled := ""
	for i, cell := range cells {
		cell = page.Plain(cell)
		pairs[i] = pair{r.Labelled(headings[i]), headings[i], cell}
		if pairs[i].field == "" && unlabelled == "" && strings.ContainsFunc(cell, unicode.IsLetter) && !amountAlone.MatchString(cell) {
			unlabelled = cell
		}
	}
	b := blockOf(line, pairs)
	b.name(cmp.Or(b.Values[Name], unlabelled))
	return b
}
