package dress

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/dungeon/layout"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/table"
)

// purpose is what a room was built for.
type purpose struct {
	Name      string
	Size      []string
	Place     string
	Furniture []layout.Furniture
	Text      string
	Looks     []adventure.Look
}

func (p purpose) Tags() table.Tags { return table.Tags{}.Needing(p.Size...).Needing(p.Place) }

// novelty is how new to the dungeon a purpose must be.
type novelty int

const (
	newPurpose novelty = iota
	newVersion
	anyPurpose
)

// attempt is one way of finding a room its purpose.
type attempt struct {
	tables []string
	novelty
}

// choosePurpose takes the first that fits, and of each attempt one made for the room's place before any other.
func (d *dresser) choosePurpose(s site) (purpose, adventure.Direction) {
	if s.Structure != "" {
		return d.tellStructure(s)
	}
	common := byStyle(s.level, "common-rooms", "cave-rooms")
	for _, a := range d.attempts(s, common) {
		for _, place := range slices.Compact([]string{d.places[s.ID], ""}) {
			for _, name := range a.tables {
				p, head, found := d.dealPurpose(s, name, place, a.novelty)
				if !found {
					continue
				}
				if name == common {
					d.commonLeft--
				}
				return p, head
			}
		}
	}
	return table.Next[purpose](d.dealer, s.prose, byStyle(s.level, "bare-rooms", "bare-caves")), 0
}

// attempts puts the origin's own purposes first in eleven rooms out of twelve. An origin with purposes that fit anywhere
// would rather repeat one than go over its share of common ones.
func (d *dresser) attempts(s site, common string) []attempt {
	own, shared := []string{d.Origin + byStyle(s.level, "-rooms", "-caves")}, []string{common}
	if anywhere := d.Origin + "-anywhere"; s.prose.Has(anywhere) {
		own = dice.Shuffled(s.roll, append(own, anywhere))
		if d.commonLeft <= 0 {
			shared = nil
		}
	}
	fresh := []attempt{{own, newPurpose}, {shared, newPurpose}}
	if s.roll.Chance(1, 12) {
		slices.Reverse(fresh)
	}
	return append(fresh, attempt{own, newVersion}, attempt{slices.Concat(own, shared), anyPurpose})
}

// dealPurpose deals one that is made for a place, or with no place for none, and sets out its furniture.
func (d *dresser) dealPurpose(s site, name, place string, wanted novelty) (_ purpose, head adventure.Direction, found bool) {
	card, found := table.Deal(d.dealer, s.prose.Facts, name, func(card table.Card[purpose]) (stands bool) {
		p := card.Row
		if card.Heard {
			d.used[p.Name], d.used[p.Text] = true, true
		}
		stale := wanted == newPurpose && d.used[p.Name] || d.used[p.Text] && (wanted == newVersion || isUnique(card.Tags))
		if !stale && isFor(card.Tags, place) && s.suits(p.Furniture) {
			head, stands = s.Place(s.roll, p.Furniture)
		}
		return stands
	})
	return card.Row, head, found
}

func isFor(tags table.Tags, place string) bool {
	if place != "" {
		return slices.Contains(tags.Needs, place)
	}
	return !slices.ContainsFunc(tags.Needs, func(need string) bool { return need == "entrance" || need == "hidden" || need == "deep" })
}

// isUnique reports whether a row tells of something that a dungeon cannot have twice.
func isUnique(tags table.Tags) bool {
	return slices.Contains(tags.Adds, "corpse") || slices.Contains(tags.Adds, "unique")
}
