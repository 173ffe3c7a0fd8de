// Package tagging says whether a row, by its tags, fits what is true of a place.
package tagging

import (
	"slices"
	"strings"
)

// Tags say where a row belongs, and what it makes true there. docs/tables.md describes them.
type Tags struct {
	// Needs must all hold. Each may be several facts, as in "small or medium", of which one is enough.
	Needs    []string
	RulesOut []string `yaml:"rules-out"`
	Adds     []string
	// Tone and Themes are those that the row suits. With none, it suits any.
	Tone   []string
	Themes []string
}

// Tagged is a record with fields of its own that stand for tags, as "built: true" does for "needs: built".
type Tagged interface{ Tags() Tags }

// Needing returns the tags with one more need: any one of some facts. With none, they are as they were.
func (t Tags) Needing(anyOf ...string) Tags {
	if anyOf = slices.DeleteFunc(slices.Clone(anyOf), func(fact string) bool { return fact == "" }); len(anyOf) > 0 {
		t.Needs = append(slices.Clip(t.Needs), strings.Join(anyOf, " or "))
	}
	return t
}

// NeedingIf is Needing for a field that is true or false.
func (t Tags) NeedingIf(needed bool, fact string) Tags {
	if needed {
		return t.Needing(fact)
	}
	return t
}

// With returns both sets of tags as one.
func (t Tags) With(more Tags) Tags {
	return Tags{
		slices.Concat(t.Needs, more.Needs), slices.Concat(t.RulesOut, more.RulesOut), slices.Concat(t.Adds, more.Adds),
		slices.Concat(t.Tone, more.Tone), slices.Concat(t.Themes, more.Themes),
	}
}

// never opens the fact that another has been ruled out.
const never = "never-"

// Facts are what is true of one place. Nil facts are those of no place in particular, which any row fits.
type Facts struct {
	// Place is its id. A row for some themes needs one of them to be its Theme.
	Place, Theme string

	given, added []string
}

// Knowing returns a place's facts.
func Knowing(facts ...string) *Facts { return &Facts{given: slices.Clone(facts)} }

// With returns a copy that has some more facts. Nil facts give only those.
func (f *Facts) With(facts ...string) *Facts {
	if f == nil {
		return Knowing(facts...)
	}
	return &Facts{Place: f.Place, Theme: f.Theme, given: slices.Concat(f.given, f.added, facts)}
}

// Note gives the place a fact, if that holds.
func (f *Facts) Note(fact string, holds bool) {
	if holds {
		f.given = append(f.given, fact)
	}
}

// Added returns what the rows that were dealt have made true, to be stored with the place.
func (f *Facts) Added() []string { return slices.Clone(f.added) }

// Has reports whether a fact holds.
func (f *Facts) Has(fact string) bool {
	return f != nil && (slices.Contains(f.given, fact) || slices.Contains(f.added, fact))
}

// Allow reports whether a row with these tags fits the place, whatever its tone.
func (f *Facts) Allow(t Tags) bool {
	if f == nil {
		return true
	}
	unmet := func(need string) bool { return !slices.ContainsFunc(strings.Split(need, " or "), f.Has) }
	barred := func(fact string) bool { return f.Has(never + fact) }
	if slices.ContainsFunc(t.Needs, unmet) || slices.ContainsFunc(t.RulesOut, f.Has) || slices.ContainsFunc(t.Adds, barred) {
		return false
	}
	return len(t.Themes) == 0 || slices.Contains(t.Themes, f.Theme)
}

// Take records what a row that the place has been given makes true, and what can then never be.
func (f *Facts) Take(t Tags) {
	add := func(fact string) {
		if f != nil && !f.Has(fact) {
			f.added = append(f.added, fact)
		}
	}
	for _, fact := range t.Adds {
		add(fact)
	}
	for _, fact := range t.RulesOut {
		add(never + fact)
	}
}

// Meeting returns the first of some facts that a row needs and the place has, or nothing.
func (f *Facts) Meeting(t Tags, among []string) string {
	for _, need := range t.Needs {
		for fact := range strings.SplitSeq(need, " or ") {
			if f.Has(fact) && slices.Contains(among, fact) {
				return fact
			}
		}
	}
	return ""
}
