package adventure

import (
	"slices"
	"strconv"
	"strings"
)

// PlanFoot is how many of a TownPlan's units make a foot.
const PlanFoot = 4

// TownPlan is the streets, walls and buildings of a town or village. It is measured in quarters of a foot, east and
// south from its north-west corner.
type TownPlan struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	// Population and Traits, with the Sides, are what it was laid out for. It is laid out again if they change.
	Population int        `json:"population"`
	Traits     []Trait    `json:"traits,omitempty"`
	Sides      []PlanSide `json:"sides"` // six, clockwise from the north
	Footing    Footing    `json:"footing"`
	// Land is the outlines of what stands out of the water or the air. With none, all is land.
	Land  Outlines        `json:"land,omitempty"`
	Keyed []KeyedBuilding `json:"keyed"`
	Ways  []Way           `json:"ways"`
	Areas []Area          `json:"areas"`
}

// Trait is something that a settlement's text or its hex says of it, and that its plan shows: palisade, citadel, ford.
type Trait string

// Footing is what a settlement stands on.
type Footing string

// The footings.
const (
	OnEarth Footing = "earth"
	OnRock  Footing = "rock"
	OnCloud Footing = "cloud"
	OnDecks Footing = "decks"
)

// PlanSide is what lies towards one of the six neighbouring hexes.
type PlanSide struct {
	Terrain string `json:"terrain"`
	Road    bool   `json:"road,omitempty"`
	// Late marks a road that came after the town was laid out, and so has no gate of its own.
	Late  bool `json:"late,omitempty"`
	River Flow `json:"river,omitempty"`
	// Exit is the point at which the road leaves the plan.
	Exit Outlines `json:"exit,omitempty"`
}

// Flow is which way a river crosses a side.
type Flow string

// The flows.
const (
	FlowsIn  Flow = "in"
	FlowsOut Flow = "out"
)

// KeyedBuilding is one that has a number on the plan. Its ID is its hex and that number, as in 0412-3.
type KeyedBuilding struct {
	ID   string       `json:"id"`
	Kind BuildingKind `json:"kind"`
	// Name is written as it stands in the middle of a sentence. In the home town, the place of that name has its Text.
	Name   string   `json:"name"`
	Text   string   `json:"text,omitempty"`
	People []string `json:"people,omitempty"` // the names of those who are found there
	Near   Quarter  `json:"near,omitempty"`
	Roofs  Outlines `json:"roofs"`
}

// Number returns what the plan shows of the building's id, or 0 if that is no number.
func (b KeyedBuilding) Number() int {
	_, last, _ := strings.Cut(b.ID, "-")
	n, _ := strconv.Atoi(last)
	return n
}

// IsPublic reports whether a stranger would be shown the building, and so whether the players' plan has it.
func (b KeyedBuilding) IsPublic() bool { return b.Kind != HomeBuilding }

// BuildingKind is what a keyed building is for.
type BuildingKind string

// The kinds of building. A SightBuilding is a house that the town's text speaks of, and a MonumentBuilding stands in the open.
const (
	MarketBuilding   BuildingKind = "market"
	HallBuilding     BuildingKind = "hall"
	KeepBuilding     BuildingKind = "keep"
	InnBuilding      BuildingKind = "inn"
	TempleBuilding   BuildingKind = "temple"
	ShopBuilding     BuildingKind = "shop"
	MillBuilding     BuildingKind = "mill"
	WindmillBuilding BuildingKind = "windmill"
	QuayBuilding     BuildingKind = "quay"
	TowerBuilding    BuildingKind = "tower"
	MonumentBuilding BuildingKind = "monument"
	SightBuilding    BuildingKind = "sight"
	HomeBuilding     BuildingKind = "home"
)

// BuildingKinds returns them all.
func BuildingKinds() []BuildingKind {
	return []BuildingKind{
		MarketBuilding, HallBuilding, KeepBuilding, InnBuilding, TempleBuilding, ShopBuilding, MillBuilding, WindmillBuilding,
		QuayBuilding, TowerBuilding, MonumentBuilding, SightBuilding, HomeBuilding,
	}
}

// Quarter is the part of a settlement in which a building belongs. It is empty for one that may stand anywhere.
type Quarter string

// The quarters.
const (
	ByMarket  Quarter = "by-market"
	ByGate    Quarter = "by-gate"
	ByWall    Quarter = "by-wall"
	ByWater   Quarter = "by-water"
	Outskirts Quarter = "outside"
)

// Way is lines of one kind and width. A tower is a line of one point, and a boat runs from its stern to its bow.
type Way struct {
	Kind  WayKind  `json:"kind"`
	Width int      `json:"width"`
	Lines Outlines `json:"lines"`
}

// WayKind is what a Way is.
type WayKind string

// The kinds of way. A street is inside a town, a road outside, and a track is a lesser road. A gate spans its opening.
const (
	RiverWay    WayKind = "river"
	DitchWay    WayKind = "ditch"
	RoadWay     WayKind = "road"
	TrackWay    WayKind = "track"
	StreetWay   WayKind = "street"
	BridgeWay   WayKind = "bridge"
	FordWay     WayKind = "ford"
	PierWay     WayKind = "pier"
	WallWay     WayKind = "wall"
	OldWallWay  WayKind = "old-wall"
	PalisadeWay WayKind = "palisade"
	AqueductWay WayKind = "aqueduct"
	GateWay     WayKind = "gate"
	TowerWay    WayKind = "tower"
	BoatWay     WayKind = "boat"
)

func wayKinds() []WayKind {
	return []WayKind{
		RiverWay, DitchWay, RoadWay, TrackWay, StreetWay, BridgeWay, FordWay, PierWay, WallWay, OldWallWay, PalisadeWay, AqueductWay,
		GateWay, TowerWay, BoatWay,
	}
}

// Area is all the outlines of one kind.
type Area struct {
	Kind     AreaKind `json:"kind"`
	Outlines Outlines `json:"outlines"`
}

// AreaKind is what an Area is.
type AreaKind string

// The kinds of area. A yard is the ground of a block of houses, and a turret is a house that is a tower.
const (
	FieldArea     AreaKind = "field"
	OrchardArea   AreaKind = "orchard"
	GardenArea    AreaKind = "garden"
	GraveyardArea AreaKind = "graveyard"
	GreenArea     AreaKind = "green"
	SquareArea    AreaKind = "square"
	YardArea      AreaKind = "yard"
	StallArea     AreaKind = "stall"
	HouseArea     AreaKind = "house"
	TurretArea    AreaKind = "turret"
)

func areaKinds() []AreaKind {
	return []AreaKind{FieldArea, OrchardArea, GardenArea, GraveyardArea, GreenArea, SquareArea, YardArea, StallArea, HouseArea, TurretArea}
}

// WaysOf returns the plan's ways of some kinds.
func (p *TownPlan) WaysOf(kinds ...WayKind) []Way {
	return slices.DeleteFunc(slices.Clone(p.Ways), func(w Way) bool { return !slices.Contains(kinds, w.Kind) })
}

// AreasOf returns the outlines of the plan's areas of some kinds.
func (p *TownPlan) AreasOf(kinds ...AreaKind) (outlines Outlines) {
	for _, area := range p.Areas {
		if slices.Contains(kinds, area.Kind) {
			outlines = append(outlines, area.Outlines...)
		}
	}
	return outlines
}
