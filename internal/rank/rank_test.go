package rank_test

import (
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/rank"
)

func TestEachIsScoredOnceAndEqualsKeepTheirOrder(t *testing.T) {
	const text = "orc troll elf ogre imp wight bat hag rat ape ghoul bee eel owl"
	var scored []string
	got := rank.Lowest(strings.Fields(text), func(word string) int {
		scored = append(scored, word)
		return len(word)
	})
	if want := "orc elf imp bat hag rat ape bee eel owl ogre troll wight ghoul"; strings.Join(got, " ") != want || strings.Join(scored, " ") != text {
		t.Errorf("got %v, having scored %v", got, scored)
	}
}
