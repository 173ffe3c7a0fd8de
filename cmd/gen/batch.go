package main

import (
	"context"
	"fmt"
	"runtime"

	"github.com/delvepress/delvepress/internal/workshop"
)

type batchCommand struct {
	Source recipeFlags `embed:""`
	Seeds  []string    `required:"" help:"Seeds and ranges of numbers, with commas between." placeholder:"1-100"`
	Jobs   *int        `help:"How many to make at once. One for each core if not given." placeholder:"N"`
	Book   bookFlags   `embed:""`
	Module moduleFlags `embed:""`
	Out    string      `help:"The folder to put index.html and the seeds' folders in." default:"out"`
	Fresh  freshFlag   `embed:""`
}

func (batchCommand) Help() string {
	return `Open index.html to choose among them. Ctrl-C stops a batch, and the same command carries it on. A folder that
the same recipe has made is kept, with its rerolls and edits.

Examples:

	gen batch --seeds 1-10
	gen batch my-recipe.yaml --seeds 1974,moria,7-9 --out out/candidates`
}

func (cmd batchCommand) Run(c console) error {
	return cmd.run(c.stop.heed(), c)
}

func (cmd batchCommand) run(ctx context.Context, c console) error {
	seeds, err := expandSeeds(cmd.Seeds)
	if err != nil {
		return err
	}
	jobs := runtime.GOMAXPROCS(0)
	if override(&jobs, cmd.Jobs); jobs < 1 {
		return fmt.Errorf("jobs must be 1 or more, not %d; the nearest valid value is 1", jobs)
	}
	recipe, err := cmd.Source.read(c, cmd.Book.Rules)
	if err != nil {
		return err
	}
	cmd.Book.apply(&recipe)
	cmd.Module.apply(&recipe)
	shop := c.workshop()
	shop.Progress = c.progress.counting("Making")
	batch := workshop.Batch{Recipe: recipe, Seeds: seeds, Jobs: jobs, Out: cmd.Out, Fresh: cmd.Fresh.Fresh}
	tally, err := shop.Batch(ctx, batch, func(seed string, result workshop.Result, failure error) error {
		return cmd.report(c, seed, result, failure)
	})
	c.remark(tally.Remarks)
	if tally.Page != "" {
		c.note("wrote %s", tally.Page)
	}
	switch {
	case ctx.Err() != nil && tally.Made+tally.Failed < len(seeds):
		return fmt.Errorf("stopped with %d of %d seeds made; run the same command to carry on", tally.Made, len(seeds))
	case err == nil && tally.Failed > 0:
		return fmt.Errorf("%d of %d seeds failed", tally.Failed, len(seeds))
	}
	return cmd.Source.locate(err, cmd.Book.Rules)
}

// report fails only if results cannot be printed.
func (cmd batchCommand) report(c console, seed string, result workshop.Result, failure error) error {
	c.remark(result.Remarks)
	switch {
	case failure != nil:
		c.fail(fmt.Errorf("seed %s: %w", seed, withWaysOut(cmd.Source.locate(failure, cmd.Book.Rules))))
	case result.Event == workshop.Made:
		c.say("%s", summary(result))
	default:
		c.say("%s (already made)", summary(result))
	}
	return c.out.Flush()
}
