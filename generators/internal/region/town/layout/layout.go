// Package layout lays out the streets, walls and buildings of a settlement. It needs no tables, and uses only integers.
//
// The ground is cut into patches round scattered points. Those in the middle are wards, their outline is the wall, and
// streets follow their edges from the gates to the market. Whatever is built claims its ground, so nothing overlaps.
package layout

import (
	"slices"
	"strconv"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/plane"
	"github.com/delvepress/delvepress/internal/dice"
)

type (
	point   = plane.Point
	polygon = plane.Polygon
	line    = plane.Line
)

const ft = adventure.PlanFoot

// The traits that shape a plan. docs/towns.md says what each does.
const (
	Village     adventure.Trait = "village"
	Walled      adventure.Trait = "walled"
	Palisade    adventure.Trait = "palisade"
	Ditch       adventure.Trait = "ditch"
	OldWalls    adventure.Trait = "old-walls"
	SevenGates  adventure.Trait = "seven-gates"
	Citadel     adventure.Trait = "citadel"
	Orchards    adventure.Trait = "orchards"
	Towers      adventure.Trait = "family-towers"
	GreatTemple adventure.Trait = "great-temple"
	Fairground  adventure.Trait = "fairground"
	Avenues     adventure.Trait = "avenues"
	Rings       adventure.Trait = "rings"
	Aqueduct    adventure.Trait = "aqueduct"
	TwoBanks    adventure.Trait = "two-banks"
	ShutQuarter adventure.Trait = "shut-quarter"
	OneStreet   adventure.Trait = "one-street"
	Terraced    adventure.Trait = "terraced"
	RoundHouses adventure.Trait = "round-houses"
	Scattered   adventure.Trait = "scattered"
	Ford        adventure.Trait = "ford"
	BroadRiver  adventure.Trait = "broad-river"
	Afloat      adventure.Trait = "afloat"
	Rafts       adventure.Trait = "rafts"
	Hulks       adventure.Trait = "hulks"
	Stacks      adventure.Trait = "stacks"
	Lagoon      adventure.Trait = "lagoon"
	Span        adventure.Trait = "span"
)

// Traits returns them all.
func Traits() []adventure.Trait {
	return []adventure.Trait{
		Village, Walled, Palisade, Ditch, OldWalls, SevenGates, Citadel, Orchards, Towers, GreatTemple, Fairground, Avenues, Rings, Aqueduct, TwoBanks,
		ShutQuarter, OneStreet, Terraced, RoundHouses, Scattered, Ford, BroadRiver, Afloat, Rafts, Hulks, Stacks, Lagoon, Span,
	}
}

// Country is what the layout must know of the terrain on one side.
type Country struct {
	Water bool
	// Tilled is the percentage of the ground near the town that is fields.
	Tilled int
}

// The populations beyond which a plan grows no smaller or larger.
const leastPeople, mostPeople = 40, 40_000

// town is a plan while it is laid out, about an origin at its middle.
type town struct {
	*mesh
	plan       *adventure.TownPlan
	around     [6]Country
	root       *dice.Stream
	roll       *dice.Stream // of the pass at hand
	try, flaws int
	axis       point // of the avenues, or else of the town's length
	roofs      int   // how many it should have
	wards      int
	spacing    int // between the sites of patches
	radius     int // of the wards
	frame      plane.Box

	ground plane.Ground // all that is taken
	rivers plane.Ground
	paving plane.Ground // the main streets and the roads
	land   []polygon

	market   *patch
	square   polygon
	wall     []int // the corners round the wards
	gates    []int
	streets  [][]int // from each gate, and others
	roads    []road
	paved    map[edge]bool
	reached  map[int]bool // the corners that can be walked to from the market
	frontage []frontage
	blocks   []block
	houses   []house
	crofts   []polygon // behind the cottages, before they are fenced
	landings []point   // where piers and bridges start
	keyed    [][]polygon
	exits    [6]line
	ways     []way
	areas    map[adventure.AreaKind][]polygon
}

type way struct {
	kind  adventure.WayKind
	width int
	lines []line
}

// Lay fills in a plan that has its population, traits, sides, footing and the kinds of its keyed buildings. A late
// road, or a home that is added to the end of the key, moves nothing else within the town.
func Lay(stream *dice.Stream, plan *adventure.TownPlan, around [6]Country) {
	var best *town
	for try := 0; try < mostTries && (best == nil || best.flaws > 0); try++ {
		t := &town{
			plan: plan, around: around, try: try, root: stream.At(strconv.Itoa(try)), keyed: make([][]polygon, len(plan.Keyed)),
			ground: plane.NewGround(), rivers: plane.NewGround(), paving: plane.NewGround(),
			paved: map[edge]bool{}, areas: map[adventure.AreaKind][]polygon{},
		}
		if t.run(t.groundwork()); best == nil || t.flaws < best.flaws {
			best = t
		}
	}
	best.run(best.building())
	best.export()
}

// mostTries is how often the groundwork is begun again, in the hope of one with no flaw.
const mostTries = 24

type pass struct {
	name string
	run  func()
}

func (t *town) run(passes []pass) {
	for _, p := range passes {
		t.roll = t.root.At(p.name)
		p.run()
	}
}

// groundwork makes the water, the ways and the walls.
func (t *town) groundwork() []pass {
	passes := []pass{{"size", t.measure}, {"rivers", t.runRivers}, {"patches", t.scatter}, {"shore", t.flood}, {"wards", t.chooseWards}}
	switch {
	case t.has(Hulks):
		return append(passes[:1], pass{"hulks", t.moorHulks})
	case t.has(Rafts):
		return append(passes, pass{"rafts", t.floatRafts})
	}
	return append(passes, []pass{
		{"gates", t.openGates}, {"streets", t.routeStreets}, {"land", t.drawLand}, {"paving", t.pave}, {"walls", t.raiseWalls},
		{"piers", t.buildPiers}, {"sides", t.checkSides},
	}...)
}

func (t *town) building() []pass {
	passes := []pass{
		{"blocks", t.cutBlocks}, {"market", t.furnishSquare}, {"temple", t.buildTemple}, {"mill", t.buildMill},
		{"houses", t.buildRows}, {"suburbs", t.buildSuburbs},
	}
	if t.has(Village) {
		passes = []pass{{"market", t.furnishSquare}, {"houses", t.buildVillage}}
	}
	return append(passes, []pass{{"key", t.keyHouses}, {"late", t.addLateRoads}, {"fields", t.till}}...)
}

// expect notes a flaw in the groundwork, unless something holds.
func (t *town) expect(holds bool) { t.flaws += unless(holds, 10) }

// prefer is expect for what is only a blemish.
func (t *town) prefer(holds bool) { t.flaws += unless(holds, 1) }

func (t *town) has(trait adventure.Trait) bool { return slices.Contains(t.plan.Traits, trait) }

// wanted returns the index in the key of the first building of a kind, or -1.
func (t *town) wanted(kind adventure.BuildingKind) int {
	return slices.IndexFunc(t.plan.Keyed, func(b adventure.KeyedBuilding) bool { return b.Kind == kind })
}

func (t *town) measure() {
	people := min(max(t.plan.Population, leastPeople), mostPeople)
	t.roofs, t.spacing = max(people/5, 60), 172*ft
	t.wards = max(t.roofs/27+2, 7)
	if t.has(Village) {
		t.roofs, t.spacing = people/9+11, 135*ft
		t.wards = t.roofs/5 + 3
	}
	if t.has(Citadel) || t.has(Orchards) {
		t.wards += t.wards / 2
	}
	if t.has(Lagoon) {
		t.spacing, t.wards = min(t.spacing, 140*ft+t.wards*ft), max(t.wards*5/4, 14)
	}
	if t.has(Rafts) {
		t.spacing, t.wards = 165*ft, t.roofs/18+3
	}
	t.radius = plane.Root(t.wards * t.spacing * t.spacing * 7 / 22)
}

func (t *town) add(kind adventure.WayKind, width int, lines ...line) {
	if len(lines) == 0 {
		return
	}
	i := slices.IndexFunc(t.ways, func(w way) bool { return w.kind == kind && w.width == width })
	if i < 0 {
		i, t.ways = len(t.ways), append(t.ways, way{kind: kind, width: width})
	}
	t.ways[i].lines = append(t.ways[i].lines, lines...)
}

func (t *town) linesOf(kinds ...adventure.WayKind) (lines []line) {
	for _, w := range t.ways {
		if slices.Contains(kinds, w.kind) {
			lines = append(lines, w.lines...)
		}
	}
	return lines
}

func (t *town) cover(kind adventure.AreaKind, outline polygon) {
	if outline != nil {
		t.areas[kind] = append(t.areas[kind], outline)
	}
}

// feet rolls a length between two, in feet.
func (t *town) feet(least, most int) int { return t.roll.Between(least*ft, most*ft) }

// least returns the index of the choice with the lowest score, or -1 if there is none.
func least[T any](choices []T, score func(T) int) int {
	best, lowest := -1, 0
	for i, choice := range choices {
		if s := score(choice); best < 0 || s < lowest {
			best, lowest = i, s
		}
	}
	return best
}

// unless is a penalty for a score.
func unless(holds bool, penalty int) int {
	if holds {
		return 0
	}
	return penalty
}

// never is a penalty that outweighs any distance.
const never = 1 << 24
