package main

import "github.com/delvepress/delvepress/internal/folder"

type undoCommand struct {
	Stored storedFlags `embed:""`
}

func (cmd undoCommand) Run(c console) error {
	opened, err := cmd.Stored.open()
	if err != nil {
		return err
	}
	defer opened.Close()
	var earlier stored
	keptIn, warnings, err := opened.Undo(moduleSet, func(path string) (folder.Files, error) {
		if earlier, err = cmd.Stored.read(path); err != nil {
			return nil, err
		}
		output, err := earlier.files()
		return contentsOf(output.Files), err
	})
	if c.warnOf(nil, warnings); err != nil {
		return err
	}
	c.say("%s", summary(earlier.Module, cmd.Stored.dir()))
	if keptIn == "" {
		c.note("stepped back one state")
	} else {
		c.note("stepped back one state; what was undone is kept in %s", keptIn)
	}
	return nil
}
