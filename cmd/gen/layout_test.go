package main

import (
	"bytes"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"strings"
	"testing"
)

const modulePath = "github.com/delvepress/delvepress/"

// sourceFiles returns the Go files of each package, but for its tests.
func sourceFiles(t *testing.T) map[string][]string {
	t.Helper()
	packages := map[string][]string{}
	err := fs.WalkDir(os.DirFS("../.."), ".", func(name string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
			packages[path.Dir(name)] = append(packages[path.Dir(name)], "../../"+name)
		}
		return err
	})
	if err != nil || packages["cmd/gen"] == nil {
		t.Fatalf("found %d packages: %v", len(packages), err)
	}
	return packages
}

func TestNoPackageOutgrowsItsReader(t *testing.T) {
	for name, files := range sourceFiles(t) {
		lines := 0
		for _, file := range files {
			lines += bytes.Count(contents(t, file), []byte("\n"))
		}
		if lines > 3500 {
			t.Errorf("%s has %d lines of source; split it, to keep within 3,500", name, lines)
		}
	}
}

func TestCommandsLeaveFoldersAndGeneratingToOthers(t *testing.T) {
	for _, name := range sourceFiles(t)["cmd/gen"] {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		for _, spec := range file.Imports {
			imported := strings.TrimPrefix(strings.Trim(spec.Path.Value, `"`), modulePath)
			if imported == "internal/folder" || imported == "internal/mapfile" || strings.HasPrefix(imported, "generators/") {
				t.Errorf("%s imports %s; go through the workshop", name, imported)
			}
		}
	}
}
