package render

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
)

func TestEachFormatGivesItsOwnFiles(t *testing.T) {
	module := sample.Must(generator(func(r *adventure.Recipe) {
		r.Kind, r.Dungeon.Levels, r.Dungeon.Rooms = "dungeon", 1, 2
	}).Generate("1"))
	for _, c := range []struct {
		formats string
		extras  bool
		want    string
	}{
		{"json", false, ``},
		{"json", true, ` booklet.pdf one-page.pdf`},
		{"pdf", false, ` module.pdf players.pdf`},
		{"md", false, ` module.md maps/A1.png maps/A-section.png`},
		{"png md", false, ` module.md maps/A1.png maps/A1-players.png maps/A-section.png( maps/handout\S+)*`},
		{"vtt", false, ` vtt/A1.dd2vtt vtt/A1-\d+x\d+.png vtt/A1-doors.txt`},
	} {
		output := &module.Recipe.Output
		output.Formats, output.Booklet, output.OnePage, output.PPI = strings.Fields(c.formats), c.extras, c.extras, 8
		var names []string
		for _, file := range sample.Must(Files(module)) {
			names = append(names, file.Name)
		}
		if got := strings.Join(names, " "); !regexp.MustCompile(`^module.json recipe.yaml` + c.want + `$`).MatchString(got) {
			t.Errorf("%s gives %s", c.formats, got)
		}
	}
}

func TestAFileThatCannotBeMadeIsAWarningAndNoFile(t *testing.T) {
	output := sample.Must(Print(sample.Must(generator(func(r *adventure.Recipe) {
		r.Kind, r.Region.Size, r.Title = "hexmap", "3x3", "Wyrm 🐉"
		r.Output.Formats, r.Output.Booklet, r.Output.OnePage = []string{"json"}, true, true
	}).Generate("1"))))
	for _, file := range output.Files {
		if len(file.Data) == 0 || file.Name == "one-page.pdf" {
			t.Errorf("%s is among the files, with %d bytes", file.Name, len(file.Data))
		}
	}
	if got := fmt.Sprint(output.Warnings); !regexp.MustCompile(`^.booklet.pdf: the fonts lack .* one-page.pdf: not written`).MatchString(got) {
		t.Errorf("the warnings are %s", got)
	}
}
