package sources

import (
	"strings"
	"testing"
)

func TestCopiesHaveNamesThatWindowsAllowsAndThatLast(t *testing.T) {
	const hash = ".e3b0c442" // of no text
	for name, want := range map[string]string{
		"Forêt noire.md": "Forêt noire#.md", `who? <me>: "a|b*".csv`: "who%3F %3Cme%3E%3A %22a%7Cb%2A%22#.csv", "100%.md": "100%25#.md",
		"aux.yaml": "%61ux#.yaml", "COM1.old.txt": "%43OM1.old#.txt", "auxiliary.md": "auxiliary#.md", ".hidden.md": "%2Ehidden#.md",
		"hooks": "hooks#", "hooks.": "hooks#", "hooks.lua ": "hooks#.lua%20", "a\tb\xe9.md": "a%09b%E9#.md",
		strings.Repeat("é", 125) + ".md": strings.Repeat("é", 100) + "#.md",
	} {
		want = "sources/" + strings.Replace(want, "#", hash, 1)
		if got, again := copyName("mine/"+name, nil), copyName("out/"+want, nil); got != want || again != want {
			t.Errorf("%q is copied as %q, and that as %q; want %q", name, got, again, want)
		}
		original, _ := split(name)
		if stem, _ := split(want); stem != original && len(name) < longestStem {
			t.Errorf("the copy of %q goes by %q", name, stem)
		}
	}
}
