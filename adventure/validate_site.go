package adventure

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/delvepress/delvepress/internal/suggest"
)

// A site's map has at most so many squares along a side, so many works, and so many points in each.
const (
	maxSiteSide = 150
	mostWorks   = 500
	mostPegs    = 200
)

// siteMap checks what a mapped site has that no other dungeon does. Its rooms have been recorded.
func (v *validator) siteMap(d *Dungeon) error {
	if kinds := []DungeonKind{DungeonProper, MappedLair, MappedRuin, MappedStronghold}; !slices.Contains(kinds, d.Kind) {
		return suggest.Unknown("kind", d.Kind, kinds)
	}
	level := d.Levels[0]
	switch {
	case len(d.Levels) > 1 || d.Grounds == nil || d.Plot != nil || level.LooseEnds != nil:
		return errors.New("a site has one level and its grounds, and no plot or loose ends")
	case max(level.Width, level.Height) > maxSiteSide || d.Grounds.Height < 1 || d.Grounds.Height > level.Height:
		return fmt.Errorf("a site is at most %d squares across, and its grounds lie within it", maxSiteSide)
	case slices.ContainsFunc(level.Rooms, func(room Room) bool { return room.Stock == Junction }):
		return errors.New("every area of a site is keyed, and none is a junction")
	case len(d.Grounds.Works) > mostWorks:
		return fmt.Errorf("a site has at most %d works", mostWorks)
	}
	isOwn := func(id string) bool {
		return slices.ContainsFunc(level.Rooms, func(room Room) bool { return room.ID == id })
	}
	for i, work := range d.Grounds.Works {
		if err := work.check(level, isOwn); err != nil {
			return fmt.Errorf("work %d: %w", i+1, err)
		}
	}
	for _, floor := range d.Grounds.Floors {
		if len(floor.Rooms) == 0 || slices.ContainsFunc(floor.Rooms, func(id string) bool { return !isOwn(id) }) {
			return fmt.Errorf("the floor %q must list rooms of the site", floor.Name)
		}
	}
	return nil
}

func (w Groundwork) check(level Level, isOwn func(room string) bool) error {
	const overhang = 30 * Tenths // rock and tracks run off the map
	isFarOff := func(at Peg) bool {
		return min(at.X, at.Y) < -overhang || at.X > level.Width*Tenths+overhang || at.Y > level.Height*Tenths+overhang
	}
	switch {
	case !slices.Contains(GroundKinds(), w.Kind):
		return suggest.Unknown("kind", w.Kind, GroundKinds())
	case w.Radius < 0 || w.Radius > overhang:
		return fmt.Errorf("its radius must be from 0 to %d", overhang)
	case w.Radius > 0 && len(w.Line) != 1, w.Radius == 0 && (len(w.Line) < 2 || len(w.Line) > mostPegs):
		return fmt.Errorf("its line needs from 2 to %d points, or one and a radius", mostPegs)
	case slices.ContainsFunc(w.Line, isFarOff):
		return errors.New("it is off the map")
	case w.Radius == 0 && len(slices.Compact(slices.Clone(w.Line))) < len(w.Line):
		return errors.New("its line has one point twice running")
	case w.Room != "" && !isOwn(w.Room), w.To != "" && !isOwn(w.To):
		return errors.New("it names a room that the site does not have")
	}
	return nil
}

// checkSiteLink is checkLink for a way whose two cells need not touch. Each is just beyond a side of its room or, for
// stairs, inside it.
func checkSiteLink(link Link, f floor) error {
	if len(link.Cells) != 2 || link.OneWay {
		return errors.New("a way in a site goes both ways, and has a cell for each end")
	}
	if link.From == Outside && link.Kind != Open {
		return errors.New("the way into a site is open")
	}
	if err := f.holds(link.Cells...); err != nil {
		return err
	}
	for _, end := range []Link{
		{From: link.From, FromSide: link.FromSide, Cells: link.Cells[:1]},
		{From: link.To, FromSide: link.ToSide, Cells: link.Cells[1:]},
	} {
		end.Kind, end.Form = link.Kind, link.Form
		if err := checkWay(end); err != nil {
			return err
		}
		if end.From == Outside && link.To != Outside {
			continue
		}
		if end.From == "" {
			return errors.New("it leads nowhere")
		}
		if err := f.meets(end, end.From, end.Cells[0], end.FromSide); err != nil {
			return err
		}
	}
	return nil
}

// sites checks that each mapped site stands where it says, and is the only one there.
func (v *validator) sites() {
	for i := range v.Dungeons {
		d := &v.Dungeons[i]
		where := "dungeon " + d.ID
		if v.text(where, reflect.ValueOf(d.Defence)); !d.IsSite() || d.Hex == "" {
			continue
		}
		if h := v.hexes[d.Hex]; h == nil || h.Site == nil || v.SiteIn(d.Hex) != d {
			v.fail(where, fmt.Errorf("it must be the only map of a site in %q", d.Hex))
		}
	}
}
