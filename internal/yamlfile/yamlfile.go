// Package yamlfile reads YAML into Go values, with errors that give the file, the line and the nearest valid word.
package yamlfile

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/spelling"
)

// Place is a line of a file.
type Place struct {
	File string
	Line int
}

// PlaceOfByte returns the line that holds an offset into a file's text.
func PlaceOfByte(file string, text []byte, offset int64) Place {
	return Place{file, 1 + bytes.Count(text[:min(int(offset), len(text))], []byte("\n"))}
}

func (p Place) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

// Wrap prefixes err with the place.
func (p Place) Wrap(err error) error { return PlacedError{p, err} }

// PlacedError is an error at a line of a file.
type PlacedError struct {
	At  Place
	Err error
}

func (e PlacedError) Error() string { return e.At.String() + ": " + e.Err.Error() }

func (e PlacedError) Unwrap() error { return e.Err }

// Errorf returns an error prefixed with the place.
func (p Place) Errorf(format string, args ...any) error { return p.Wrap(fmt.Errorf(format, args...)) }

// Parse returns the top node of a file's one document. A file with nothing in it gives an empty mapping.
func Parse(file string, text []byte) (*yaml.Node, error) {
	var documents []yaml.Node
	if err := yaml.Load(text, &documents, yaml.WithAllDocuments()); err != nil {
		return nil, fmt.Errorf("%w%s", placed(Place{file, 1}, err), unseenCause(text))
	}
	var top *yaml.Node
	for _, document := range documents {
		if len(document.Content) == 0 || isNull(document.Content[0]) {
			continue
		}
		if top != nil {
			return nil, Place{file, document.Line}.Errorf("a second document starts here; remove the --- line")
		}
		top = document.Content[0]
	}
	if top == nil {
		top = &yaml.Node{Kind: yaml.MappingNode, Line: 1}
	}
	if mayHaveNumberSign(text) {
		keepNumberSigns(top)
	}
	return top, nil
}

// CheckSize refuses a document whose aliases multiply it past all reason, or hold themselves.
func CheckSize(file string, top *yaml.Node) error {
	left := 10_000_000
	var count func(node *yaml.Node, depth int) *yaml.Node
	count = func(node *yaml.Node, depth int) *yaml.Node {
		if left--; left < 0 || depth > 100 {
			return node
		}
		for _, child := range Resolved(node).Content {
			if over := count(child, depth+1); over != nil {
				return over
			}
		}
		return nil
	}
	if over := count(top, 0); over != nil {
		return Place{file, over.Line}.Errorf("its aliases or nesting make this file too large to read")
	}
	return nil
}

// Decode fills the value that into points at. It tidies a copy of the node, which others may be reading.
func Decode[T any](file string, node *yaml.Node, into *T) error {
	if text, ok := any(into).(*string); ok && isText(node) { // most rows, and not worth the library's setting up
		*text = node.Value
		return nil
	}
	if list, ok := any(into).(*[]string); ok && isText(node) { // and most tags
		*list = []string{node.Value}
		return nil
	}
	node = copyOf(node, map[*yaml.Node]*yaml.Node{})
	if err := conform[T](file, node); err != nil {
		return err
	}
	if err := node.Load(into); err != nil {
		return placed(Place{file, node.Line}, err)
	}
	return nil
}

func isText(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && !isNull(node) }

// copyOf copies each anchored node once, however many aliases it has, and even if it holds one of them.
func copyOf(node *yaml.Node, anchored map[*yaml.Node]*yaml.Node) *yaml.Node {
	if twin := anchored[node]; twin != nil {
		return twin
	}
	twin := *node
	if node.Anchor != "" {
		anchored[node] = &twin
	}
	if node.Alias != nil {
		twin.Alias = copyOf(node.Alias, anchored)
	}
	twin.Content = slices.Clone(node.Content)
	for i, child := range node.Content {
		twin.Content[i] = copyOf(child, anchored)
	}
	return &twin
}

// placed rewords the library's error around its own line, if it has one.
func placed(at Place, err error) error {
	load, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		return at.Wrap(err)
	}
	if load.Mark.Line > 0 {
		at.Line = load.Mark.Line
	}
	if load.ContextMark.Line > 0 && load.ContextMark.Line != at.Line {
		return at.Errorf("%s, %s from line %d%s", load.Message, load.ContextMsg, load.ContextMark.Line, remedy(load.Message))
	}
	return at.Errorf("%s%s", load.Message, remedy(load.Message))
}

// remedy says what to do about the library's commonest complaints, which are in a parser's terms.
func remedy(message string) string {
	switch message {
	case "mapping values are not allowed in this context":
		return "; put quotes round text that has a colon in it, and indent lines that belong together by the same amount"
	case "did not find expected key", "did not find expected '-' indicator":
		return "; indent lines that belong together by the same amount, and put single quotes round text that starts with a quotation"
	}
	return ""
}

// unseenCause points out the usual reasons for a syntax error that cannot be seen in an editor.
func unseenCause(text []byte) string {
	for i, line := range strings.Split(string(text), "\n") {
		switch line = strings.TrimLeft(line, " "); {
		case strings.HasPrefix(line, "\t"):
			return fmt.Sprintf(" (line %d is indented with a tab; use spaces)", i+1)
		case strings.HasPrefix(line, "\u00a0") || strings.Contains(line, ":\u00a0"):
			return fmt.Sprintf(" (line %d has a no-break space; type an ordinary one)", i+1)
		}
	}
	return ""
}

// Pairs returns the keys and values of a mapping.
func Pairs(mapping *yaml.Node) func(yield func(key, value *yaml.Node) bool) {
	return func(yield func(key, value *yaml.Node) bool) {
		for i := 0; i+1 < len(mapping.Content); i += 2 {
			if !yield(mapping.Content[i], Resolved(mapping.Content[i+1])) {
				return
			}
		}
	}
}

// Resolved returns the node that an alias stands for, or the node itself.
func Resolved(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// valueError is a value that is not allowed, with the keys that lead to it.
type valueError struct {
	path []string
	error
}

func (e valueError) Unwrap() error { return e.error }

// Wrong marks an error as being about the value at a path of keys and list indexes.
func Wrong(err error, path ...string) error { return valueError{path, err} }

// Under puts the path of an error from Wrong below some keys. It returns nil for nil.
func Under(err error, path ...string) error {
	if err == nil {
		return nil
	}
	bad, _ := errors.AsType[valueError](err)
	return valueError{slices.Concat(path, bad.path), err}
}

// Quotes reports whether an error from Wrong quotes what a document has at its path, and so not what a flag put there.
func Quotes(top *yaml.Node, err error) bool {
	bad, ok := errors.AsType[valueError](err)
	if !ok {
		return false
	}
	node := nodeAt(top, bad.path)
	return slices.ContainsFunc(append([]*yaml.Node{node}, node.Content...), func(value *yaml.Node) bool {
		return value.Value != "" && strings.Contains(spelling.Of(err.Error()), `"`+spelling.Of(value.Value)+`"`)
	})
}

// IsUnder reports whether an error is from Wrong, and about a value under one of some keys at the top.
func IsUnder(err error, keys ...string) bool {
	bad, ok := errors.AsType[valueError](err)
	return ok && slices.Contains(keys, bad.path[0])
}

// KeyOf returns the path of an error from Wrong, with dots: "dungeon.levels". Any other has none.
func KeyOf(err error) string {
	bad, _ := errors.AsType[valueError](err)
	return strings.Join(bad.path, ".")
}

// Locate gives an error from Wrong the line of its value in a document. Any other is returned as it is.
func Locate(file string, top *yaml.Node, err error) error {
	if bad, ok := errors.AsType[valueError](err); ok {
		return Place{file, nodeAt(top, bad.path).Line}.Wrap(err)
	}
	return err
}

// nodeAt returns the value at a path, or the last step of it that is there.
func nodeAt(node *yaml.Node, path []string) *yaml.Node {
	if len(path) == 0 {
		return node
	}
	if n, err := strconv.Atoi(path[0]); err == nil && node.Kind == yaml.SequenceNode && n < len(node.Content) {
		return nodeAt(node.Content[n], path[1:])
	}
	if node.Kind == yaml.MappingNode {
		for key, value := range Pairs(node) {
			if strings.EqualFold(key.Value, path[0]) {
				return nodeAt(value, path[1:])
			}
		}
	}
	return node
}

func isNull(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && node.ShortTag() == "!!null"
}
