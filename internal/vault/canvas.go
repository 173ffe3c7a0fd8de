package vault

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// canvas is a JSON Canvas. Whatever else it holds is passed on as it is.
type canvas struct {
	cards  []card
	arrows []card
	rest   map[string]json.RawMessage
}

// card is a node or an edge.
type card map[string]json.RawMessage

func (c card) field(key string) (text string) {
	_ = json.Unmarshal(c[key], &text) // one that is missing is empty
	return text
}

// hash goes by a card's words, and not by where it lies.
func (c card) hash() string { return hash(c.field("id") + "\n" + c.field("text") + c.field("label")) }

func parseCanvas(data []byte) (c canvas, err error) {
	var lists struct{ Nodes, Edges []card }
	if err := json.Unmarshal(data, &lists); err != nil {
		return c, err
	}
	c.cards, c.arrows = lists.Nodes, lists.Edges
	return c, json.Unmarshal(data, &c.rest)
}

func (c canvas) text() []byte {
	all := map[string]json.RawMessage{}
	maps.Copy(all, c.rest)
	all["nodes"], _ = json.Marshal(append([]card{}, c.cards...)) // all of it was read as JSON
	all["edges"], _ = json.Marshal(append([]card{}, c.arrows...))
	data, _ := json.MarshalIndent(all, "", "\t")
	return append(data, '\n')
}

// own is the referee's arrows, and the cards that they have added or reworded.
func (c canvas) own(written record) canvas {
	c.cards = slices.DeleteFunc(slices.Clone(c.cards), func(one card) bool { return strings.Contains(written.Parts, one.hash()) })
	return c
}

// mergedCanvas lays the referee's cards over the fresh ones. One of gen's that has gone stays, unlinked, if an arrow ends on it.
func mergedCanvas(present canvas, written record, fresh canvas) canvas {
	own := present.own(written)
	has := func(cards []card, id string) bool {
		return slices.ContainsFunc(cards, func(c card) bool { return c.field("id") == id })
	}
	cards := slices.DeleteFunc(slices.Clone(fresh.cards), func(c card) bool { return has(own.cards, c.field("id")) })
	cards = append(cards, own.cards...)
	for _, c := range present.cards {
		id := c.field("id")
		if has(cards, id) || !slices.ContainsFunc(own.arrows, func(a card) bool { return a.field("fromNode") == id || a.field("toNode") == id }) {
			continue
		}
		c = maps.Clone(c)
		delete(c, "background")
		if c["text"] != nil {
			c["text"], _ = json.Marshal(unlinked(c.field("text"), func(string) bool { return false })) // a string cannot fail
		}
		cards = append(cards, c)
	}
	own.cards = cards
	return own
}
