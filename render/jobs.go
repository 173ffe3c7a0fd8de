package render

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"
)

// job makes some files, and may run alongside others.
type job struct {
	work func() (Output, error)
	// isBook marks one that holds the whole book, as against one map.
	isBook bool
	// followsBooks marks one that needs those before it to have been set.
	followsBooks bool
}

func fileJob(name string, encode func() ([]byte, error)) job {
	return job{work: func() (Output, error) {
		data, err := encode()
		return made(File{Name: name, Data: data}), err
	}}
}

// run gives module.json, recipe.yaml, the exporters' files and then any reprint.
func (p *press) run() (whole Printed, _ error) {
	var jobs []job
	for _, e := range p.exporters {
		jobs = append(jobs, e.jobs(p)...)
	}
	exported := len(jobs) // which go first, since a book takes longest
	jobs = append(jobs, fileJob("module.json", p.module.JSON), fileJob("recipe.yaml", p.module.Recipe.YAML))
	if p.Earlier != nil {
		jobs = append(jobs, job{isBook: true, followsBooks: true, work: func() (output Output, err error) {
			output, whole.Reprints, err = p.reprint()
			return output, err
		}})
	}
	parts, err := p.doAll(jobs)
	if err == nil && p.labels != nil {
		err = p.labels.Err()
	}
	if err != nil {
		return Printed{}, err
	}
	whole.Warnings, whole.Proofs = p.shortfalls(), p.books.proofs()
	for _, part := range slices.Concat(parts[exported:exported+2], parts[:exported], parts[exported+2:]) {
		whole.add(part)
	}
	return whole, nil
}

// doAll starts some jobs in order, a few at a time.
func (p *press) doAll(jobs []job) ([]Output, error) {
	hands, forBook := int64(min(runtime.GOMAXPROCS(0), 3)), int64(1) // a large level takes a tenth of a gigabyte to draw
	if p.atlas.IsVast {
		hands = min(hands, 2)
		forBook = hands
	}
	free, parts, advance := semaphore.NewWeighted(hands), make([]Output, len(jobs)), p.counter(len(jobs))
	workers, failed := errgroup.WithContext(context.Background())
	var books sync.WaitGroup
	for i, next := range jobs {
		if next.followsBooks {
			books.Wait()
		}
		needs := int64(1)
		if next.isBook {
			needs = forBook
		}
		if free.Acquire(failed, needs) != nil {
			break
		}
		if next.isBook {
			books.Add(1)
		}
		workers.Go(func() (err error) {
			defer free.Release(needs)
			if next.isBook {
				defer books.Done()
			}
			if err = p.stopped(); err == nil {
				parts[i], err = next.work()
			}
			advance(err)
			return err
		})
	}
	return parts, cmp.Or(workers.Wait(), p.stopped())
}

// counter returns what tells Progress that one more of some jobs has ended.
func (p *press) counter(total int) func(failure error) {
	var turn sync.Mutex
	done := 0
	return func(failure error) {
		turn.Lock()
		defer turn.Unlock()
		if done++; p.Progress != nil && failure == nil && p.stopped() == nil {
			p.Progress(done, total)
		}
	}
}
