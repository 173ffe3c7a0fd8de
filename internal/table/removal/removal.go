// Package removal works out which rows of a table a line under "remove" means.
package removal

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table/formats"
	"github.com/delvepress/delvepress/internal/table/nodes"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Row is a row of the table, with the rolls that give it.
type Row struct {
	Node  *yaml.Node
	Rolls []formats.Span
}

// names returns what a row may be called.
func (r Row) names() (names []string) {
	node := yamlfile.Resolved(r.Node)
	if node.Kind != yaml.MappingNode {
		return []string{nodes.Flatten(node, 0)}
	}
	for key, value := range yamlfile.Pairs(node) {
		switch {
		case !slices.Contains([]string{"text", "name", "monster", "table", "gives", "id"}, key.Value):
		case value.Kind == yaml.SequenceNode:
			names = append(names, strings.Split(nodes.Flatten(value, 0), ", ")...)
		default:
			names = append(names, value.Value)
		}
	}
	return append(names, nodes.Flatten(node, 0))
}

func spelt(text string) string {
	return spelling.Of(strings.NewReplacer("’", "'", ".", " ", ",", " ", ":", " ", ";", " ", "…", " ").Replace(text))
}

// Meant returns the rows that have a text, name or id; or else those that some rolls give; or else the one whose text
// opens so.
func Meant(written string, rows []Row) ([]*yaml.Node, error) {
	wanted := spelt(written)
	span, isRoll := formats.SpanOf(written)
	isWhole := func(name string) bool { return spelt(name) == wanted || spelt(name)+"s" == wanted }
	isOpening := func(name string) bool { return wanted != "" && strings.HasPrefix(spelt(name), wanted+"-") }
	isRolled := func(rolls formats.Span) bool { return isRoll && rolls.Low <= span.High && span.Low <= rolls.High }
	var whole, rolled, opening []*yaml.Node
	var all []string
	for _, row := range rows {
		names := row.names()
		all = append(all, names[0])
		switch {
		case slices.ContainsFunc(row.Rolls, isRolled):
			rolled = append(rolled, row.Node)
		case isRoll:
		case slices.ContainsFunc(names, isWhole):
			whole = append(whole, row.Node)
		case slices.ContainsFunc(names, isOpening):
			opening = append(opening, row.Node)
		}
	}
	switch {
	case whole != nil || rolled != nil:
		return append(whole, rolled...), nil
	case len(opening) == 1:
		return opening, nil
	case len(opening) > 1:
		return nil, fmt.Errorf("%d rows start with %q; write more of the one that is meant", len(opening), written)
	case isRoll:
		return nil, fmt.Errorf("no row has the roll %s", written)
	}
	return nil, suggest.Unknown("row", written, slices.Compact(all))
}
