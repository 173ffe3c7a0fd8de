package artifact

import (
	"cmp"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/region/sites"
	"github.com/delvepress/delvepress/generators/internal/script"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/table"
)

// Keeper looks after a module's artifact. Its streams and decks are its own, so that it shifts no other roll.
type Keeper struct {
	r       table.Roller
	dealer  *table.Dealer
	module  *adventure.Module
	scripts script.Runner
}

// NewKeeper is for one module, or for one change to it.
func NewKeeper(root table.Roller, m *adventure.Module, scripts script.Runner) Keeper {
	r := root.At("artifact")
	return Keeper{r, r.Dealer(), m, scripts}
}

// Place gives a new module its one artifact: the prize of a plot at great depth, or else a thing hidden in its region.
// It comes before the weave, so that all talk of a ruin knows of its guardians.
func (k Keeper) Place() {
	a, placed := k.asPrize()
	if !placed && k.module.Region != nil {
		a, placed = k.inRuin(k.chooseRuin())
	}
	if placed {
		k.module.Artifacts = []adventure.Artifact{a}
	}
}

func (k Keeper) asPrize() (adventure.Artifact, bool) {
	for i, d := range k.module.Dungeons {
		if d.Plot == nil || !slices.Contains(table.Lookup[[]string](k.r, "artifact-rules", "prize-plots"), d.Plot.Kind) {
			continue
		}
		r, depth := k.r.At("prize/"+d.ID), routes.Of(&k.module.Dungeons[i]).Level(d.Plot.Prize.At).Depth
		if depth >= table.Lookup[int](r, "artifact-rules", "prize-depth") && table.Lookup[dice.Odds](r, "artifact-rules", "prize-chance").ComesUp(r.Stream, depth) {
			return k.reveal(r, d), true
		}
	}
	return adventure.Artifact{}, false
}

// reveal makes an artifact of a prize, and leaves the plot as it is: its villain knows only the least of what it has.
func (k Keeper) reveal(r table.Roller, d adventure.Dungeon) adventure.Artifact {
	prize, made := d.Plot.Prize, begin(r, k.dealer)
	short := cmp.Or(prize.Short, prize.Name)
	noun := r.Bare(short)
	made.values["the-prize"] = prize.Name
	made.endow(form{Name: strings.TrimSuffix(short, noun) + table.Capitalised(noun), Short: short, Text: made.line("prize-form")})
	made.values["founder"] = d.Plot.Founder
	made.History += " " + made.line("prize-history")
	made.At, made.Found = prize.At, made.line("prize-found")
	if k.module.Region == nil {
		made.Far = made.say("artifact-far")
	} else {
		made.Doom = k.chooseDoom(d.Hex)
	}
	return made.Artifact
}

// inRuin makes an artifact for a hex, which is given a ruin if it has no site.
func (k Keeper) inRuin(h *adventure.Hex) (adventure.Artifact, bool) {
	if h != nil && h.Site == nil {
		k.buildRuin(h)
	}
	if h == nil || h.Site == nil || h.Site.Kind != adventure.RuinSite { // a script may have had other ideas
		return adventure.Artifact{}, false
	}
	made := begin(k.r.At("parts"), k.dealer)
	made.shape()
	made.At, made.Found, made.Doom = h.ID, made.say("artifact-found"), k.chooseDoom(h.ID)
	k.guard(made.Artifact, &h.Site.Encounter)
	return made.Artifact, true
}

func (k Keeper) buildRuin(h *adventure.Hex) {
	region, r := k.module.Region, k.outdoors("ruin", h)
	r.Fail(sites.NewRestocker(r, k.dealer, region).Edit(region.Grid().At(h.ID), r, adventure.SetPiece{Site: string(adventure.RuinSite)}))
	k.scripts.Site(h, r.At("hooks"))
}

func (k Keeper) outdoors(path string, h *adventure.Hex) table.Roller {
	return k.r.At(path).For(h.ID, table.Lookup[int](k.r, "region-rules", "level"))
}

// best returns the hex with the highest score above 0, or nil. The dice settle a tie.
func (k Keeper) best(r table.Roller, score func(h *adventure.Hex) int) *adventure.Hex {
	var best []*adventure.Hex
	most := 1
	for i := range k.module.Region.Hexes {
		switch h := &k.module.Region.Hexes[i]; {
		case score(h) > most:
			best, most = []*adventure.Hex{h}, score(h)
		case score(h) == most:
			best = append(best, h)
		}
	}
	return dice.Pick(r.Stream, best)
}

// chooseRuin takes the ruin that is farthest from home. If that is not even half way to the edge of the map, it takes a
// bare hex that is. What the referee has placed or named is left alone.
func (k Keeper) chooseRuin() *adventure.Hex {
	region, r := k.module.Region, k.r.At("hex")
	grid := region.Grid()
	home := grid.At(region.Home)
	remoteness := func(h *adventure.Hex) int {
		if _, placed := k.module.Recipe.Place[h.ID]; placed || h.Label != "" {
			return 0
		}
		return hex.Distance(home, grid.At(h.ID))
	}
	ruin := k.best(r, func(h *adventure.Hex) int {
		if h.Site == nil || h.Site.Kind != adventure.RuinSite {
			return 0
		}
		return remoteness(h)
	})
	if ruin != nil && 2*remoteness(ruin) > max(region.Width, region.Height)/2 {
		return ruin
	}
	ground := sites.NewRestocker(r, k.dealer, region)
	bare := k.best(r, func(h *adventure.Hex) int {
		if h.Site != nil || ground.CheckMouth(h.ID) != nil {
			return 0
		}
		return min(remoteness(h), max(region.Width, region.Height)/2) // so that it is not always in a corner
	})
	return cmp.Or(bare, ruin)
}

// chooseDoom returns the site where an artifact can be destroyed: far from where it lies, not near home, and by choice
// one that monsters hold. On a map with nothing else, that is the home town.
func (k Keeper) chooseDoom(from string) string {
	region := k.module.Region
	grid := region.Grid()
	start, home := grid.At(from), grid.At(region.Home)
	doom := k.best(k.r.At("doom"), func(h *adventure.Hex) int {
		if h.Site == nil || h.ID == from || h.ID == region.Home {
			return 0
		}
		at := grid.At(h.ID)
		score := 3*hex.Distance(start, at) + hex.Distance(home, at)
		switch {
		case h.Site.Kind == adventure.TownSite || h.Site.Kind == adventure.VillageSite:
			return score / 2
		case len(h.Site.Monsters) > 0:
			return score * 5 / 4
		}
		return score
	})
	if doom == nil {
		return region.Home
	}
	return doom.ID
}
