package sites

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/region/terrain"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table"
)

// Edit lays a set piece over a hex of a finished region. What it does not fix stays as it is.
func (s Restocker) Edit(h hex.Hex, r table.Roller, piece adventure.SetPiece) error {
	out := s.hexAt(h)
	kind, err := s.kindAfter(h, piece)
	if err != nil {
		return err
	}
	if piece.Terrain != "" {
		if err := s.reground(h, piece.Terrain, kind); err != nil {
			return err
		}
	}
	switch {
	case kind == "":
		out.Site = nil
		return nil
	case out.Site == nil || out.Site.Kind != kind:
		s.stockSite(r.Fork(), h, kind)
		return s.dress(r, out.Site, piece)
	}
	old := *out.Site
	if err := s.dress(r, out.Site, piece); err != nil {
		return err
	}
	if out.Site.Name, out.Site.Players = old.Name, old.Players; piece.Treasure == "" { // a lair's new tenants keep these
		out.Site.Hoard = old.Hoard
	}
	return nil
}

// kindAfter returns the kind of site that the hex is to have, or nothing.
func (s Restocker) kindAfter(h hex.Hex, piece adventure.SetPiece) (adventure.SiteKind, error) {
	old := cmp.Or(s.hexAt(h).Site, &adventure.Site{}).Kind
	kind := cmp.Or(adventure.SiteKind(piece.Site), old)
	switch {
	case piece.Empty || piece.Site == noSite:
		kind = ""
	case piece.Site == homeSite && h == s.home:
		kind = old
	case kind == "" && piece.Monster != "" && piece.Monster != "none":
		kind = adventure.LairSite
	case kind == "" && wantsSite(piece):
		kind = adventure.LandmarkSite
	}
	switch {
	case kind == old:
		return kind, nil
	case h == s.home || piece.Site == homeSite:
		return "", errors.New("the home town stays where it is, since roads, journeys and rumours start from it")
	case old == adventure.DungeonSite:
		return "", errors.New("it is the way into a dungeon, which cannot be taken away")
	case kind == adventure.DungeonSite:
		return "", fmt.Errorf("a dungeon is added with: gen extend DIR --dungeon %s", h)
	case kind != "" && piece.Terrain == "" && s.Ground[h] == terrain.Water:
		return "", errors.New("it is open water; give it a terrain too")
	}
	return kind, nil
}

// reground gives a hex another terrain, and takes it out of any wood or range that it was part of.
func (s Restocker) reground(h hex.Hex, name string, site adventure.SiteKind) error {
	grounds, out := s.grounds(), s.hexAt(h)
	ground, known := grounds[spelling.Of(name)]
	switch {
	case !known:
		return suggest.Unknown("terrain", name, slices.Sorted(maps.Keys(grounds)))
	case ground == terrain.Water && (site != "" || s.onRoad[out.ID]):
		return errors.New("water would drown its site or its road")
	}
	old := out.Terrain
	s.Ground[h], out.Terrain = ground, spelling.Of(name)
	for i, f := range s.out.Features {
		if f.Kind == old && old != out.Terrain && len(f.Hexes) > 1 {
			s.out.Features[i].Hexes = slices.DeleteFunc(slices.Clone(f.Hexes), func(id string) bool { return id == out.ID })
		}
	}
	return nil
}
