package render

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// This reads the finished book, and does not use the search that makes the list.
func TestNoBookNamesASpellThatItDoesNotExplain(t *testing.T) {
	list := regexp.MustCompile(`\. (?:Spells|Sorts\x{a0}): ([^.]+)\.`)
	inProse := regexp.MustCompile(`dispel (magic|evil)|read magic|remove (curse|disease)|charm person|finger of death|cure light wounds|` +
		`dissipation (de la magie|du mal)|lecture de la magie|guérison des maladies|charme-personne|doigt de mort|lumière continuelle`)
	for _, speech := range [][2]string{{"dd", "en"}, {"bx", "en"}, {"pmt", "fr"}, {"dd", "fr"}} {
		g := generator(func(r *adventure.Recipe) {
			r.Rules, r.Lang, r.Appendices, r.Party = speech[0], speech[1], []string{"pregens", "magic"}, "6x7"
			r.Region.Size, r.Dungeon.Levels, r.Dungeon.Rooms = "9x8", 2, 14
		})
		named := 0
		for seed := range sample.Size(10) {
			m := sample.Must(g.Generate(strconv.Itoa(seed)))
			paras, explained := spellsIn(chapters.Of(m, sample.Must(labels.For(m.Recipe))))
			for _, p := range paras {
				if p.Brief != nil { // which may be printed in its place
					paras = append(paras, book.Para{Spans: p.Brief})
				}
			}
			for _, p := range paras {
				names := inProse.FindAllString(p.Text(), -1)
				for _, found := range list.FindAllStringSubmatch(p.Text(), -1) {
					names = append(names, strings.Split(found[1], ", ")...)
				}
				for _, name := range names {
					named++
					leads := func(s book.Span) bool { return s.Text == name && explained[s.Link] == labels.Capital(name) }
					isTitle := strings.Contains(p.Spans[0].Text, name) && p.Spans[0].Emphasis == book.Bold
					if !isTitle && !slices.ContainsFunc(p.Spans, leads) {
						t.Errorf("%s, seed %d: %s leads to no rules from %q", speech, seed, name, p.Text())
					}
				}
			}
		}
		if named < 5 {
			t.Errorf("%s: only %d spells were named", speech, named)
		}
	}
}

// spellsIn returns a book's paragraphs, and the name of the spell that each anchor explains.
func spellsIn(b book.Book) (paras []book.Para, explained map[string]string) {
	explained = map[string]string{}
	for _, chapter := range b.Chapters {
		for _, entry := range chapter.All() {
			if chapter.Anchor == "spells" && entry.Anchor != "" && len(entry.Paras[0].Spans) > 2 {
				explained[entry.Anchor] = entry.Paras[0].Spans[0].Text
			}
		}
	}
	return parasOf(b), explained
}

func TestAReadyCharactersSheetStandsAlone(t *testing.T) {
	m := sample.Must(generator(func(r *adventure.Recipe) {
		r.Kind, r.Appendices, r.Party, r.Dungeon.Levels, r.Dungeon.Rooms = "dungeon", []string{"pregens"}, "3x5", 1, 4
	}).Generate("1"))
	all := chapters.Of(m, sample.Must(labels.For(m.Recipe))).Chapters
	sheets := all[slices.IndexFunc(all, func(c book.Chapter) bool { return c.Anchor == "pregens" })].Entries
	for i, c := range m.Appendices.Pregens {
		var rules []string
		for _, spell := range c.Spells {
			rules = append(rules, spell.Text)
		}
		for _, item := range c.Items {
			rules = append(rules, item.Text)
		}
		for _, rule := range rules {
			if !slices.ContainsFunc(sheets[i].Paras, func(p book.Para) bool { return strings.Contains(p.Text(), rule) && p.Brief == nil }) {
				t.Errorf("%s's sheet may lack %q", c.Name, rule)
			}
		}
		if len(rules) < 3 {
			t.Errorf("%s has only %q", c.Name, rules)
		}
	}
}
