package serve

import (
	"net/url"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
)

// form has what a page's inputs hold, and builds them for its template.
type form struct {
	values url.Values
	voice  *voice
	// Choices and Monsters are set for the forms that offer them.
	Choices  generators.Choices
	Monsters []string
}

// offering returns the form with what a generator's tables have to choose from.
func (f form) offering(g *generators.Generator) form {
	f.Choices, f.Monsters = g.Choices(), g.Monsters()
	return f
}

func (v visit) formOf(values url.Values) form { return form{values: values, voice: v.voice} }

// input is one with its label. A Hint stands in it while it is empty.
type input struct {
	Name, Label, Value, Hint string
	List                     string // the id of its suggestions
	IsNumber                 bool
	Options                  []option
}

type option struct {
	Value, Label string
	IsChosen     bool
}

// Text is an input whose label is "input-" and its name, and whose hint, if it has one, is "hint-" and its name.
func (f form) Text(name string) input {
	key := strings.NewReplacer(".", "-", "_", "-").Replace(name)
	in := input{Name: name, Label: f.voice.Say("input-" + key), Value: f.values.Get(name)}
	if f.voice.Has("hint-" + key) {
		in.Hint = f.voice.Say("hint-" + key)
	}
	return in
}

// Number is Text for a whole number.
func (f form) Number(name string) input {
	in := f.Text(name)
	in.IsNumber = true
	return in
}

// Suggesting is Text with a list to pick from.
func (f form) Suggesting(name, list string) input {
	in := f.Text(name)
	in.List = list
	return in
}

// Choice is an input with options, each named by its kind and id. A hint stands for choosing none.
func (f form) Choice(name, kind string, ids []string) input {
	in := f.Text(name)
	if in.Hint != "" {
		in.Options = []option{{Label: in.Hint}}
	}
	for _, id := range ids {
		in.Options = append(in.Options, option{id, f.voice.named(kind, id), slices.Contains(f.values[name], id)})
	}
	return in
}

// Among is Choice for ids that a template lists.
func (f form) Among(name, kind, ids string) input { return f.Choice(name, kind, strings.Fields(ids)) }

// Ticked is a box of its own.
func (f form) Ticked(name string) input {
	in := f.Text(name)
	in.Options = []option{{"yes", in.Label, in.Value != ""}}
	return in
}

// Plot is the choice of one, or of none.
func (f form) Plot() input {
	return f.Choice("dungeon.plot", "plot", append(slices.Clip(f.Choices.Plots), adventure.None))
}
