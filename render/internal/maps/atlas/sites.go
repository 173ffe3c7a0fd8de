package atlas

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
	"github.com/delvepress/delvepress/render/internal/maps/grounds"
	"github.com/delvepress/delvepress/render/internal/maps/level"
)

// addSite adds the maps of a lair, ruin or stronghold. The players' have no name, which could tell what is there.
func addSite(d *adventure.Dungeon, l *labels.Labels, add func(Map, func() *draw.Figure)) {
	name, untitled := book.LevelFigure(d, 0), l.Say("site-untitled")
	add(Map{name, labels.Capital(d.Name), l.Say("map-referee"), false}, func() *draw.Figure { return grounds.Draw(d, l) })
	add(Map{name + book.ForPlayers, untitled, l.Say("map-players"), true}, func() *draw.Figure { return grounds.DrawForPlayers(d, l) })
	if level.IsSeen(d.Levels[0]) {
		add(Map{name + AsSeen, untitled, l.Say("map-seen"), true}, func() *draw.Figure { return grounds.DrawSeen(d, l) })
	}
}
