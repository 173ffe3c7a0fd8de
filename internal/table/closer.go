package table

import (
	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/table/nodes"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Closer is the answer to a row of text: a thing that it names, and what a closer look at that finds.
type Closer struct{ At, Text string }

// take moves a field out of a row's record, so that the row is still plain text to whatever rolls it.
func take[T any](r *Row, field string, into *T) error {
	record := yamlfile.Resolved(r.node)
	if record.Kind != yaml.MappingNode {
		return nil
	}
	for key, value := range yamlfile.Pairs(record) {
		if key.Value == field {
			r.node = nodes.Without(record, field)
			return yamlfile.Decode(r.At.File, value, into)
		}
	}
	return nil
}
