package main

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/delvepress/delvepress/internal/sample"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"gen": main}) }

func TestCommands(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: folderCommands(), Condition: condition})
}

func TestExamples(t *testing.T) {
	recipes, _ := filepath.Glob("../../examples/*.yaml")
	if len(recipes) == 0 {
		t.Fatal("no examples")
	}
	for _, recipe := range recipes {
		out := filepath.Join(t.TempDir(), "module")
		if err := run([]string{recipe, "--out", out}, newConsole(t.Output(), t.Output())); err != nil {
			t.Errorf("%s: %v", recipe, err)
		}
		if made, _ := filepath.Glob(filepath.Join(out, "module.*")); len(made) != 2 {
			t.Errorf("%s made %v, want module.json and module.pdf", recipe, made)
		}
	}
}

// condition lets the slowest scripts wait for the full run, with "[!long] skip".
func condition(name string) (bool, error) {
	if name != "long" {
		return false, fmt.Errorf("unknown condition %q", name)
	}
	return sample.IsFull(), nil
}
