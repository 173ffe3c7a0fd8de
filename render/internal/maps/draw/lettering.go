package draw

import (
	"strconv"

	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/render/internal/ink"
)

// LeastPoints is the smallest that lettering may be on paper.
const LeastPoints = 8

// RoomNumber returns the last part of a room's id, as a map shows it.
func RoomNumber(room string, size float64) ink.Text {
	id, _ := roomid.Parse(room)
	return ink.Text{Text: strconv.Itoa(id.Number), Face: ink.Bold, Size: size}
}

// OnPlate sets text on a white plate, which hides what is under it.
func OnPlate(text ink.Text, plate ink.Rect) ink.Label {
	outline := RoundedBox(plate, min(0.3, plate.Size().X/2, plate.Size().Y/2))
	return ink.Label{Text: text, Backing: ink.Path{Lines: [][]ink.Point{outline}, Closed: true, Fill: ink.White, Stroke: ink.Black, Width: Fine}}
}
