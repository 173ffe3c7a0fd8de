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
	"github.com/delvepress/delvepress/render/internal/cartography"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/typeset"
)

// File is one file of an output folder.
type File struct {
	Name string // with forward slashes
	Data []byte
	// Warning says how the file falls short of what was asked, if it does.
	Warning string
}

// Files returns module.json, recipe.yaml and whatever else the module's recipe asks for. The same module always gives
// the same bytes.
func Files(module *adventure.Module) ([]File, error) {
	if err := adventure.Validate(module); err != nil {
		return nil, err
	}
	recipe, err := module.Recipe.Checked()
	if err != nil {
		return nil, err
	}
	jobs := []job{{File{Name: "module.json"}, module.JSON}, {File{Name: "recipe.yaml"}, module.Recipe.YAML}}
	if !slices.Equal(recipe.Output.Formats, []string{"json"}) {
		drawn, err := drawings(module, recipe)
		if err != nil {
			return nil, err
		}
		jobs = append(jobs, drawn...)
	}
	files := make([]File, len(jobs))
	var workers errgroup.Group
	workers.SetLimit(min(runtime.GOMAXPROCS(0), 3)) // a large picture takes half a gigabyte
	for i, j := range jobs {
		workers.Go(func() (err error) {
			files[i] = j.File
			files[i].Data, err = j.encode()
			return err
		})
	}
	if err := workers.Wait(); err != nil {
		return nil, err
	}
	return files, nil
}

// job is a file that has only to be encoded, which may be done alongside others.
type job struct {
	File
	encode func() ([]byte, error)
}

func drawings(module *adventure.Module, recipe adventure.Recipe) ([]job, error) {
	l, err := labelsFor(recipe)
	if err != nil {
		return nil, err
	}
	figures := drawFigures(module, l)
	var jobs []job
	if slices.Contains(recipe.Output.Formats, "pdf") {
		jobs = append(jobs, pdfJob("module.pdf", book.Of(module, l), figures, recipe.Output.Paper, l))
	}
	if !slices.Contains(recipe.Output.Formats, "png") {
		return jobs, l.Err()
	}
	picture := func(name, title, subtitle string) {
		sheet, ppi := figures[name].Sheet(title, subtitle, recipe.Output.PPI)
		file := File{Name: "maps/" + name + ".png"}
		if ppi < recipe.Output.PPI {
			file.Warning = fmt.Sprintf("drawn at --ppi %d, to keep within 10,000 pixels a side", ppi)
		}
		jobs = append(jobs, job{file, func() ([]byte, error) { return ink.PNG(sheet, ppi) }})
	}
	if region := module.Region; region != nil {
		name := labels.Capital(region.Name)
		picture(book.RegionFigure, name, l.Say("map-referee"))
		picture(book.PlayersFigure, name, l.Say("map-players"))
	}
	for _, d := range module.Dungeons {
		for i := range d.Levels {
			picture(book.LevelFigure(&d, i), d.Name, book.LevelTitle(&d, i, l))
		}
	}
	return jobs, l.Err()
}

func labelsFor(r adventure.Recipe) (*labels.Labels, error) {
	return labels.Load(catalogue.Lang(r.Rules, r.Lang), catalogue.Units(r.Rules, r.Lang, r.Units))
}

func drawFigures(module *adventure.Module, l *labels.Labels) map[string]*cartography.Figure {
	figures := map[string]*cartography.Figure{}
	if module.Region != nil {
		figures[book.RegionFigure] = cartography.DrawRegion(module.Region, false, l)
		figures[book.PlayersFigure] = cartography.DrawRegion(module.Region, true, l)
	}
	for _, d := range module.Dungeons {
		for i := range d.Levels {
			figures[book.LevelFigure(&d, i)] = cartography.DrawLevel(&d, i, l)
		}
	}
	return figures
}

func pdfJob(name string, b book.Book, figures map[string]*cartography.Figure, paper string, l *labels.Labels) job {
	pages := typeset.Pages(b, figures, paper, l)
	return job{File{Name: name, Warning: unprintable(b)}, func() ([]byte, error) { return ink.PDF(b.Title, pages) }}
}

func unprintable(b book.Book) string {
	lacking := ink.Bold.Lacks(b.Title)
	for _, chapter := range b.Chapters {
		lacking = append(lacking, ink.Display.Lacks(chapter.Title)...)
		for _, entry := range chapter.Entries {
			for _, p := range entry.Paras {
				lacking = append(lacking, ink.Regular.Lacks(p.Text())...)
			}
		}
	}
	if lacking == nil {
		return ""
	}
	slices.Sort(lacking)
	lacking = slices.Compact(lacking)
	return fmt.Sprintf("the fonts lack %q, printed as ?", string(lacking[:min(len(lacking), 20)]))
}
