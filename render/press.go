package render

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/artwork"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/atlas"
)

// press holds what the files of one module share.
type press struct {
	adventure.OutputRecipe
	Order
	recipe    adventure.Recipe // with its defaults
	module    *adventure.Module
	exporters []exporter // that the recipe asks for
	labels    *labels.Labels
	atlas     atlas.Atlas
	cover     func() (*artwork.Print, error) // which is slow, and so is done once
	stopped   func() error                   // says why, once the work is no longer wanted
	mostHeld  int
	books     books
}

// idlePress checks a module, and has no exporters.
func idlePress(module *adventure.Module) (*press, error) {
	if err := adventure.Validate(module); err != nil {
		return nil, err
	}
	recipe, err := module.Recipe.Checked()
	return &press{OutputRecipe: recipe.Output, recipe: recipe, module: module, mostHeld: mostHeld, stopped: context.Background().Err}, err
}

func newPress(module *adventure.Module) (*press, error) {
	p, err := idlePress(module)
	if err != nil {
		return nil, err
	}
	p.cover = sync.OnceValues(func() (*artwork.Print, error) { return coverOf(module) })
	p.exporters = slices.DeleteFunc(exporters(), func(e exporter) bool { return !e.isWanted(p.OutputRecipe) })
	if len(p.exporters) == 0 {
		return p, nil // which needs no words or maps
	}
	p.labels, err = labels.For(p.recipe)
	if err != nil {
		return nil, err
	}
	p.atlas = atlas.Of(module, p.MapStyle, p.labels)
	return p, nil
}

// job makes some files, and may run alongside others.
type job func() (Output, error)

func fileJob(name string, encode func() ([]byte, error)) job {
	return func() (Output, error) {
		data, err := encode()
		return made(File{Name: name, Data: data}), err
	}
}

func made(files ...File) Output {
	output := Output{Files: files}
	for _, file := range files {
		if file.Warning != "" {
			output.Warnings = append(output.Warnings, Warning{file.Name, file.Warning})
		}
	}
	return output
}

func notMade(name, why string) Output {
	return Output{Warnings: []Warning{{name, "not written: " + why}}}
}

func (p *press) jobs() (books, pictures []job) {
	books = []job{fileJob("module.json", p.module.JSON), fileJob("recipe.yaml", p.module.Recipe.YAML)}
	for _, e := range p.exporters {
		if e.isPictures {
			pictures = append(pictures, e.jobs(p)...)
		} else {
			books = append(books, e.jobs(p)...)
		}
	}
	return books, pictures
}

// run does all the jobs, a few at a time, and gives their files in the jobs' order.
func (p *press) run() (Printed, error) {
	books, pictures := p.jobs()
	parts := make([]Output, len(books)+len(pictures))
	advance := p.counter(len(parts))
	workers, failed := errgroup.WithContext(context.Background())
	workers.SetLimit(min(runtime.GOMAXPROCS(0), 3)) // a large level takes a tenth of a gigabyte to draw
	for i, work := range slices.Concat(books, pictures) {
		workers.Go(func() (err error) {
			if err = cmp.Or(p.stopped(), failed.Err()); err == nil {
				parts[i], err = work()
			}
			advance(err)
			return err
		})
	}
	if err := cmp.Or(workers.Wait(), p.stopped()); err != nil {
		return Printed{}, err
	}
	whole := Printed{Output: Output{Warnings: p.shortfalls()}, Proofs: p.books.proofs()}
	reprint, reprints, err := p.reprint(whole.Proofs)
	if err == nil && p.labels != nil {
		err = p.labels.Err()
	}
	if err != nil {
		return Printed{}, err
	}
	whole.Reprints = reprints
	for _, part := range append(parts, reprint) {
		whole.add(part)
	}
	return whole, nil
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
