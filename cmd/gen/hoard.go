package main

import (
	"fmt"
	"iter"
	"path/filepath"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/render"
	"github.com/delvepress/delvepress/render/notes"
)

// mostPrinted is the most hoards in one PDF, all of which are held in memory.
const mostPrinted = 10_000

type hoardCommand struct {
	Type     string       `arg:"" optional:"" help:"A treasure type, a file that has one, or artifact. Without one, a dungeon room's treasure at --depth."`
	Series   seriesFlags  `embed:""`
	Treasure treasureFlag `embed:""`
	Out      string       `help:"A folder to write hoards.pdf in." placeholder:"DIR"`
	Paper    paperFlag    `embed:""`
}

func (hoardCommand) Help() string {
	return `Examples:

	gen hoard H
	gen hoard "hoards.md#Y"
	gen hoard artifact
	gen hoard --depth 4 --count 10 --out out/loot`
}

func (cmd hoardCommand) Run(c console) error {
	s, err := cmd.Series.start(cmd.Paper, cmd.Treasure)
	if err != nil {
		return err
	}
	if cmd.Out != "" && s.Count > mostPrinted {
		return fmt.Errorf("hoards.pdf holds at most %d hoards, not %d; lower --count or leave out --out", mostPrinted, s.Count)
	}
	g, notes, err := open(c, withFile(s.recipe, fileIn(cmd.Type)))
	if err != nil {
		return err
	}
	defer c.warn(g)
	if !slices.Contains([]string{"artifact", "artefact"}, strings.ToLower(cmd.Type)) {
		return printHoards(c, cmd.Out, s, g, g.Hoards(s.recipe.Seed, cmd.Type), notes.Hoard, notes.HoardsPDF)
	}
	left := s.Count
	note := func(a adventure.Artifact) string {
		left--
		return notes.Artifact(a, left == 0) // the rules come once, at the end
	}
	return printHoards(c, cmd.Out, s, g, g.Artifacts(s.recipe.Seed), note, notes.ArtifactsPDF)
}

// printHoards prints a series of rolls, and writes them to a PDF too if there is a folder for it.
func printHoards[T any](c console, out string, s series, g *generators.Generator, rolls iter.Seq2[T, error],
	note func(T) string, pdf func(all []T, licence []string) (render.Output, error),
) error {
	var kept []T
	err := each(c, s, rolls, func(n int, result T) error {
		if out != "" {
			kept = append(kept, result)
		}
		return printNote(c, s, n, result, note)
	})
	if err != nil || out == "" {
		return err
	}
	licence, err := g.Licence()
	if err != nil {
		return err
	}
	output, err := pdf(kept, licence)
	if err != nil {
		return err
	}
	remarks, err := c.workshop().WriteHoards(c.stop.heed(), out, output)
	c.remark(remarks)
	if err != nil {
		return err
	}
	c.note("wrote %s", filepath.Join(out, output.Files[0].Name))
	return nil
}

func open(c console, recipe adventure.Recipe) (*generators.Generator, *notes.Writer, error) {
	g, err := c.workshop().Generator(recipe)
	if err != nil {
		return nil, nil, err
	}
	writer, err := notes.New(g.Recipe())
	return g, writer, err
}
