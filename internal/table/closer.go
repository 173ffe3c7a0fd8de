package table

import (
	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/table/nodes"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Closer is the answer to a row of text: a thing that it names, and what a closer look at that finds.
type Closer struct{ At, Text string }

// takeCloser moves a row's out of its record, so that the row is still plain text to whatever rolls it.
func (r *Row) takeCloser() error {
	record := yamlfile.Resolved(r.node)
	if record.Kind != yaml.MappingNode {
		return nil
	}
	for key, value := range yamlfile.Pairs(record) {
		if key.Value == "closer" {
			r.node = nodes.Without(record, "closer")
			return yamlfile.Decode(r.At.File, value, &r.closer)
		}
	}
	return nil
}
