package adventure

import "github.com/delvepress/delvepress/internal/hex"

// Region is a map of hexes. A hex's id is its column and row, as in "0412"; hexes have flat tops, and odd
// columns stand half a hex higher. Text may refer to one as [[0412]].
type Region struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	Realm       string `json:"realm"`
	World       *World `json:"world,omitempty"` // in the other realm
	Climate     string `json:"climate"`
	Width       int    `json:"width"`
	Height      int    `json:"height"`
	// Origin is the id of the north-west hex, if that is not 0101: before column or row 01 come 00, 99, 98.
	Origin   string `json:"origin,omitempty"`
	HexMiles int    `json:"hex_miles"` // from side to side
	Home     string `json:"home"`
	Hexes    []Hex  `json:"hexes"` // column by column from the north-west
	// Rivers each run from their source to their mouth, so those that merge share their last hexes.
	Rivers     [][]string       `json:"rivers"`
	Roads      [][]string       `json:"roads"`
	Features   []Feature        `json:"features,omitempty"`
	Town       Town             `json:"town"`
	Travel     []Look           `json:"travel,omitempty"`
	Encounters []EncounterTable `json:"encounters,omitempty"`
	// Rivals is a party of non-player characters, for when an encounter table gives one.
	Rivals Encounter `json:"rivals"`
	// Parties are the stronger ones that its rows name.
	Parties []Party  `json:"parties,omitempty"`
	Weather []string `json:"weather,omitempty"` // day by day
}

// Grid returns the map's shape, which says where each id lies.
func (r *Region) Grid() hex.Grid { return hex.GridFrom(r.Origin, r.Width, r.Height) }

// Hex returns the one with an id, or nil. A module with no region has none.
func (r *Region) Hex(id string) *Hex {
	if r == nil {
		return nil
	}
	grid := r.Grid()
	if h, found := grid.Find(id); found && grid.Index(h) < len(r.Hexes) {
		return &r.Hexes[grid.Index(h)]
	}
	return nil
}

// Unmapped is the terrain of a hex that the referee's own map leaves out.
const Unmapped = "unmapped"

// Hex is one hex of a region.
type Hex struct {
	ID        string `json:"id"`
	Terrain   string `json:"terrain"`
	Elevation int    `json:"elevation"`
	// RolledFrom is the neighbour whose terrain this one's was rolled from, on book terrain.
	RolledFrom string `json:"rolled_from,omitempty"`
	Crossing   string `json:"crossing,omitempty"` // ford, bridge or confluence
	Label      string `json:"label,omitempty"`    // from the referee's map
	State      State  `json:"state,omitempty"`
	Note       string `json:"note,omitempty"` // as a Room's
	Site       *Site  `json:"site,omitempty"`
}

// SiteKind is a kind of keyed place.
type SiteKind string

// The kinds of site.
const (
	TownSite       SiteKind = "town"
	VillageSite    SiteKind = "village"
	StrongholdSite SiteKind = "stronghold"
	LairSite       SiteKind = "lair"
	RuinSite       SiteKind = "ruin"
	LandmarkSite   SiteKind = "landmark"
	DungeonSite    SiteKind = "dungeon"
)

// SiteKinds returns them all.
func SiteKinds() []SiteKind {
	return []SiteKind{TownSite, VillageSite, StrongholdSite, LairSite, RuinSite, LandmarkSite, DungeonSite}
}

// IsSettled reports whether people live openly in such a site, so that players would know of it.
func (k SiteKind) IsSettled() bool { return k == TownSite || k == VillageSite || k == StrongholdSite }

// Site is a place outside a dungeon. Its Name is written as it stands in the middle of a sentence.
type Site struct {
	Kind        SiteKind `json:"kind"`
	Name        string   `json:"name"`
	Symbol      Symbol   `json:"symbol,omitempty"` // on the map; with none, that goes by its words
	Population  int      `json:"population,omitempty"`
	Description string   `json:"description,omitempty"`
	Players     string   `json:"players,omitempty"` // what the players are told of it beforehand
	Looks       []Look   `json:"looks,omitempty"`
	Aftermath   []Look   `json:"aftermath,omitempty"` // as a Room's
	Arms        *Arms    `json:"arms,omitempty"`      // a stronghold's
	Encounter
	Hoard *Hoard    `json:"hoard,omitempty"`
	Plan  *TownPlan `json:"plan,omitempty"`
}

// Feature is a named stretch of country. Its Kind is a terrain, or lake, sea, river, current or road.
type Feature struct {
	Kind  string   `json:"kind"`
	Name  string   `json:"name"`
	Hexes []string `json:"hexes"`
}

// Town is what the home town has besides its site and its people.
type Town struct {
	Places      []Look     `json:"places,omitempty"` // the inn, the temple and the traders
	Wares       []Ware     `json:"wares,omitempty"`
	Retainers   []Retainer `json:"retainers,omitempty"`
	Mercenaries []Hireling `json:"mercenaries,omitempty"`
	Specialists []Hireling `json:"specialists,omitempty"`
	Ships       []Look     `json:"ships,omitempty"`
}

// Retainer is a character who may be hired.
type Retainer struct {
	Name      string `json:"name"`
	Gender    Gender `json:"gender,omitempty"`
	Character Group  `json:"character"`
	Gear      string `json:"gear"`
	Manner    string `json:"manner"`
	Price     Money  `json:"price"`
	Loyalty   int    `json:"loyalty"`
	// Morale is what that loyalty means in play.
	Morale string `json:"morale"`
}

// Hireling is a kind of mercenary or specialist, and how many are to be had.
type Hireling struct {
	Noun
	Count int    `json:"count"`
	Wage  Money  `json:"wage"` // for one, for a month
	Notes string `json:"notes,omitempty"`
}

// EncounterTable is what may be met in some terrains. All rows have equal odds.
type EncounterTable struct {
	Name string     `json:"name"`
	Rows []Sighting `json:"rows"`
}

// Party is a band of non-player characters that a Sighting names by its ID.
type Party struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Encounter
}

// Sighting is a row of an EncounterTable.
type Sighting struct {
	Monster string `json:"monster"`
	Noun
	Number string   `json:"number"`          // dice
	Stats  *Stats   `json:"stats,omitempty"` // none for the Rivals or a Party
	Party  string   `json:"party,omitempty"`
	Notes  string   `json:"notes,omitempty"`
	Remark string   `json:"remark,omitempty"`
	Lairs  []string `json:"lairs,omitempty"` // hexes that they may have come from
}

// Trouble is what ails the settlement At, on account of the site About.
type Trouble struct {
	At    string `json:"at"`
	About string `json:"about"`
	Text  string `json:"text"`
	Thing string `json:"thing,omitempty"` // as a Faction's
}
