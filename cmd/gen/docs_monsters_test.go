package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheManualsOwnMonstersAndTreasureWork(t *testing.T) {
	page, err := os.ReadFile("../../docs/own-monsters.md")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	for _, example := range regexp.MustCompile("(?s)Save this as `(.*?)`.\\s+```markdown\n(.*?)```").FindAllSubmatch(page, -1) {
		if err := os.WriteFile(string(example[1]), example[2], 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var said strings.Builder
	for _, args := range commandsIn(string(page)) {
		if args[0] == "dungeon" {
			args = append(args, "--levels", "1", "--formats", "json")
		}
		c := newConsole(&said, &said)
		if err := run(args, c); err != nil || c.out.Flush() != nil || strings.Contains(said.String(), "warning") {
			t.Fatalf("gen %s: %v\n%s", args, err, &said)
		}
	}
	module, err := os.ReadFile("out/marsh/module.json")
	for _, want := range []string{"Lair of the mire hounds", "3 mire hounds", "Treasure type Y", "Treasure type W", `"monster": "lamp-wight"`, "Mules bolt"} {
		if !strings.Contains(said.String()+string(module), want) {
			t.Errorf("%q is nowhere: %v\n%s", want, err, &said)
		}
	}
}
