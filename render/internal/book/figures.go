package book

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
)

// A map goes by one name in a book and, with ".png", in the folder.
const (
	RegionFigure = "region"
	ForPlayers   = "-players" // follows the name of a region or level
)

// LevelFigure is the name of a level's map: "A1". The level is counted from 0 at the top.
func LevelFigure(d *adventure.Dungeon, index int) string { return d.ID + strconv.Itoa(index+1) }

// SectionFigure is the name of a dungeon's cross-section.
func SectionFigure(d *adventure.Dungeon) string { return d.ID + "-section" }

// HandoutFigure is the name of the treasure map at this index of Handouts.
func HandoutFigure(index int) string { return "handout-" + strconv.Itoa(index+1) }

// Handouts returns the rooms and hexes that treasure maps lead to.
func Handouts(m *adventure.Module) (places []string) {
	for _, cache := range m.Caches {
		if (cache.Map != "" || cache.MapTaken) && !slices.Contains(places, cache.At) {
			places = append(places, cache.At)
		}
	}
	return places
}

// VignetteFigure is the name of a small picture of the dungeon or of the open air. Any number gives one.
func VignetteFigure(outdoors bool, n int) string {
	if outdoors {
		return "vignette-out-" + strconv.Itoa(n)
	}
	return "vignette-in-" + strconv.Itoa(n)
}

// BadgeFigure is the name of a faction's badge.
func BadgeFigure(faction string) string { return "badge " + faction }

// ArmsFigure is the name of the arms that are borne in a hex.
func ArmsFigure(hex string) string { return "arms " + hex }

// TownFigure is the name of a settlement's plan, and the anchor of its chapter: "town" for the home town, or "town-0412".
func TownFigure(region *adventure.Region, id string) string {
	if id == region.Home {
		return "town"
	}
	return "town-" + id
}

// BuildingAnchor is that of a keyed building's entry.
func BuildingAnchor(b adventure.KeyedBuilding) string { return "building-" + b.ID }
