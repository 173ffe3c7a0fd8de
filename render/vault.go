package render

import (
	"github.com/delvepress/delvepress/internal/vault"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/export/obsidian"
)

// obsidianVault has the book's notes, and its own copy of each map that they show, since a vault sees nothing outside it.
func (p *press) obsidianVault() (Output, error) {
	b := chapters.Of(p.module, p.labels)
	shown := map[string]bool{}
	for _, chapter := range b.Chapters {
		shown[chapter.Figure] = true
	}
	var output Output
	maps := map[string]obsidian.Map{}
	for _, m := range p.atlas.Maps {
		if !shown[m.Name] {
			continue
		}
		picture, err := p.picture(m)
		if err != nil {
			return Output{}, err
		}
		size, links := p.atlas.Figure(m.Name).SheetLinks()
		maps[m.Name] = obsidian.Map{PNG: picture.Files[0].Data, Size: size, Links: links}
		if warning := picture.Files[0].Warning; warning != "" && !format("png", "md")(p.OutputRecipe) { // which would say the same
			output.Warnings = append(output.Warnings, Warning{vault.Folder, m.Name + ".png: " + warning})
		}
	}
	for _, file := range obsidian.Files(p.module, b, p.labels, maps) {
		output.Files = append(output.Files, File{Name: vault.Folder + file.Path, Data: file.Data})
	}
	return output, nil
}
