// Package render turns a module into files. It never rolls a die.
package render

import (
	"context"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// File is one file of an output folder.
type File struct {
	Name string // with forward slashes
	Data []byte
	// Warning says how the file falls short of what was asked, if it does.
	Warning string
}

// Output is the files that were made, and all the ways in which they fall short of what was asked.
type Output struct {
	Files []File
	// Warnings has those of the Files, and one for each file that was asked for and could not be made.
	Warnings []Warning
}

func (o *Output) add(more Output) {
	o.Files, o.Warnings = append(o.Files, more.Files...), append(o.Warnings, more.Warnings...)
}

// Warning is about one file, by its name in the folder.
type Warning struct{ File, Text string }

func (w Warning) String() string { return w.File + ": " + w.Text }

// Files returns the files of Print alone. One that could not be made is not among them.
func Files(module *adventure.Module) ([]File, error) {
	output, err := Print(module)
	return output.Files, err
}

// Prepare reads the words and faces that printing a recipe's module will need, which are then kept for the process. It
// is for a core that would be idle while the module is made, and leaves any fault for printing to find.
func Prepare(recipe adventure.Recipe) {
	if slices.ContainsFunc(exporters(), func(e exporter) bool { return e.isWanted(recipe.Output) }) {
		_, _ = labels.For(recipe)
		ink.Regular.Has('a')
	}
}

// Print returns module.json, recipe.yaml and whatever else the module's recipe asks for. The same module always gives
// the same bytes.
func Print(module *adventure.Module) (Output, error) {
	printed, err := PrintTo(context.Background(), module, Order{})
	return printed.Output, err
}

// Record returns module.json and recipe.yaml alone, from which all the rest can be printed later.
func Record(module *adventure.Module) (Output, error) {
	p, err := idlePress(module)
	if err != nil {
		return Output{}, err
	}
	printed, err := p.run()
	return printed.Output, err
}
