// Command gen makes dungeons, hex maps, hoards and lairs for old-school role-playing games.
package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"os"
	"reflect"
	"runtime/debug"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/workshop"
)

const about = `Delvepress makes printable adventures, with their maps, from a seed.

Examples:

	gen --seed 1974                            a region, town and dungeon
	gen out/1974/recipe.yaml                   that module again
	gen dungeon --seed 1974                    its dungeon alone
	gen hexmap --realm sea                     an ocean, from a new seed
	gen reroll out/1974 A1-7                   something else in one room
	gen hoard H                                a dragon's hoard
	gen lair orcs                              a tribe and its treasure
	gen spell hold person                      what a spell does
	gen roll 4d6kh3 --count 6                  dice
	gen tables show room-contents              a table and its odds
	gen roll loot.csv                          a table of your own
	gen init                                   a recipe, table and script to edit`

type commands struct {
	Version kong.VersionFlag `help:"Print the release and exit."`

	Make    makeCommand    `cmd:"" default:"withargs" help:"Make a whole module, or what a recipe asks for. The word \"make\" may be left out."`
	Dungeon dungeonCommand `cmd:"" help:"Make a dungeon alone."`
	Hexmap  hexmapCommand  `cmd:"" help:"Make a stocked hex map alone."`
	Hoard   hoardCommand   `cmd:"" help:"Roll treasure, by its type or by dungeon level."`
	Lair    lairCommand    `cmd:"" help:"Roll a monster's lair at full strength."`
	Spell   spellCommand   `cmd:"" help:"Look up a spell."`
	Roll    rollCommand    `cmd:"" help:"Roll dice, or on a table."`
	Tables  tablesCommand  `cmd:"" help:"List the tables, show one with its odds, or check your own."`
	Render  renderCommand  `cmd:"" help:"Make a folder's files again from its module.json."`
	Reroll  rerollCommand  `cmd:"" help:"Roll the contents of some rooms or hexes again, and keep the rest."`
	Restock restockCommand `cmd:"" help:"Restock rooms or hexes that the party has cleared."`
	Edit    editCommand    `cmd:"" help:"Set what a room or hex holds, a note on it, or the kind of a door."`
	Rename  renameCommand  `cmd:"" help:"Rename a person, faction, place or the module, wherever it is named."`
	Mark    markCommand    `cmd:"" help:"Record play: what the party has seen or cleared, and who has died."`
	Extend  extendCommand  `cmd:"" help:"Add a level to a dungeon, or land to the region."`
	History historyCommand `cmd:"" help:"List the changes that a module has had."`
	Redo    redoCommand    `cmd:"" help:"Take back the last undo."`
	Undo    undoCommand    `cmd:"" help:"Take a folder back to how it was before the last change."`
	Batch   batchCommand   `cmd:"" help:"Make a folder for each of many seeds."`
	Init    initCommand    `cmd:"" help:"Write a commented recipe, table and script to start from."`
}

// console is where a command speaks: results go to out, and all else to log.
type console struct {
	out *bufio.Writer
	log io.Writer
}

func newConsole(out, log io.Writer) console { return console{bufio.NewWriter(out), log} }

// say writes a line of results. A failure to write shows when out is flushed.
func (c console) say(format string, args ...any) { _, _ = fmt.Fprintf(c.out, format+"\n", args...) }

func (c console) note(format string, args ...any) { _, _ = fmt.Fprintf(c.log, format+"\n", args...) }

// fail tells of an error, in one line.
func (c console) fail(err error) { c.note("gen: %s", strings.Join(strings.Fields(err.Error()), " ")) }

// workshop works from the working directory.
func (c console) workshop() workshop.Workshop { return workshop.Workshop{Prints: c.log} }

func (c console) remark(remarks workshop.Remarks) {
	for _, notice := range remarks.Notices {
		c.note("%s", notice)
	}
	for _, warning := range remarks.Warnings {
		c.note("warning: %s", warning)
	}
}

// warn passes on what a generator has to say of the referee's tables.
func (c console) warn(g *generators.Generator) { c.remark(workshop.RemarksOf(g)) }

func main() {
	paceCollector()
	c := newConsole(os.Stdout, os.Stderr)
	if err := cmp.Or(run(os.Args[1:], c), c.out.Flush()); err != nil {
		c.fail(err)
		os.Exit(1)
	}
}

func commandWords() (words []string) {
	for field := range reflect.TypeFor[commands]().Fields() {
		if _, isCommand := field.Tag.Lookup("cmd"); isCommand {
			words = append(words, strings.ToLower(field.Name))
		}
	}
	return words
}

// paceCollector spares a short run from spending a third of its time collecting, and has the largest collect harder
// rather than take several times the memory that they need.
func paceCollector() {
	if os.Getenv("GOGC")+os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(200)
		debug.SetMemoryLimit(1500 << 20)
	}
}

func run(args []string, c console) error {
	parser, err := kong.New(&commands{}, kong.Name("gen"), kong.Description(about),
		kong.Vars{"version": "Delvepress " + adventure.Release},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.WithHyphenPrefixedParameters(true), wholeNumbers())
	if err != nil {
		return err
	}
	parsed, err := parser.Parse(args)
	if err != nil {
		return err
	}
	return parsed.Run(c)
}
