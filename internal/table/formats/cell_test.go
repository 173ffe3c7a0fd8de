package formats

import (
	"testing"

	"github.com/delvepress/delvepress/internal/table/formats/notation"
)

func TestCells(t *testing.T) {
	m := newMarkup()
	for text, want := range map[string]string{
		"**Big** _old_ [rat](http://x.test){:target=\"_blank\"}": "Big old rat",
		"a<br>b &amp; c &lt; d 🐀":                                "a b & c < d 🐀",
		"<name> of snake_case_town, HP < 3":                      "<name> of snake_case_town, HP < 3",
		"[[1d6]] [[/r 2d4 # rats]]{2d4} `dice: 1d8|nodice`":      "${1d6} ${2d4} ${1d8}",
		"Zombie (2d4 − 1), 2d6 × 1 000 gp":                       "Zombie (2d4 - 1), 2d6 x 1000 gp",
		"2d6*10 gp and 1d4*10 sp":                                "2d6*10 gp and 1d4*10 sp",
		"[[Loot#^gems]], [[dir/Loot#Art (d6)]], [[#^own]]":       "${Loot#gems}, ${Loot#Art}, ${own}",
		"`dice: [[Loot]]` `dice: 2[[Loot^gems]]`":                "${Loot} ${2 times Loot#gems}",
		"[[Orc]] [[Orc|an orc]] [[ open":                         "Orc an orc [ open",
		"*${2d6*10}* ${_a_|<b>}":                                 "${2d6*10} ${_a_|<b>}",
	} {
		if got := m.Clean(text); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestDice(t *testing.T) {
	for text, want := range map[string]string{
		"d20": "1d20", "**D20**": "1d20", "1d%": "1d100", "%d8": "1d8", "dice: 1d7": "1d7", "`dice:1d7`": "1d7",
		"(Score=d100)": "1d100", "2d6": "2d6", "d3-2": "1d3-2", "d66": "d66", "1d66%": "d66", "1d6;1d6": "d66",
		"d8 + d12": "1d8+1d12", "4d6kh3": "4d6kh3", "Roll 2W6": "2d6",
	} {
		if d, rest := notation.CutDie(newMarkup().Clean(text)); d.Text != want || rest != "" {
			t.Errorf("%s: got %s and %q, want %s", text, d.Text, rest, want)
		}
	}
}

func TestRanges(t *testing.T) {
	for text, want := range map[string]string{
		"01-04": "1-4", "1 – 4": "1-4", "01->06": "1-6", "91-00": "91-100", "00": "100", "13,14": "13,14", "12+": "12..",
		"2 or less": "..2", "2 ou -": "..2", "12 ou +": "12..", "-3--1": "-3--1", "−2 to 0": "-2-0", "1.": "1", "1)": "1",
		"<3": "..2", `="1-2"`: "1-2",
	} {
		k, _ := notation.ParseKey(text)
		if got := brief(Sheet{Rows: []Row{{Spans: k.Spans}}}); got != want+"=" {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}
