package book

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/render/internal/labels"
)

func TestEveryFaceOfARealDieGivesOneRow(t *testing.T) {
	words, err := labels.Load("en", "feet")
	if err != nil {
		t.Fatal(err)
	}
	for rows := 1; rows <= 150; rows++ {
		die, rolls := (Writer{Labels: words}).ShareDie(rows)
		if !slices.Contains([]string{"1d4", "1d6", "1d8", "1d10", "1d12", "1d20", "1d100", "1d1000"}, die) || len(rolls) != rows {
			t.Fatalf("%d rows have %s and %d rolls", rows, die, len(rolls))
		}
		last := 0
		for _, roll := range rolls {
			ends := strings.Split(roll, "–")
			if ends[0] != strconv.Itoa(last+1) {
				t.Fatalf("%d rows: %s follows %d", rows, roll, last)
			}
			last, _ = strconv.Atoi(ends[len(ends)-1])
		}
		if "1d"+strconv.Itoa(last) != die {
			t.Errorf("%d rows on %s end at %d", rows, die, last)
		}
	}
}
