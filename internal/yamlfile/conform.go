package yamlfile

import (
	"encoding"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/suggest"
)

// conform checks a node against the type that it will fill, so that a mistake is told in the writer's terms and not
// in Go's. It also makes the node mean what a person means by it: 010 is ten, text that looks like a number or a date
// is still text, and one value where a list belongs is a list of one.
func conform[T any](file string, node *yaml.Node) error {
	c := conformer{file: file, seen: map[*yaml.Node]reflect.Type{}}
	return c.value("this", node, reflect.TypeFor[T]())
}

type conformer struct {
	file string
	seen map[*yaml.Node]reflect.Type // an anchor is checked once, however often it is used
}

func (c conformer) value(name string, node *yaml.Node, want reflect.Type) error {
	node = Resolved(node)
	for want.Kind() == reflect.Pointer {
		want = want.Elem()
	}
	if isNull(node) || c.seen[node] == want {
		return nil
	}
	if node.Anchor != "" {
		c.seen[node] = want
	}
	at := Place{c.file, node.Line}
	parsed, isText := reflect.New(want).Interface().(encoding.TextUnmarshaler)
	switch {
	case isText || want.Kind() == reflect.String:
		if node.Kind != yaml.ScalarNode {
			return at.Errorf("%s must be one piece of text; put it in quotes if it holds a colon or brackets", name)
		}
		node.Tag = "!!str"
		if isText {
			if err := parsed.UnmarshalText([]byte(node.Value)); err != nil {
				return at.Wrap(err)
			}
		}
	case want.Kind() == reflect.Int:
		n, err := strconv.Atoi(strings.TrimSpace(node.Value))
		if err != nil {
			return at.Errorf("%s must be a whole number, not %q", name, node.Value)
		}
		node.Tag, node.Value, node.Style = "!!int", strconv.Itoa(n), 0
	case want.Kind() == reflect.Bool:
		word := slices.Index([]string{"no", "yes", "false", "true"}, strings.ToLower(node.Value))
		if word < 0 {
			return at.Errorf("%s must be true or false, not %q", name, node.Value)
		}
		node.Tag, node.Value, node.Style = "!!bool", strconv.FormatBool(word%2 == 1), 0
	case want.Kind() == reflect.Slice:
		return c.list(name, node, want.Elem())
	case want.Kind() == reflect.Map:
		return c.mapping(name, node, want.Elem())
	case want.Kind() == reflect.Struct:
		return c.record(name, node, want)
	}
	return nil
}

func (c conformer) list(name string, node *yaml.Node, element reflect.Type) error {
	if node.Kind != yaml.SequenceNode {
		only := *node
		*node = yaml.Node{Kind: yaml.SequenceNode, Tag: "!!seq", Line: only.Line, Content: []*yaml.Node{&only}}
	}
	for _, item := range node.Content {
		if err := c.value(name, item, element); err != nil {
			return err
		}
	}
	return nil
}

func (c conformer) mapping(name string, node *yaml.Node, element reflect.Type) error {
	if node.Kind != yaml.MappingNode {
		return Place{c.file, node.Line}.Errorf("%s must be lines of \"name: value\", with a space after the colon", name)
	}
	for key, value := range Pairs(node) {
		if key.ShortTag() != "!!merge" {
			key.Tag = "!!str" // 0412 is a hex
		}
		if err := c.value(key.Value, value, element); err != nil {
			return err
		}
	}
	return nil
}

func (c conformer) record(name string, node *yaml.Node, want reflect.Type) error {
	keys, types := fields(want)
	if node.Kind != yaml.MappingNode {
		return Place{c.file, node.Line}.Errorf("%s must be lines of \"key: value\", with a space after the colon; the keys are %s",
			name, strings.Join(keys, ", "))
	}
	for key, value := range Pairs(node) {
		if key.ShortTag() == "!!merge" {
			if err := c.value(name, value, want); err != nil {
				return err
			}
			continue
		}
		i := slices.Index(keys, key.Value)
		if i < 0 {
			return Place{c.file, key.Line}.Wrap(suggest.Unknown("key", key.Value, keys))
		}
		if err := c.value(key.Value, value, types[i]); err != nil {
			return err
		}
	}
	return nil
}

// Keys returns those that a record may have.
func Keys[T any]() []string {
	keys, _ := fields(reflect.TypeFor[T]())
	return slices.Clone(keys)
}

type fieldList struct {
	keys  []string
	types []reflect.Type
}

var fieldLists sync.Map //nolint:gochecknoglobals // By type, and a type never changes.

// fields lists a struct's YAML keys and their types.
func fields(record reflect.Type) (keys []string, types []reflect.Type) {
	if known, ok := fieldLists.Load(record); ok {
		return known.(fieldList).keys, known.(fieldList).types
	}
	for field := range record.Fields() {
		key, option, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		switch {
		case option == "inline":
			innerKeys, innerTypes := fields(field.Type)
			keys, types = append(keys, innerKeys...), append(types, innerTypes...)
		case field.IsExported() && key != "-":
			if key == "" {
				key = strings.ToLower(field.Name)
			}
			keys, types = append(keys, key), append(types, field.Type)
		}
	}
	fieldLists.Store(record, fieldList{keys, types})
	return keys, types
}
