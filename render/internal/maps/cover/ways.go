package cover

import (
	"slices"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/labels"
	"github.com/delvepress/delvepress/render/internal/maps/etch"
	"github.com/delvepress/delvepress/render/internal/maps/scenery"
)

// way is a kind of entrance.
type way struct {
	kind    adventure.LinkKind
	cue     string // none for the one that serves when the text names no other
	drawing string // none for the origin's own portal
	free    bool   // it stands on open ground, and is not let into a hill
}

// ways are in order of choice, for a dungeon has several entrances and the picture shows one.
func ways() []way {
	const stairs, slope, shaft = adventure.Stairs, adventure.Slope, adventure.Shaft
	return []way{
		{stairs, "lintel", "", false},
		{stairs, "tower", "stump", true},
		{stairs, "arch", "lone-arch", true},
		{stairs, "roots", "burrow", true},
		{stairs, "hut", "hut", true},
		{slope, "leaning", "leaning-stones", true},
		{slope, "timber", "adit", false},
		{slope, "waterfall", "waterfall", false},
		{stairs, "", "", false},
		{slope, "paved", "", false},
		{slope, "roots", "burrow", true},
		{slope, "", "cave", false},
		{stairs, "slab", "slab", true},
		{stairs, "hole", "stairhead", true},
		{shaft, "well", "well", true},
		{shaft, "hoist", "hoist", true},
		{shaft, "chimney", "chimney-mouth", true},
		{shaft, "", "pit", true},
	}
}

// chooseWay returns the entrance that makes the best picture, and the cues in its text.
func chooseWay(d *adventure.Dungeon, l *labels.Labels) (way, cues) {
	all := ways()
	best, said := len(all), cuesIn("", l)
	for _, link := range d.Links {
		if link.From != adventure.Outside {
			continue
		}
		found := cuesIn(link.Text, l)
		fits := slices.IndexFunc(all, func(w way) bool { return w.kind == link.Kind && w.cue != "" && found.has(w.cue) })
		if fits < 0 {
			fits = slices.IndexFunc(all, func(w way) bool { return w.kind == link.Kind && w.cue == "" })
		}
		if fits >= 0 && fits < best {
			best, said = fits, found
		}
	}
	if best == len(all) { // a door, on the referee's own map
		return way{}, said
	}
	return all[best], said
}

// builder is how an origin shows itself.
type builder struct{ portal, emblem, landmark string }

func (v view) builder() builder {
	known, found := map[string]builder{
		"fortress":    {"portal-gate", "sword", "keep"},
		"foundry":     {"portal-pylon", "hammer", "chimneys"},
		"hospital":    {"portal-round", "cup", "belfry"},
		"laboratory":  {"portal-pointed", "eye", "tower"},
		"library":     {"portal-columns", "book", "air-towers"},
		"menagerie":   {"portal-round", "hound", "gates"},
		"mine":        {"adit", "", "headframe"},
		"mint":        {"portal-columns", "scales", "scales-gate"},
		"monastery":   {"portal-pointed", "bell", "belfry"},
		"observatory": {"portal-pylon", "star", "dome"},
		"palace":      {"portal-columns", "crown", "gates"},
		"prison":      {"portal-gate", "key", "gibbet"},
		"refuge":      {"portal-round", "lantern", "cottages"},
		"smugglers":   {"adit", "", "inn"},
		"temple":      {"portal-columns", "sun", "colonnade"},
		"theatre":     {"portal-round", "mask", "masks"},
		"tomb":        {"portal-pylon", "skull", "obelisk"},
		"waterworks":  {"portal-round", "fish", "aqueduct"},
	}[v.origin]
	if found {
		return known
	}
	return builder{
		portal:   etch.OneOf(v.Pen, "portal-round", "portal-pointed", "portal-columns", "portal-pylon"),
		emblem:   etch.OneOf(v.Pen, "eye", "star", "moon", "serpent"),
		landmark: etch.OneOf(v.Pen, "tower", "stone-ring", "colonnade", "obelisk"),
	}
}

// mouth draws the way in on a point, with whatever its text sets beside it.
func (v view) mouth(x, y, size float64) {
	p, drawing := v.At(x, y, size), v.way.drawing
	if drawing == "" {
		drawing = v.built.portal
	}
	if drawing == "burrow" {
		scenery.HollowTree(p, !v.isBare())
	} else {
		p.Weighted(1.15).DrawClear(drawing)
	}
	heights := map[string]float64{"portal-round": -104, "portal-pointed": -110, "portal-columns": -110, "portal-pylon": -88, "portal-gate": -95, "lone-arch": -92}
	if height, found := heights[drawing]; found && v.built.emblem != "" {
		p.At(0, height, 1).Draw("tablet")
		p.At(0, height-1, 0.2).Weighted(0.7).Draw("charge-" + v.built.emblem)
	}
	if drawing == v.built.portal && drawing != "portal-gate" && v.Often(0.4) {
		p.Draw("watcher")
	}
	v.trim(p)
}

// trim adds what an entrance's text, or the weather, sets round it.
func (v view) trim(p etch.Pen) {
	if v.terrain == "arctic" && !v.way.free {
		p.Draw("icicles")
	}
	if v.entrance.has("dogs") {
		p.At(-66, 22, 0.6).DrawClear("dog")
		p.At(66, 22, 0.6).Stretched(-1, 1).DrawClear("dog")
	}
	for _, thing := range []string{"fallen-gate", "hurdle", "bones", "handrail", "barrow"} {
		if v.entrance.has(thing) {
			p.At(14, 26, 0.6).DrawClear(thing)
		}
	}
	if v.entrance.has("thicket") && !v.isBare() {
		p.Bush(-62, 16, 24)
		p.Bush(62, 18, 28)
	}
	if v.entrance.has("ivy") || v.terrain == "jungle" {
		p.Ivy(-8, -80, 60, 50)
	}
	for n := 0.0; n < 9 && v.entrance.has("bats"); n++ {
		p.At(-n*11+p.About(16), -70-n*11+p.About(14), 0.05+n*0.006).DrawClear("bat")
	}
	if v.entrance.has("birds") {
		scenery.Birds(p, -40, -120, 4)
	}
}

// wayIntoLair goes by the kind of its plan.
func wayIntoLair(plan string) way {
	drawing := map[string]string{
		"cave": "cave", "grotto": "cave", "burrow": "burrow", "hollow": "leaning-stones", "mere": "leaning-stones",
		"reef": "cave", "cloud": "leaning-stones", "tower": "stump", "castle": "stump", "tomb": "slab",
		"camp": "hut", "stockade": "hut", "village": "hut", "house": "hut", "works": "hut", "ship": "hut",
	}[plan]
	all := ways()
	return all[max(slices.IndexFunc(all, func(w way) bool { return w.drawing == drawing }), 0)]
}
