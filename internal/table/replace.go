package table

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"github.com/delvepress/delvepress/internal/shell"
	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/table/formats"
	"github.com/delvepress/delvepress/internal/table/wording"
)

// mayReplace reports whether a table that is called so is meant to take the place of an earlier one.
func (t *Table) mayReplace(old *Table, written string) bool {
	return old == nil || t.forRolling || !wording.IsEveryday(written) || old.excerpt == nil && !old.forRolling
}

// IsMeantBy reports whether a file that cannot be read was plainly written to replace a built-in table.
func (s *Set) IsMeantBy(path, stem, text string) bool {
	if s.isBuiltIn(stem) && !wording.IsEveryday(stem) {
		return true
	}
	if IsYAML(path) {
		return slices.ContainsFunc(yamlKey.FindAllStringSubmatch(text, -1), func(match []string) bool {
			name, form := match[1], match[2]
			return name == extendsKey || s.isBuiltIn(name) && (form != "" || !wording.IsEveryday(name))
		})
	}
	for i, line := range strings.Split(text, "\n") {
		if len(line) < 100 && (i == 0 || strings.IndexAny(line, "#;*") == 0) {
			if title, hasDie := formats.Title(line); s.isBuiltIn(title) && (hasDie || !wording.IsEveryday(title)) {
				return true
			}
		}
	}
	return false
}

// yamlKey finds a key at the margin and, if it has one, the word that opens a table.
var yamlKey = regexp.MustCompile(`(?m)^(\pL[^:\n]*):(?:[ \t]*(?:#.*)?\s*\{?\s*(add|remove|rows|columns|entries|chances|dice):)?`)

func (s *Set) isBuiltIn(name string) bool { return s.builtIn[spelling.Of(name)] != nil }

// Replacements says which built-in tables have been replaced or added to, and from where.
func (s *Set) Replacements() (lines []string) {
	for _, name := range s.Names() {
		t, original := s.tables[name], s.builtIn[name]
		if original == nil {
			continue
		}
		if t != original {
			lines = append(lines, fmt.Sprintf("%s is replaced by %s", name, t.At))
		}
		for _, column := range t.boundColumns {
			lines = append(lines, fmt.Sprintf("%s#%s is replaced by %s", name, column.Key, column.At))
		}
		for _, extra := range t.additions {
			if extra.Rows != nil {
				lines = append(lines, fmt.Sprintf("%s has rows added by %s", name, extra.At))
			}
			if extra.removes != nil {
				lines = append(lines, fmt.Sprintf("%s has rows removed by %s", name, extra.At))
			}
		}
	}
	return lines
}

// NearMisses points out each table of a file that is not rolled on, though its name is a built-in table's or nearly so.
func (s *Set) NearMisses(f *File, rolled map[*Table]bool) (lines []string) {
	for _, t := range f.Tables {
		if rolled[t] || s.namesakes[spelling.Of(t.Name)] == t {
			continue
		}
		for _, name := range f.namesOf(t) {
			if line := s.nearMiss(f, t, name); line != "" {
				lines = append(lines, line)
				break
			}
		}
	}
	return lines
}

func (s *Set) nearMiss(f *File, t *Table, name string) string {
	spelt := spelling.Of(name)
	if old := s.builtIn[spelt]; old != nil {
		if t.mayReplace(old, name) || s.tables[spelt] != old || rolls(s.get(spelt)) != Rolled {
			return ""
		}
		return fmt.Sprintf("%s: %q names no die, so it does not replace the table %s; if it should, give it one, or pass --use %s",
			t.At, name, spelt, shell.Word(spelt+"="+f.Path+"#"+t.Name))
	}
	if !t.forRolling && !strings.Contains(spelt, "-") {
		return ""
	}
	typed := strings.TrimSuffix(spelt, "s")
	best, least := "", min(len(typed)/5, 2)+1
	for builtIn := range s.builtIn {
		if gap := len(builtIn) - len(typed); gap < -2 || gap > 3 {
			continue
		}
		distance := levenshtein.ComputeDistance(typed, strings.TrimSuffix(builtIn, "s"))
		if distance < least || distance == least && builtIn < best {
			best, least = builtIn, distance
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("%s: %q replaces no table; did you mean %q?", t.At, name, best)
}
