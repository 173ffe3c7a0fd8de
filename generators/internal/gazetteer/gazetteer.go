// Package gazetteer finds rooms and hexes by their ids, as a referee types them.
package gazetteer

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/routes"
)

// Gazetteer lists a module's rooms level by level, and then its hexes.
type Gazetteer struct {
	lists [][]string
	// sole is the letter that the book leaves off its rooms' ids, if it has but one dungeon.
	sole string
}

// Of lists a module.
func Of(m *adventure.Module) (g Gazetteer) {
	for _, d := range m.Dungeons {
		for _, level := range d.Levels {
			var ids []string
			for _, room := range routes.Keyed(level) {
				ids = append(ids, room.ID)
			}
			g.lists = append(g.lists, ids)
		}
	}
	if m.Region != nil {
		var ids []string
		for _, h := range m.Region.Hexes {
			if h.Terrain != adventure.Unmapped {
				ids = append(ids, h.ID)
			}
		}
		g.lists = append(g.lists, ids)
	}
	g.lists, g.sole = slices.DeleteFunc(g.lists, func(ids []string) bool { return len(ids) == 0 }), m.SoleLetter()
	return g
}

var (
	rangeSign = regexp.MustCompile(`\s*(\.{2,3}|…)\s*`)
	bareRoom  = regexp.MustCompile(`^\d\d?-\d`)
)

// Expand spells out ids and ranges such as A1-3..9, once each and in the module's order.
func (g Gazetteer) Expand(given []string) ([]string, error) {
	typed := strings.NewReplacer(",", " ", "–", "-", "−", "-").Replace(strings.ToUpper(strings.Join(given, " ")))
	wanted := map[string]bool{}
	for item := range strings.FieldsSeq(rangeSign.ReplaceAllString(typed, "..")) {
		if bareRoom.MatchString(item) {
			item = g.sole + item // as the book of one dungeon prints it
		}
		first, last, isRange := strings.Cut(item, "..")
		if level, _, isRoom := strings.Cut(first, "-"); !isRange {
			last = first
		} else if isRoom && !strings.Contains(last, "-") {
			last = level + "-" + last
		}
		list, from, err := g.find(first)
		if err != nil {
			return nil, err
		}
		other, to, err := g.find(last)
		if err != nil {
			return nil, err
		}
		if other != list || to < from {
			return nil, fmt.Errorf("the range %s must run forwards, within one level or among hexes", item)
		}
		for _, id := range g.lists[list][from : to+1] {
			wanted[id] = true
		}
	}
	if len(wanted) == 0 {
		return nil, fmt.Errorf("name a room or a hex; %s", g.extent(""))
	}
	return slices.DeleteFunc(slices.Concat(g.lists...), func(id string) bool { return !wanted[id] }), nil
}

// Check refuses an id that the module does not have, and says which it has.
func (g Gazetteer) Check(id string) error {
	_, _, err := g.find(id)
	return err
}

func (g Gazetteer) find(id string) (list, index int, err error) {
	for list, ids := range g.lists {
		if index := slices.Index(ids, id); index >= 0 {
			return list, index, nil
		}
	}
	return 0, 0, fmt.Errorf("there is no room or hex %.40s; %s", id, g.extent(id))
}

// extent gives the valid ids of the level or region that an id seems meant for, or else of all.
func (g Gazetteer) extent(id string) string {
	_, isHex := hex.Parse(id)
	var all []string
	for _, ids := range g.lists {
		span := ids[0] + " to " + ids[len(ids)-1]
		level, _, _ := strings.Cut(ids[0], "-")
		if _, areRooms := roomid.Parse(ids[0]); areRooms && strings.HasPrefix(id, level+"-") || !areRooms && isHex {
			return "the valid ones there are " + span
		}
		all = append(all, span)
	}
	if len(all) > 6 {
		all = slices.Concat(all[:3], []string{"..."}, all[len(all)-2:])
	}
	return "the valid ones are " + strings.Join(all, ", ")
}
