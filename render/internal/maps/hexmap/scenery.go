package hexmap

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// cover is a symbol that a terrain is strewn with.
type cover struct {
	draw   func(draw.Stamp)
	size   float64 // its greatest width
	height float64 // as a share of its width
	tries  int     // at finding it a place, in each hex
	most   int     // in each hex
	apart  float64 // the share of its size that others keep out of: less than 1 lets them overlap
}

// coverOf returns a terrain's symbols. The first stands for it in the legend.
func (c *country) coverOf(terrain string) []cover {
	if ground, isStrange := c.Ground(terrain); isStrange {
		return strangeCover(ground)
	}
	tree, pine := cover{stampTree, 0.86, 1, 60, 13, 0.56}, cover{stampPine, 0.92, 1, 60, 14, 0.48}
	palm, tuft := cover{stampPalm, 1, 0.9, 14, 3, 0.7}, cover{stampTuft, 0.55, 0.5, 9, 3, 1.6}
	switch terrain {
	case "open":
		return []cover{tuft, {stampSward, 0.9, 0.25, 5, 2, 1.2}}
	case "woods":
		if c.Climate == "arctic" {
			return []cover{pine}
		}
		return []cover{tree}
	case "pines":
		return []cover{pine}
	case "jungle":
		return []cover{{stampPalm, 1.1, 0.9, 30, 5, 0.62}, {stampFern, 0.85, 0.62, 30, 7, 0.7}}
	case "hills":
		return []cover{{stampHill, 1.6, 0.46, 30, 4, 0.74}, {stampHill, 0.9, 0.5, 20, 1, 1.1}}
	case "mountains":
		return []cover{{stampMountain, 2.4, 0.8, 50, 4, 0.5}, {stampMountain, 1.15, 0.8, 40, 2, 0.9}}
	case "desert":
		return []cover{{stampDune, 1.3, 0.42, 8, 1, 1.1}, {stampGrit, 0.75, 0.4, 16, 5, 1}}
	case "arctic":
		return []cover{{stampFloe, 1.15, 0.45, 10, 2, 1.1}, {stampDrift, 1, 0.25, 8, 2, 1.2}}
	case "swamp":
		return []cover{{stampReeds, 0.95, 0.62, 20, 4, 0.95}, {stampPool, 0.85, 0.3, 12, 3, 1}}
	case "water", "ocean":
		return []cover{{stampWave, 0.95, 0.3, 4, 2, 1.7}}
	case "coast":
		return []cover{{stampShoal, 0.65, 0.4, 8, 3, 1.4}}
	case "reef":
		return []cover{{stampRocks, 1.1, 0.5, 16, 3, 1}, {stampShoal, 0.55, 0.4, 6, 2, 1.1}}
	case "island":
		if c.Climate == "arctic" {
			palm = pine
		}
		return []cover{palm, {stampHill, 1.1, 0.46, 8, 1, 0.9}, tuft}
	case "storm":
		return []cover{{stampWhirl, 1.4, 0.9, 14, 1, 1}, {stampWave, 0.9, 0.3, 12, 3, 1}}
	case "air":
		return []cover{{stampGust, 1.2, 0.35, 2, 1, 2}, {stampBird, 0.5, 0.4, 1, 1, 2}}
	case "cloud":
		return []cover{{stampBillow, 1.2, 0.42, 14, 3, 1}}
	case "mist":
		return []cover{{stampHaze, 1.1, 0.32, 12, 3, 1.1}}
	case "peak":
		return []cover{{stampPeak, 2.2, 0.85, 40, 3, 0.6}, {stampMountain, 1.1, 0.8, 30, 1, 1}}
	case "tempest":
		return []cover{{stampThunderhead, 1.6, 0.85, 24, 2, 0.85}, {stampThunderhead, 0.9, 0.85, 20, 1, 1.2}}
	}
	return nil
}

// namedCover has a name that no other drawing on the map has.
type namedCover struct {
	cover
	name string
}

func named(terrain string, covers ...cover) []namedCover {
	all := make([]namedCover, len(covers))
	for i, c := range covers {
		all[i] = namedCover{c, terrain + strconv.Itoa(i)}
	}
	return all
}

// coverIn adds what the terrain alone does not tell: pines on high ground, fields round settlements, and stray trees.
func (c *country) coverIn(h hex.Hex) []namedCover {
	terrain := c.terrainAt(h)
	if c.World != nil {
		return named(terrain, c.coverOf(terrain)...)
	}
	if terrain == "woods" && c.Climate != "tropical" && float64(c.hexAt(h).Elevation) > 1000+2000*hexNoise(h, 61) {
		terrain = "pines"
	}
	covers := named(terrain, c.coverOf(terrain)...)
	if terrain != "open" {
		return covers
	}
	farms := 0
	for _, near := range h.Around() {
		if site := c.sites[near]; site != nil && site.Population > 0 && site.Kind.IsSettled() {
			farms++
		}
	}
	if stray := c.coverOf("woods")[0]; hexNoise(h, 62) < 0.3 && c.Climate != "arid" {
		stray.size, stray.tries, stray.most = 0.6, 3, 1
		covers = append(named("stray", stray), covers...)
	}
	return append(named("field", cover{stampField, 1.15, 0.5, 10, min(farms, 2), 1.05}), covers...)
}

// planted is a symbol that has a place.
type planted struct {
	name        string
	draw        func(draw.Stamp)
	at          ink.Point
	width, foot float64
}

// sizes is how many steps a symbol's width has, from nothing to its greatest.
const sizes = 10

// plant throws each hex's symbols at it, large ones first, and keeps those that fall clear of all else.
func (c *country) plant() (all []planted) {
	crowd := newPlot(c.view)
	for h := range c.block {
		if !c.view.Overlaps(draw.SquareAt(hexCentre(h), hexRadius)) {
			continue
		}
		for kind, cover := range c.coverIn(h) {
			tries := math.Ceil(float64(cover.tries) / (c.zoom * c.zoom))
			for try, count := 0.0, 0; try < tries && count < cover.most; try++ {
				// A sunflower's spiral covers the hex evenly, however few the tries.
				angle, far := 2.4*try+2*math.Pi*hexNoise(h, 30+kind), math.Mod(hexNoise(h, 40+kind)+0.755*try, 1)
				at := hexCentre(h).Plus(ink.Polar(angle, 0.9*hexRadius*math.Sqrt(far)))
				share := 1 - min(0.2*cover.size, 0.5)*try/tries - 0.12*draw.PointNoise(at, 4)
				width := c.zoom * cover.size * math.Round(share*sizes) / sizes
				half := ink.Point{X: width / 2, Y: width * cover.height / 2}
				box, room := ink.Rect{Min: at.Minus(half), Max: at.Plus(half)}, ink.Rect{Min: at.Minus(half.Times(cover.apart)), Max: at.Plus(half.Times(cover.apart))}
				// Most symbols narrow towards the top.
				base := ink.Rect{Min: at.Plus(ink.Point{X: -0.8 * half.X}), Max: at.Plus(ink.Point{X: 0.8 * half.X, Y: 0.85 * half.Y})}
				top := ink.Rect{Min: at.Minus(ink.Point{X: 0.45 * half.X, Y: 0.9 * half.Y}), Max: at.Plus(ink.Point{X: 0.45 * half.X})}
				if c.view.Holds(box) && !crowd.isTaken(room) && !c.page.isTaken(base) && !c.page.isTaken(top) && !c.clearings.isTaken(box) && !c.isOverShore(h, at) {
					crowd.take(room, 0)
					all, count = append(all, planted{cover.name, cover.draw, at, width, box.Max.Y}), count+1
				}
			}
		}
	}
	return all
}

// isOverShore reports whether a shore parts a spot from the middle of its hex, as it does where it cuts a corner.
func (c *country) isOverShore(h hex.Hex, at ink.Point) bool {
	const steps = 6
	for step := steps; step > 0; step-- {
		if c.coasts.isTaken(draw.SquareAt(hexCentre(h).Plus(at.Minus(hexCentre(h)).Times(float64(step)/steps)), 0.02)) {
			return true
		}
	}
	return false
}

// scenery stamps the terrains' symbols from back to front.
func (c *country) scenery() []ink.Shape {
	all := c.plant()
	slices.SortStableFunc(all, func(a, b planted) int { return cmp.Compare(a.foot, b.foot) })
	shapes := make([]ink.Shape, len(all))
	for i, p := range all {
		shapes[i] = c.variants.Stamp(p.name, p.at, p.width, p.draw)
	}
	return shapes
}
