package mapfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/hex"
	"github.com/delvepress/delvepress/internal/mapfile"
)

func TestTextMapperLinesAreRead(t *testing.T) {
	for text, want := range map[string]string{
		"# a comment\ninclude https://example.invalid/a.txt\n0412 Dark-Green trees \"Oak # Ley\" 20 # old\nforest attributes fill=\"green\"": "4x12 map[0412:{[dark-green trees] Oak # Ley}] []",
		"01.02 hill\n0102 keep “High”\n020201 cave":                            "3x3 map[0102:{[hill keep] High}] []",
		"0101 hill\n0101-0104 river \"Rush\"":                                  "3x3 map[0101:{[hill] }] [{river Rush [0101 0102 0103 0104]}]",
		"0201 hill\n0301 bog\n0401 hill\n0201-0401 road":                       "4x3 map[0201:{[hill] } 0301:{[bog] } 0401:{[hill] }] [{road  [0201 0301 0401]}]",
		"0000 hill\n-01-01 bog\n0000--0100 trail\n0100 hill \"${x} [[0909]]\"": "3x3 map[0101:{[bog] } 0202:{[hill] } 0302:{[hill] $ {x} [ [0909]]}] [{trail  [0202 0102]}]",
	} {
		m, err := mapfile.ReadHexes("map", []byte(text))
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got := fmt.Sprint(m.Grid, m.Hexes, m.Paths); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", text, got, want)
		}
	}
}

func TestAttributesAndLinksAreNotLabels(t *testing.T) {
	for line, want := range map[string]string{
		`hill keep name="High Tor" garrison="40"`:         "{[hill keep] High Tor}",
		`hill garrison="40" NAME=“High Tor” 20 keep`:      "{[hill keep] High Tor}",
		`hill garrison="40" curve=0.5`:                    "{[hill] }",
		`hill "The March" 90 rotate(30) "Tor" "Ask Hild"`: "{[hill] Tor}",
		`hill "Other" name='Tor' # "not this"`:            "{[hill] Tor}",
		`hill "Sites/Tor#Gate|High Tor"`:                  "{[hill] High Tor}",
		`hill "[[Sites/Tor]]"`:                            "{[hill] Tor}",
		`hill "Up/Down"`:                                  "{[hill] Up/Down}",
		`hill,keep;"Tor, High",,`:                         "{[hill keep] Tor, High}",
	} {
		m, err := mapfile.ReadHexes("map", []byte("0203 "+line))
		if err != nil {
			t.Errorf("%s: %v", line, err)
		} else if got := fmt.Sprint(m.Hexes[hex.Hex{Col: 2, Row: 3}]); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", line, got, want)
		}
	}
}

func TestObsidianNotesAndOptions(t *testing.T) {
	const hexes = "0301 hill\n0402 bog\n0301-0402 old road \"Way\" left 30%\n"
	for text, want := range map[string]string{
		"Option Swap-Even-Odd\n" + hexes:     "map[0401:{[hill] } 0502:{[bog] }] [{old-road Way [0401 0502]}] [map: odd columns are drawn higher, and under option swap-even-odd yours are lower, so the map is moved: your 03.01 is 0401]",
		"option swap-even-odd\n0001 hill":    "map[0101:{[hill] }] [] [map: odd columns",
		"0101 hill\noption horizontal":       "map[0101:{[hill] }] [] [map:2: option horizontal is ignored",
		"option global\n0101,hill\r\n,,\r\n": "map[0101:{[hill] }] [] []",
		"1. Ride out\n1066 was long ago\n> ```text-mapper\n> 0101 hill\n> ```\n2 days\n```text-mapper\n0102 bog\n```": "map[0101:{[hill] }] [] [map:7: another map begins here",
	} {
		m, err := mapfile.ReadHexes("map", []byte(text))
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got := fmt.Sprint(m.Hexes, m.Paths, m.Warnings); !strings.HasPrefix(got, want) {
			t.Errorf("%s\ngot  %s\nwant %s", text, got, want)
		}
	}
}

func TestBadHexMapsAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"Dear Sir":                 "map is no hex map: expected a Text Mapper map",
		"#..#\n#..#":               "map is a map of a level",
		"0101 hill\n102 hill":      `map:2: "102 hill" is neither a hex`,
		"0101 hill\n120.01 forest": "past the limit of 99x99",
	} {
		if _, err := mapfile.ReadHexes("map", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzTextMapper(f *testing.F) {
	f.Add([]byte("0101 green forest \"Oak\"\n-01.03 hill\n0101-0305-0000 river \"Rush\"\ninclude a.txt"))
	f.Add([]byte("Note\n```text-mapper\noption swap-even-odd\n0101 hill name=\"Tor\" pop=3 \"a|b\" 20 rotate(3)\n0101-0202 old road left\n```"))
	f.Fuzz(func(t *testing.T, text []byte) {
		m, err := mapfile.ReadHexes("map", text)
		if err != nil {
			return
		}
		for h := range m.Hexes {
			if !m.Grid.Has(h) {
				t.Fatalf("%s is off a map of %s", h, m.Grid)
			}
		}
		for _, path := range m.Paths {
			for i, h := range path.Course[1:] {
				if hex.Distance(path.Course[i], h) != 1 {
					t.Fatalf("%v skips a hex", path.Course)
				}
			}
		}
	})
}
