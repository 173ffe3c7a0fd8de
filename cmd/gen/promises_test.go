package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/delvepress/delvepress/adventure"
)

// succeed runs a command, and returns what it printed.
func succeed(t *testing.T, args ...string) string {
	t.Helper()
	var out, log strings.Builder
	c := newConsole(&out, &log)
	if err := run(args, c); err != nil || c.out.Flush() != nil {
		t.Fatalf("gen %s: %v\n%s", strings.Join(args, " "), err, &log)
	}
	return out.String()
}

func contents(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// lostFrom returns the path of a value in old JSON that new JSON does not have, or nothing.
func lostFrom(old, now any, path string) string {
	switch old := old.(type) {
	case map[string]any:
		fields, _ := now.(map[string]any)
		for key, value := range old {
			if lost := lostFrom(value, fields[key], path+"."+key); lost != "" {
				return lost
			}
		}
	case []any:
		items, _ := now.([]any)
		if len(items) != len(old) {
			return path
		}
		for i, item := range old {
			if lost := lostFrom(item, items[i], fmt.Sprint(path, "/", i)); lost != "" {
				return lost
			}
		}
	default:
		if !reflect.DeepEqual(old, now) {
			return path
		}
	}
	return ""
}

func TestANewerFormatIsRefused(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "module.json"), fmt.Appendf(nil, `{"format": %d, "dungeons": "new"}`, adventure.Format+1), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{{"render", dir}, {"reroll", dir, "A1-1"}} {
		if err := run(args, newConsole(t.Output(), t.Output())); err == nil || !strings.Contains(err.Error(), "from a later release") {
			t.Errorf("gen %s: %v", args[0], err)
		}
	}
}

//go:generate go test -run "TestSnapshots|TestNoPublicNameIsLost" -update

var update = flag.Bool("update", false, "write the snapshots, and add to the public names") //nolint:gochecknoglobals // as go test wants its flags

// A seed gives the same adventure within a release, so a change to these goes with a new adventure.Release.
func TestSnapshots(t *testing.T) {
	for name, flags := range map[string]string{
		"dd-module":  "--seed 1974 --size 5x4 --levels 1 --rooms 8",
		"bx-dungeon": "dungeon --seed moria --rules bx --levels 2 --rooms 6 --depth 3",
		"pmt-hexmap": "hexmap --seed îles --rules pmt --size 5x5 --realm sea",
	} {
		dir, file := t.TempDir(), filepath.Join("testdata", "snapshots", name+".md")
		succeed(t, append(strings.Fields(flags), "--appendix", "none", "--formats", "md", "--ppi", "8", "--out", dir)...)
		text, _, _ := bytes.Cut(contents(t, dir, "module.md"), []byte(`<a id="licence">`))
		text = regexp.MustCompile(`(?m)^<a id.*\n|\]\(#[^)]*\)|\[`).ReplaceAll(text, nil)
		got := fmt.Sprintf("gen %s\nmodule.json: %x\n\n%s", flags, sha256.Sum256(contents(t, dir, "module.json")), regexp.MustCompile(`\n\n+`).ReplaceAll(text, []byte("\n")))
		if *update {
			if err := os.WriteFile(file, []byte(got), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if diff := cmp.Diff(string(contents(t, file)), got); diff != "" {
			t.Errorf("%s differs; if that is meant, run \"go generate ./...\":\n%s", name, diff)
		}
	}
}
