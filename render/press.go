package render

import (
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
	recipe     adventure.Recipe // with its defaults
	module     *adventure.Module
	exporters  []exporter // that the recipe asks for
	labels     *labels.Labels
	atlas      atlas.Atlas
	cover      func() (*artwork.Print, error) // which is slow, and so is done once
	keepsPages bool                           // for a reprint
	kept       keptPages
}

// idlePress checks a module, and has no exporters.
func idlePress(module *adventure.Module) (*press, error) {
	if err := adventure.Validate(module); err != nil {
		return nil, err
	}
	recipe, err := module.Recipe.Checked()
	return &press{OutputRecipe: recipe.Output, recipe: recipe, module: module}, err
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
func (p *press) run() (Output, error) {
	books, pictures := p.jobs()
	parts := make([]Output, len(books)+len(pictures))
	var workers errgroup.Group
	workers.SetLimit(min(runtime.GOMAXPROCS(0), 3)) // a large picture takes a quarter of a gigabyte
	for i, work := range slices.Concat(books, pictures) {
		if i == len(books) && p.atlas.Vast { // closing its PDF takes three times the file's size, so the pictures wait
			_ = workers.Wait() // any error is met again below
		}
		workers.Go(func() (err error) {
			parts[i], err = work()
			return err
		})
	}
	err := workers.Wait()
	if err == nil && p.labels != nil {
		err = p.labels.Err()
	}
	if err != nil {
		return Output{}, err
	}
	whole := Output{Warnings: p.shortfalls()}
	for _, part := range parts {
		whole.Files = append(whole.Files, part.Files...)
		whole.Warnings = append(whole.Warnings, part.Warnings...)
	}
	return whole, nil
}
