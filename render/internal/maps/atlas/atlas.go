// Package atlas lists the maps of a module, by the names that its book gives them.
package atlas

import (
	"sync"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/handout"
	"github.com/delvepress/delvepress/render/internal/maps/hexmap"
	"github.com/delvepress/delvepress/render/internal/maps/level"
	"github.com/delvepress/delvepress/render/internal/maps/section"
	"github.com/delvepress/delvepress/render/internal/maps/town"
)

// mostKept is the most rooms, or four times as many hexes, whose maps are worth their memory. Past it a map is drawn
// again for each file that has it.
const mostKept = 1000

// Atlas is every map of a module. Each is drawn when it is first wanted, by whichever file wants it.
type Atlas struct {
	Maps      []Map
	IsVast    bool // so that its book takes all the memory that can be spared
	byName    map[string]func() *draw.Figure
	vignettes *sync.Map // the same, for those that have been asked for
}

// Map says what one is called. A handout has no Title.
type Map struct {
	Name, Title, Subtitle string
	ForPlayers            bool
}

// Of returns a valid module's maps in a style, "ink" or "blue".
func Of(m *adventure.Module, style string, l *labels.Labels) Atlas {
	blue := style == "blue"
	a := Atlas{byName: map[string]func() *draw.Figure{}, vignettes: &sync.Map{}}
	places := 0
	for _, d := range m.Dungeons {
		places += len(routes.Keyed(d.Levels...))
	}
	if m.Region != nil {
		places += len(m.Region.Hexes) / 4
	}
	a.IsVast = places > mostKept*5/2
	add := func(entry Map, inBlue bool, inInk func() *draw.Figure) {
		figure := inInk
		if inBlue {
			figure = func() *draw.Figure { return inInk().InBlue() }
		}
		if places <= mostKept {
			figure = sync.OnceValue(figure)
		}
		a.Maps, a.byName[entry.Name] = append(a.Maps, entry), figure
	}
	a.addPictures(m, l)
	if m.Region != nil {
		name := labels.Capital(m.Region.Name)
		var keyed []string // with or without a site
		for _, cache := range m.Caches {
			keyed = append(keyed, cache.At)
		}
		for _, person := range m.People {
			keyed = append(keyed, person.At)
		}
		add(Map{book.RegionFigure, name, l.Say("map-referee"), false}, false,
			func() *draw.Figure { return hexmap.Draw(m.Region, false, l, keyed...) })
		add(Map{book.RegionFigure + book.ForPlayers, name, l.Say("map-players"), true}, false,
			func() *draw.Figure { return hexmap.Draw(m.Region, true, l) })
		if seen := SeenHexes(m); seen != nil {
			add(Map{book.RegionFigure + AsSeen, name, l.Say("map-seen"), true}, false,
				func() *draw.Figure { return hexmap.DrawSeen(m.Region, seen, l) })
		}
	}
	for i := 0; m.Region != nil && i < len(m.Region.Hexes); i++ {
		if h := &m.Region.Hexes[i]; h.Site != nil && h.Site.Plan != nil {
			name, title := book.TownFigure(m.Region, h.ID), labels.Capital(book.Public(h.Site.Name))
			add(Map{name, title, l.Say("map-referee"), false}, false, func() *draw.Figure { return town.Draw(m.Region, h, false, l) })
			add(Map{name + book.ForPlayers, title, l.Say("map-players"), true}, false, func() *draw.Figure { return town.Draw(m.Region, h, true, l) })
		}
	}
	for n := range m.Dungeons {
		d := &m.Dungeons[n]
		if d.IsSite() {
			addSite(d, l, func(entry Map, inInk func() *draw.Figure) { add(entry, blue, inInk) })
			continue
		}
		for i := range d.Levels {
			add(Map{book.LevelFigure(d, i), d.Name, chapters.LevelTitle(d, i, l), false}, blue,
				func() *draw.Figure { return level.Draw(d, i, l, m.Mechanisms...) })
			if level.IsSeen(d.Levels[i]) {
				add(Map{book.LevelFigure(d, i) + AsSeen, l.Count("level", i+1), l.Say("map-seen"), true}, blue,
					func() *draw.Figure { return level.DrawSeen(d, i, l) })
			}
			if !level.IsKnown(d, i) {
				continue
			}
			// A dungeon's name, and a level's, can tell what is there.
			add(Map{book.LevelFigure(d, i) + book.ForPlayers, l.Count("level", i+1), l.Say("map-players"), true}, blue,
				func() *draw.Figure { return level.DrawForPlayers(d, i, l) })
		}
		add(Map{book.SectionFigure(d), d.Name, l.Say("section-title"), false}, blue,
			func() *draw.Figure { return section.Draw(d, m.Region, l) })
	}
	for i, place := range book.Handouts(m) {
		add(Map{book.HandoutFigure(i), "", l.Count("handout", i+1), true}, false,
			func() *draw.Figure { return handout.Draw(m, place, l) })
	}
	return a
}

// Figure draws the map of a name, or returns it if it was kept. It is safe for concurrent use.
func (a Atlas) Figure(name string) *draw.Figure {
	if a.byName[name] == nil {
		return a.vignette(name)
	}
	return a.byName[name]()
}
