package draw

import (
	"math"

	"github.com/delvepress/delvepress/render/internal/ink"
)

// The colours that maps of the open air share.
const (
	Cream   = ink.Colour | 0xfcf8ec
	RoadRed = ink.Colour | 0x8a2f1c
	RoofRed = ink.Colour | 0xb9492e
	Sepia   = ink.Colour | 0x43392c
	Granite = ink.Colour | 0x968b7c
	Sand    = ink.Colour | 0xb08c50
)

// Blend returns the tone that is a share of the way from one to another.
func Blend(from, to ink.Tone, share float64) ink.Tone {
	mixed := ink.Colour
	for shift := 0; shift < 24; shift += 8 {
		mixed |= ink.Tone(math.Round(float64(from>>shift&0xff)*(1-share)+float64(to>>shift&0xff)*share)) << shift
	}
	return mixed
}
