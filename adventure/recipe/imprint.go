package recipe

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Imprint is what makes a book the referee's own. It has no bearing on what a seed gives.
type Imprint struct {
	Author string `json:"author,omitempty" yaml:"author,omitempty"`
	// Cover is a PNG or JPEG file, which takes the place of the drawn picture.
	Cover string `json:"cover,omitempty" yaml:"cover,omitempty"`
	// Credits are paragraphs, and Copyright is notices for the end of the licence's Section 15.
	Credits   []string `json:"credits,omitempty" yaml:"credits,omitempty"`
	Copyright []string `json:"copyright,omitempty" yaml:"copyright,omitempty"`
}

func (i *Imprint) checkImprint() error {
	return cmp.Or(shortText(&i.Author, "author"), paragraphs(&i.Credits, "credits"), paragraphs(&i.Copyright, "copyright"))
}

// paragraphs makes an item of each line of some texts, and drops the blank ones.
func paragraphs(texts *[]string, key string) error {
	const most = 100
	var all []string
	for line := range strings.Lines(strings.Join(*texts, "\n")) {
		if err := shortText(&line, key); err != nil {
			return err
		}
		if line != "" {
			all = append(all, line)
		}
	}
	if len(all) > most {
		return yamlfile.Wrong(fmt.Errorf("%s must be at most %d lines, not %d", key, most, len(all)), key)
	}
	*texts = all
	return nil
}

// Chapters returns the names by which OutputRecipe.Only picks them, in the order of the book.
func Chapters() []string {
	return []string{
		"adventure", "town", "overview", "dungeon", "region", "bestiary", "items", "artifact", "spells", "sections",
		"reference", "pregens", "domains", "magic", "battles",
	}
}

// checkOnly leaves the list in the order of the book, or empty for all of it.
func (o *OutputRecipe) checkOnly() error {
	const all = "all"
	asked := wordsIn(o.Only)
	for i := range asked {
		given := asked[i]
		if asked[i] = strings.ToLower(given); asked[i] != all && !slices.Contains(Chapters(), asked[i]) {
			err := fmt.Errorf("only has the unknown chapter %.40q; the choices are %s, or all", given, strings.Join(Chapters(), ", "))
			return yamlfile.Wrong(err, "output", "only")
		}
	}
	o.Only = slices.DeleteFunc(Chapters(), func(name string) bool { return !slices.Contains(asked, name) })
	if len(o.Only) == 0 {
		o.Only = nil
	} else if slices.Contains(asked, all) {
		return yamlfile.Wrong(errors.New("only has all beside other chapters; keep one or the other"), "output", "only")
	}
	return nil
}
