package artifact

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/weave"
)

// Reroll gives the hex that holds an artifact another ruin, artifact and guardians. The sage has studied the new one.
func (k Keeper) Reroll(h *adventure.Hex) {
	old, site := k.module.ArtifactAt(h.ID), h.Site
	h.Site = nil
	fresh, placed := k.inRuin(h)
	if !placed {
		h.Site = site
		return
	}
	fresh.Sage, fresh.Lore = old.Sage, old.Lore
	if sage := k.sage(*old); sage != nil {
		sage.Text = k.r.Renamed(sage.Text, old.Name, fresh.Name)
	}
	*old = fresh
}

// Reguard puts other guardians in the place of those in a hex or a room, if it is in a ruin and holds an artifact.
func (k Keeper) Reguard(id string, there *adventure.Encounter) {
	a := k.module.ArtifactAt(id)
	if a == nil {
		return
	}
	if h := k.hexOf(*a); h != nil && h.Site != nil && h.Site.Kind == adventure.RuinSite {
		k.guard(*a, there)
	}
}

// Key moves an artifact from a hex whose site has just been mapped to one of its areas.
func (k Keeper) Key(hex, area string) {
	if a := k.module.ArtifactAt(hex); a != nil {
		a.At = area
	}
}

// Mend answers for a change. An artifact whose place was looted is the party's, and one whose site the referee has taken
// away goes with it. A doom whose site has gone moves to another.
func (k Keeper) Mend(v weave.Revision) {
	m := k.module
	m.Artifacts = slices.DeleteFunc(m.Artifacts, k.forgetIfGone)
	for i := range m.Artifacts {
		a := &m.Artifacts[i]
		if k.sage(*a) == nil {
			a.Sage = ""
		}
		if doom := k.module.Region.Hex(a.Doom); doom != nil && doom.Site == nil {
			a.Doom = k.chooseDoom(k.hexOf(*a).ID)
		}
		if v.Changed(a.At) && !a.Taken {
			a.Taken = v.Looted && !k.isStillAtStake(*a)
			k.retell(*a)
		}
	}
}

func (k Keeper) sage(a adventure.Artifact) *adventure.Person {
	if i := slices.IndexFunc(k.module.People, func(p adventure.Person) bool { return p.Name == a.Sage }); i >= 0 {
		return &k.module.People[i]
	}
	return nil
}

// isStillAtStake is true of a prize whose plot a successor has taken up.
func (k Keeper) isStillAtStake(a adventure.Artifact) bool {
	return slices.ContainsFunc(k.module.Dungeons, func(d adventure.Dungeon) bool {
		return d.Plot != nil && !d.Plot.Ended && d.Plot.Prize.At == a.At
	})
}

// retell words afresh the rumours of an artifact whose place has changed. They keep their numbers.
func (k Keeper) retell(a adventure.Artifact) {
	h := k.hexOf(a)
	if h == nil || h.Site != nil && h.Site.Kind == adventure.DungeonSite && !a.Taken { // talk of a dungeon holds whatever is in its finale
		return
	}
	r := k.r.At("talk")
	for i, told := range k.module.Rumours {
		if told.Topic == adventure.ArtifactTopic && told.About == h.ID {
			k.module.Rumours[i] = k.rumour(r, a, told.True)
		}
	}
}

// forgetIfGone takes away the sage and the rumours of an artifact that has no site left, and reports whether it has.
func (k Keeper) forgetIfGone(a adventure.Artifact) bool {
	m := k.module
	if h := k.module.Region.Hex(a.At); a.Taken || h == nil || h.Site != nil {
		return false
	}
	m.People = slices.DeleteFunc(m.People, func(p adventure.Person) bool { return p.Name == a.Sage })
	m.Rumours = slices.DeleteFunc(m.Rumours, func(told adventure.Rumour) bool { return told.Topic == adventure.ArtifactTopic && told.About == a.At })
	return true
}
