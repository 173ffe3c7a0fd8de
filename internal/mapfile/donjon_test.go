package mapfile_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/grid"
	"github.com/delvepress/delvepress/internal/mapfile"
	"github.com/delvepress/delvepress/internal/sample"
)

// donjonJSON writes a picture as donjon's cells: a figure is a square of that room, and the rest are as in a typed grid.
func donjonJSON(picture, rest string) string {
	bits := map[rune]int{'#': 16, '.': 4, 'A': 65540, '+': 131076, 'L': 262148, 'T': 524292, 'S': 1048580, 'P': 2097156, '>': 4194308, '<': 8388612}
	var rows []string
	for _, line := range strings.Fields(picture) {
		var row []int
		for _, r := range line {
			sum, known := bits[r]
			if !known {
				sum = 2 + 64*int(r-'0') + int(r)<<24 // with its label
			}
			row = append(row, sum)
		}
		text, _ := json.Marshal(row)
		rows = append(rows, string(text))
	}
	return fmt.Sprintf("{\"cells\": [\n%s]%s}", strings.Join(rows, ",\n"), rest)
}

const (
	cellars = `
		##############
		#777+222P555##
		#777#222#555##
		#777#222#555##
		#A###S###L####
		#.###.###..>##
		#.###.########
		#<###.########
		##############`
	cellarsTSV = `,,,,,,,,,,,,
,F,F,F,DL,F,F,F,DPR,F,F,F,
,F,F,F,,F,F,F,,F,F,F,
,F,F,F,,F,F,F,,F,F,F,
,F,,,,,,,,DST,,,
,SU,,,,,,,,F,SD,SDD,
,SUU,,,,,,,,,,,
,,,,,,,,,,,,
`
)

func TestDonjonsJSONKeepsItsRoomsAndDoors(t *testing.T) {
	level, d := read(t, donjonJSON(cellars, `, "settings": {"name": "Low Cellars"}`))
	want := "2:9 5:9 7:9 | -j stairs steps, 2-5 portcullis, 2-7 door, 2-j secret, 5-j locked, 7-j open, j-outside stairs steps"
	if got := outline(d); got != want || d.Name != "Low Cellars" || level.Warnings != nil {
		t.Errorf("%q, %q\ngot  %s\nwant %s", d.Name, level.Warnings, got, want)
	}
}

func TestDonjonsListsDoNotCountItsMargin(t *testing.T) {
	level, d := read(t, donjonJSON(`
		#################
		#################
		##11111#222#333##
		##11111#222+333##
		..11111T222#333##
		##11111#####+####
		##11111#####.####
		#################`, `, "settings": {"bleed": 2}, "egress": [{"row": 2, "col": -1, "dir": "west"}], "rooms": [null,
		{"id": "1", "shape": "circle", "doors": {"east": [{"row": 2, "col": 5, "desc": "Trapped and Stuck Iron Door", "trap": "Dart"}]}},
		{"id": 2, "shape": "polygon", "doors": {"east": [{"row": 1, "col": 9, "desc": "Unlocked Iron Door (stuck with jam)"}]}}]`))
	if got, want := outline(d), "1:21round 2:9 3:9 | 1-2 stuck, 1-outside stairs steps, 2-3 door steel, 3-j door"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if len(level.Warnings) != 1 || !strings.Contains(level.Warnings[0], "traps, treasure and descriptions are left out") {
		t.Errorf("the trap should be said to be left out: %q", level.Warnings)
	}
}

func TestDonjonsCavernsOpenOnEachOther(t *testing.T) {
	level, d := read(t, donjonJSON("<.111222#### ##111222..33 ##111222..33 #####222..33", ""))
	_, ways, _ := strings.Cut(outline(d), " | ")
	if want := "1-2 open, 1-outside stairs, 2-3 open"; ways != want || level.Warnings != nil {
		t.Errorf("%q\ngot  %s\nwant %s", level.Warnings, ways, want)
	}
}

func TestAnyCavernKeepsAllItsFloor(t *testing.T) {
	roll := dice.NewStream("caverns")
	for range sample.Size(3000) {
		signs, picture := []rune("......####112233<>+S"[:12+roll.Below(9)]), "11###### 11###### "
		for range 7 {
			for range 8 {
				picture += string(dice.Pick(roll, signs))
			}
			picture += " "
		}
		_, d := read(t, donjonJSON(picture, ""))
		floor := grid.Set{}
		for _, room := range d.Levels[0].Rooms {
			floor.Add(room.Cells...)
		}
		for _, link := range slices.Concat(d.Links, d.Levels[0].LooseEnds) {
			floor.Add(link.Cells...)
		}
		if want := len(picture) - strings.Count(picture, "#") - strings.Count(picture, " "); len(floor) != want {
			t.Fatalf("%d squares of floor, not %d, from %s", len(floor), want, picture)
		}
	}
}

func TestDonjonsJSONIsTheSameHoweverItIsSaved(t *testing.T) {
	text := donjonJSON(cellars, "")
	_, want := read(t, text)
	want.Name = "Low Cellars"
	for _, saved := range []string{
		"Low Cellars\n" + strings.ToUpper(text),
		"# Low Cellars\r\n\r\n```json\r\n" + strings.ReplaceAll(text, "\n", "\r\n\r\n") + "\r\n```",
	} {
		if _, got := read(t, saved); !cmp.Equal(got, want) {
			t.Error(cmp.Diff(want, got))
		}
	}
}

func TestDonjonsTSVIsTheSameHoweverItIsSaved(t *testing.T) {
	tabbed := strings.ReplaceAll(cellarsTSV, ",", "\t")
	level, want := read(t, tabbed)
	if got, want := outline(want), "1:9 2:9 3:9 | -j stairs steps, 1-2 door, 1-outside stairs steps, 2-3 portcullis, 3-j secret"; got != want || level.Warnings != nil {
		t.Errorf("%q\ngot  %s\nwant %s", level.Warnings, got, want)
	}
	for _, saved := range []string{
		cellarsTSV,
		strings.ReplaceAll(cellarsTSV, ",", "; "),
		strings.ReplaceAll(cellarsTSV, ",", "|"),
		`"` + strings.NewReplacer(",", `","`, "\n", "\"\n\"").Replace(strings.TrimSpace(cellarsTSV)) + `"`,
		strings.ToLower(tabbed),
		strings.ReplaceAll(tabbed, "\n", "\r"),
		strings.ReplaceAll(tabbed, "\n", "\r\n\r\n"),
		strings.ReplaceAll(cellarsTSV, "\n", "\n,,,\n"),
		"\"Cellars, Low\",,,,\n\n" + cellarsTSV,
		"Cellars, Low\t\n" + tabbed,
	} {
		_, got := read(t, saved)
		if want.Name = ""; strings.Contains(saved, "Cellars") {
			want.Name = "Cellars, Low"
		}
		if !cmp.Equal(got, want) {
			t.Errorf("%s\n%s", saved, cmp.Diff(want, got))
		}
	}
}

func TestDonjonsTSVTakesNumbersAKeyAndRowsOfRock(t *testing.T) {
	const room = "F,F,F\nF,F,F\nF,F,F\n"
	if got, want := keyOf(t, "F,F,F,SU\nF,4,F\nF,F,F\n,,\n"+room+"4. Den: Dark.,,"), "| [|] [Den|Dark.] map"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if got, want := keyOf(t, "F,F,F,SU\n,,\nF,F,F\nF,F,F\n"), "| [|] map:2"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestBadDonjonMapsAreRefusedWithTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"Title\nF\tF\tF\nF\tDQ\tF\n":     `map:3: "DQ", in column 2, is no code of a donjon map`,
		"F\t\tF\nF\t\tF\n":               "map has no room",
		"{\"cells\": [[66,66],\n[66]]}":  "map:2: row 2 of the cells has 1 squares",
		"{\"cells\": [[66],\n[\"x\"]]}":  "map:2: cells",
		`{"cells": [[4,4],[0,0]]}`:       "map has no room",
		"Title\n{\"cells\": [\n[66,66],": "map:3: this is not sound JSON",
	} {
		if _, err := mapfile.ReadLevel("map", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
	for _, text := range []string{cellarsTSV, donjonJSON(cellars, "")} {
		if _, err := mapfile.ReadHexes("map", []byte(text)); err == nil || !strings.Contains(err.Error(), "is a map of a level") {
			t.Errorf("as hexes: %v", err)
		}
	}
}

func FuzzDonjonJSON(f *testing.F) {
	fuzzLevel(f, donjonJSON("<.11122 ##111.2 >+111S3", `,"egress":[{"row":0,"col":3,"dir":"north"}],"settings":{"bleed":0},`+
		`"rooms":[null,{"id":1,"shape":"circle","doors":{"west":[{"row":2,"col":1,"desc":"Stuck"}]}}]`), `{"cells":[[66,66,130],[66,4,130]],"cell_bit":{"room":2}}`)
}

func FuzzDonjonTSV(f *testing.F) {
	fuzzLevel(f, cellarsTSV, "Title\nF\tF\tDR\tF\tF\n\nF\t2\t\tF\tF\tSD\n2. Den: dark")
}
