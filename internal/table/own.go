package table

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/tablefile"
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
	isYAML bool
	named  map[string]*Table
}

const extendsKey = "extends"

// ReadFile reads a file of any format. stem is its name without the extension, which a table with no title takes.
func ReadFile(path, stem string, text []byte) (*File, error) {
	extension := strings.ToLower(filepath.Ext(path))
	f := &File{Path: path, Stem: stem, text: string(text), isYAML: extension == ".yaml" || extension == ".yml", named: map[string]*Table{}}
	read := f.readSheets
	if f.isYAML {
		read = f.readYAML
	}
	if err := read(text); err != nil {
		return nil, err
	}
	for _, t := range f.Tables {
		if first := f.named[Spelling(t.Name)]; first != nil && f.isYAML {
			return nil, t.At.Errorf("there is already a table %s, at %s", t.Name, first.At)
		}
		f.named[Spelling(t.Name)] = t
		t.markOwn()
	}
	for _, t := range f.Tables {
		for _, alias := range t.aliases {
			f.named[Spelling(alias)] = cmp.Or(f.named[Spelling(alias)], t)
		}
	}
	return f, nil
}

func (t *Table) markOwn() {
	t.own = true
	for _, row := range t.Rows {
		row.Own = true
	}
	for _, column := range t.Columns {
		column.markOwn()
	}
}

func (f *File) readYAML(text []byte) (err error) {
	top, err := yamlfile.Parse(f.Path, text)
	if err != nil {
		return err
	}
	if top.Kind == yaml.SequenceNode {
		top = &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{{Value: f.Stem, Line: top.Line}, top}}
	}
	if err := yamlfile.CheckSize(f.Path, top); err != nil {
		return err
	}
	if f.Tables, err = (yamlReader{f.Path}).tables(top); err != nil {
		return err
	}
	for key, value := range yamlfile.Pairs(top) {
		if key.Value == extendsKey {
			f.Extends = value.Value
		}
	}
	if f.Tables == nil && f.Extends == "" {
		return tablefile.NoTableError{File: f.Path}
	}
	return nil
}

func (f *File) readSheets(text []byte) error {
	sheets, err := tablefile.Read(f.Path, f.Stem, text)
	if err != nil {
		return err
	}
	for _, sheet := range sheets {
		t, err := f.fromSheet(sheet, -1)
		if err != nil {
			return err
		}
		for i := 0; i < len(sheet.Headings) && len(sheet.Headings) > 1; i++ {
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
func (f *File) fromSheet(sheet tablefile.Sheet, column int) (t *Table, err error) {
	t = &Table{Name: sheet.Name, At: yamlfile.Place{File: f.Path, Line: sheet.Line}, aliases: sheet.Aliases}
	if column >= 0 {
		t.Key = cmp.Or(sheet.Headings[column], fmt.Sprint(column+1))
		t.Name += "#" + t.Key
		t.span = spanOf(levelHeading.FindString(t.Key))
	}
	t.addNotes(sheet)
	var weights []int
	for _, written := range sheet.Rows {
		at := yamlfile.Place{File: f.Path, Line: written.Line}
		row := textRow(withHeadings(sheet.Headings, written.Cells), at)
		if row.Cells, row.headings = written.Cells, sheet.Headings; column >= 0 {
			row = textRow(written.Cells[column], at)
		}
		row.Key, row.spans = written.Key, spansOf(written)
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

func (t *Table) addNotes(sheet tablefile.Sheet) {
	for _, note := range sheet.Notes {
		t.notes = append(t.notes, Fault{At: yamlfile.Place{File: t.At.File, Line: note.Line}, Message: note.Text})
	}
}

func spansOf(row tablefile.Row) (spans []Span) {
	for _, span := range row.Spans {
		spans = append(spans, Span(span))
	}
	return spans
}

func withHeadings(headings, cells []string) string {
	if len(cells) == 1 {
		return cells[0]
	}
	text := ""
	for i, cell := range cells {
		switch {
		case cell == "":
			continue
		case text == "":
		case strings.ContainsAny(text[len(text)-1:], ".!?"):
			text += " "
		case headings[i] == "":
			text += ". "
		default:
			text += "; "
		}
		if headings[i] != "" {
			text += headings[i] + ": "
		}
		text += cell
	}
	return text
}

// Table returns the table or the column that a part of the file is called, or the first table for no name.
func (f *File) Table(part string) (*Table, error) {
	if len(f.Tables) == 0 {
		return nil, tablefile.NoTableError{File: f.Path}
	}
	name, heading, headed := strings.Cut(part, "#")
	switch {
	case part == "":
		return f.Tables[0], nil
	case f.named[Spelling(part)] != nil:
		return f.named[Spelling(part)], nil
	case headed && f.named[Spelling(name)] != nil:
		return f.named[Spelling(name)].Column(heading)
	}
	var names []string
	var found []*Table
	for _, t := range f.Tables {
		names = append(names, t.Name)
		for _, column := range t.Columns {
			if names = append(names, column.Key); Spelling(column.Key) == Spelling(part) {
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

// qualify points the references to the file's own tables at them, whatever other files call theirs.
func (f *File) qualify(text string, depth int) string {
	var out strings.Builder
	for {
		before, inside, after, err := cutReference(text)
		if err != nil || before == text || depth > maxNesting {
			return out.String() + text
		}
		manner, name := cutManner(inside)
		first, rest, _ := strings.Cut(name, "#")
		if Spelling(first) == Spelling(f.Stem) && f.named[Spelling(rest)] != nil || f.named[Spelling(first)] != nil {
			if f.named[Spelling(rest)] != nil { // the note names itself
				name = rest
			}
			inside = strings.TrimSpace(manner + " " + f.key + "#" + name)
		}
		out.WriteString(before + "${" + f.qualify(inside, depth+1) + "}")
		text = after
	}
}
