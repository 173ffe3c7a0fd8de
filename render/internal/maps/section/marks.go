package section

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/render/internal/ink"
	"github.com/delvepress/delvepress/render/internal/maps/draw"
)

// marks names the levels, numbers the rooms at the ends of each way, and says what kind of way it is.
func (c *cutaway) marks(scale float64) (shapes []ink.Shape, links []ink.Link) {
	size := max(0.85, draw.LeastPoints/scale)
	busy := draw.Clutter{}
	busy.Follow(c.hollows, draw.OverWall)
	for level := range c.Levels {
		names, area := c.levelName(level, size)
		shapes, links = append(shapes, names...), append(links, ink.Link{Area: area, To: c.ID + strconv.Itoa(level+1)})
	}
	surface := ink.Text{Text: c.labels.Say("section-surface"), Face: ink.Bold, Size: size * 1.1}
	shapes = append(shapes, rightAligned(surface, -0.1))
	numbered := map[ink.Point]bool{}
	for _, w := range c.ways {
		for _, end := range []struct {
			room          string
			column, level int
		}{{w.From, w.head, w.level - 1}, {w.To, w.foot, w.level}} {
			if end.room == adventure.Outside || isJunction(c.Levels[end.level], end.room) {
				continue
			}
			number := draw.RoomNumber(end.room, max(size, 0.95)).Centred(ink.Point{X: columnAt(end.column), Y: floorOf(end.level) - 1.1})
			if !numbered[number.At] { // a great shaft comes to a room and leaves it in one place
				shapes, numbered[number.At] = append(shapes, number), true
			}
			links = append(links, ink.Link{Area: number.Bounds(), To: end.room})
			busy.Cover(number.Bounds().Grown(0.2), draw.OverText)
		}
		top, bottom := w.ends()
		for t := 0.0; t <= 1; t += 0.1 {
			busy.Cover(draw.RectAt(c.middleOf(w).Plus(bottom.Minus(top).Times(t-0.4)), ink.Point{X: 1.2, Y: 0.8}), draw.OverSymbol)
		}
	}
	for _, w := range c.ways {
		shapes = append(shapes, c.nameWay(w, size, busy)...)
	}
	return shapes, links
}

// middleOf is a point in a way's tunnel, halfway through the rock.
func (c *cutaway) middleOf(w descent) ink.Point {
	top, bottom := w.ends()
	depth := (storeyHeight - roomHeight) / 2
	at := top.Plus(bottom.Minus(top).Times(depth / (bottom.Y - top.Y)))
	if w.run() > 1 {
		at.X += 0.85 * float64(w.lean())
	}
	return at
}

// nameWay sets its kind in the rock beside it, or over its mouth if it is a way in. With no clear place, the picture
// must speak for itself.
func (c *cutaway) nameWay(w descent, size float64, busy draw.Clutter) (shapes []ink.Shape) {
	put := func(text ink.Text, near ink.Point, within ink.Rect) {
		area, hides := busy.Clearest(near, text.Bounds().Size().Plus(ink.Point{X: 0.8, Y: 0.45}), func(area ink.Rect) float64 {
			if !within.Holds(area) {
				return math.Inf(1)
			}
			return 3 * draw.NearestIn(area, near).Minus(near).Length()
		})
		if hides < draw.OverText {
			const bore = 0.55
			if gap := draw.NearestIn(area.Grown(-0.1), near).Minus(near); gap.Length() > 2*bore && text.Face == ink.Italic {
				line := [][]ink.Point{{near.Plus(gap.Times(bore / gap.Length())), near.Plus(gap)}}
				shapes = append(shapes, ink.Path{Lines: line, Stroke: ink.White, Width: 0.26}, ink.Path{Lines: line, Stroke: ink.Black, Width: draw.Medium * 1.4})
			}
			shapes = append(shapes, draw.OnPlate(text.Centred(area.Centre()), area.Grown(-0.1)))
			busy.Cover(area, draw.OverText)
		}
	}
	rock := c.rock()
	rock.Min.Y, rock.Max.Y = floorOf(w.level-1), floorOf(w.level)-doorHeight
	kind := c.labels.Say("section-" + w.symbol())
	if w.OneWay && w.Kind != adventure.Chute {
		kind = c.labels.Say("section-one-way", "kind", kind)
	}
	put(ink.Text{Text: kind, Face: ink.Italic, Size: size}, c.middleOf(w), rock)
	if w.From == adventure.Outside {
		mouth := ink.Point{X: columnAt(w.head), Y: floorOf(w.level-1) - 3.2}
		rock.Min.Y, rock.Max.Y = mouth.Y-1, mouth.Y+3
		put(ink.Text{Text: c.labels.Say("map-entrance"), Face: ink.Bold, Size: size}, mouth, rock)
	}
	return shapes
}

// levelName stands in the margin, over as many as three lines of the level's own name.
func (c *cutaway) levelName(level int, size float64) ([]ink.Shape, ink.Rect) {
	const width, mostLines = namesWidth - 1, 3
	y := floorOf(level) - roomHeight + 0.2
	heading := rightAligned(ink.Text{Text: c.labels.Count("section-level", level+1), Face: ink.Bold, Size: size * 1.1}, y)
	shapes := []ink.Shape{heading}
	var lines []string
	for _, word := range strings.Fields(c.Levels[level].Name) {
		if last := len(lines) - 1; last >= 0 && (len(lines) == mostLines || ink.Italic.Width(lines[last]+" "+word, size) <= width) {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	for _, line := range lines {
		y += 1.1 * size
		shapes = append(shapes, rightAligned(ink.Text{Text: shortened(line, ink.Italic, width/size), Face: ink.Italic, Size: size}, y))
	}
	return shapes, ink.Rect{Min: ink.Point{X: -namesWidth, Y: heading.Bounds().Min.Y}, Max: ink.Point{Y: y}}
}

// rightAligned ends text just short of the rock.
func rightAligned(t ink.Text, baseline float64) ink.Text {
	t.At = ink.Point{X: -0.7 - t.Face.Width(t.Text, t.Size), Y: baseline}
	return t
}

// shortened cuts text to a width in ems.
func shortened(text string, face ink.Face, width float64) string {
	if face.Width(text, 1) <= width {
		return text
	}
	letters := []rune(text)
	letters = slices.Clip(letters[:min(len(letters), int(width*5))])
	for len(letters) > 0 && face.Width(string(letters)+"…", 1) > width {
		letters = letters[:len(letters)-1]
	}
	return string(letters) + "…"
}

func isJunction(level adventure.Level, id string) bool {
	return slices.ContainsFunc(level.Rooms, func(room adventure.Room) bool { return room.ID == id && room.Stock == adventure.Junction })
}
