package shell

import "testing"

func TestWordsAreQuotedAsAShellReadsThem(t *testing.T) {
	for text, want := range map[string]string{
		"out/1974": "out/1974", "Forêt": "Forêt", "": `""`, "Black Fen": `"Black Fen"`, "Tom's": `"Tom's"`, "a#b;c": `"a#b;c"`,
		`my campaign\recipe.yaml`: `"my campaign\recipe.yaml"`, `out\`: `'out\'`, "$5": "'$5'", `it's "big"!`: `'it'\''s "big"!'`,
	} {
		if got := Word(text); got != want {
			t.Errorf("%s is written %s, want %s", text, got, want)
		}
	}
}
