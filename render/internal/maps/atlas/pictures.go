package atlas

import (
	"cmp"
	"strconv"
	"strings"
	"sync"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/arms"
	"github.com/delvepress/delvepress/render/internal/maps/cover"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/vignette"
)

// addPictures names what only a book shows, and has no file of its own: the cover, arms and badges.
func (a Atlas) addPictures(m *adventure.Module, l *labels.Labels) {
	a.byName[book.CoverFigure] = sync.OnceValue(func() *draw.Figure { return cover.Draw(m, l) })
	for _, f := range m.Factions {
		if f.Badge != nil {
			a.byName[book.BadgeFigure(f.Name)] = sync.OnceValue(func() *draw.Figure { return arms.Badge(*f.Badge) })
		}
	}
	for _, h := range cmp.Or(m.Region, &adventure.Region{}).Hexes {
		if h.Site != nil && h.Site.Arms != nil {
			a.byName[book.ArmsFigure(h.ID)] = sync.OnceValue(func() *draw.Figure { return arms.Shield(*h.Site.Arms) })
		}
	}
}

// vignette draws one once, however many books have it.
func (a Atlas) vignette(name string) *draw.Figure {
	kept, _ := a.vignettes.LoadOrStore(name, sync.OnceValue(func() *draw.Figure { return vignetteNamed(name) }))
	figure, _ := kept.(func() *draw.Figure)
	return figure()
}

// vignetteNamed returns nil for a name that is no vignette's.
func vignetteNamed(name string) *draw.Figure {
	n, _ := strconv.Atoi(name[strings.LastIndex(name, "-")+1:]) // with no number, neither name matches
	for _, outdoors := range []bool{false, true} {
		if name == book.VignetteFigure(outdoors, n) {
			return vignette.Draw(outdoors, n)
		}
	}
	return nil
}
