package chapters

import (
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
)

// ownLicence ends Section 15 with the referee's notices.
func (e editor) ownLicence() book.Chapter {
	return e.licence(slices.Concat(e.module.Licence, e.module.Recipe.Copyright))
}

// credits are printed just as they stand.
func (e editor) credits() []book.Entry {
	credits := e.module.Recipe.Credits
	if len(credits) == 0 {
		return nil
	}
	entries := []book.Entry{e.ListedSection("credits")}
	for _, text := range credits {
		entries = append(entries, book.EntryOf(book.Para{Spans: []book.Span{{Text: text}}}))
	}
	return entries
}

// only returns the names of the chapters to print, or nothing for all of them.
func (e editor) only() []string {
	recipe, _ := e.module.Recipe.Checked() // for the spelling of those that were typed into a valid module.json
	return recipe.Output.Only
}

func (e editor) prints(name string) bool {
	return len(e.only()) == 0 || slices.Contains(e.only(), name)
}

// picked keeps the chapters that the recipe asks for, and returns the names that it asks for in vain. Links to the rest
// lead nowhere, and so are printed as plain text.
func (e editor) picked(all []book.Chapter) (kept []book.Chapter, lacking []string) {
	only := e.only()
	if len(only) == 0 {
		return all, nil
	}
	name, lacking := "", slices.Clone(only)
	for _, chapter := range all {
		if name = NameOf(chapter, name); slices.Contains(only, name) {
			kept = append(kept, chapter)
			lacking = slices.DeleteFunc(lacking, func(asked string) bool { return asked == name })
		}
	}
	return kept, lacking
}

// NameOf goes by the first word of a chapter's anchor. One with no name of its own, such as a level, belongs with the last.
func NameOf(chapter book.Chapter, last string) string {
	switch word, _, _ := strings.Cut(chapter.Anchor, "-"); {
	case word == "plot":
		return "adventure"
	case word == "treasure":
		return "items"
	case slices.Contains(adventure.Chapters(), word):
		return word
	case chapter.Spread && !chapter.Outdoors:
		return "dungeon"
	}
	return last
}
