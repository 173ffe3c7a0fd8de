package artifact

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/people"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/table"
)

// Spread gives a woven region's artifact its sage, and two rumours: a true one and a false.
func (k Keeper) Spread() {
	m, r := k.module, k.r.At("talk")
	for i := range m.Artifacts {
		a := &m.Artifacts[i]
		k.seatSage(k.r.At("sage"), a)
		for _, isTrue := range []bool{true, false} {
			first := slices.IndexFunc(m.Rumours, func(told adventure.Rumour) bool { return k.module.Region.Hex(told.About) != nil })
			if first < 0 {
				first = len(m.Rumours)
			}
			m.Rumours = slices.Insert(m.Rumours, r.Between(first, len(m.Rumours)), k.rumour(r, *a, isTrue))
		}
	}
}

func (k Keeper) seatSage(r table.Roller, a *adventure.Artifact) {
	m := k.module
	name, values := people.New(r, k.dealer, m, "person-name", ""), table.Values{"the-prize": a.Name}
	name.Supply(values, "person")
	values["who"] = k.dealer.Text(r, "artifact-sage", values)
	values["wants"] = k.dealer.Text(r, "artifact-sage-asks", values)
	a.Sage = name.Text
	a.Lore = r.Line("artifact-lines", "lore", values) + " " + k.dealer.Text(r, "artifact-sage-error", values)
	m.People = append(m.People, adventure.Person{At: m.Region.Home, Name: name.Text, Gender: name.Gender, Text: r.Line("artifact-lines", "sage", values)})
}

// hexOf returns the hex where an artifact lies, or that of the dungeon or mapped site that it lies in.
func (k Keeper) hexOf(a adventure.Artifact) *adventure.Hex {
	for _, d := range k.module.Dungeons {
		if room, _ := roomid.Parse(a.At); room.Dungeon == d.ID {
			return k.module.Region.Hex(d.Hex)
		}
	}
	return k.module.Region.Hex(a.At)
}

func (k Keeper) rumour(r table.Roller, a adventure.Artifact, isTrue bool) adventure.Rumour {
	h, values := k.hexOf(a), table.Values{"the-prize": a.Name}
	r = r.In(table.Knowing(a.Sphere, a.Alignment))
	r.Facts.Note("guarded", !a.Taken && (h.Site.Kind == adventure.DungeonSite || len(h.Site.Monsters) > 0))
	rumour := adventure.Rumour{About: h.ID, True: isTrue, Topic: adventure.ArtifactTopic}
	switch {
	case !isTrue:
		rumour.Text = k.dealer.Text(r, "artifact-lie", values)
	case a.Taken:
		rumour.Text = k.dealer.Text(r, "artifact-news", values)
	default:
		values["site"], values["way"] = h.Site.Name, weave.Bearing(r, k.module.Region, h.ID)
		legends := part(a.Sphere, "legends")
		if !r.Has(legends) { // of a sphere that the referee has written into module.json
			legends = "artifact-legends"
		}
		rumour.Text = k.dealer.Text(r, legends, values) + " " + k.dealer.Text(r, "artifact-rumour", values)
	}
	return rumour
}
