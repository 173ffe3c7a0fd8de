package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/export/vtt"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/atlas"
)

// pictures has a job for each map. Without the png format they are only the referee's, which Markdown shows.
func (p *press) pictures() (jobs []job) {
	for _, m := range p.atlas.Maps {
		if !m.ForPlayers || slices.Contains(p.Formats, "png") {
			jobs = append(jobs, job{work: func() (Output, error) { return p.deliverAll(p.picture(m)) }})
		}
	}
	return jobs
}

// picture sets a map on its sheet, as a file that is yet to be painted.
func (p *press) picture(m atlas.Map) large {
	wanted := p.PPI
	if m.Title == "" { // a handout is a scrap, and has no squares to lay a grid over
		wanted = (wanted + 1) / 2
	}
	sheet, ppi := p.atlas.Figure(m.Name).Sheet(m.Title, m.Subtitle, wanted)
	warning := ink.WarningOf(ink.Lacking(sheet.Shapes))
	if ppi < wanted {
		warning = strings.TrimSuffix(fmt.Sprintf("drawn at --ppi %d, to keep within 10,000 pixels a side; %s", ppi, warning), "; ")
	}
	return large{"maps/" + m.Name + ".png", warning, []any{sheet, ppi}, writing(func() ([]byte, error) { return ink.PNG(sheet, ppi) })}
}

// tabletops has a job for each level.
func (p *press) tabletops() (jobs []job) {
	for n, d := range p.module.Dungeons {
		for i := range d.Levels {
			jobs = append(jobs, job{work: func() (Output, error) { return p.tabletop(&p.module.Dungeons[n], i) }})
		}
	}
	return jobs
}

func (p *press) tabletop(d *adventure.Dungeon, index int) (Output, error) {
	exported, err := vtt.Files(d, index, p.PPI, p.MapStyle == "blue", p.labels)
	if err != nil {
		return Output{}, err
	}
	var files []large
	for _, file := range exported {
		files = append(files, large{"vtt/" + file.Name, file.Warning, file.Inputs, writing(file.Data)})
	}
	return p.deliverAll(files...)
}
