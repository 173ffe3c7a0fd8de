package main

import (
	"bytes"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTheStarterRecipesCommentedLinesWork(t *testing.T) {
	dir := t.TempDir()
	c, recipe := newConsole(t.Output(), t.Output()), filepath.Join(dir, "recipe.yaml")
	if err := run([]string{"init", dir}, c); err != nil {
		t.Fatal(err)
	}
	text, _ := os.ReadFile(recipe)
	if err := os.WriteFile(recipe, regexp.MustCompile(`(?m)^# ([a-z]+:| )`).ReplaceAll(text, []byte("$1")), 0o666); err != nil {
		t.Fatal(err)
	}
	var picture bytes.Buffer
	if err := jpeg.Encode(&picture, image.NewGray(image.Rect(0, 0, 600, 800)), nil); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(dir, "tower.jpg"), picture.Bytes(), 0o666); err != nil {
		t.Fatal(err)
	}
	if err := run([]string{recipe, "--lang", "en", "--formats", "json", "--out", filepath.Join(dir, "out")}, c); err != nil {
		t.Fatal(err)
	}
	made, _ := os.ReadFile(filepath.Join(dir, "out", "module.json"))
	for _, want := range []string{"The Sunken Abbey", "The Toll Bridge", "Harrowgate", `"restock"`, `"units": "metres"`, "dungeon-monsters-1"} {
		if !strings.Contains(string(made), want) {
			t.Errorf("the module lacks %s", want)
		}
	}
}
