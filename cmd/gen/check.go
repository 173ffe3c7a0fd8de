package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/workshop"
)

type checkCommand struct {
	Paths []string    `arg:"" sep:"none" help:"Files and folders of tables."`
	Flags listCommand `embed:""`
}

func (checkCommand) Help() string {
	return `Examples:

	gen tables check my-tables
	gen tables check monsters.md --use dungeon-monsters-1="monsters.md#Level 1"`
}

func (cmd checkCommand) Run(c console) error {
	g, err := cmd.Flags.open(c, cmd.Paths...)
	if err != nil {
		return err
	}
	tables, findings := g.Check()
	defer c.remark(withoutFindings(workshop.RemarksOf(g), findings))
	faults := 0
	for _, f := range findings {
		if f.Fault {
			faults++
		} else if !cmd.Flags.JSON {
			f.Message = "note: " + f.Message
		}
		if !cmd.Flags.JSON {
			c.say("%s:%d: %s\n    %s", f.File, f.Line, f.Message, f.Source)
		} else if err := printJSON(c, f); err != nil {
			return err
		}
	}
	if faults > 0 {
		return fmt.Errorf("%s in %s", counted(faults, "fault"), counted(tables, "table"))
	}
	if !cmd.Flags.JSON {
		c.say("No faults in %s.", counted(tables, "table"))
	}
	return nil
}

// withoutFindings leaves out the warnings that would only say the same again.
func withoutFindings(remarks workshop.Remarks, findings []generators.Finding) workshop.Remarks {
	remarks.Warnings = slices.DeleteFunc(remarks.Warnings, func(w workshop.Warning) bool {
		return slices.ContainsFunc(findings, func(f generators.Finding) bool { return strings.HasPrefix(w.Text, f.Message) })
	})
	return remarks
}

func counted(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
