package terrain_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/generators/internal/region/terrain"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/sample"
)

func natural(seed int) *terrain.Land {
	shares := terrain.Shares{Sea: 20, Mountains: 10, Hills: 20, Swamp: 5, Woods: 40}
	return terrain.Natural(dice.NewStream(strconv.Itoa(seed)), hex.Grid{Width: 20, Height: 15}, shares)
}

func TestRiversRunDownToWaterASwampOrTheEdge(t *testing.T) {
	for seed := range sample.Size(300) {
		land := natural(seed)
		if len(land.Rivers) == 0 {
			t.Errorf("seed %d has no river", seed)
		}
		for _, river := range land.Rivers {
			for i, next := range river[1:] {
				if hex.Distance(river[i], next) != 1 || land.Elevation[next] > land.Elevation[river[i]] {
					t.Errorf("seed %d: a river jumps or climbs at %s", seed, next)
				}
			}
			mouth := river[len(river)-1]
			if ground := land.Ground[mouth]; ground != terrain.Water && ground != terrain.Swamp && !land.OnEdge(mouth) {
				t.Errorf("seed %d: a river ends in %s at %s", seed, ground, mouth)
			}
		}
	}
}

func TestTheGroundFollowsItsShares(t *testing.T) {
	for seed := range sample.Size(300) {
		counts := map[terrain.Ground]int{}
		for _, ground := range natural(seed).Ground {
			counts[ground]++
		}
		// Of 300 hexes, 60 are sea, to which lakes add, and a tenth of the rest are mountains.
		if counts[terrain.Water] < 55 || counts[terrain.Water] > 80 || counts[terrain.Mountains] < 20 || counts[terrain.Mountains] > 26 ||
			counts[terrain.Desert]+counts[terrain.Jungle]+counts[terrain.Arctic]+counts[""] > 0 {
			t.Errorf("seed %d has %v", seed, counts)
		}
	}
}

func TestTheBookRollsEachHexOnceFromAKnownNeighbour(t *testing.T) {
	grid, known := hex.Grid{Width: 9, Height: 7}, map[hex.Hex]int{}
	land := terrain.ByBook(dice.NewStream("book"), grid, func(h hex.Hex, from terrain.Ground) terrain.Ground {
		if known[h] > 0 || (from == "") != (h == grid.Centre()) {
			t.Errorf("%s is rolled again, or from %q", h, from)
		}
		known[h] = len(known) + 1
		return terrain.Woods
	})
	for h, from := range land.RolledFrom {
		if hex.Distance(h, from) != 1 || known[from] >= known[h] {
			t.Errorf("%s was rolled from %s", h, from)
		}
	}
	if len(known) != 63 || len(land.RolledFrom) != 62 {
		t.Errorf("%d hexes were rolled, %d of them from another", len(known), len(land.RolledFrom))
	}
}

func TestARoadGoesRoundWhatBlocksIt(t *testing.T) {
	at := func(id string) hex.Hex {
		h, _ := hex.Parse(id)
		return h
	}
	land := terrain.ByBook(dice.NewStream("roads"), hex.Grid{Width: 7, Height: 5}, func(hex.Hex, terrain.Ground) terrain.Ground { return terrain.Open })
	for pass, isOpen := range map[string]bool{"0405": true, "none": false} {
		roads := terrain.NewRoads(land, at("0101"), nil, func(h hex.Hex) int {
			if strings.HasPrefix(h.String(), "04") && h.String() != pass {
				return hex.Blocked
			}
			return 1
		})
		joined := roads.Join(at("0701"), 20)
		if joined != isOpen || roads.Has(at("0405")) != isOpen || roads.Has(at("0401")) {
			t.Errorf("with the pass at %s, the roads are %v", pass, roads.Courses)
		}
	}
}
