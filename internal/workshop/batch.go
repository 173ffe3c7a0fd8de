package workshop

import (
	"context"
	"path/filepath"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/folder"
)

// Batch asks for a folder for each of many seeds, and a page to choose among them.
type Batch struct {
	Recipe adventure.Recipe
	Seeds  []string
	Jobs   int // how many to make at once
	Out    string
	Fresh  bool // as an Order's
}

// Tally is the result of a batch. Seeds that were neither made nor failed were stopped.
type Tally struct {
	Made, Failed int
	// Page is the path of the page, if any seed was made.
	Page string
	// Remarks are those of the tables, which all the seeds share.
	Remarks
}

// Report hears of each seed as it ends, and of one at a time. If it fails, so does the batch, once the rest are made.
type Report func(seed string, result Result, failure error) error

// Batch keeps the seeds that it has made when ctx is done, and drops those in hand. One that fails stops no other.
// Progress hears of seeds, and not of files.
func (w Workshop) Batch(ctx context.Context, batch Batch, report Report) (tally Tally, err error) {
	g, err := until(ctx, func() (*generators.Generator, error) { return w.Generator(batch.Recipe) })
	if err != nil {
		return tally, err
	}
	defer func() { tally.Remarks = RemarksOf(g) }()
	if err := g.Recipe().CheckSize(); err != nil {
		return tally, err
	}
	out := w.path(batch.Out)
	page, err := w.newIndex(out, g.Recipe(), len(batch.Seeds))
	if err != nil {
		return tally, err
	}
	defer page.close()
	silent := w
	silent.Progress = nil
	var reporting sync.Mutex
	var workers errgroup.Group
	workers.SetLimit(batch.Jobs)
	for n, seed := range batch.Seeds {
		workers.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			result, failure := silent.carryOn(ctx, g, seed, filepath.Join(out, folder.Name(seed)), batch.Fresh)
			if failure != nil && ctx.Err() != nil {
				return ctx.Err()
			}
			if failure == nil {
				failure = page.add(n, result.Module, folder.Name(seed))
			}
			reporting.Lock()
			defer reporting.Unlock()
			if tally.count(failure); w.Progress != nil {
				w.Progress(tally.Made+tally.Failed, len(batch.Seeds))
			}
			return report(seed, result, failure)
		})
	}
	stopped := workers.Wait()
	if tally.Made > 0 {
		if err := page.write(); err != nil {
			return tally, err
		}
		tally.Page = page.path
	}
	return tally, stopped
}

func (t *Tally) count(failure error) {
	if failure != nil {
		t.Failed++
	} else {
		t.Made++
	}
}
