package main

type historyCommand struct {
	Stored storedFlags `embed:""`
}

func (cmd historyCommand) Run(c console) error {
	result, err := c.workshop().Read(cmd.Stored.stored())
	if err != nil {
		return err
	}
	c.say("%s", summary(result))
	for n, change := range result.Module.Recipe.Changes {
		c.say("%3d. %s", n+1, change)
	}
	if len(result.Module.Recipe.Changes) == 0 {
		c.say("It has had no changes.")
	}
	return nil
}
