package level

import (
	"testing"

	"github.com/delvepress/delvepress/internal/mapfile"
	"github.com/delvepress/delvepress/internal/sample"
)

func TestNoWallIsDrawnInAWideOpening(t *testing.T) {
	for text, walls := range map[string]int{
		"..:..\n..:..\n..:..": 0,
		`{"cells": [[66,66,130,130], [66,66,130,130], [66,66,130,130]]}`:    0,
		`{"rects": [{"x":0,"y":0,"w":2,"h":2}, {"x":2,"y":0,"w":2,"h":2}]}`: 2, // rooms that only abut
		"..+..\n..+..": 1, // between two doors
	} {
		d := sample.Must(mapfile.ReadLevel("map", []byte(text))).Dungeon()
		if got := len(newPlan(&d.Levels[0], d.Links).partitions()); got != walls {
			t.Errorf("%s\nhas %d inner walls, not %d", text, got, walls)
		}
	}
}
