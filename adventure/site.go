package adventure

import "slices"

// DungeonKind tells a dungeon from the map of a lair, a ruin or a stronghold.
type DungeonKind string

// The kinds of dungeon. One from a folder that gives no kind is a DungeonProper.
const (
	DungeonProper    DungeonKind = "dungeon"
	MappedLair       DungeonKind = "lair"
	MappedRuin       DungeonKind = "ruin"
	MappedStronghold DungeonKind = "stronghold"
)

// IsSite reports whether it is a mapped lair, ruin or stronghold. Such a one has a single level, on which its floors lie
// side by side, and each of its links has two cells: one at each end.
func (d *Dungeon) IsSite() bool { return d.Kind != "" && d.Kind != DungeonProper }

// Proper returns the dungeons that are not mapped sites.
func (m *Module) Proper() (dungeons []*Dungeon) {
	for i := range m.Dungeons {
		if !m.Dungeons[i].IsSite() {
			dungeons = append(dungeons, &m.Dungeons[i])
		}
	}
	return dungeons
}

// SoleLetter is that of a module's only dungeon, or of its lair if that is all it has. The book leaves it off ids.
func (m *Module) SoleLetter() string {
	if leading := m.Leading(); len(leading) == 1 {
		return leading[0].ID
	}
	return ""
}

// Leading returns the dungeons that a module is about: the proper ones or, with no region, its lair.
func (m *Module) Leading() []*Dungeon {
	if m.Region == nil && len(m.Dungeons) > 0 && m.Dungeons[0].IsSite() {
		return []*Dungeon{&m.Dungeons[0]}
	}
	return m.Proper()
}

// SiteIn returns the map of a hex's lair, ruin or stronghold, or nil. Its rooms hold all the creatures and treasure that
// the hex's entry had.
func (m *Module) SiteIn(hex string) *Dungeon {
	for i := range m.Dungeons {
		if d := &m.Dungeons[i]; d.IsSite() && d.Hex == hex && hex != "" {
			return d
		}
	}
	return nil
}

// Household gathers those in a site's rooms as a hex's entry would list them: like with like, and first of all a
// stronghold's lord or the main body of any other.
func (d *Dungeon) Household() (all Encounter) {
	level := d.Levels[0]
	for _, room := range level.Rooms {
		all.Lair = all.Lair || room.Lair
		for _, group := range room.Monsters {
			all.Monsters = withGroup(all.Monsters, group)
		}
		for _, other := range room.Others {
			all.Others = withOther(all.Others, other)
		}
	}
	slices.SortStableFunc(all.Monsters, func(a, b Group) int { return d.precedence(b) - d.precedence(a) })
	return all
}

func withGroup(groups []Group, more Group) []Group {
	i := slices.IndexFunc(groups, more.IsLike)
	if i < 0 {
		return append(groups, more)
	}
	groups[i].Count += more.Count
	groups[i].HP = slices.Concat(groups[i].HP, more.HP)
	slices.SortFunc(groups[i].HP, func(a, b int) int { return b - a })
	return groups
}

func withOther(others []Other, more Other) []Other {
	i := slices.IndexFunc(others, func(other Other) bool { return other.Noun == more.Noun })
	if i < 0 {
		return append(others, more)
	}
	others[i].Count += more.Count
	return others
}

// IsLike reports whether two groups are parts of one body, of which no member has anything of their own.
func (g Group) IsLike(other Group) bool {
	isPlain := func(g Group) bool { return g.Called == "" && !g.Leads && len(g.Items)+len(g.Spells) == 0 }
	return isPlain(g) && isPlain(other) && g.ID == other.ID && g.Noun == other.Noun && g.Class == other.Class &&
		g.Stats.AC == other.Stats.AC && g.Stats.HD == other.Stats.HD && g.Stats.Alignment == other.Stats.Alignment
}

func (d *Dungeon) precedence(g Group) int {
	const first = 1 << 30
	isResident := slices.ContainsFunc(d.Levels[0].Residents, func(r Resident) bool { return r.Monster == g.ID })
	switch {
	case d.Kind == MappedStronghold && g.Leads:
		return first
	case d.Kind == MappedStronghold && g.Class != "":
		return first/2 + g.Stats.XP
	case isResident && g.Leads:
		return first/4 + g.Count
	case isResident:
		return first/4 + 2*g.Count
	}
	return g.Count
}

// Peg is a point of a site's map, in tenths of a square from its north-west corner.
type Peg = Cell

// Tenths is how many of a Peg's units make a square.
const Tenths = 10

// Grounds are what the map of a site draws, besides the furniture and doors of its rooms.
type Grounds struct {
	// Realm is land, sea or sky, and Terrain is the hex's.
	Realm   string `json:"realm"`
	Terrain string `json:"terrain"`
	// Height is how many of the level's rows show the ground. Other floors lie below them.
	Height int `json:"height"`
	// Razed marks a ruin whose walls are low enough to see over.
	Razed  bool         `json:"razed,omitempty"`
	Ruined bool         `json:"ruined,omitempty"`
	Works  []Groundwork `json:"works"`
	Floors []Floor      `json:"floors,omitempty"`
}

// Barren is the terrain of grounds on another world.
const Barren = "barren"

// Floor is a storey, deck or cellar that is drawn apart from the ground.
type Floor struct {
	Name  string   `json:"name"`
	Rooms []string `json:"rooms"`
}

// Groundwork is one thing built or natural on a site's map: the outline or course of its Line or, with a Radius, a circle
// round its one point.
type Groundwork struct {
	Kind   GroundKind `json:"kind"`
	Line   []Peg      `json:"line"`
	Radius int        `json:"radius,omitempty"`
	// Room is the one that it encloses, if any. A tunnel leads from there To another.
	Room string `json:"room,omitempty"`
	To   string `json:"to,omitempty"`
}

// GroundKind is what a Groundwork is.
type GroundKind string

// The kinds of work, in the order in which they are drawn. docs/module-json.md says what each is.
const (
	GroundIsle      GroundKind = "isle"
	GroundThicket   GroundKind = "thicket"
	GroundCrag      GroundKind = "crag"
	GroundMound     GroundKind = "mound"
	GroundDitch     GroundKind = "ditch"
	GroundMoat      GroundKind = "moat"
	GroundTrack     GroundKind = "track"
	GroundYard      GroundKind = "yard"
	GroundTiers     GroundKind = "tiers"
	GroundClearing  GroundKind = "clearing"
	GroundCavern    GroundKind = "cavern"
	GroundPond      GroundKind = "pond"
	GroundBridge    GroundKind = "bridge"
	GroundFence     GroundKind = "fence"
	GroundPalisade  GroundKind = "palisade"
	GroundCurtain   GroundKind = "curtain"
	GroundHull      GroundKind = "hull"
	GroundTent      GroundKind = "tent"
	GroundTimber    GroundKind = "timber"
	GroundMasonry   GroundKind = "masonry"
	GroundBastion   GroundKind = "bastion"
	GroundRoof      GroundKind = "roof"
	GroundBivouac   GroundKind = "bivouac"
	GroundBreach    GroundKind = "breach"
	GroundMast      GroundKind = "mast"
	GroundCatapult  GroundKind = "catapult"
	GroundHeadstone GroundKind = "headstone"
)

// GroundKinds returns them all, in the order in which they are drawn.
func GroundKinds() []GroundKind {
	return []GroundKind{
		GroundIsle, GroundThicket, GroundCrag, GroundMound, GroundDitch, GroundMoat, GroundTrack, GroundYard,
		GroundTiers, GroundClearing, GroundCavern, GroundPond, GroundBridge, GroundFence, GroundPalisade, GroundCurtain,
		GroundHull, GroundTent, GroundTimber, GroundMasonry, GroundBastion, GroundRoof, GroundBivouac, GroundBreach, GroundMast, GroundCatapult, GroundHeadstone,
	}
}
