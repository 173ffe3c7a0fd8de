package cover

import (
	"cmp"

	"github.com/delvepress/delvepress/render/internal/maps/etch"
	"github.com/delvepress/delvepress/render/internal/maps/scenery"
)

// sights are the drawings that a picture has in each of its places. Each is named as its cue is.
type sights struct {
	crest   string // on the hill
	aside   string // on the level, further off
	carving string // in the cliff
	wayside string // again and again, along the road
	strewn  string // again and again, over the hill
	named   bool   // the text itself names something large
}

// sights are what the text names. Where it leaves room, the origin's own landmark stands there too.
func (v view) sights() sights {
	said := v.approach
	s := sights{
		carving: said.first("seated-god", "cowled-figure", "carved-front", "carved-books", "carved-coin", "arrow-slits"),
		crest: said.first("belfry", "air-towers", "castle", "keep", "tower", "headframe", "lone-chimney", "chimneys", "rods", "gibbet",
			"sky-stair", "flag", "beacons", "stone-ring", "dome", "giant", "fountain"),
		aside: said.first("aqueduct", "siege-tower", "scales-gate", "gates", "masks", "inn", "barge", "wagons",
			"waterwheel", "fallen-obelisk", "obelisk", "spiked-wall", "kiln", "cottages", "spoil", "colonnade"),
		wayside: cmp.Or(said.first("owl", "beast", "statue", "shrine", "helmet-stake", "signboard", "lamp-post", "waystone", "fence",
			"crutch", "stake", "grave", "jar", "sledge", "thistle"), v.entrance.first("cairn")),
		strewn: said.first("grave", "wellhead", "low-mound", "grating", "sheep", "shot", "stake"),
	}
	s.named = s.crest != "" || s.aside != "" || said.has("chains")
	switch own := v.built.landmark; own {
	case "aqueduct", "gates", "scales-gate", "cottages", "masks", "inn":
		if s.carving == "" && s.crest == "" {
			s.aside = cmp.Or(s.aside, own)
		}
	default:
		if s.carving == "" && !said.has("mound") && s.aside != "fallen-"+own {
			s.crest = cmp.Or(s.crest, own)
		}
	}
	return s
}

func (v view) landmark(name string, x, y, size float64) {
	if name == "gibbet" || name == "flag" { // which are no taller than a tree
		size *= 0.7
	}
	v.At(x, y, size).Weighted(min(size, 1.1)).DrawClear(name)
}

func (v view) aside(name string, x, y float64) {
	if name != "" {
		v.Shadow(x+25, y+3, 75, 6)
		v.landmark(name, x, y, 0.98)
	}
}

// wayside lines the road, from far to near.
func (v view) wayside(name string, way shot) {
	if name == "" {
		return
	}
	places := etch.Through(way.x-112, 424, way.x-172, 440, way.x-238, 462, 400, 478, 345, 508)
	if way.close {
		places = etch.Through(130, 466, 75, 480, 410, 492, 345, 516)
	}
	for _, at := range places {
		p := v.At(at.X, at.Y, scenery.Nearness(at.Y)*0.75)
		if at.X > 300 {
			p = p.Stretched(-1, 1)
		}
		p.Shadow(0, 0, 50, 7)
		p.DrawClear(name)
	}
}

// strew scatters small things down a hill, on both sides of the way in.
func (v view) strew(name string, skyline etch.Line, foot float64) {
	for down := 0.15; down < 1; down += 0.06 {
		at := etch.Along(skyline, etch.OneOf(v.Pen, 0.22, 0.66)+v.About(0.1))
		v.At(at.X, at.Y+(foot-at.Y)*down, 0.15+0.1*down).Stretched(etch.OneOf(v.Pen, 1.0, -1), 1).Weighted(0.7).DrawClear(name)
	}
}
