package table

import (
	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/table/nodes"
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
		r.node = nodes.Without(record, "also")
		for _, other := range list.Content {
			version := &Row{Key: r.Key, At: yamlfile.Place{File: r.At.File, Line: other.Line}, node: nodes.Overlaid(record, yamlfile.Resolved(other))}
			if err := version.untag(); err != nil {
				return err
			}
			r.also = append(r.also, version)
		}
	}
	return nil
}
