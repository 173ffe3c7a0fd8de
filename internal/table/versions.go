package table

import (
	"slices"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Versions returns the row and the others that it gives under "also".
func (r *Row) Versions() []*Row { return append([]*Row{r}, r.also...) }

// split moves a row's other versions out of its record. Each has the row's keys and tags where it gives none of its own,
// but for the tone.
func (r *Row) split() error {
	record := yamlfile.Resolved(r.node)
	if record.Kind != yaml.MappingNode {
		return nil
	}
	for key, value := range yamlfile.Pairs(record) {
		if key.Value != "also" {
			continue
		}
		list := yamlfile.Resolved(value)
		if list.Kind != yaml.SequenceNode { // some records have a field of this name, which is no list
			return nil
		}
		r.node = without(record, "also")
		for _, other := range list.Content {
			version := &Row{Key: r.Key, At: yamlfile.Place{File: r.At.File, Line: other.Line}, node: overlaid(record, yamlfile.Resolved(other))}
			if err := version.untag(); err != nil {
				return err
			}
			r.also = append(r.also, version)
		}
	}
	return nil
}

// overlaid returns a record with the keys of a version in place of its own. A version that is only text stands for "text".
func overlaid(record, version *yaml.Node) *yaml.Node {
	own := version.Content
	if version.Kind != yaml.MappingNode {
		own = []*yaml.Node{textRow("text", yamlfile.Place{Line: version.Line}).node, version}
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
	return without(whole)
}
