package main

import ()

type undoCommand struct {
	Stored storedFlags `embed:""`
}

func (cmd undoCommand) Run(c console) error {
	back, err := c.workshop().Undo(c.stop.heed(), cmd.Stored.stored())
	c.remark(back.Remarks)
	if err != nil {
		return err
	}
	c.say("%s", summary(back.Result))
	if back.KeptIn == "" {
		c.note("stepped back one state")
	} else {
		c.note("stepped back one state; what was undone is kept in %s", back.KeptIn)
	}
	sayReprints(c.note, back.Result)
	return nil
}

type redoCommand struct {
	Stored storedFlags `embed:""`
}

func (cmd redoCommand) Run(c console) error {
	result, err := c.workshop().Redo(c.stop.heed(), cmd.Stored.stored())
	if err == nil {
		c.say("%s", summary(result))
		c.note("took back one undo")
		sayReprints(c.note, result)
	}
	return err
}
