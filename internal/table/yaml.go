package table

import (
	"cmp"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table/formats"
	"github.com/delvepress/delvepress/internal/table/formats/notation"
	"github.com/delvepress/delvepress/internal/table/nodes"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

func (r yamlReader) tables(top *yaml.Node) ([]*Table, error) {
	if top.Kind != yaml.MappingNode {
		return nil, r.at(top).Errorf("expected a table's name and a colon")
	}
	var tables []*Table
	for name, body := range yamlfile.Pairs(top) {
		if name.Value == extendsKey && body.Kind == yaml.ScalarNode {
			continue
		}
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
	keys := []string{"rows", "columns", "entries", "chances", "dice", "add", "remove"} // the first four in the order of the forms
	for key, value := range yamlfile.Pairs(body) {
		switch form := slices.Index(keys, key.Value); {
		case form < 0:
			return r.at(key).Wrap(suggest.Unknown("key", key.Value, keys))
		case key.Value == "dice":
			var err error
			if t.Dice, err = dice.Parse(value.Value); err != nil {
				return r.at(value).Wrap(err)
			}
		case key.Value == "remove" && value.Kind == yaml.ScalarNode:
			t.removes = []*yaml.Node{value}
		case key.Value == "remove":
			t.removes = value.Content
		case content != nil:
			return r.at(key).Errorf("%s may have only one of rows, columns, entries, chances and add", t.Name)
		case key.Value == "add":
			t.adds, content = true, value
		default:
			t.Form, content = Form(form), value
		}
	}
	switch {
	case t.removes != nil && content == nil:
		t.adds = true
		return nil
	case t.removes != nil && !t.adds:
		return t.At.Errorf("%s is replaced whole, so there is nothing to remove; remove goes alone, or with add", t.Name)
	case content == nil || len(content.Content) == 0:
		return t.At.Errorf("%s has no rows", t.Name)
	case (t.Form == Columns || t.Form == Entries) && content.Kind != yaml.MappingNode:
		return r.at(content).Errorf("the %s of %s must each have a name and a colon", keys[t.Form], t.Name)
	case t.Form == Chances && content.Kind != yaml.SequenceNode:
		return r.at(content).Errorf("the chances of %s must be a list, each line starting with a hyphen", t.Name)
	case t.Form == Columns:
		return r.columns(t, content)
	case t.Form == Entries || t.adds && content.Kind == yaml.MappingNode:
		return r.entries(t, content)
	}
	return r.rows(t, content)
}

func (r yamlReader) columns(t *Table, content *yaml.Node) error {
	for heading, rows := range yamlfile.Pairs(content) {
		column := &Table{Name: t.Name + "#" + heading.Value, Key: heading.Value, Dice: t.Dice, At: r.at(heading)}
		column.span = spanOf(heading.Value)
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

// rows reads a list, whose rows are numbered from 1 or have weights, or a mapping from ranges.
func (r yamlReader) rows(t *Table, content *yaml.Node) error {
	switch {
	case len(content.Content) == 0:
		return t.At.Errorf("%s has no rows", t.Name)
	case content.Kind == yaml.SequenceNode && (t.Form != Rolled || t.adds || nodes.Numbered(content) == nil):
		return r.list(t, content)
	case content.Kind == yaml.SequenceNode:
		content = nodes.Numbered(content)
	}
	for key, value := range yamlfile.Pairs(content) {
		row := &Row{Key: key.Value, At: r.at(key), node: value}
		if err := row.untag(); err != nil {
			return err
		}
		t.Rows = append(t.Rows, row)
	}
	for i, rolls := range notation.UpperBounds(t.Keys(), t.Dice.String()) {
		t.Rows[i].Key, t.notes = rolls, []Fault{{At: t.At, Message: notation.UpperBoundsNote}}
	}
	if err := t.number(t.Rows); err != nil {
		return err
	}
	t.sortRows()
	return nil
}

// number reads the keys of some rows as rolls on the table's dice, which it infers if there are none.
func (t *Table) number(rows []*Row) error {
	keyed := make([]formats.Row, len(rows))
	for i, row := range rows {
		keyed[i] = formats.Row{Key: row.Key, Line: row.At.Line}
	}
	sheet, err := formats.Number(rows[0].At.File, t.At.Line, t.Dice.String(), keyed)
	if err != nil {
		return err
	}
	for i, row := range rows {
		if row.spans = sheet.Rows[i].Spans; row.spans == nil {
			return row.At.Errorf("%s cannot roll %s", sheet.Dice, row.Key)
		}
	}
	if t.addNotes(sheet); t.Dice.IsZero() {
		if t.Dice, err = dice.Parse(sheet.Dice); err != nil {
			return t.At.Wrap(err)
		}
	}
	return nil
}

func (t *Table) sortRows() {
	slices.SortStableFunc(t.Rows, func(a, b *Row) int { return cmp.Compare(a.spans[0].Low, b.spans[0].Low) })
	t.index()
}

func (r yamlReader) list(t *Table, content *yaml.Node) error {
	weights := make([]int, len(content.Content))
	for i, item := range content.Content {
		row := &Row{At: r.at(item), node: yamlfile.Resolved(item)}
		if weights[i] = 1; t.Form == Rolled && row.Field("weight") != "" {
			var err error
			if weights[i], err = strconv.Atoi(row.Field("weight")); err != nil || weights[i] < 1 || weights[i] > mostWeight {
				return row.At.Errorf("a weight is a whole number from 1 to 1,000,000, not %q", row.Field("weight"))
			}
			row.node = nodes.Without(row.node, "weight")
		}
		if err := row.untag(); err != nil {
			return err
		}
		t.Rows = append(t.Rows, row)
	}
	return t.weigh(weights)
}
