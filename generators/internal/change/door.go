package change

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/dress"
	"github.com/delvepress/delvepress/generators/internal/sitemap"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/suggest"
)

// rehang gives another kind to the door between a room and the next.
func (v *revision) rehang(plan *routes.Map, room *adventure.Room, towards string, kind adventure.LinkKind) error {
	kinds := []adventure.LinkKind{adventure.Open, adventure.Door, adventure.Stuck, adventure.Locked, adventure.Portcullis, adventure.Secret}
	if kind = adventure.LinkKind(spelling.Of(string(kind))); !slices.Contains(kinds, kind) {
		return suggest.Unknown("kind of door", kind, kinds)
	}
	to, err := v.onePlace(towards)
	if err != nil {
		return err
	}
	door := doorTowards(plan, room.ID, to)
	switch {
	case door == nil:
		var ids []string
		for _, next := range plan.NextDoor(room.ID) {
			ids = append(ids, next.ID)
		}
		return fmt.Errorf("no door leads to %s; its neighbours on the level are: %s", to, cmp.Or(strings.Join(ids, ", "), "none"))
	case plan.IsSite() && sitemap.IsOpenGround(plan, door):
		return fmt.Errorf("no door leads to %s: the way there has no wall to hang one in", to)
	case door.Bar != nil:
		return fmt.Errorf("the way to %s is worked by a mechanism, which another door would spoil", to)
	case door.Kind == kind:
		return nil
	}
	if err := v.checkStranding(plan, door, kind); err != nil {
		return fmt.Errorf("a %s door to %s %w", kind, to, err)
	}
	v.module.Keys = slices.DeleteFunc(v.module.Keys, func(key adventure.Key) bool { return key.From == door.From && key.To == door.To })
	door.Kind, door.Key, door.Text, door.Form = kind, "", "", ""
	r := v.r.At("door/" + to)
	switch kind {
	case adventure.Secret:
		door.Text = dress.SecretDoor(r, v.dealer, plan, door)
	case adventure.Locked:
		weave.HideKey(r, v.dealer, v.module, plan, door, freeRooms(plan, door))
	default:
	}
	return nil
}

// doorTowards returns the link on one level by which a room is left for another, across any junctions.
func doorTowards(plan *routes.Map, from, to string) (found *adventure.Link) {
	for _, link := range plan.Ways(from) {
		next := routes.Beyond(link, from)
		switch {
		case link.Kind.Descends() || plan.Room(next) == nil:
		case next == to:
			return link
		case found == nil && plan.Room(next).Stock == adventure.Junction && slices.Contains(plan.NextDoor(next), plan.Room(to)):
			found = link
		}
	}
	return found
}

// freeRooms are those that can be walked to from outside without a door, and with no key, secret or mechanism.
func freeRooms(plan *routes.Map, door *adventure.Link) []*adventure.Room {
	steps := plan.Steps(adventure.Outside, func(link *adventure.Link) bool {
		return link != door && link.Kind != adventure.Secret && link.Kind != adventure.Locked && link.Bar == nil && !link.OneWay
	})
	return routes.Where(routes.Keyed(plan.Levels...), func(room *adventure.Room) bool { return steps[room.ID] > 0 })
}

// checkStranding refuses a lock with nowhere to put its key, and a secret door that hides more than one room or anything
// that the adventure needs.
func (v *revision) checkStranding(plan *routes.Map, door *adventure.Link, kind adventure.LinkKind) error {
	if kind != adventure.Secret && kind != adventure.Locked {
		return nil
	}
	plain := func(link *adventure.Link) bool { return link.Kind != adventure.Secret }
	without := func(link *adventure.Link) bool { return link != door && plain(link) }
	for _, chute := range plan.Links {
		if chute.OneWay && plan.Steps(chute.To, plain)[adventure.Outside] > 0 && plan.Steps(chute.To, without)[adventure.Outside] == 0 {
			return fmt.Errorf("would strand whoever comes down the chute into %s", chute.To)
		}
	}
	if kind == adventure.Locked && len(freeRooms(plan, door)) == 0 {
		return errors.New("would strand what lies behind it, since no room before it could hold the key")
	} else if kind == adventure.Locked {
		return nil
	}
	before, after := plan.Steps(adventure.Outside, plain), plan.Steps(adventure.Outside, without)
	var lost []string
	for _, room := range routes.Keyed(plan.Levels...) {
		if before[room.ID] > 0 && after[room.ID] == 0 {
			lost = append(lost, room.ID)
		}
	}
	switch {
	case len(lost) > 1:
		return fmt.Errorf("would strand %d rooms, from %s to %s, since it is the only way there", len(lost), lost[0], lost[len(lost)-1])
	case len(lost) == 1 && v.isNeeded(plan, lost[0]):
		return fmt.Errorf("would strand %s, which holds a key, a mechanism or a part of the plot", lost[0])
	}
	return nil
}

func (v *revision) isNeeded(plan *routes.Map, id string) bool {
	if p := plan.Plot; p != nil && !p.Ended &&
		(p.Villain.At == id || p.Weakness.At == id || slices.ContainsFunc(p.Clues, func(clue adventure.Clue) bool { return clue.At == id })) {
		return true
	}
	return slices.ContainsFunc(v.module.Keys, func(key adventure.Key) bool { return key.At == id }) ||
		slices.ContainsFunc(v.module.Mechanisms, func(m adventure.Mechanism) bool { return slices.Contains(m.Rooms, id) })
}
