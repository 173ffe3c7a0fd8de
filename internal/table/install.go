package table

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Install puts a file's tables in the set, each in place of any with its name. A file of one table also goes by the
// file's name.
func (s *Set) Install(f *File) error {
	s.enrol(f, !f.isYAML)
	s.Borrow(f)
	for _, t := range f.Tables {
		if t.adds {
			if err := s.add(t); err != nil {
				return err
			}
			continue
		}
		for i, name := range f.namesOf(t) {
			if s.takeNamesake(name, t) {
				continue
			}
			old := s.get(spelling.Of(name))
			if old != nil && rolls(old) != rolls(t) && (rolls(t) == Rolled || t.Defines != nil) { // a list called "Monsters" is no bestiary
				if f.isYAML {
					s.warn(t.At.Errorf("%s does not replace the built-in table of that name, which has another form", t.Name))
				}
				continue
			}
			if !t.mayReplace(cmp.Or(s.builtIn[spelling.Of(name)], old), name) || !f.isYAML && s.isStrayColumn(name) {
				continue
			}
			// A column's heading of one word, such as "Weather", is too likely to match by chance.
			if i == 0 || old != nil && (name == f.Stem || !old.own && strings.Contains(old.Name, "-")) {
				if err := s.Bind(name, t); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// takeNamesake sets apart a list of text that is named like one of the tables in "records-only", and reports whether it did.
func (s *Set) takeNamesake(name string, t *Table) bool {
	name = spelling.Of(name)
	reserved := s.ready(s.builtIn["records-only"])
	if reserved == nil || s.builtIn[name] == nil || !slices.ContainsFunc(reserved.Rows, func(row *Row) bool { return row.Text() == name }) ||
		slices.ContainsFunc(t.Rows, func(row *Row) bool { return !row.IsText() }) {
		return false
	}
	if s.namesakes == nil {
		s.namesakes = map[string]*Table{}
	}
	s.namesakes[name] = t
	return true
}

// isStrayColumn reports whether a heading such as "Inn #2" only looks like the name of a table's column.
func (s *Set) isStrayColumn(name string) bool {
	whole, heading, headed := strings.Cut(name, "#")
	old := s.get(spelling.Of(whole))
	if !headed || old == nil {
		return false
	}
	_, err := old.Column(heading)
	return err != nil || old.excerpt == nil
}

// Borrow makes a file's tables known, if they are not yet, for the sake of one of them that is to be bound. They replace none.
func (s *Set) Borrow(f *File) {
	if f.key == "" {
		s.enrol(f, true)
	}
	for _, t := range f.Tables {
		if t.Defines != nil && !slices.Contains(s.definitions, t) {
			s.definitions = append(s.definitions, t)
		}
	}
}

func (s *Set) enrol(f *File, qualified bool) {
	s.lines[f.Path] = strings.Split(strings.ReplaceAll(strings.ReplaceAll(f.text, "\r\n", "\n"), "\r", "\n"), "\n")
	stem := spelling.Of(f.Stem)
	f.key = "file:" + strconv.Itoa(len(s.own))
	note := f.asNote()
	s.notes.Add(note)
	for _, t := range f.Tables {
		for _, part := range append([]*Table{t}, t.Columns...) {
			for _, row := range part.Rows {
				if qualified && row.IsText() {
					own := *row.node // an alias may share it
					row.written, own.Value = own.Value, note.Qualify(own.Value)
					s.notes.Learn(note, t, own.Value)
					row.node = &own
				}
			}
		}
		if !t.adds {
			s.own = append(s.own, t)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(f.named)) {
		if t := f.named[name]; !t.adds {
			s.spelt[stem+"#"+name], s.spelt[f.key+"#"+name] = t, t
			if s.tables[name] == nil && t.mayReplace(s.spelt[name], name) {
				s.spelt[name] = t
			}
		}
	}
	if len(f.Tables) > 0 && (f.isYAML || f.sheets[0].First) && s.tables[stem] == nil && f.named[stem] == nil &&
		f.Tables[0].mayReplace(s.spelt[stem], stem) {
		s.spelt[stem] = f.Tables[0]
	}
}

// Bind makes a name mean a table. The name may be that of one column.
func (s *Set) Bind(name string, t *Table) error {
	whole, heading, headed := strings.Cut(name, "#")
	if old := s.get(spelling.Of(whole)); headed && old != nil {
		column, err := old.Column(heading)
		if err != nil {
			return err
		}
		bound := &Table{
			Name: t.Name, Dice: t.Dice, Rows: t.Rows, At: t.At, claims: t.claims, weighted: t.weighted, function: t.function,
			own: true, notes: t.notes, Key: column.Key, span: column.span, whole: t,
		}
		old.Columns[slices.Index(old.Columns, column)] = bound
		old.boundColumns = append(old.boundColumns, bound)
		return nil
	}
	name = spelling.Of(name)
	old := s.get(name)
	if old != nil && rolls(old) != rolls(t) {
		return t.At.Errorf("%s cannot stand for %s, which is another form of table; see it with: gen tables show %s", t.Name, name, name)
	}
	if old != nil && t.Columns == nil {
		t.everyColumn = old.Form == Columns || old.everyColumn
	}
	s.tables[name], s.spelt[name] = t, t
	return nil
}

// rolls treats a table with columns as a rolled one.
func rolls(t *Table) Form {
	if t.Form == Columns {
		return Rolled
	}
	return t.Form
}

// Weighted is a row of a script's table.
type Weighted struct {
	Weight int
	Text   string
}

// Define puts in a script's table: its rows or, if it has none, a function that gives the text.
func (s *Set) Define(name string, at yamlfile.Place, rows []Weighted, function func(Roller) (string, error)) error {
	t := &Table{Name: spelling.Of(name), At: at, own: true, forRolling: true}
	if len(rows) == 0 {
		t.function, rows = function, []Weighted{{1, "${" + t.Name + "}"}}
	}
	weights := make([]int, len(rows))
	for i, row := range rows {
		t.Rows, weights[i] = append(t.Rows, textRow(row.Text, at)), row.Weight
	}
	s.own = append(s.own, t)
	if err := t.weigh(weights); err != nil || s.takeNamesake(name, t) {
		return err
	}
	return s.Bind(name, t)
}

// Unknown returns an error for a name that no table has, or nil.
func (s *Set) Unknown(name string) error {
	if whole, _, _ := strings.Cut(spelling.Of(name), "#"); !s.Has(whole) {
		return suggest.Unknown("table", whole, s.Names())
	}
	return nil
}

// Own returns the referee's tables, and those that they have added to.
func (s *Set) Own() []*Table { return s.own }
