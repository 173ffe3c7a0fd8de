// Package remake writes the command that makes a module again.
package remake

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/shell"
)

// Command gives a flag for each key that is not as usual.
func Command(r adventure.Recipe) string {
	command := []string{strings.TrimSuffix("gen "+r.Kind, " module"), shell.Flag("seed", r.Seed)}
	usual := adventure.DefaultRecipe().WithParty(r.Party)
	switch { // a recipe may hold keys that its command has no flags for
	case r.Lair != "":
		command = []string{"gen lair", shell.Word(r.Lair), shell.Flag("seed", r.Seed), shell.Flag("out", "lair")}
		usual.Appendices = []string{"none"}
	case r.Kind == "dungeon":
		r.Region, r.Dungeons = usual.Region, usual.Dungeons
	case r.Kind == "hexmap":
		r.Dungeon, r.Dungeons = usual.Dungeon, usual.Dungeons
	}
	for _, option := range [][3]string{
		{"rules", r.Rules, usual.Rules}, {"lang", r.Lang, catalogue.Lang(r.Rules, "")}, {"units", r.Units, ""}, {"title", r.Title, ""},
		{"levels", strconv.Itoa(r.Dungeon.Levels), strconv.Itoa(usual.Dungeon.Levels)},
		{"rooms", strconv.Itoa(r.Dungeon.Rooms), strconv.Itoa(usual.Dungeon.Rooms)},
		{"depth", strconv.Itoa(r.Dungeon.Depth), strconv.Itoa(usual.Dungeon.Depth)},
		{"style", string(r.Dungeon.Style), string(usual.Dungeon.Style)},
		{"cohesion", strconv.Itoa(r.Dungeon.Cohesion), strconv.Itoa(usual.Dungeon.Cohesion)},
		{"origin", r.Dungeon.Origin, ""}, {"theme", r.Dungeon.Theme, ""}, {"plot", r.Dungeon.Plot, ""},
		{"villain", r.Dungeon.Villain.Name, ""}, {"villain-monster", r.Dungeon.Villain.Monster, ""},
		{"tone", r.Tone, ""}, {"party", r.Party, ""}, {"without", strings.Join(r.Without, ","), ""},
		{"treasure", strconv.Itoa(r.Treasure), strconv.Itoa(usual.Treasure)},
		{"dungeons", strconv.Itoa(r.Dungeons), strconv.Itoa(usual.Dungeons)},
		{"size", r.Region.Size, usual.Region.Size}, {"realm", r.Region.Realm, usual.Region.Realm}, {"world", r.Region.World, ""},
		{"terrain", r.Region.Terrain, usual.Region.Terrain}, {"climate", r.Region.Climate, usual.Region.Climate},
		{"keyed", strconv.Itoa(r.Region.Keyed), strconv.Itoa(usual.Region.Keyed)},
		{"author", r.Author, ""}, {"only", strings.Join(r.Output.Only, ","), ""},
		{"paper", r.Output.Paper, usual.Output.Paper}, {"map-style", r.Output.MapStyle, usual.Output.MapStyle},
		{"appendix", cmp.Or(strings.Join(r.Appendices, ","), "none"), strings.Join(usual.Appendices, ",")},
	} {
		if option[1] != option[2] {
			command = append(command, shell.Flag(option[0], option[1]))
		}
	}
	return strings.Join(command, " ")
}
