package hexmap

import (
	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/alien"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// waterTones are those of a region's seas and rivers, which in another world may be of anything.
type waterTones struct{ shore, shallows, river, bank, stream ink.Tone }

func waterOf(region *adventure.Region) waterTones {
	w := waterTones{shoreline, shallows, riverBlue, draw.Blend(shoreline, riverBlue, 0.4), draw.Blend(shallows, riverBlue, 0.2)}
	if sea, isStrange := region.Ground("water"); isStrange {
		w.shore, w.shallows = draw.Blend(toneOf(sea), ink.Black, 0.6), draw.Blend(toneOf(sea), ink.White, 0.45)
	}
	if river, isStrange := region.Ground("river"); isStrange {
		w.river, w.bank, w.stream = toneOf(river), draw.Blend(toneOf(river), ink.Black, 0.3), draw.Blend(toneOf(river), ink.White, 0.5)
	}
	return w
}

func toneOf(ground adventure.Ground) ink.Tone {
	rgb, _ := ground.Colour.RGB() // which Validate has checked
	return ink.Colour | ink.Tone(rgb)
}

// strangeCover strews a ground with its scenery: large ones first, and then small ones in the gaps.
func strangeCover(ground adventure.Ground) []cover {
	s, found := alien.SceneryOf(ground.Scenery, toneOf(ground))
	if !found {
		return nil
	}
	return []cover{{s.Draw, s.Size, s.Height, 8 * s.Most, s.Most, s.Apart}, {s.Draw, 0.6 * s.Size, s.Height, 4 * s.Most, (s.Most + 1) / 2, s.Apart + 0.3}}
}
