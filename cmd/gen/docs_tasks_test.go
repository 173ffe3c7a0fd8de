package main

import (
	"cmp"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/sample"
)

// manualPages returns the paths of the pages that referees read.
func manualPages() []string {
	pages := append(sample.Must(filepath.Glob("../../docs/*.md")), "../../README.md")
	return slices.DeleteFunc(pages, func(page string) bool {
		return slices.Contains([]string{"architecture.md", "performance.md"}, filepath.Base(page))
	})
}

// commandsIn returns the arguments of each line that runs gen, split as a shell would.
func commandsIn(text string) (lines [][]string) {
	for _, line := range regexp.MustCompile(`(?m)^(?:gen|go run \./cmd/gen) (.*?)(?: +#.*)?$`).FindAllStringSubmatch(text, -1) {
		args := regexp.MustCompile(`(?:[^ "]|"[^"]*")+`).FindAllString(line[1], -1)
		for i := range args {
			args[i] = strings.ReplaceAll(args[i], `"`, "")
		}
		lines = append(lines, args)
	}
	return lines
}

func TestTheManualsCommandsAreUnderstood(t *testing.T) {
	parser, found := sample.Must(newParser()), 0
	for _, page := range manualPages() {
		for _, args := range commandsIn(string(contents(t, page))) {
			found++
			if _, err := parser.Parse(args); err != nil {
				t.Errorf("%s: gen %q: %v", page, args, err)
			}
		}
	}
	if found < 50 {
		t.Errorf("found only %d commands", found)
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	code, link := regexp.MustCompile("(?s)```.*?```|``.*?``|`[^`]*`"), regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	for _, page := range append(sample.Must(filepath.Glob("../../docs/*.md")), "../../README.md", "../../CHANGELOG.md") {
		for _, found := range link.FindAllStringSubmatch(code.ReplaceAllString(string(contents(t, page)), ""), -1) {
			target, err := os.ReadFile(filepath.Join(filepath.Dir(page), cmp.Or(found[1], filepath.Base(page))))
			if err != nil || found[2] != "" && !slices.Contains(anchorsOf(string(target)), found[2]) {
				t.Errorf("%s: %s leads nowhere", page, found[0][1:])
			}
		}
	}
}

// anchorsOf returns the names that GitHub gives to a page's headings.
func anchorsOf(page string) (anchors []string) {
	punctuation := regexp.MustCompile(`[^\pL\pN -]`)
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)`).FindAllStringSubmatch(page, -1) {
		anchors = append(anchors, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return anchors
}

// Each page is followed from top to bottom in a folder of its own, which has what the manual takes for granted.
func TestTheManualsTasksGoAsShown(t *testing.T) {
	if !sample.IsFull() {
		t.Skip("the tasks make some forty modules")
	}
	given := t.TempDir()
	succeed(t, "--seed", "1974", "--formats", "json", "--out", filepath.Join(given, "out", "1974"))
	picture := sample.Must(os.Create(filepath.Join(given, "tower.jpg")))
	sample.Must(0, cmp.Or(jpeg.Encode(picture, image.NewGray(image.Rect(0, 0, 2200, 2200)), nil), picture.Close()))
	for _, page := range manualPages() {
		t.Run(filepath.Base(page), func(t *testing.T) {
			path := sample.Must(filepath.Abs(page))
			t.Chdir(t.TempDir())
			sample.Must(0, os.CopyFS(".", os.DirFS(given)))
			// Pictures and PDFs take most of the time, so only the pages that speak of page numbers have them.
			r := reader{t, slices.Contains([]string{"getting-started.md", "printing.md"}, filepath.Base(page))}
			if r.prints {
				succeed(t, "render", "out/1974", "--formats", "pdf,png")
			}
			if followed := r.follow(string(contents(t, path))); *update {
				sample.Must(0, os.WriteFile(path, []byte(followed), 0o600))
			}
		})
	}
}

// reader does as a page says.
type reader struct {
	t      *testing.T
	prints bool
}

// follow saves each block that a page says to save, and runs each sh block. Any other text block is what the commands before
// it print. It returns the page with what they did print.
func (r reader) follow(page string) string {
	block, printed := regexp.MustCompile("(?s)(?:Save this as `([^`]*)`\\.\\s+)?```(\\w*)\n(.*?)```"), ""
	return block.ReplaceAllStringFunc(page, func(whole string) string {
		parts := block.FindStringSubmatch(whole)
		switch file, kind, text := parts[1], parts[2], parts[3]; {
		case file != "":
			sample.Must(0, os.WriteFile(file, []byte(text), 0o600))
		case kind == "sh":
			printed = r.typeIn(text)
		case kind == "text":
			if text != printed && !*update {
				r.t.Errorf("the manual shows\n%sbut gen prints\n%sIf that is meant, run this test with -update.", text, printed)
			}
			return "```text\n" + printed + "```"
		}
		return whole
	})
}

// typeIn runs commands and returns all that they print. Only a check of tables may fail, since one is shown finding a fault.
func (r reader) typeIn(text string) string {
	var printed strings.Builder
	for _, args := range commandsIn(text) {
		if args[0] == "serve" { // which runs until it is stopped
			continue
		}
		if !r.prints && makesAFolder(args) {
			args = append(args, "--formats", "json")
		}
		c := newConsole(&printed, &printed)
		err := cmp.Or(run(args, c), c.out.Flush())
		if err != nil && args[0] == "tables" && args[1] == "check" {
			c.fail(err)
		} else if err != nil || strings.Contains(printed.String(), "warning:") {
			r.t.Errorf("gen %q: %v\n%s", args, err, &printed)
		}
	}
	return printed.String()
}

func makesAFolder(args []string) bool {
	switch args[0] {
	case "dungeon", "hexmap", "batch":
		return true
	case "lair":
		return slices.Contains(args, "--out")
	}
	return !slices.Contains(commandWords(), args[0])
}
