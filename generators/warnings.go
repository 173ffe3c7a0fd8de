package generators

import (
	"fmt"

	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Warning is something that has been worked around. It has a File and a Line where those are known.
type Warning struct {
	File string
	Line int
	Text string
}

func (w Warning) String() string {
	switch {
	case w.Line > 0:
		return fmt.Sprintf("%s:%d: %s", w.File, w.Line, w.Text)
	case w.File != "":
		return w.File + ": " + w.Text
	}
	return w.Text
}

// Located returns, once each, the mistakes in the referee's tables and maps that have been worked around so far.
func (g *Generator) Located() []Warning { return gather(g, (*Generator).located) }

func (g *Generator) located() (warnings []Warning) {
	all := g.library.Warnings()
	if g.tables != g.library {
		all = append(all, g.tables.Warnings()[g.twice:]...)
	}
	for _, err := range all {
		warning := Warning{Text: err.Error()}
		if placed, ok := err.(yamlfile.PlacedError); ok { //nolint:errorlint // Only the outermost place opens the text.
			warning = Warning{placed.At.File, placed.At.Line, placed.Err.Error()}
		}
		warnings = append(warnings, warning)
	}
	return warnings
}

// Warnings is Located as text.
func (g *Generator) Warnings() (texts []string) {
	for _, warning := range g.Located() {
		texts = append(texts, warning.String())
	}
	return texts
}

// Notices returns which built-in tables the referee's files replace and from where, which they narrowly miss, and which
// files of a folder could not be read.
func (g *Generator) Notices() []string {
	return gather(g, func(stage *Generator) []string { return stage.notices })
}
