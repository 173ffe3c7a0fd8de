// Package heraldry grants arms to strongholds and badges to factions. They keep the rule of tincture, and show what
// their bearer's name does, if that can be drawn.
package heraldry

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/creature"
	"github.com/delvepress/delvepress/internal/table"
)

// bearer is a faction or a stronghold.
type bearer struct {
	id      string // which a new name changes
	name    string
	monster string // a faction's
	arms    **adventure.Arms
}

func (b bearer) isFaction() bool { return b.monster != "" }

func bearers(m *adventure.Module) (all []bearer) {
	for i := range m.Factions {
		f := &m.Factions[i]
		all = append(all, bearer{id: "faction/" + f.Name, name: f.Name, monster: f.Monster, arms: &f.Badge})
	}
	for _, h := range cmp.Or(m.Region, &adventure.Region{}).Hexes {
		if h.Site != nil && h.Site.Kind == adventure.StrongholdSite {
			all = append(all, bearer{id: h.ID + "/" + h.Site.Name, name: h.Site.Name, arms: &h.Site.Arms})
		}
	}
	return all
}

// Roll is what each bearer had before a change, which may be nothing.
type Roll map[string]*adventure.Arms

// RollOf lists what a module's bearers have now.
func RollOf(m *adventure.Module) Roll {
	roll := Roll{}
	for _, b := range bearers(m) {
		roll[b.id] = *b.arms
	}
	return roll
}

// Grant gives arms to those who are not on a roll. One who was renamed keeps theirs, unless the new name calls for others.
func Grant(root table.Roller, m *adventure.Module, before Roll) {
	var h *herald
	all := bearers(m)
	for _, b := range all {
		if had, known := before[b.id]; known {
			*b.arms = cmp.Or(*b.arms, had)
			continue
		}
		if h == nil {
			h = newHerald(root, all)
		}
		if wish := h.wishOf(b); *b.arms == nil || !wish.isMetBy(**b.arms) {
			*b.arms = h.devise(root.At("heraldry/"+b.id), b, wish)
		}
	}
}

// term is the words for a charge or a tincture. Cues are those in a name that call for it.
type term struct {
	One, Many     string
	Blazon, Plain string
	Cues          string
}

type herald struct {
	charges   map[adventure.Charge]term
	tinctures map[adventure.Tincture]term
	bearers   []bearer
}

func newHerald(r table.Roller, all []bearer) *herald {
	h := &herald{charges: map[adventure.Charge]term{}, tinctures: map[adventure.Tincture]term{}, bearers: all}
	for _, charge := range adventure.Charges() {
		h.charges[charge] = table.Read[term](r, r.Entry("heraldry-charges", string(charge)))
	}
	for _, tincture := range adventure.Tinctures() {
		h.tinctures[tincture] = table.Read[term](r, r.Entry("heraldry-tinctures", string(tincture)))
	}
	return h
}

// wish is what a name calls for, if anything.
type wish struct {
	charge   adventure.Charge
	tincture adventure.Tincture
}

func (w wish) isMetBy(a adventure.Arms) bool {
	return cmp.Or(w.charge, a.Charge) == a.Charge && cmp.Or(w.tincture, a.Tincture) == a.Tincture
}

func (h *herald) wishOf(b bearer) wish {
	words := strings.FieldsFunc(strings.ToLower(b.name), func(r rune) bool { return !unicode.IsLetter(r) })
	names := func(word, cue string) bool {
		rest, found := strings.CutPrefix(word, cue)
		return found && (rest == "" || rest == "s" || rest == "x" || !b.isFaction() && len(cue) > 3) // as in Ravenhold
	}
	return wish{calledFor(adventure.Charges(), h.charges, words, names), calledFor(adventure.Tinctures(), h.tinctures, words, names)}
}

// calledFor returns the one of some things that the earliest of a name's words calls for.
func calledFor[T comparable](things []T, terms map[T]term, words []string, names func(word, cue string) bool) (none T) {
	for _, word := range words {
		for _, thing := range things {
			for cue := range strings.FieldsSeq(terms[thing].Cues) {
				if names(word, cue) {
					return thing
				}
			}
		}
	}
	return none
}

// devise tries for arms that are like nobody else's: at first with a charge of their own, and then in other tinctures.
func (h *herald) devise(r table.Roller, b bearer, w wish) *adventure.Arms {
	const tries, fussy = 24, 6
	var a adventure.Arms
	for try := range tries {
		a = roll(r, b, w)
		taken := slices.ContainsFunc(h.bearers, func(other bearer) bool {
			theirs := *other.arms
			if theirs == nil || other.isFaction() != b.isFaction() || theirs.Charge != a.Charge {
				return false
			}
			return try < fussy && w.charge == "" || theirs.Field == a.Field && theirs.Tincture == a.Tincture
		})
		if !taken {
			break
		}
	}
	a.Blazon = h.blazon(r, b, a)
	return &a
}

func roll(r table.Roller, b bearer, w wish) adventure.Arms {
	designs, charges := "heraldry-arms-design", "heraldry-arms-charge"
	if b.isFaction() {
		designs = "heraldry-badge-design"
		if own := "heraldry-badge-charge-" + creature.Nature(r, b.monster); r.Has(own) {
			charges = own
		}
	}
	a := adventure.Arms{
		Design:   adventure.Design(r.ID(designs)),
		Charge:   cmp.Or(w.charge, adventure.Charge(r.ID(charges))),
		Tincture: cmp.Or(w.tincture, adventure.Tincture(r.ID("heraldry-charge-tincture"))),
	}
	fields := "heraldry-metal"
	if a.Tincture.IsMetal() {
		fields = "heraldry-colour"
	}
	a.Field = adventure.Tincture(r.ID(fields))
	if a.Design == adventure.Parted {
		if a.Second = adventure.Tincture(r.ID(fields)); a.Second == a.Field {
			a.Design, a.Second = adventure.Lone, ""
		}
	}
	return a
}

// blazon is in heralds' words for arms, and in plain ones for a badge.
func (h *herald) blazon(r table.Roller, b bearer, a adventure.Arms) string {
	lines := "heraldry-arms-lines"
	if b.isFaction() {
		lines = "heraldry-badge-lines"
	}
	field, second, tincture := h.tinctures[a.Field], h.tinctures[a.Second], h.tinctures[a.Tincture]
	return r.Line(lines, string(a.Design), table.Values{
		"one": h.charges[a.Charge].One, "many": h.charges[a.Charge].Many,
		"field": field.Blazon, "second": second.Blazon, "tincture": tincture.Blazon,
		"plain-field": field.Plain, "plain-second": second.Plain, "plain-tincture": tincture.Plain,
	})
}
