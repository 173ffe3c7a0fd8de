package creature

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/table"
)

// isStranger reports whether a referee has named a monster that the rules do not have. Its id is that name, and it has
// no figures.
func isStranger(r table.Roller, id string) bool {
	return r.Lenient() && id != adventurer && r.Table("monsters").Entry(id) == nil
}

// monsterOf looks up a monster's figures. What a referee's entry leaves out is as usual.
func monsterOf(r table.Roller, id string) monster {
	if isStranger(r, id) {
		usual := table.Lookup[monster](r, "usual", "monster")
		return monster{Number: usualNumber(r, id), Nature: usual.Nature}
	}
	row := r.Entry("monsters", id)
	m := table.Read[monster](r, row)
	if row == nil || !row.Own {
		return m
	}
	usual := table.Lookup[monster](r, "usual", "monster")
	m.Figures, m.Number, m.Nature = usual.Figures.replacedBy(m.Figures), cmp.Or(m.Number, usualNumber(r, id)), cmp.Or(m.Nature, usual.Nature)
	if m.Alignment == nil {
		m.Alignment = usual.Alignment
	}
	if m.Lair.Treasure != "" {
		m.Lair.Number = cmp.Or(m.Lair.Number, m.Number)
	}
	if !r.Has("activity-" + m.Nature + "-group") {
		r.Fail(row.At.Errorf("unknown nature %q; the activity- tables in \"gen tables list\" name them", m.Nature))
	}
	return m
}

func usualNumber(r table.Roller, id string) dice.Expr {
	if isUnique(r, id) {
		one, _ := dice.ParseAmount("1")
		return one
	}
	return table.Lookup[monster](r, "usual", "monster").Number
}

func ownName(noun adventure.Noun, id string) string {
	return cmp.Or(noun.Name, strings.ReplaceAll(id, "-", " "))
}

// wordsOf looks up what a monster is called. A referee may say that in its entry in "monsters", or leave it to its id.
func wordsOf(r table.Roller, id string) (words monsterWords) {
	if isStranger(r, id) && isUnique(r, id) {
		return monsterWords{Named: named{Noun: properWords(r.At("called"), id)}}
	}
	if isStranger(r, id) {
		return monsterWords{Named: named{Noun: adventure.Noun{Name: id, Plural: id}}}
	}
	row := r.Table("monsters").Entry(id)
	if row == nil || !row.Own {
		return table.Lookup[monsterWords](r, "monster-names", id)
	}
	words = table.Read[monsterWords](r, r.Table("monster-names").Entry(id))
	own, noun := table.Read[monster](r, row).Named, &words.Named.Noun
	if words.Named.Notes = cmp.Or(own.Notes, words.Named.Notes); own.Noun.Name != "" || noun.Name == "" {
		*noun = own.Noun
	}
	noun.Name = ownName(*noun, id)
	if isUnique(r, id) {
		*noun = properWords(r.At("called"), noun.Name)
		return words
	}
	noun.Plural = cmp.Or(noun.Plural, strings.ReplaceAll(table.Lookup[string](r, "lines", "plural"), "${name}", noun.Name))
	noun.Article = cmp.Or(noun.Article, ArticleOf(r, noun.Name))
	return words
}

// ArticleOf returns the indefinite article of a referee's monster.
func ArticleOf(r table.Roller, name string) string {
	line := func(key string) string { return table.Lookup[string](r, "lines", key) }
	article := line("article")
	if first, _ := utf8.DecodeRuneInString(strings.ToLower(name)); strings.ContainsRune(line("vowels"), first) {
		article = line("article-before-vowel")
	}
	return r.Agreeing(article, name)
}

// sightingOf reads a row of an encounter table. In a referee's, monsters may go by their names.
func sightingOf(r table.Roller, row *table.Row) sighting {
	s := writtenSighting(r, row)
	if row == nil || !row.Own || s.Table != "" {
		return s
	}
	s.Monster = slices.Clone(s.Monster)
	for i, name := range s.Monster {
		if name == adventurer || r.Table("monsters").Entry(name) != nil {
			continue
		}
		kind, err := byName(r, name)
		if s.Monster[i] = cmp.Or(kind.ID, name); err != nil {
			r.Warn(row.At.Wrap(noFigures(r, name)))
		} else if kind.form != "" && len(s.Monster) == 1 {
			s.Forms = []string{kind.form}
		}
	}
	if len(s.Monster) == 0 || s.Monster[0] == "" {
		r.Fail(row.At.Errorf("this row names no monster"))
	}
	return s
}

func writtenSighting(r table.Roller, row *table.Row) sighting {
	if row != nil && row.Own && row.IsText() {
		return typedSighting(r, row)
	}
	return table.Read[sighting](r, row)
}

// byName is Named, but also knows a party of characters.
func byName(r table.Roller, name string) (Kind, error) {
	party := wordsOf(r, adventurer).Named.Noun
	if slices.Contains([]string{adventurer, spelling.Of(party.Name), spelling.Of(party.Plural)}, spelling.Of(name)) {
		return Kind{ID: adventurer}, nil
	}
	return Named(r, name)
}

// Muster rolls so many of a monster that a script names, or as many as the rules give for 0.
func Muster(r table.Roller, name string, count int) (adventure.Group, error) {
	kind, err := byName(r, name)
	if err != nil {
		return adventure.Group{}, err
	}
	if err := kind.Allowed(r); err != nil {
		return adventure.Group{}, err
	}
	if kind = kind.Chosen(r); kind.ID == adventurer {
		return adventure.Group{}, fmt.Errorf("%q is a party of characters, who are not one group of monsters", name)
	}
	m := muster{r: r, main: lookUp(r, kind.ID, kind.form), alignment: kind.alignment, depth: r.Where.Depth}
	m.addGroup(m.main, cmp.Or(count, max(m.main.Number.RollOr(r.Stream, 1), 1)))
	return m.Monsters[0], r.Err()
}

// IsKnown reports whether the rules have a monster of this id.
func IsKnown(r table.Roller, id string) bool {
	return id == adventurer || r.Table("monsters").Entry(id) != nil
}
