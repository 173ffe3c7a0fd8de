// Package labels is the words that rendering adds to a module: headings, legends and the joints of sentences.
package labels

import (
	"fmt"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/mention"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/tables"
)

// Labels speaks one language. It is safe for concurrent use.
type Labels struct {
	Lang     string
	speaking sync.Mutex // guards words
	words    table.Roller
	rows     map[string]*table.Row
	numbers  *message.Printer
}

// Load reads tables/<lang>/labels/, and how the language writes "feet" or "metres".
func Load(lang, units string) (*Labels, error) { return load(lang, catalogue.Labels(lang, units)) }

// OfPage reads tables/<lang>/page/, which has the words of the local page.
func OfPage(lang string) (*Labels, error) { return load(lang, catalogue.Page(lang)) }

func load(lang string, files []string) (*Labels, error) {
	set, err := table.Load(tables.FS(), files...)
	if err != nil {
		return nil, err
	}
	l := &Labels{Lang: lang, words: set.Roller(""), rows: map[string]*table.Row{}, numbers: message.NewPrinter(language.Make(lang))}
	for _, name := range set.Names() {
		if strings.HasSuffix(name, "-labels") {
			for _, row := range l.words.Table(name).Rows {
				l.rows[row.Key] = row
			}
		}
	}
	return l, nil
}

// For loads the labels in a checked recipe's language and units.
func For(r adventure.Recipe) (*Labels, error) {
	return Load(catalogue.Lang(r.Rules, r.Lang), catalogue.Units(r.Rules, r.Lang, r.Units))
}

// Err returns the first label that is missing or faulty, or was wrongly asked for.
func (l *Labels) Err() error { return l.words.Err() }

// Has reports whether there is such a label.
func (l *Labels) Has(key string) bool { return l.rows[key] != nil }

// Say returns a label, given the names and values of its blanks in turn. A name without a value is a fault: see Err.
func (l *Labels) Say(key string, blanks ...string) string {
	l.speaking.Lock()
	defer l.speaking.Unlock()
	if !l.Has(key) {
		l.words.Fail(fmt.Errorf("there is no label %q", key))
		return ""
	}
	if len(blanks)%2 != 0 {
		l.words.Fail(fmt.Errorf("the label %q is given %q, which are not pairs of a name and a value", key, blanks))
		return ""
	}
	values := table.Values{}
	for i := 0; i < len(blanks); i += 2 {
		values[blanks[i]] = blanks[i+1]
	}
	return l.words.Fill(l.rows[key].Text(), values)
}

// SpellCues are how the language tells a spell's name from a plain word.
func (l *Labels) SpellCues() mention.Cues {
	l.speaking.Lock()
	defer l.speaking.Unlock()
	return mention.CuesOf(l.words)
}

// Count is Say for a label whose one blank is a count.
func (l *Labels) Count(key string, n int) string { return l.Say(key, "count", l.Number(n)) }

// Number writes a whole number with its thousands marked.
func (l *Labels) Number(n int) string {
	if n < 1000 {
		return strings.Replace(strconv.Itoa(n), "-", "−", 1)
	}
	return l.numbers.Sprint(n)
}

// Money writes a value in gold pieces, or a small odd one in silver.
func (l *Labels) Money(m adventure.Money) string {
	if m%adventure.GP == 0 {
		return l.Count("coins-gp", int(m/adventure.GP))
	}
	if silver := adventure.GP / 10; m < 10*adventure.GP && m%silver == 0 {
		return l.Count("coins-sp", int(m/silver))
	}
	if m < adventure.GP {
		return l.Count("coins-cp", int(m*100/adventure.GP))
	}
	return l.Say("coins-gp", "count", l.numbers.Sprint(number.Decimal(float64(m)/float64(adventure.GP), number.Scale(2))))
}

// Squares writes a length that is given in map squares.
func (l *Labels) Squares(n int) string {
	const feetPerSquare = 10
	return l.Measure("ft", n*feetPerSquare)
}

// Measure writes an amount of "ft", "in", "miles" or "lb" in the module's units.
func (l *Labels) Measure(unit string, amount int) string {
	l.speaking.Lock()
	defer l.speaking.Unlock()
	return l.words.Measure(unit, amount)
}

// Converted is Measure without the unit's sign.
func (l *Labels) Converted(unit string, amount int) string {
	l.speaking.Lock()
	defer l.speaking.Unlock()
	return l.words.Converted(unit, amount)
}

// Feminine returns what a woman of some calling or kind is called, with the article.
func (l *Labels) Feminine(article, noun string) (herArticle, herNoun string) {
	l.speaking.Lock()
	defer l.speaking.Unlock()
	return l.words.Feminine(article, noun)
}

// Several writes "an ogre" or "3 wolves".
func (l *Labels) Several(noun adventure.Noun, count int) string {
	if count == 1 {
		return strings.TrimSpace(l.Say("one-of", "article", noun.Article, "name", noun.Name))
	}
	if noun.Plural == "" {
		return l.Say("times", "name", noun.Name, "count", l.Number(count))
	}
	return l.Say("many-of", "count", l.Number(count), "name", noun.Plural)
}

// Capital gives text a capital first letter, as ${capital ...} does in a table.
func Capital(text string) string { return table.Capitalised(text) }
