package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"sync"
	"syscall"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/sync/errgroup"
	"golang.org/x/term"

	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/folder"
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
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C does not wait
	return cmd.run(ctx, c)
}

// run starts no seed once ctx is done, and finishes those that it has begun.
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
	g, err := generators.New(recipe)
	if err != nil {
		return err
	}
	if err := g.Recipe().CheckSize(); err != nil {
		return cmd.Source.locate(err, cmd.Book.Rules)
	}
	page, err := newIndex(cmd.Out, g.Recipe(), len(seeds))
	if err != nil {
		return err
	}
	defer page.close()
	p := newProgress(c, len(seeds))
	var workers errgroup.Group
	workers.SetLimit(jobs)
	for n, seed := range seeds {
		workers.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			return p.report(seed, func(c console) error {
				module, err := carryOn(c, g, seed, filepath.Join(cmd.Out, folder.Name(seed)), cmd.Fresh.Fresh)
				if err != nil {
					return cmd.Source.locate(err, cmd.Book.Rules)
				}
				return page.add(n, module, folder.Name(seed))
			})
		})
	}
	err = workers.Wait()
	p.clear()
	if p.made > 0 {
		if err := page.write(); err != nil {
			return err
		}
		c.note("wrote %s", page.path)
	}
	switch {
	case p.made+p.failed < len(seeds):
		return fmt.Errorf("stopped with %d of %d seeds made; run the same command to carry on", p.made, len(seeds))
	case p.failed > 0:
		return fmt.Errorf("%d of %d seeds failed", p.failed, len(seeds))
	}
	return err
}

// progress lets workers take turns at the console, and keeps a bar below what they say if that is a terminal.
type progress struct {
	speaking     sync.Mutex
	console      console
	bar          *progressbar.ProgressBar
	made, failed int
}

func newProgress(c console, total int) *progress {
	p := &progress{console: c}
	if file, ok := c.log.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		p.bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(file), progressbar.OptionShowCount(),
			progressbar.OptionSetWidth(30), progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish())
	}
	return p
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear() // a bar that cannot be drawn stops nothing
	}
}

// report does one seed's work, and then passes on all that it said. It fails only if results cannot be printed.
func (p *progress) report(seed string, work func(console) error) error {
	var out, log bytes.Buffer
	own := newConsole(&out, &log)
	err := cmp.Or(work(own), own.out.Flush())

	p.speaking.Lock()
	defer p.speaking.Unlock()
	p.clear()
	_, _ = log.WriteTo(p.console.log)
	if err != nil {
		p.failed++
		p.console.fail(fmt.Errorf("seed %s: %w", seed, err))
	} else {
		p.made++
		_, _ = out.WriteTo(p.console.out)
	}
	err = p.console.out.Flush()
	if p.bar != nil {
		_ = p.bar.Add(1)
	}
	return err
}
