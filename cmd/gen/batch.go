package main

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/folder"
)

// mostSeeds is the most folders that one batch makes.
const mostSeeds = 100_000

type batchCommand struct {
	Source recipeFlags `embed:""`
	Seeds  []string    `required:"" help:"Seeds and ranges of numbers, with commas between." placeholder:"1-100"`
	Jobs   *int        `help:"How many to make at once. One for each core if not given." placeholder:"N"`
	Book   bookFlags   `embed:""`
	Module moduleFlags `embed:""`
	Out    string      `help:"The folder to put the seeds' folders in." default:"out"`
}

func (batchCommand) Help() string {
	return `Examples:

	gen batch --seeds 1-10
	gen batch my-recipe.yaml --seeds 1974,moria,7-9 --out out/candidates`
}

func (cmd batchCommand) Run(c console) error {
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
	g, err := generators.New(recipe)
	if err != nil {
		return err
	}
	var speaking sync.Mutex
	var workers errgroup.Group
	workers.SetLimit(jobs)
	failed := 0
	for _, seed := range seeds {
		workers.Go(func() error {
			dir := filepath.Join(cmd.Out, folder.Name(seed))
			module, err := publish(c, g, seed, dir)
			speaking.Lock()
			defer speaking.Unlock()
			if err != nil {
				failed++
				return fmt.Errorf("seed %s: %w", seed, err)
			}
			c.say("%s", summary(module, dir))
			return c.out.Flush()
		})
	}
	if err = workers.Wait(); failed > 1 {
		return fmt.Errorf("%d of %d seeds failed, among them %w", failed, len(seeds), err)
	}
	return err
}

// expandSeeds spells out ranges such as 1-100, and drops repeats.
func expandSeeds(given []string) ([]string, error) {
	var seeds []string
	seen := map[string]bool{"": true}
	add := func(seed string) {
		if !seen[seed] {
			seeds, seen[seed] = append(seeds, seed), true
		}
	}
	for _, item := range given {
		item = strings.TrimSpace(item)
		first, last, _ := strings.Cut(item, "-")
		low, lowErr := strconv.Atoi(first)
		high, highErr := strconv.Atoi(last)
		switch {
		case lowErr != nil || highErr != nil || high < 0:
			add(item)
		case high < low:
			return nil, fmt.Errorf("the seeds %s run backwards; write %d-%d", item, high, low)
		case high-low >= mostSeeds-len(seeds):
			return nil, fmt.Errorf("a batch is at most %d seeds", mostSeeds)
		default:
			for n := range high - low + 1 {
				add(strconv.Itoa(low + n))
			}
		}
	}
	if seeds == nil {
		return nil, fmt.Errorf("--seeds is empty; write a range such as 1-100")
	}
	return seeds, nil
}
