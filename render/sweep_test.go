package render

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"image/png"
	"os"
	"path"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/sample/changes"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/labels"
)

// TestSweep proofreads each module as a book, and sets one in fifty as pages too. SWEEP=0..19999 chooses the seeds.
func TestSweep(t *testing.T) {
	sweep{seeds: sample.Size(1500), seedsToARecipe: 5, check: func(t *testing.T, seed int, m *adventure.Module) {
		proofread(t, m)
		if seed%50 == 0 {
			checkPages(t, m, m.Recipe.Output.Paper)
		}
	}}.run(t)
}

// TestEveryFormatSweep makes every file of each module. SWEEP chooses the seeds here too.
func TestEveryFormatSweep(t *testing.T) {
	sweep{seeds: sample.Few(12), seedsToARecipe: 1, check: func(t *testing.T, seed int, m *adventure.Module) {
		m.Recipe.Output.Formats = []string{"md", "obsidian", "pdf", "png", "vtt"}
		m.Recipe.Output.Booklet, m.Recipe.Output.OnePage = true, true
		m.Recipe.Output.PPI, m.Recipe.Output.MapStyle = []int{8, 13, 18, 40}[seed%4], []string{"ink", "blue"}[seed%5/4]
		proofread(t, m)
		checkPages(t, m, m.Recipe.Output.Paper)
		checkFiles(t, m)
	}}.run(t)
}

// sweep makes modules from rolled recipes, changes some of them, and checks them all.
type sweep struct {
	seeds, seedsToARecipe int
	check                 func(t *testing.T, seed int, m *adventure.Module)
}

func (s sweep) run(t *testing.T) {
	first, last, name := 0, s.seeds-1, t.Name()
	if asked := os.Getenv("SWEEP"); asked != "" {
		from, to, isRange := strings.Cut(asked, "..")
		first = sample.Must(strconv.Atoi(from))
		if last = first; isRange {
			last = sample.Must(strconv.Atoi(to))
		}
	}
	for n := first / s.seedsToARecipe; n <= last/s.seedsToARecipe; n++ {
		t.Run(strconv.Itoa(n), func(t *testing.T) {
			t.Parallel()
			recipe := sweptRecipe(name, n)
			g, err := generators.New(recipe)
			for seed := max(first, n*s.seedsToARecipe); seed <= min(last, (n+1)*s.seedsToARecipe-1); seed++ {
				t.Run(strconv.Itoa(seed), func(t *testing.T) {
					recipe.Seed, recipe.Changes = strconv.Itoa(seed), nil
					defer tellHowToRepeat(t, name, &recipe)
					stopAt(t, err)
					s.check(t, seed, sweptModule(t, g, &recipe, seed))
				})
			}
		})
	}
}

func tellHowToRepeat(t *testing.T, name string, recipe *adventure.Recipe) {
	if cause := recover(); cause != nil {
		t.Errorf("panic: %v\n%s", cause, debug.Stack())
	}
	if t.Failed() {
		t.Logf("SWEEP=%s go test ./render -run '^%s$' repeats this:\n%s", recipe.Seed, name, sample.Must(recipe.YAML()))
	}
}

// impossible is what an order is refused with when nothing could meet it.
var impossible = regexp.MustCompile(`has no monster that is not left out|the villain cannot be|keep no lair under these rules`)

func stopAt(t *testing.T, err error) {
	t.Helper()
	if err != nil && impossible.MatchString(err.Error()) {
		t.Skip("refused: ", err)
	}
	if err != nil {
		t.Fatal("error: ", err)
	}
}

// sweptModule gives three changes to one module in seven, and adds them to the recipe.
func sweptModule(t *testing.T, g *generators.Generator, recipe *adventure.Recipe, seed int) *adventure.Module {
	told := len(g.Warnings())
	m, err := g.Generate(recipe.Seed)
	stopAt(t, err)
	roll := dice.NewStream("changes " + recipe.Seed)
	for n := 0; seed%7 == 0 && n < 3; n++ {
		change := changes.Rolled(roll, m)
		if m.Region != nil && len(m.Dungeons) > 0 {
			change = changes.Any(roll, m, n)
		}
		changed, _, err := g.Apply(m, change)
		if err != nil && changes.IsRefusal(err) {
			continue
		}
		recipe.Changes = append(recipe.Changes, change)
		stopAt(t, err)
		m = changed
	}
	for _, warning := range g.Warnings()[told:] {
		if !isEarned(fmt.Sprint(warning), recipe) {
			t.Error("warning: ", warning)
		}
	}
	return m
}

// isEarned reports whether a warning is about what the referee chose: a villain, a theme that has none weak enough for a
// lone beginner, or a name of unknown gender.
func isEarned(warning string, recipe *adventure.Recipe) bool {
	isChosen := recipe.Dungeon.Villain.Monster != "" || recipe.Dungeon.Theme != "" && recipe.Party == "1x1"
	return isChosen && strings.Contains(warning, "is far beyond this party") ||
		strings.Contains(warning, "Zed") && strings.Contains(warning, "is taken to be masculine")
}

func proofread(t *testing.T, m *adventure.Module) {
	text := sample.Must(m.JSON())
	for _, fault := range []string{"${", `"name": ""`, `"title": ""`, `"plural": ""`} {
		if at := bytes.Index(text, []byte(fault)); at >= 0 {
			t.Errorf("module.json has %s, in %q", fault, text[max(at-120, 0):min(at+60, len(text))])
		}
	}
	l, p := sample.Must(labels.For(m.Recipe)), newProofreader(m)
	for _, slip := range slices.Concat(p.slipsIn(chapters.Of(m, l)), p.slipsIn(chapters.Players(m, l))) {
		t.Error(slip)
	}
	stopAt(t, l.Err())
}

// shortfall is what a file may rightly be warned of.
var shortfall = regexp.MustCompile(`--one-page is for dungeon levels|will not fit on one sheet|too large for \d+ pixels to a square|to keep within 10,000 pixels`)

func checkFiles(t *testing.T, m *adventure.Module) {
	output, err := Print(m)
	stopAt(t, err)
	for _, warning := range output.Warnings {
		if !shortfall.MatchString(warning.Text) {
			t.Error("warning: ", warning)
		}
	}
	for _, file := range output.Files {
		if err := flawIn(file); err != nil {
			t.Errorf("%s: %v", file.Name, err)
		}
	}
}

func flawIn(file File) (err error) {
	switch path.Ext(file.Name) {
	case ".png":
		_, err = png.DecodeConfig(bytes.NewReader(file.Data))
	case ".pdf":
		if !bytes.HasPrefix(file.Data, []byte("%PDF-")) || !bytes.HasSuffix(bytes.TrimSpace(file.Data), []byte("%%EOF")) {
			err = errors.New("it is not a whole PDF")
		}
	case ".json", ".canvas", ".dd2vtt", ".uvtt":
		err = json.Unmarshal(file.Data, new(json.RawMessage))
	case ".md":
		if len(file.Data) == 0 || bytes.Contains(file.Data, []byte("${")) {
			err = errors.New("it is empty, or has a reference left in it")
		}
	}
	if file.Name == "module.json" {
		_, err = adventure.ParseModule(file.Name, file.Data)
	}
	return err
}
