package creature

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/table"
)

// noArticle is the article of a referee's monster whose name is a proper one.
const noArticle = "none"

// IsProperName reports whether a name is plainly one creature's: "Morvath the Pale", "Sir Odo" or "The Pale King", but
// not "Cave Bear" or "Spawn of the Pit".
func IsProperName(r table.Roller, name string) bool {
	words := strings.Fields(strings.NewReplacer("’", "' ", "'", "' ").Replace(name))
	if len(words) < 2 || !isCapitalised(words[0]) {
		return false
	}
	isAmong := func(key, word string) bool {
		return slices.Contains(table.Lookup[[]string](r, "proper-names", key), strings.ToLower(word))
	}
	for i, word := range words[:len(words)-1] {
		opens := i == 0 && isAmong("titles", word) || isAmong("articles", word) && (i == 0 || !isAmong("links", words[i-1]))
		if opens && isCapitalised(words[i+1]) {
			return true
		}
	}
	return false
}

func isCapitalised(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first)
}

// properWords is what is said of a monster that is one of a kind. Its plural is for texts that can speak only of several.
func properWords(r table.Roller, name string) adventure.Noun {
	return adventure.Noun{Name: name, Plural: r.Line("called-lines", "plural", table.Values{"name": name})}
}

// isUnique reports whether a referee's monster is one creature, with a proper name.
func isUnique(r table.Roller, id string) bool {
	if isStranger(r, id) {
		return IsProperName(r, id)
	}
	row := r.Table("monsters").Entry(id)
	if row == nil || !row.Own {
		return false
	}
	noun := table.Read[monster](r, row).Named.Noun
	if noun.Name == "" {
		noun = table.Read[monsterWords](r, r.Table("monster-names").Entry(id)).Named.Noun
	}
	return noun.Article == noArticle || noun.Article+noun.Plural == "" && IsProperName(r, ownName(noun, id))
}

// Call gives a proper name to the chief of an encounter, or else to the hardiest of its main body.
func Call(e *adventure.Encounter, name string) {
	if name != "" && len(e.Monsters) > 0 {
		CallOne(e, max(slices.IndexFunc(e.Monsters, isChief), 0), name)
	}
}

// CallOne gives a proper name to the hardiest of a group. The rest follow it, as a group of their own.
func CallOne(e *adventure.Encounter, group int, name string) {
	one, rest := e.Monsters[group], e.Monsters[group]
	one.Called, one.Count = name, 1
	if rest.Count > 1 {
		rest.Called, rest.Count, rest.Leads, rest.Nearby, rest.Items = "", rest.Count-1, false, 0, nil
		if len(rest.HP) > 0 {
			one.HP, rest.HP = rest.HP[:1:1], rest.HP[1:]
		}
		e.Monsters = slices.Insert(e.Monsters, group+1, rest)
	}
	e.Monsters[group] = one
}
