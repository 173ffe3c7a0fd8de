package table

import (
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/table/wording"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Shorthand is a record that a row of plain text can stand for.
type Shorthand interface{ FromText(text string) }

const byChance = " (it stands for a built-in table; if it has that one's name by chance, rename it)"

type cached struct{ record any }

// Read decodes a row. The result is shared between callers, who must not alter what it points to.
func Read[T any](r Roller, row *Row) T {
	var record T
	if row == nil {
		return record
	}
	if last, ok := row.record.Load().(cached); ok {
		if record, ok := last.record.(T); ok {
			return record
		}
	}
	return decode[T](r, row)
}

func decode[T any](r Roller, row *Row) T {
	var record T
	node, typed := row.node, row.Own && row.IsText()
	_, parsed := any(&record).(encoding.TextUnmarshaler)
	if typed && !parsed && reflect.TypeFor[T]().Kind() == reflect.Struct {
		node = row.asRecord(yamlfile.Keys[T]())
	}
	if short, ok := any(&record).(Shorthand); ok && row.IsText() {
		short.FromText(row.node.Value)
	} else if err := yamlfile.Decode(row.At.File, node, &record); err != nil {
		if typed && node == row.node && reflect.TypeFor[T]().Kind() == reflect.Struct && !parsed {
			err = row.At.Errorf("this table needs columns headed %s", strings.Join(yamlfile.Keys[T](), ", "))
		}
		if stray := row.strayKey(); stray != nil && reflect.TypeFor[T]().Kind() == reflect.String {
			err = row.At.Wrap(stray)
		}
		if typed {
			err = fmt.Errorf("%w%s", err, byChance)
		}
		r.Fail(err)
		return *new(T)
	}
	row.record.Store(cached{record})
	return record
}

// asRecord reads a referee's text as a record with some of these keys: by its columns' headings, or else as a name and
// what follows it.
func (r *Row) asRecord(keys []string) *yaml.Node {
	record := &yaml.Node{Kind: yaml.MappingNode, Tag: "!!map", Line: r.At.Line}
	set := func(key, text string) {
		if slices.Contains(keys, key) && text != "" {
			record.Content = append(record.Content, textRow(key, r.At).node, textRow(text, r.At).node)
		}
	}
	text := r.node.Value
	switch hasName, hasText := slices.Contains(keys, "name"), slices.Contains(keys, "text"); {
	case len(r.headings) > 1 && !slices.ContainsFunc(r.headings, func(h string) bool { return !slices.Contains(keys, spelling.Of(h)) }):
		for i, heading := range r.headings {
			set(spelling.Of(heading), r.Cells[i])
		}
	case hasName && hasText:
		name := text
		if end := strings.IndexAny(text, ".:"); len(r.Cells) > 1 {
			name, text = r.Cells[0], wording.WithHeadings(r.headings[1:], r.Cells[1:])
		} else if end > 0 {
			name, text = text[:end], strings.TrimSpace(text[end+1:])
		}
		set("name", name)
		set("text", text)
	case hasText:
		set("text", text)
	case hasName:
		set("name", text)
		set("plural", text)
	default:
		return r.node
	}
	return record
}

// Roll rolls on a table and decodes the row.
func Roll[T any](r Roller, name string) T { return Read[T](r, r.Row(name)) }

// Lookup decodes an entry.
func Lookup[T any](r Roller, name, key string) T { return Read[T](r, r.Entry(name, key)) }

// All decodes each of the rows.
func All[T any](r Roller, rows []*Row) []T {
	records := make([]T, len(rows))
	for i, row := range rows {
		records[i] = Read[T](r, row)
	}
	return records
}
