package main

import (
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/workshop"
	"github.com/delvepress/delvepress/render"
	"github.com/delvepress/delvepress/render/notes"
)

// revisionFlags are those of every command that changes a module.
type revisionFlags struct {
	Stored storedFlags `embed:""`
	Own    sourceFlags `embed:""`
	JSON   bool        `help:"For programs: print a JSON object for each room or hex."`
}

func (f revisionFlags) run(c console, change adventure.Change) error {
	revised, err := c.workshop().Change(c.stop.heed(), f.Stored.stored(), change.WithSourcesOf(f.sources()))
	return f.report(c, revised, err)
}

// sources returns a change that has only the files named.
func (f revisionFlags) sources() adventure.Change {
	var given adventure.Recipe
	f.Own.apply(&given)
	return adventure.Change{Tables: given.Tables, Use: given.Use, Scripts: given.Scripts}
}

// changeReport is a line of --json.
type changeReport struct {
	ID   string `json:"id"`
	Was  string `json:"was"`
	Now  string `json:"now"`
	Left string `json:"left,omitempty"`
	Did  string `json:"did,omitempty"`
}

func (f revisionFlags) report(c console, revised workshop.Revised, failure error) error {
	c.remark(revised.Remarks)
	if failure != nil {
		return failure
	}
	before, after := revised.Before, revised.Module
	writer, err := notes.New(after.Recipe)
	if err != nil {
		return err
	}
	for _, o := range revised.Outcomes {
		r := changeReport{ID: o.ID, Left: o.Left, Did: o.Did}
		if o.ID != "" {
			r.Was, r.Now = writer.Place(before, o.ID), writer.Place(after, o.ID)
		}
		switch {
		case f.JSON:
			if err := printJSON(c, r); err != nil {
				return err
			}
		case r.Left != "":
			c.say("%s is left alone: %s.", r.ID, r.Left)
		case r.Did != "":
			c.say("%s.", strings.TrimPrefix(r.ID+": "+r.Did, ": "))
		default:
			c.say("%s\n  was: %s\n  now: %s", r.ID, r.Was, r.Now)
		}
	}
	if !f.JSON {
		sayReprints(c.say, revised.Result)
	}
	return nil
}

func sayReprints(say func(string, ...any), result workshop.Result) {
	for _, r := range result.Reprints {
		say("Reprint %s, %s.", r.File, pageList(r.Changed))
		if len(r.Moved) > 0 {
			say("Its %s will have only a new number.", pageList(r.Moved))
		}
	}
	if result.Reprints != nil {
		say("The pages to reprint are in %s.", filepath.Join(result.Dir, render.ReprintFile))
	}
}

// pageList writes "page 3" or "pages 3, 7-9".
func pageList(pages []int) string {
	if len(pages) == 1 {
		return "page " + strconv.Itoa(pages[0])
	}
	var runs []string
	for start, end := 0, 0; start < len(pages); start = end + 1 {
		for end = start; end+1 < len(pages) && pages[end+1] == pages[end]+1; {
			end++
		}
		if runs = append(runs, strconv.Itoa(pages[start])); end > start {
			runs[len(runs)-1] += fmt.Sprintf("-%d", pages[end])
		}
	}
	return "pages " + strings.Join(runs, ", ")
}
