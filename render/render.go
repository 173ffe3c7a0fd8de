// Package render turns a module into files, and hoards and lairs into notes. It never rolls a die.
package render

import (
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/export/markdown"
	"github.com/delvepress/delvepress/render/internal/export/vtt"
)

// File is one file of an output folder.
type File struct {
	Name string // with forward slashes
	Data []byte // nil if it could not be made, when Warning says why
	// Warning says how the file falls short of what was asked, if it does.
	Warning string
}

// Files returns module.json, recipe.yaml and whatever else the module's recipe asks for. The same module always gives
// the same bytes.
func Files(module *adventure.Module) ([]File, error) {
	p, err := newPress(module)
	if err != nil {
		return nil, err
	}
	jobs, books := p.jobs()
	made := make([][]File, len(jobs))
	var workers errgroup.Group
	workers.SetLimit(min(runtime.GOMAXPROCS(0), 3)) // a large picture takes a quarter of a gigabyte
	for i, work := range jobs {
		if i == books && p.atlas.vast { // closing its PDF takes three times the file's size, so the pictures wait
			_ = workers.Wait() // any error is met again below
		}
		workers.Go(func() (err error) {
			made[i], err = work()
			return err
		})
	}
	if err = workers.Wait(); err == nil && p.labels != nil {
		err = p.labels.Err()
	}
	if err != nil {
		return nil, err
	}
	return slices.Concat(made...), nil
}

// press holds what the files of one module share.
type press struct {
	adventure.OutputRecipe
	module *adventure.Module
	labels *labels.Labels
	atlas  atlas
}

func newPress(module *adventure.Module) (*press, error) {
	if err := adventure.Validate(module); err != nil {
		return nil, err
	}
	recipe, err := module.Recipe.Checked()
	if err != nil {
		return nil, err
	}
	p := &press{OutputRecipe: recipe.Output, module: module}
	if slices.Equal(p.Formats, []string{"json"}) && !p.Booklet && !p.OnePage {
		return p, nil // which needs no words or maps
	}
	if p.labels, err = labelsFor(recipe); err != nil {
		return nil, err
	}
	p.atlas = newAtlas(module, p.MapStyle == "blue", p.labels)
	return p, nil
}

func labelsFor(r adventure.Recipe) (*labels.Labels, error) {
	return labels.Load(catalogue.Lang(r.Rules, r.Lang), catalogue.Units(r.Rules, r.Lang, r.Units))
}

// job makes some files, and may run alongside others.
type job func() ([]File, error)

func fileJob(name string, encode func() ([]byte, error)) job {
	return func() ([]File, error) {
		data, err := encode()
		return []File{{Name: name, Data: data}}, err
	}
}

func (p *press) wants(format string) bool { return slices.Contains(p.Formats, format) }

// jobs returns first the books, and how many they are, and then the pictures.
func (p *press) jobs() (jobs []job, books int) {
	jobs = []job{fileJob("module.json", p.module.JSON), fileJob("recipe.yaml", p.module.Recipe.YAML)}
	if p.wants("pdf") {
		jobs = append(jobs, p.modulePDF, p.playersPDF)
	}
	if p.Booklet {
		jobs = append(jobs, p.bookletPDF)
	}
	if p.OnePage {
		jobs = append(jobs, p.onePagePDF)
	}
	if p.wants("md") {
		jobs = append(jobs, fileJob("module.md", func() ([]byte, error) { return markdown.Write(book.Of(p.module, p.labels)), nil }))
	}
	books = len(jobs)
	for _, m := range p.atlas.maps {
		if p.wants("png") || p.wants("md") && !m.forPlayers {
			jobs = append(jobs, func() ([]File, error) { return p.picture(m) })
		}
	}
	for n, d := range p.module.Dungeons {
		for i := 0; i < len(d.Levels) && p.wants("vtt"); i++ {
			jobs = append(jobs, func() ([]File, error) { return p.tabletop(&p.module.Dungeons[n], i) })
		}
	}
	return jobs, books
}

func (p *press) picture(m atlasMap) ([]File, error) {
	wanted := p.PPI
	if m.title == "" { // a handout is a scrap, and has no squares to lay a grid over
		wanted = (wanted + 1) / 2
	}
	sheet, ppi := p.atlas.figure(m.name).Sheet(m.title, m.subtitle, wanted)
	data, err := ink.PNG(sheet, ppi)
	file := File{Name: "maps/" + m.name + ".png", Data: data}
	if ppi < wanted {
		file.Warning = fmt.Sprintf("drawn at --ppi %d, to keep within 10,000 pixels a side", ppi)
	}
	return []File{file}, err
}

func (p *press) tabletop(d *adventure.Dungeon, index int) (files []File, err error) {
	made, err := vtt.Files(d, index, p.PPI, p.MapStyle == "blue", p.labels)
	for _, file := range made {
		files = append(files, File{"vtt/" + file.Name, file.Data, file.Warning})
	}
	return files, err
}
