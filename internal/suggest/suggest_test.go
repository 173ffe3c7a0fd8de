package suggest_test

import (
	"testing"

	"github.com/delvepress/delvepress/internal/suggest"
)

func TestOnlyALikelyWordIsSuggested(t *testing.T) {
	valid := []string{"orc", "roc", "goblin", "gorgon", "red-dragon", "hellhound", "fire-giant", "wight", "wolf", "mule", "lizard-man"}
	for typed, want := range map[string]string{
		"gobblin": "goblin", "ork": "orc", "dragon": "red-dragon", "Fire gaint": "fire-giant", "wofl": "wolf", "lizardmen": "lizard-man",
		"Mire hound": "", "Lamp wight": "", "Moth": "", "Fen giant": "", "Mud man": "", "Goblin king": "", "": "",
	} {
		if got, _ := suggest.Nearest(typed, valid); got != want {
			t.Errorf("for %q it suggests %q, not %q", typed, got, want)
		}
	}
}
