package change

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/dress"
	"github.com/delvepress/delvepress/generators/internal/dungeon/mechanism"
	"github.com/delvepress/delvepress/generators/internal/dungeon/stock"
	"github.com/delvepress/delvepress/generators/internal/plot"
	"github.com/delvepress/delvepress/generators/internal/script"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/generators/internal/world"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/suggest"
)

// deepening digs a level under the dungeon that has this letter.
type deepening string

const (
	mostLevels = 30
	// Under the referee's map a level has as many rooms, within these bounds.
	leastUnderMap, mostUnderMap = 8, 500
)

func (letter deepening) apply(v *revision) (*adventure.Change, []Outcome, error) {
	m := v.module
	d, err := v.dungeon(string(letter))
	if err != nil {
		return nil, nil, err
	}
	if d.IsSite() {
		return nil, nil, fmt.Errorf("%s is a mapped %s, and only a dungeon has levels; add one with: gen extend DIR --dungeon HEX", d.ID, d.Kind)
	}
	if len(d.Levels) >= mostLevels {
		return nil, nil, fmt.Errorf("dungeon %s has %d levels, which is the most that one may have", d.ID, len(d.Levels))
	}
	above := d.Levels[len(d.Levels)-1]
	rooms := len(routes.Keyed(above))
	if above.Imported {
		rooms = min(max(rooms, leastUnderMap), mostUnderMap)
	}
	if err := v.checkRoomFor(rooms); err != nil {
		return nil, nil, err
	}
	if err := v.avoidRepeats(); err != nil {
		return nil, nil, err
	}
	old, links := script.WovenOf(m), len(d.Links)
	if err := v.dig(d, rooms); err != nil {
		return nil, nil, fmt.Errorf("dungeon %s: %w", d.ID, err)
	}
	v.scripts.Woven(m, old)
	world.OpenGate(v.r, m, d, len(d.Levels)-1)
	weave.ArmLevel(v.r.At("means"), m, d)
	return &adventure.Change{Extend: &adventure.Extend{Level: d.ID}}, dug(d, d.Links[links:]), nil
}

// dig takes the new level through the passes of a whole dungeon, in their order.
func (v *revision) dig(d *adventure.Dungeon, rooms int) error {
	m, r := v.module, v.forParty(v.r, d)
	order, founder := adventure.OrderOf(m.Recipe, d), dress.FounderOf(v.root, d)
	if err := dress.Deepen(r, v.dealer, d, order.Style, rooms, founder); err != nil {
		return err
	}
	routes.Lowest(d, func(plan *routes.Map) {
		plot.ClaimLegacy(plan)
		if !order.IsPlain() {
			m.Mechanisms = append(m.Mechanisms, mechanism.Lay(r, plan, nil)...)
		}
		stock.Rooms(r, v.dealer, plan, m.Recipe)
		plot.NewTeller(r, m, v.scripts).TellLegacy(plan, founder)
		v.scripts.Rooms(plan)
		dress.AdornLevel(r, v.dealer, m, d, plan, founder)
		weave.Level(r, v.dealer, m, plan)
	})
	return r.Err()
}

// dug tells of the new level, and of each room above that has a way down to it.
func dug(d *adventure.Dungeon, links []adventure.Link) []Outcome {
	level := d.Levels[len(d.Levels)-1]
	rooms := routes.Keyed(level)
	outcomes := []Outcome{{Did: fmt.Sprintf("Dungeon %s has a level %d, %s, with rooms %s to %s", d.ID, len(d.Levels), level.Name, rooms[0].ID, rooms[len(rooms)-1].ID)}}
	for _, link := range links {
		if link.Kind.Descends() {
			outcomes = append(outcomes, Outcome{ID: link.From, Did: fmt.Sprintf("a way down (%s) to %s", link.Kind, link.To)})
		}
	}
	return outcomes
}

func (v *revision) dungeon(letter string) (*adventure.Dungeon, error) {
	var letters []string
	for _, d := range v.module.Dungeons {
		letters = append(letters, d.ID)
	}
	if letters == nil {
		return nil, errors.New("there is no dungeon to dig below; add one with: gen extend DIR --dungeon HEX")
	}
	i := slices.Index(letters, strings.ToUpper(strings.TrimSpace(letter)))
	if i < 0 {
		return nil, suggest.Unknown("dungeon", letter, letters)
	}
	return &v.module.Dungeons[i], nil
}

func (v *revision) checkRoomFor(rooms int) error {
	has := 0
	for _, d := range v.module.Dungeons {
		has += len(routes.Keyed(d.Levels...))
	}
	if has+rooms > adventure.MostRooms {
		return fmt.Errorf("a module has at most 15,000 rooms in all, and this one has %d, which leaves no place for %d more", has, rooms)
	}
	return nil
}
