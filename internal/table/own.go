package table

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table/formats"
	"github.com/delvepress/delvepress/internal/table/links"
	"github.com/delvepress/delvepress/internal/table/wording"
	"github.com/delvepress/delvepress/internal/table/workbook"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// File is one of the referee's files, read.
type File struct {
	Path, Stem string
	// Extends is the rule set that the file says it builds on, if it does.
	Extends string
	Tables  []*Table

	key    string // stands for the file in references, since two may have one stem
	text   string
	named  map[string]*Table
	isPart bool // some of its tables have been left out

	isYAML bool
	top    *yaml.Node
	isList bool // the whole of the YAML is one list, which goes by the file's name
	sheets []formats.Sheet
}

const extendsKey = "extends"

// IsYAML reports whether a file is read as YAML.
func IsYAML(path string) bool {
	extension := strings.ToLower(filepath.Ext(path))
	return extension == ".yaml" || extension == ".yml"
}

// ReadFile reads a file of any format. stem is its name without the extension, which a table with no title takes.
func ReadFile(path, stem string, text []byte) (f *File, err error) {
	f = &File{Path: path, Stem: stem, text: string(text), isYAML: IsYAML(path), named: map[string]*Table{}}
	if f.isYAML {
		err = f.parseYAML(text)
	} else {
		f.sheets, err = workbook.Read(path, stem, text)
	}
	if err != nil {
		return nil, err
	}
	if err := f.build(); err != nil {
		return nil, err
	}
	return f, nil
}

// WithoutTwins leaves out a file that has the name and text of an earlier one, as when it is in two folders.
func WithoutTwins(files []*File) []*File {
	seen := map[[3]string]bool{}
	return slices.DeleteFunc(files, func(f *File) bool {
		key := [3]string{f.Stem, filepath.Ext(f.Path), f.text}
		isTwin := seen[key]
		seen[key] = true
		return isTwin
	})
}

// build makes the tables of what has been parsed.
func (f *File) build() error {
	read := f.readSheets
	if f.isYAML {
		read = f.readYAML
	}
	if err := read(); err != nil {
		return err
	}
	for _, t := range f.Tables {
		if first := f.named[spelling.Of(t.Name)]; first != nil && f.isYAML {
			return t.At.Errorf("there is already a table %s, at %s", t.Name, first.At)
		}
		f.named[spelling.Of(t.Name)] = t
		t.markOwn()
	}
	for _, t := range f.Tables {
		for _, alias := range t.aliases {
			f.named[spelling.Of(alias)] = cmp.Or(f.named[spelling.Of(alias)], t)
		}
	}
	return nil
}

// namesOf returns what a table may be called: its title, its aliases and, if it has a file to itself, the file's name.
func (f *File) namesOf(t *Table) []string {
	names := append([]string{t.Name}, t.aliases...)
	if f.HasOne() && t == f.Tables[0] {
		names = append(names, f.Stem)
	}
	return names
}

func (t *Table) markOwn() {
	t.own = true
	for _, row := range t.Rows {
		row.Own = true
	}
	for _, column := range t.Columns {
		column.whole = t
		column.markOwn()
	}
}

func (f *File) parseYAML(text []byte) (err error) {
	if f.top, err = yamlfile.Parse(f.Path, text); err != nil {
		return err
	}
	if f.isList = f.top.Kind == yaml.SequenceNode; f.isList {
		f.top = &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{{Value: f.Stem, Line: f.top.Line}, f.top}}
	}
	return yamlfile.CheckSize(f.Path, f.top)
}

func (f *File) readYAML() (err error) {
	if f.Tables, err = (yamlReader{f.Path}).tables(f.top); err != nil {
		return err
	}
	for _, t := range f.Tables {
		t.forRolling = !f.isList || t.weighted || !t.Rows[0].IsText()
	}
	for key, value := range yamlfile.Pairs(f.top) {
		if key.Value == extendsKey {
			f.Extends = value.Value
		}
	}
	if f.Tables == nil && f.Extends == "" {
		return formats.NoTableError{File: f.Path}
	}
	return nil
}

func (f *File) readSheets() error {
	for _, sheet := range f.sheets {
		t, err := f.fromSheet(sheet, -1)
		if err != nil {
			return err
		}
		for i := 0; i < len(sheet.Headings) && len(sheet.Headings) > 1 && t.Defines == nil; i++ {
			column, err := f.fromSheet(sheet, i)
			if err != nil {
				return err
			}
			t.Columns = append(t.Columns, column)
		}
		f.Tables = append(f.Tables, t)
	}
	return nil
}

var levelHeading = regexp.MustCompile(`\d+ ?(\+|[-–] ?\d+)?`)

// fromSheet makes a table of one column of a sheet or, for -1, of all together.
func (f *File) fromSheet(sheet formats.Sheet, column int) (t *Table, err error) {
	if sheet.Defines != "" {
		return f.fromDefinition(sheet)
	}
	t = &Table{Name: sheet.Name, At: yamlfile.Place{File: cmp.Or(sheet.Tab, f.Path), Line: sheet.Line}, aliases: sheet.Aliases, forRolling: sheet.ForRolling}
	if column >= 0 {
		t.Key = cmp.Or(sheet.Headings[column], fmt.Sprint(column+1))
		t.Name += "#" + t.Key
		t.span = spanOf(levelHeading.FindString(t.Key))
	}
	t.addNotes(sheet)
	var weights []int
	for _, written := range sheet.Rows {
		at := yamlfile.Place{File: t.At.File, Line: written.Line}
		row := textRow(wording.WithHeadings(sheet.Headings, written.Cells), at)
		if row.Cells, row.headings = written.Cells, sheet.Headings; column >= 0 {
			row = textRow(written.Cells[column], at)
		}
		row.Key, row.spans, row.once = written.Key, written.Spans, written.Once
		t.Rows, weights = append(t.Rows, row), append(weights, min(written.Weight, math.MaxInt32))
	}
	if sheet.Dice == "" {
		return t, t.weigh(weights)
	}
	if t.Dice, err = dice.Parse(sheet.Dice); err != nil {
		return nil, t.At.Wrap(err)
	}
	if t.index(); t.IsEven() { // so that it is dealt without repeats
		t.Dice = dice.Expr{}
	}
	return t, nil
}

func (t *Table) addNotes(sheet formats.Sheet) {
	for _, note := range sheet.Notes {
		t.notes = append(t.notes, Fault{At: yamlfile.Place{File: t.At.File, Line: note.Line}, Message: note.Text})
	}
}

// Table returns the table or the column that a part of the file is called, or the first table for no name.
func (f *File) Table(part string) (*Table, error) {
	if len(f.Tables) == 0 {
		return nil, formats.NoTableError{File: f.Path}
	}
	name, heading, headed := strings.Cut(part, "#")
	switch {
	case part == "":
		return f.Tables[0], nil
	case f.named[spelling.Of(part)] != nil:
		return f.named[spelling.Of(part)], nil
	case headed && f.named[spelling.Of(name)] != nil:
		return f.named[spelling.Of(name)].Column(heading)
	}
	for _, broken := range f.Broken() {
		if spelling.Of(broken.Title) == spelling.Of(name) {
			return nil, broken.Cause
		}
	}
	var names []string
	var found []*Table
	for _, t := range f.Tables {
		names = append(names, t.Name)
		for _, column := range t.Columns {
			if names = append(names, column.Key); spelling.Of(column.Key) == spelling.Of(part) {
				found = append(found, column)
			}
		}
	}
	switch len(found) {
	case 0:
		return nil, fmt.Errorf("%s: %w", f.Path, suggest.Unknown("table or column", part, names))
	case 1:
		return found[0], nil
	}
	return nil, fmt.Errorf("%s: several tables have a column %q; say which, like \"%s#%s\"", f.Path, part, f.Path, found[0].Name)
}

// asNote returns the file as references see it.
func (f *File) asNote() links.Note[*Table] {
	hasColumn := func(t *Table, heading string) bool {
		_, err := t.Column(heading)
		return err == nil
	}
	return links.Note[*Table]{Path: f.Path, Stem: f.Stem, Key: f.key, Named: f.named, HasColumn: hasColumn}
}

// Broken returns the tables of the file that could not be read.
func (f *File) Broken() []formats.Broken {
	if f.isYAML {
		return nil
	}
	return f.sheets[0].Broken
}

// HasOne reports whether the file's name is enough to tell which table is meant.
func (f *File) HasOne() bool { return !f.isYAML && f.sheets[0].Alone }
