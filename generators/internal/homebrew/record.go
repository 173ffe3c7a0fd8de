package homebrew

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/table/nodes"
	"github.com/delvepress/delvepress/internal/table/pasted/statblock"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// record is an entry of "monsters" while it is being written. It owns its top level, and shares what is below.
type record struct {
	*yaml.Node
	r table.Roller
}

// recordFrom starts from a copy of another record, which may be nil.
func recordFrom(r table.Roller, other *yaml.Node, line int) record {
	rec := record{nodes.Record(line, nil, nil), r}
	if other != nil && other.Kind == yaml.MappingNode {
		rec.Content = slices.Clone(other.Content)
	}
	return rec
}

func (rec record) drop(keys ...string) {
	var kept []*yaml.Node
	for pair := range slices.Chunk(rec.Content, 2) {
		if !slices.Contains(keys, pair[0].Value) {
			kept = append(kept, pair...)
		}
	}
	rec.Content = kept
}

func (rec record) put(key string, value *yaml.Node) {
	rec.drop(key)
	rec.Content = append(rec.Content, nodes.Text(key, rec.Line), value)
}

// text sets a key, unless the text is empty.
func (rec record) text(key, text string) {
	if text != "" {
		rec.put(key, nodes.Text(text, rec.Line))
	}
}

func (rec record) figure(n int) *yaml.Node {
	return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!int", Value: strconv.Itoa(n), Line: rec.Line}
}

// number sets a key, unless the number is 0.
func (rec record) number(key string, n int) {
	if n != 0 {
		rec.put(key, rec.figure(n))
	}
}

// add puts some items at the end of a list.
func (rec record) add(key string, items ...*yaml.Node) {
	if list := nodes.Field(rec.Node, key); list != nil {
		items = slices.Concat(list.Content, items)
	}
	if items != nil {
		rec.put(key, nodes.List(rec.Line, items...))
	}
}

func (rec record) words(key string, words []string) {
	if words != nil {
		rec.drop(key)
	}
	for _, word := range words {
		rec.add(key, nodes.Text(word, rec.Line))
	}
}

// lair returns the record's lair, to be changed.
func (rec record) lair() record {
	lair := recordFrom(rec.r, nodes.Field(rec.Node, "lair"), rec.Line)
	rec.put("lair", lair.Node)
	return lair
}

// ensureLair lets any monster from a stat block be asked for its lair, which then holds as many as are met.
func (rec record) ensureLair() {
	if nodes.Field(nodes.Field(rec.Node, "lair"), "number") == nil {
		rec.lair().text("number", cmp.Or(scalar(rec.Node, "number"), "1"))
	}
}

func (rec record) doubt(format string, args ...any) {
	rec.add("unclear", nodes.Text(fmt.Sprintf(format, args...), rec.Line))
}

// take writes some figures over the record's own, as the rule set has them.
func (rec record) take(f statblock.Figures) {
	if f.AC != nil {
		rec.put("ac", rec.figure(*f.AC))
	}
	rec.text("hd", f.HD)
	rec.text("hp", f.HP)
	rec.number("thac0", f.THAC0)
	rec.number("xp", f.XP)
	rec.number("morale", f.Morale)
	rec.text("move", moveOf(f.Move, creature.Rule[bool](rec.r, "move-in-feet")))
	rec.text("size", f.Size)
	rec.words("alignment", f.Alignment)
	rec.takeAttacks(f)
	rec.takeSaves(f)
	rec.text("number", f.Number)
	if f.InLair != "" {
		rec.text("outdoors", f.InLair)
		lair := rec.lair()
		lair.drop("outdoors")
		lair.text("number", f.InLair)
	}
	rec.takeTreasure(f)
	for _, doubt := range f.Doubts {
		if doubt.Lost {
			doubt.Text += ", so that is as usual"
		}
		rec.doubt("%s", doubt.Text)
	}
}

func (rec record) takeAttacks(f statblock.Figures) {
	if f.Routine+f.Damage != "" {
		rec.drop("routines", "routine")
	}
	rec.text("attacks", f.Attacks)
	rec.text("damage", f.Damage)
	rec.text("routine", f.Routine)
}

func (rec record) takeSaves(f statblock.Figures) {
	if f.SavingThrows != nil {
		rec.drop("saving-throws")
	}
	for _, n := range f.SavingThrows {
		rec.add("saving-throws", rec.figure(n))
	}
	if f.SaveLevel == nil {
		return
	}
	rec.put("save-level", rec.figure(*f.SaveLevel))
	if rec.r.Table("classes").Entry(f.SaveClass) != nil {
		rec.words("saves", []string{f.SaveClass})
	}
}

// moveOf writes rates in feet a turn with their modes, or else in inches with a flier's or swimmer's second.
func moveOf(rates []statblock.Rate, inFeet bool) string {
	if len(rates) == 1 && rates[0].Feet == 0 {
		return "-"
	}
	var parts []string
	for i, rate := range rates {
		switch {
		case inFeet:
			parts = append(parts, strings.TrimSpace(strconv.Itoa(rate.Feet)+" "+rate.Mode))
		case i == 0 && rate.Mode != "" && len(rates) == 1:
			parts = append(parts, "-", strconv.Itoa(max(rate.Feet/10, 1)))
		default:
			parts = append(parts, strconv.Itoa(max(rate.Feet/10, 1)))
		}
	}
	return strings.Join(parts, "/")
}

// takeTreasure puts each type in the lair, or with the creatures if it is written so or the rules have it so.
func (rec record) takeTreasure(f statblock.Figures) {
	if f.Carried == nil && f.Hoard == nil {
		return
	}
	rec.drop("carries", "holds")
	lair := rec.lair()
	lair.drop("treasure", "extra")
	for i, share := range slices.Concat(f.Carried, f.Hoard) {
		key, found := typeCalled(rec.r, share.Type)
		line := nodes.Record(rec.Line, []string{"type", "number"}, []string{key, strconv.Itoa(share.Times)})
		isHeld := slices.Contains(creature.Rule[[]string](rec.r, "types-held"), key)
		switch {
		case !found:
			rec.doubt("these rules have no treasure type %s, so it goes without", share.Type)
		case isHeld && (i < len(f.Carried) || f.Carried == nil):
			rec.add("holds", line)
			if i >= len(f.Carried) && nodes.Field(lair.Node, "treasure") == nil {
				lair.text("treasure", key)
			}
		case i < len(f.Carried) || slices.Contains(creature.Rule[[]string](rec.r, "types-carried"), key):
			rec.add("carries", line)
		case share.Times == 1 && nodes.Field(lair.Node, "treasure") == nil:
			lair.text("treasure", key)
		default:
			lair.add("extra", line)
		}
	}
}

// typeCalled takes A for A1, where the rules have divided a type.
func typeCalled(r table.Roller, name string) (key string, found bool) {
	for _, wanted := range []string{name, name + "1"} {
		for _, key := range r.Table("treasure-types").Keys() {
			if strings.EqualFold(key, wanted) {
				return key, true
			}
		}
	}
	return name, false
}

// scalar returns the text of a key of a record, or nothing.
func scalar(node *yaml.Node, key string) string {
	if value := nodes.Field(node, key); value != nil {
		return yamlfile.Resolved(value).Value
	}
	return ""
}
