package change

import (
	"bytes"
	"encoding/json"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/dress"
	"github.com/delvepress/delvepress/internal/table"
)

// avoidRepeats has the change's rolls pass over what the module has already, while the tables last. A change that adds
// much calls it first.
func (v *revision) avoidRepeats() error {
	texts, err := textsOf(v.module)
	if err != nil {
		return err
	}
	heard := table.Hear(texts)
	for _, d := range v.module.Proper() {
		heard.Note("origins", "origin", d.Origin)
		heard.NoteName(dress.FounderOf(v.root, d))
		if d.Plot != nil {
			heard.NoteName(d.Plot.Villain.Name)
			heard.Note("plots", "plot", d.Plot.Kind)
		}
	}
	for _, mechanism := range v.module.Mechanisms {
		heard.Note("mechanism-kinds", "kind", mechanism.Kind)
	}
	v.r.Order.Heard = heard
	v.dealer = v.r.Dealer()
	return nil
}

// textsOf returns every string of the adventure, so that a new field cannot be forgotten. It leaves out the rule set's
// own pages, and the recipe, whose paths and formats must not sway a roll.
func textsOf(m *adventure.Module) (texts []string, err error) {
	told := *m
	told.Recipe, told.Licence, told.Procedures, told.Colophon, told.Appendices = adventure.Recipe{}, nil, nil, nil, adventure.Appendices{}
	data, err := json.Marshal(&told)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	for token, err := decoder.Token(); err == nil; token, err = decoder.Token() { // until the end: it was just written
		if text, isText := token.(string); isText {
			texts = append(texts, text)
		}
	}
	return texts, nil
}
