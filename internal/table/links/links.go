// Package links settles which of a referee's notes a reference such as ${Loot#gems} means.
package links

import (
	"fmt"
	"strings"

	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/table/syntax"
)

// Note is one file, whose tables are each a T. The zero T is no table.
type Note[T comparable] struct {
	// Key stands for the file in references, since two may have one Stem.
	Path, Stem, Key string
	// Named has the tables by each spelling of their names.
	Named     map[string]T
	HasColumn func(table T, heading string) bool
}

func (n Note[T]) has(name string) bool {
	_, found := n.Named[spelling.Of(name)]
	return found
}

// owns returns what a name is within the note, if it is one of its tables or a column of one.
func (n Note[T]) owns(name string) (own string, found bool) {
	first, rest, headed := strings.Cut(name, "#")
	table, _, _ := strings.Cut(rest, "#")
	if spelling.Of(first) == spelling.Of(n.Stem) && n.has(table) {
		return rest, true
	}
	return name, n.has(first) && (!headed || strings.Contains(rest, "${") || n.HasColumn(n.Named[spelling.Of(first)], rest))
}

// Qualify points the references to the note's own tables at them, whatever other files call theirs.
func (n Note[T]) Qualify(text string) string { return n.qualify(text, 0) }

func (n Note[T]) qualify(text string, depth int) string {
	var out strings.Builder
	for {
		before, inside, after, err := syntax.Cut(text)
		if err != nil || before == text || depth > syntax.MaxNesting {
			return out.String() + text
		}
		name := inside
		for !n.has(name) && syntax.Subject(name) != name { // a table may be called "The Crypt"
			_, name = syntax.CutManner(name)
		}
		if own, found := n.owns(name); found && syntax.Choices(inside) == nil {
			inside = strings.TrimSuffix(inside, name) + n.Key + "#" + own
		}
		out.WriteString(before + "${" + n.qualify(inside, depth+1) + "}")
		text = after
	}
}

// Label is what is printed for a reference that leads nowhere, so that the referee can look it up.
func Label(inside string) string {
	note, table, isLink := strings.Cut(syntax.Subject(inside), "#")
	switch {
	case !isLink:
		return inside
	case strings.HasPrefix(note, "file:"):
		return table
	}
	return note + " (" + table + ")"
}

// Notes is the files that are loaded. Its zero value has none.
type Notes[T comparable] struct {
	byStem  map[string][]Note[T]
	guesses map[string]T
}

// Add takes in a note.
func (all *Notes[T]) Add(n Note[T]) {
	if all.byStem == nil {
		all.byStem, all.guesses = map[string][]Note[T]{}, map[string]T{}
	}
	all.byStem[spelling.Of(n.Stem)] = append(all.byStem[spelling.Of(n.Stem)], n)
}

// Learn looks in the qualified text of a row of one of a note's tables for links to an old name of that note. A link
// that would lead back to the same table is surely to another note.
func (all *Notes[T]) Learn(n Note[T], from T, text string) {
	_ = syntax.Each(text, func(inside string) { // a check reports a brace that is left open
		name := spelling.Of(syntax.Subject(inside))
		note, table, _ := strings.Cut(name, "#")
		if target, found := n.Named[table]; found && target != from && note != n.Key {
			all.guesses[name] = target
		}
	})
}

// Guess returns the table that a link meant if its note has been renamed since, unless a note of that name is loaded.
func (all *Notes[T]) Guess(name string) (table T) {
	if note, _, _ := strings.Cut(name, "#"); len(all.guesses) > 0 && all.byStem[spelling.Of(note)] == nil {
		return all.guesses[spelling.Of(name)]
	}
	return table
}

// Renamed is the remedy for every link of a note to its old name.
const Renamed = " (links to it roll on this file's own tables, as if it had been renamed)"

// Doubt says what is unsure about a link that has led to a table, or to none. isTable tells whether what comes before
// its # is the name of a table with columns.
func (all *Notes[T]) Doubt(name string, reached T, isTable bool) (doubt, remedy string) {
	note, table, isLink := strings.Cut(name, "#")
	var none T
	var holders []string
	for _, n := range all.byStem[spelling.Of(note)] {
		if n.has(table) {
			holders = append(holders, n.Path)
		}
	}
	missing := fmt.Sprintf("the note %q is not loaded", note)
	switch {
	case !isLink || strings.HasPrefix(note, "file:"):
	case len(holders) > 1:
		return fmt.Sprintf("%q is in both %s and %s; rename one of them", name, holders[0], holders[len(holders)-1]), " (the last is rolled)"
	case reached != none && reached == all.Guess(name):
		return missing, Renamed
	case reached != none:
	case all.byStem[spelling.Of(note)] != nil && !isTable:
		return fmt.Sprintf("the note %q has no table %q", note, table), ""
	case !isTable:
		return missing, ""
	}
	return "", ""
}
