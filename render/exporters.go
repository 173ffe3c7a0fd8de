package render

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/export/markdown"
)

// exporter makes the files of one format.
type exporter struct {
	isWanted func(adventure.OutputRecipe) bool
	jobs     func(*press) []job
}

// exporters is all that a folder may hold besides module.json and recipe.yaml, in the order of the files.
func exporters() []exporter {
	return []exporter{
		{isWanted: format("pdf"), jobs: single((*press).modulePDF)},
		{isWanted: format("pdf"), jobs: single((*press).playersPDF)},
		{isWanted: func(r adventure.OutputRecipe) bool { return r.Booklet }, jobs: single((*press).bookletPDF)},
		{isWanted: func(r adventure.OutputRecipe) bool { return r.OnePage }, jobs: single((*press).onePagePDF)},
		{isWanted: format("md"), jobs: single((*press).moduleMarkdown)},
		{isWanted: format("png", "md"), jobs: (*press).pictures},
		{isWanted: format("obsidian"), jobs: single((*press).obsidianVault)},
		{isWanted: format("vtt"), jobs: (*press).tabletops},
	}
}

// format is true of a recipe that asks for any of some formats.
func format(names ...string) func(adventure.OutputRecipe) bool {
	return func(r adventure.OutputRecipe) bool {
		return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(r.Formats, name) })
	}
}

// single is for an exporter that has one job, which works from a book.
func single(work func(*press) (Output, error)) func(*press) []job {
	return func(p *press) []job {
		return []job{{work: func() (Output, error) { return work(p) }, isBook: true}}
	}
}

func (p *press) moduleMarkdown() (Output, error) {
	return made(File{Name: "module.md", Data: markdown.Write(p.book())}), nil
}
