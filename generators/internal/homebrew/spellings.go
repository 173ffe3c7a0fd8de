package homebrew

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/lazyregexp"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/table/nodes"
	"github.com/delvepress/delvepress/internal/table/pasted/statblock"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

var (
	wholeNumber = lazyregexp.New(`^-?\d+$`)
	descending  = lazyregexp.New(`^(?:-\d+|\d|10)$`)
	plainDice   = lazyregexp.New(`^(?:\d+(?:[-+]\d+)?|1/2|1hp)\**$`)
	hasUnit     = lazyregexp.New(`['’′"”″(]|\d ?(?:ft|m)\b`)
	bookRange   = lazyregexp.New(`^\d+ ?[-–] ?\d+$`)
)

// isPlain reports whether a value is written as records have it, and so means what it always has.
func isPlain(r table.Roller, key string, value *yaml.Node) bool {
	text := value.Value
	_, err := dice.Parse(text)
	switch key {
	case "ac":
		return descending.MatchString(text)
	case "hd":
		return plainDice.MatchString(text)
	case "thac0", "morale", "xp":
		return wholeNumber.MatchString(text)
	case "move":
		return !hasUnit.MatchString(text)
	case "number", "attacks", "damage", "hp":
		return err == nil && !bookRange.MatchString(text)
	case "lair":
		return err != nil
	case "alignment":
		return slices.Contains([]string{"lawful", "neutral", "chaotic"}, text)
	case "saves":
		return r.Table("classes").Entry(text) != nil
	case "size":
		return r.Table("sizes").Entry(text) != nil
	}
	return true
}

// respell rewrites the keys and values of a referee's YAML that are a book's, such as "AC: 6 [13]", or a whole stat line.
// What cannot be read stays, to be refused with its line.
func respell(r table.Roller, row *table.Row) {
	node := row.Node()
	if row.IsText() {
		if _, b := statblock.Labels().Cut(node.Value, row.At.Line); b.Values != nil {
			rec := recordFrom(r, nil, row.At.Line)
			rec.take(b.Figures())
			rec.text("notes", b.Values[statblock.Notes])
			rec.ensureLair()
			row.Respell(rec.Node)
		}
		return
	}
	if node.Kind != yaml.MappingNode {
		return
	}
	rec, keys := recordFrom(r, node, row.At.Line), creature.Keys()
	b, written := statblock.Block{Values: map[statblock.Field]string{}}, map[statblock.Field]string{}
	for key, value := range yamlfile.Pairs(node) {
		isOurs := slices.Contains(keys, key.Value)
		isFigures := value.Kind == yaml.SequenceNode && len(value.Content) > 0 && wholeNumber.MatchString(value.Content[0].Value)
		if value.Kind != yaml.ScalarNode && (!isFigures || key.Value == "saving-throws") || isOurs && !isFigures && isPlain(r, key.Value, value) {
			continue
		}
		field, text := statblock.Labels().Labelled(key.Value), nodes.Flatten(value, 0)
		if isFigures && field == statblock.AC {
			text = "[" + text + "]"
		}
		if field != "" {
			b.Values[field], written[field] = text, key.Value
		}
	}
	if number := scalar(nodes.Field(node, "lair"), "number"); bookRange.MatchString(number) {
		b.Values[statblock.InLair], written[statblock.InLair] = number, ""
	}
	if len(written) == 0 {
		return
	}
	if b.Values[statblock.Attacks]+b.Values[statblock.Damage] != "" { // each is read with the other
		for _, field := range []statblock.Field{statblock.Attacks, statblock.Damage} {
			if written[field] == "" {
				b.Values[field] = scalar(node, string(field))
			}
		}
	}
	f := b.Figures()
	f.Doubts = slices.DeleteFunc(f.Doubts, func(doubt statblock.Doubt) bool {
		if doubt.Lost && slices.Contains(keys, written[doubt.Field]) {
			delete(written, doubt.Field)
			return true
		}
		return false
	})
	for _, field := range statblock.Fields() {
		rec.drop(written[field])
	}
	rec.take(f)
	for _, field := range []statblock.Field{statblock.Name, statblock.Plural, statblock.Nature} {
		rec.text(string(field), b.Values[field])
	}
	if more := b.Values[statblock.Notes]; more != "" {
		rec.text("notes", strings.TrimSpace(scalar(node, "notes")+" "+more))
	}
	if nodes.Flatten(rec.Node, 0) != nodes.Flatten(node, 0) {
		row.Respell(rec.Node)
	}
}
