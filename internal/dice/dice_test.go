package dice_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/sample"
)

func TestRangesAndMeans(t *testing.T) {
	for _, c := range []struct {
		text      string
		low, high int
		mean      float64
	}{
		{"3d6", 3, 18, 10.5}, {"1d6+1", 2, 7, 4.5}, {"2d6x100", 200, 1200, 700}, {"(1d6+1)x10", 20, 70, 45},
		{"1d6+1x10", 11, 16, 13.5}, {"d%", 1, 100, 50.5}, {"d66", 11, 66, 38.5}, {"4d6kh3", 3, 18, 15869.0 / 1296},
		{"2d20kl1", 1, 20, 7.175}, {"1d6+1d4", 2, 10, 6}, {"2D6 − 1", 1, 11, 6}, {"4d6 × 100", 400, 2400, 1400},
		{"1d6/2", 0, 3, 1.5}, {"010", 10, 10, 10},
	} {
		expr, err := dice.Parse(c.text)
		if err != nil {
			t.Fatal(err)
		}
		outcomes, err := expr.Outcomes()
		mean := 0.0
		for _, o := range outcomes {
			mean += float64(o.Value) * o.Chance
		}
		if err != nil || outcomes[0].Value != c.low || outcomes[len(outcomes)-1].Value != c.high || math.Abs(mean-c.mean) > 1e-9 {
			t.Errorf("%s: outcomes %v (%v), want %d to %d with mean %v", c.text, outcomes, err, c.low, c.high, c.mean)
		}
		stream, rolls := dice.NewStream(c.text), make([]int, 5000)
		for i := range rolls {
			rolls[i] = expr.Roll(stream)
			if !slices.ContainsFunc(outcomes, func(o dice.Outcome) bool { return o.Value == rolls[i] }) {
				t.Fatalf("%s rolled %d", c.text, rolls[i])
			}
		}
		sample.Mean(t, c.text, rolls, c.mean)
	}
}

func TestD66HasThirtySixResults(t *testing.T) {
	expr, _ := dice.Parse("d66")
	if outcomes, _ := expr.Outcomes(); len(outcomes) != 36 || outcomes[6].Value != 21 {
		t.Errorf("got %v", outcomes)
	}
}

func TestLevel(t *testing.T) {
	expr, _ := dice.Parse("5 x ((level+1)/2)")
	if got := expr.RollAt(dice.NewStream(""), 4); got != 10 {
		t.Errorf("got %d, want 10", got)
	}
}

func TestBadDiceSayWhy(t *testing.T) {
	for text, want := range map[string]string{
		"": "expected a number", "3d": "one side", "0d6": "one die", "3d6+": "expected a number", "(1d6": "bracket",
		"3d6 orcs": `"orcs"`, "4d6kh5": "keep from 1 to 4", "10001d6": "10,000 dice", "6000d6+6000d6": "10,000 dice",
		"1d6/0": "divide", "2d66": "tens and units", "999999999999x999999999999": "limit", "1d99999999999999999999": "limit",
		strings.Repeat("(", 5000): "characters",
	} {
		if _, err := dice.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want it to mention %q", text, err, want)
		}
	}
}

func TestOdds(t *testing.T) {
	for text, want := range map[string]float64{"33%": 0.33, "1 in 6": 1.0 / 6, "(5 x level)%": 0.15, "0%": 0, "120%": 1} {
		var odds dice.Odds
		if err := odds.UnmarshalText([]byte(text)); err != nil {
			t.Fatal(err)
		}
		stream, hits := dice.NewStream(text), 0
		for range 5000 {
			if odds.ComesUp(stream, 3) {
				hits++
			}
		}
		sample.Frequency(t, text, hits, 5000, want)
	}
}

func TestNamedStreamsAreIndependent(t *testing.T) {
	draw := func(s *dice.Stream) [3]int { return [3]int{s.Below(1e9), s.Below(1e9), s.Below(1e9)} }
	root := dice.NewStream("1974")
	before := draw(root.At("room/A1-7"))
	draw(root)
	if draw(root.At("room/A1-7")) != before {
		t.Error("drawing from a stream changed one below it")
	}
	if draw(root.At("room/A1-8")) == before || draw(dice.NewStream("1975").At("room/A1-7")) == before {
		t.Error("another path or seed gave the same rolls")
	}
}

func TestShuffleIsFair(t *testing.T) {
	stream, orders := dice.NewStream("shuffle"), map[string]int{}
	for range 6000 {
		orders[string(dice.Shuffled(stream, []byte("abc")))]++
	}
	for _, order := range []string{"abc", "acb", "bac", "bca", "cab", "cba"} {
		sample.Frequency(t, order, orders[order], 6000, 1.0/6)
	}
}

func TestAFloorAndACeiling(t *testing.T) {
	for text, want := range map[string]string{"1d4-2 min 1": "[{1 0.75} {2 0.25}]", "1d4 min 2 max 3": "[{2 0.5} {3 0.5}]", "1d4-5 min -2": "[{-2 0.75} {-1 0.25}]"} {
		expr, err := dice.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := expr.Outcomes(); fmt.Sprint(got) != want {
			t.Errorf("%s gives %v, want %s", text, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"3d6", "(1d6+1)x10", "4d6kh3", "d%/2-level"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if expr, err := dice.Parse(text); err == nil {
			if n := expr.Roll(dice.NewStream(text)); n > 1e12 || n < -1e12 {
				t.Errorf("%q rolled %d, past the limit", text, n)
			}
		}
	})
}
