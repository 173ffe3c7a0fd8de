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
	var failure error
	maps := map[string]obsidian.Map{}
	for _, m := range p.atlas.Maps {
		if !shown[m.Name] {
			continue
		}
		size, links := p.atlas.Figure(m.Name).SheetLinks()
		maps[m.Name] = obsidian.Map{Size: size, Links: links, PNG: func(path string) (data []byte) {
			if failure != nil {
				return nil
			}
			picture := p.picture(m)
			if picture.warning != "" && !format("png", "md")(p.OutputRecipe) { // which would say the same
				output.Warnings = append(output.Warnings, Warning{vault.Folder, m.Name + ".png: " + picture.warning})
			}
			picture.name = vault.Folder + path
			data, failure = p.vaultPicture(picture)
			return data
		}}
	}
	for _, file := range obsidian.Files(p.module, b, p.labels, maps) {
		output.Files = append(output.Files, File{Name: vault.Folder + file.Path, Data: file.Data})
	}
	return output, failure
}

// vaultPicture returns a picture, or a stand-in for one that the tray has.
func (p *press) vaultPicture(picture large) ([]byte, error) {
	output, sum, err := p.deliver(picture)
	if len(output.Files) > 0 {
		return output.Files[0].Data, err
	}
	return vault.StandIn(sum), err
}
