package hexmap

import (
	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// The least sizes of hex numbers on paper, in points.
const (
	keyedPoints = 8.01
	otherPoints = 6.01
)

// hexNumber is one that has a place.
type hexNumber struct {
	hex    hex.Hex
	at     ink.Point
	keyed  bool
	struck bool // by a river or road, which it must hide
}

// text sizes a number to be read at so many points to a unit.
func (n hexNumber) text(scale float64) ink.Text {
	scale = max(scale, leastRegionScale)
	text := ink.Text{Text: n.hex.String(), Size: max(otherPoints/scale, 0.54), Tone: draw.Blend(draw.Sepia, hexLine, 0.2)}
	if n.keyed {
		text.Face, text.Size, text.Tone = ink.Bold, max(keyedPoints/scale, 0.7), ink.Black
	}
	return text.Centred(n.at)
}

// placeNumber puts a number at the top of its hex or, if that is not keyed, wherever in it there is less in the way.
func (c *country) placeNumber(h hex.Hex, keyed bool) (best hexNumber, found bool) {
	spots := []ink.Point{
		{Y: -1.1}, {X: -0.3, Y: -1}, {X: 0.3, Y: -1}, {X: -0.55, Y: -0.6}, {X: 0.55, Y: -0.6}, {Y: -0.5}, {X: -0.8}, {X: 0.8}, {},
		{X: -0.55, Y: 0.55}, {X: 0.55, Y: 0.55}, {Y: 0.5}, {Y: 1},
	}
	if keyed {
		spots = []ink.Point{{Y: -1.04}}
	}
	best = hexNumber{hex: h, at: hexCentre(h).Plus(spots[0]), keyed: keyed}
	least, box := forbidden, hexNumber{hex: h, keyed: keyed}.text(0).Bounds()
	for i, spot := range spots {
		at := hexCentre(h).Plus(spot)
		if cost := c.page.cost(box.Moved(at)) + 0.4*float64(min(i, 1)) + 0.5*(spot.Y-spots[0].Y); cost < least {
			best.at, least, found = at, cost, true
		}
		if least == 0 {
			break
		}
	}
	if found || keyed {
		best.struck = c.page.isStruck(box.Moved(best.at))
		c.page.take(box.Moved(best.at), forbidden)
	}
	return best, found
}

// numberKeyed places the numbers of the hexes that are in the key.
func (c *country) numberKeyed(alsoKeyed []string) (numbers []hexNumber) {
	also := map[hex.Hex]bool{}
	for _, id := range alsoKeyed {
		if h, isHex := c.grid.Find(id); isHex { // and not a room, which would stand for 0000
			also[h] = true
		}
	}
	for h := range c.inView {
		if c.sites[h] != nil || also[h] {
			number, _ := c.placeNumber(h, true)
			numbers = append(numbers, number)
		} else {
			c.tops.take(hexNumber{hex: h, at: hexCentre(h).Minus(ink.Point{Y: 1.1})}.text(0).Bounds(), 0.7)
		}
	}
	return numbers
}

// numberRest adds the numbers of the other hexes, unless names have left no room.
func (c *country) numberRest(numbers []hexNumber) []hexNumber {
	done := map[hex.Hex]bool{}
	for _, number := range numbers {
		done[number.hex] = true
	}
	for h := range c.inView {
		if done[h] {
			continue
		}
		if number, found := c.placeNumber(h, false); found {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

func (c *country) numberShapes(numbers []hexNumber, scale float64) (shapes []ink.Shape, links []ink.Link) {
	for _, number := range numbers {
		shapes = append(shapes, c.backed(number.text(scale), number.struck))
		if number.keyed {
			links = append(links, ink.Link{Area: draw.SquareAt(hexCentre(number.hex), 1.2), To: number.hex.String()})
		}
	}
	return shapes, links
}

// backed breaks any river or road that strikes some text, by painting the ground over it.
func (c *country) backed(text ink.Text, struck bool) ink.Shape {
	if !struck {
		return text
	}
	box := text.Bounds()
	y := text.At.Y - 0.3*text.Size
	band := []ink.Point{{X: box.Min.X + 0.3*text.Size, Y: y}, {X: box.Max.X - 0.3*text.Size, Y: y}}
	terrain := c.terrainAt(hexUnder(box.Centre()))
	tone := c.wash(terrain)
	if terrain == "water" { // what strikes it there is the shore
		tone = c.water.shallows
	}
	return ink.Label{Text: text, Backing: ink.Path{Lines: [][]ink.Point{band}, Stroke: tone, Width: 0.86 * text.Size, Round: true}}
}
