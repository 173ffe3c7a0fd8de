// Package catalogue says which rule sets and languages are built in, and which files of tables make up each.
package catalogue

import (
	"cmp"
	"io/fs"
	"slices"
	"sync"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/tables"
)

type entry struct{ ID, Extends, Lang, Units string }

type contents struct{ Rules, Languages []entry }

var builtIn = sync.OnceValue(func() (c contents) { //nolint:gochecknoglobals // Parsed once, then only read.
	text, err := fs.ReadFile(tables.FS(), "catalogue.yaml")
	if err = cmp.Or(err, yaml.Unmarshal(text, &c)); err != nil {
		panic(err) // the file is compiled in
	}
	return c
})

func ids(entries []entry) (all []string) {
	for _, e := range entries {
		all = append(all, e.ID)
	}
	return all
}

func find(entries []entry, id string) entry {
	if i := slices.IndexFunc(entries, func(e entry) bool { return e.ID == id }); i >= 0 {
		return entries[i]
	}
	return entry{}
}

// Rules returns the ids of the rule sets.
func Rules() []string { return ids(builtIn().Rules) }

// Languages returns the ids of the languages.
func Languages() []string { return ids(builtIn().Languages) }

// Lang returns the language asked for, or else the rule set's own.
func Lang(rules, asked string) string {
	return cmp.Or(asked, find(builtIn().Rules, rules).Lang, builtIn().Languages[0].ID)
}

// Units returns the units asked for, or else the rule set's own, or else the language's.
func Units(rules, lang, asked string) string {
	return cmp.Or(asked, find(builtIn().Rules, rules).Units, find(builtIn().Languages, Lang(rules, lang)).Units)
}

// Tables returns the patterns of the files that generating reads, each to be laid over those before it.
func Tables(rules, lang, units string) []string {
	var figures, words []string
	for id := rules; id != ""; id = find(builtIn().Rules, id).Extends {
		figures, words = slices.Insert(figures, 0, id+"/*.yaml"), slices.Insert(words, 0, lang+"/"+id+"/*.yaml")
	}
	return slices.Concat([]string{"core/*.yaml"}, figures, []string{lang + "/*.yaml", lang + "/origins/*.yaml", lang + "/plots/*.yaml", lang + "/worlds/*.yaml", lang + "/genders/*.yaml", unitsFile(lang, units)}, words)
}

// Labels returns the patterns of the files that rendering reads.
func Labels(lang, units string) []string {
	return []string{lang + "/grammar.yaml", lang + "/genders.yaml", lang + "/genders/*.yaml", unitsFile(lang, units), lang + "/labels/*.yaml"}
}

// Page returns the patterns of the files that the local page reads.
func Page(lang string) []string { return []string{lang + "/grammar.yaml", lang + "/page/*.yaml"} }

func unitsFile(lang, units string) string { return lang + "/units/" + units + ".yaml" }
