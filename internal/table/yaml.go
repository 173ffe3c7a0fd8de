package table

import (
	"cmp"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// ReadYAML reads the tables of one file.
func ReadYAML(file string, text []byte) ([]*Table, error) {
	top, err := yamlfile.Parse(file, text)
	if err != nil {
		return nil, err
	}
	r := yamlReader{file}
	if top.Kind != yaml.MappingNode {
		return nil, r.at(top).Errorf("expected a table's name and a colon")
	}
	var tables []*Table
	for name, body := range yamlfile.Pairs(top) {
		t := &Table{Name: name.Value, At: r.at(name)}
		if err := r.table(t, body); err != nil {
			return nil, err
		}
		tables = append(tables, t)
	}
	return tables, nil
}

type yamlReader struct{ file string }

func (r yamlReader) at(node *yaml.Node) yamlfile.Place {
	return yamlfile.Place{File: r.file, Line: node.Line}
}

func (r yamlReader) table(t *Table, body *yaml.Node) error {
	if body.Kind != yaml.MappingNode {
		return r.rows(t, body)
	}
	var content *yaml.Node
	keys := []string{"rows", "columns", "entries", "chances", "dice"} // the first four in the order of the forms
	for key, value := range yamlfile.Pairs(body) {
		switch form := slices.Index(keys, key.Value); {
		case form < 0:
			return r.at(key).Wrap(suggest.Unknown("key", key.Value, keys))
		case key.Value == "dice":
			var err error
			if t.Dice, err = dice.Parse(value.Value); err != nil {
				return r.at(value).Wrap(err)
			}
		case content != nil:
			return r.at(key).Errorf("%s may have only one of rows, columns, entries and chances", t.Name)
		default:
			t.Form, content = Form(form), value
		}
	}
	switch {
	case content == nil || len(content.Content) == 0:
		return t.At.Errorf("%s has no rows", t.Name)
	case (t.Form == Columns || t.Form == Entries) && content.Kind != yaml.MappingNode:
		return r.at(content).Errorf("the %s of %s must each have a name and a colon", keys[t.Form], t.Name)
	case t.Form == Columns:
		return r.columns(t, content)
	case t.Form == Entries:
		return r.entries(t, content)
	}
	return r.rows(t, content)
}

func (r yamlReader) columns(t *Table, content *yaml.Node) error {
	for heading, rows := range yamlfile.Pairs(content) {
		column := &Table{Name: t.Name + "#" + heading.Value, Key: heading.Value, Dice: t.Dice, At: r.at(heading)}
		if span, ranged := parseSpan(heading.Value); ranged {
			column.span = &span
		}
		if err := r.rows(column, rows); err != nil {
			return err
		}
		t.Columns = append(t.Columns, column)
	}
	return nil
}

func (r yamlReader) entries(t *Table, content *yaml.Node) error {
	t.byKey = map[string]*Row{}
	for key, value := range yamlfile.Pairs(content) {
		if first := t.byKey[key.Value]; first != nil {
			return r.at(key).Errorf("%s already has %q, at line %d", t.Name, key.Value, first.At.Line)
		}
		row := &Row{Key: key.Value, At: r.at(key), node: value}
		t.Rows, t.byKey[row.Key] = append(t.Rows, row), row
	}
	return nil
}

// rows reads a list, whose rows are numbered from 1, or a mapping from ranges.
func (r yamlReader) rows(t *Table, content *yaml.Node) error {
	switch {
	case len(content.Content) == 0:
		return t.At.Errorf("%s has no rows", t.Name)
	case content.Kind == yaml.SequenceNode:
		for i, item := range content.Content {
			t.Rows = append(t.Rows, &Row{Key: strconv.Itoa(i + 1), Span: Span{i + 1, i + 1}, At: r.at(item), node: yamlfile.Resolved(item)})
		}
		return nil
	case t.Dice.IsZero():
		return t.At.Errorf("%s has numbered rows but no dice", t.Name)
	}
	for key, value := range yamlfile.Pairs(content) {
		span, ok := parseSpan(key.Value)
		if !ok {
			return r.at(key).Errorf("%q is not a roll; write 7, 6-8 or 13+", key.Value)
		}
		t.Rows = append(t.Rows, &Row{Key: key.Value, Span: span, At: r.at(key), node: value})
	}
	slices.SortStableFunc(t.Rows, func(a, b *Row) int { return cmp.Compare(a.Span.Low, b.Span.Low) })
	return nil
}
