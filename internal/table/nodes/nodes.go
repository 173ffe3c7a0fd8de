// Package nodes reshapes the YAML that rows are kept as.
package nodes

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Text returns a node that is text, whatever it looks like.
func Text(text string, line int) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text, Line: line}
}

// Flatten gives a node on one line. A record is in brackets unless its depth is 0.
func Flatten(node *yaml.Node, depth int) string {
	node = yamlfile.Resolved(node)
	if node.Kind == yaml.ScalarNode || depth > 6 {
		return node.Value
	}
	var parts []string
	if node.Kind == yaml.SequenceNode {
		for _, item := range node.Content {
			parts = append(parts, Flatten(item, depth+1))
		}
		return strings.Join(parts, ", ")
	}
	for key, value := range yamlfile.Pairs(node) {
		parts = append(parts, key.Value+": "+Flatten(value, depth+1))
	}
	if depth > 0 {
		return "(" + strings.Join(parts, "; ") + ")"
	}
	return strings.Join(parts, "; ")
}

// Without returns the rest of a record, or its text if that is all there is.
func Without(record *yaml.Node, keys ...string) *yaml.Node {
	rest := *record
	rest.Content = nil
	for key, value := range yamlfile.Pairs(record) {
		if !slices.Contains(keys, key.Value) {
			rest.Content = append(rest.Content, key, value)
		}
	}
	if len(rest.Content) == 2 && rest.Content[0].Value == "text" {
		return rest.Content[1]
	}
	return &rest
}

// Overlaid returns a record with the keys of a version in place of its own. A version that is only text stands for "text".
func Overlaid(record, version *yaml.Node) *yaml.Node {
	own := version.Content
	if version.Kind != yaml.MappingNode {
		own = []*yaml.Node{Text("text", version.Line), version}
	}
	given := []string{"also", "tone", "weight"}
	for pair := range slices.Chunk(own, 2) {
		given = append(given, pair[0].Value)
	}
	whole := &yaml.Node{Kind: yaml.MappingNode, Tag: "!!map", Line: version.Line, Content: slices.Clone(own)}
	for key, value := range yamlfile.Pairs(record) {
		if !slices.Contains(given, key.Value) {
			whole.Content = append(whole.Content, key, value)
		}
	}
	return Without(whole)
}

// Bare copies a node without its comments. What an alias stands for is written where it is first met, since its anchor
// may be in a table that is left out.
func Bare(node *yaml.Node) *yaml.Node { return bare(node, map[*yaml.Node]*yaml.Node{}) }

func bare(node *yaml.Node, anchored map[*yaml.Node]*yaml.Node) *yaml.Node {
	node = yamlfile.Resolved(node)
	if first := anchored[node]; first != nil {
		return &yaml.Node{Kind: yaml.AliasNode, Alias: first, Value: first.Anchor}
	}
	out := &yaml.Node{Kind: node.Kind, Style: node.Style, Tag: node.Tag, Value: node.Value}
	if strings.Contains(node.Value, "\n") {
		out.Style = yaml.DoubleQuotedStyle
	}
	if node.Anchor != "" {
		out.Anchor = "a" + strconv.Itoa(len(anchored)+1)
		anchored[node] = out
	}
	for _, child := range node.Content {
		out.Content = append(out.Content, bare(child, anchored))
	}
	return out
}

// Record returns a record of some keys and their texts.
func Record(line int, keys, texts []string) *yaml.Node {
	record := &yaml.Node{Kind: yaml.MappingNode, Tag: "!!map", Line: line}
	for i, key := range keys {
		record.Content = append(record.Content, Text(key, line), Text(texts[i], line))
	}
	return record
}

// List returns a list of some nodes.
func List(line int, items ...*yaml.Node) *yaml.Node {
	return &yaml.Node{Kind: yaml.SequenceNode, Tag: "!!seq", Line: line, Content: items}
}

// Field returns the value of a record's key, or nil.
func Field(record *yaml.Node, name string) *yaml.Node {
	if record != nil && record.Kind == yaml.MappingNode {
		for key, value := range yamlfile.Pairs(record) {
			if key.Value == name {
				return value
			}
		}
	}
	return nil
}

// Numbered returns as one mapping a list whose items are all like "- 1-3: Rats", or nil for any other.
func Numbered(list *yaml.Node) *yaml.Node {
	var pairs []*yaml.Node
	for _, item := range list.Content {
		item = yamlfile.Resolved(item)
		if item.Kind != yaml.MappingNode || len(item.Content) != 2 || !rolls.MatchString(item.Content[0].Value) {
			return nil
		}
		pairs = append(pairs, item.Content...)
	}
	return &yaml.Node{Kind: yaml.MappingNode, Tag: "!!map", Line: list.Line, Content: pairs}
}

var rolls = regexp.MustCompile(`^\d+(?: ?[-–] ?\d+|\+)?$`)
