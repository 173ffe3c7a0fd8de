// Command gen makes dungeons, hex maps, hoards and lairs for old-school role-playing games.
package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/workshop"
)

const about = `Delvepress makes adventures for old-school role-playing games, with their maps, ready to print.

Examples:

	gen serve                             point and click, in your browser
	gen --seed 1974                       a region, town and dungeon
	gen dungeon --levels 1 --rooms 10     a dungeon for one evening
	gen hexmap --realm sea                an ocean with its islands
	gen reroll out/1974 A1-7              something else in one room
	gen render out/1974 --booklet         the same adventure, to fold
	gen hoard H                           a dragon's hoard
	gen lair orcs                         a tribe and its treasure
	gen spell hold person                 what a spell does
	gen roll 4d6kh3 --count 6             six ability scores
	gen roll loot.csv                     a roll on a table of your own
	gen make --help                       all that you can choose`

type commands struct {
	Version kong.VersionFlag `help:"Show which release this is."`

	Serve   serveCommand   `cmd:"" help:"Open Delvepress in your browser, to do it all by pointing and clicking."`
	Make    makeCommand    `cmd:"" default:"withargs" help:"Make a region, a town and a dungeon, or what a recipe file asks for. The word \"make\" may be left out."`
	Dungeon dungeonCommand `cmd:"" help:"Make a dungeon alone."`
	Hexmap  hexmapCommand  `cmd:"" help:"Make a stocked hex map alone."`
	Hoard   hoardCommand   `cmd:"" help:"Roll treasure, by its type or by dungeon level."`
	Lair    lairCommand    `cmd:"" help:"Roll a monster's lair at full strength."`
	Spell   spellCommand   `cmd:"" help:"Look up a spell."`
	Roll    rollCommand    `cmd:"" help:"Roll dice, or on a table."`
	Tables  tablesCommand  `cmd:"" help:"List the tables, show one with its odds, or check your own."`
	Render  renderCommand  `cmd:"" help:"Print an adventure again: on other paper, as a booklet, or with your name on it."`
	Reroll  rerollCommand  `cmd:"" help:"Roll the contents of some rooms or hexes again, and keep the rest."`
	Restock restockCommand `cmd:"" help:"Restock rooms or hexes that the party has cleared."`
	Edit    editCommand    `cmd:"" help:"Set what a room or hex holds, a note on it, or the kind of a door."`
	Rename  renameCommand  `cmd:"" help:"Rename a person, faction, place or the module, wherever it is named."`
	Mark    markCommand    `cmd:"" help:"Record play: what the party has seen or cleared, and who has died."`
	Extend  extendCommand  `cmd:"" help:"Add a level, a dungeon or more land, or map a lair, ruin, stronghold or village."`
	History historyCommand `cmd:"" help:"List the changes that a module has had."`
	Redo    redoCommand    `cmd:"" help:"Take back the last undo."`
	Undo    undoCommand    `cmd:"" help:"Take back the last change."`
	Batch   batchCommand   `cmd:"" help:"Make many adventures at once, and a page to choose from."`
	Init    initCommand    `cmd:"" help:"Write a sample recipe, tables and script, for you to make your own."`
}

// console is where a command speaks: results go to out, and all else to log.
type console struct {
	out      *bufio.Writer
	log      io.Writer
	progress *progress
	stop     *interruption
}

func newConsole(out, log io.Writer) console {
	p := newProgress(log)
	return console{bufio.NewWriter(p.above(out)), p.above(log), p, newInterruption()}
}

// say writes a line of results. A failure to write shows when out is flushed.
func (c console) say(format string, args ...any) { _, _ = fmt.Fprintf(c.out, format+"\n", args...) }

func (c console) note(format string, args ...any) { _, _ = fmt.Fprintf(c.log, format+"\n", args...) }

// fail tells of an error, in one line.
func (c console) fail(err error) { c.note("gen: %s", strings.Join(strings.Fields(err.Error()), " ")) }

// workshop works from the working directory.
func (c console) workshop() workshop.Workshop {
	return workshop.Workshop{Prints: c.log, Progress: c.progress.counting("Drawing")}
}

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
		c.exit(err)
	}
}

func (c console) exit(err error) {
	status := 1
	if c.stop.ctx.Err() != nil {
		status = stoppedStatus
	}
	if errors.Is(err, context.Canceled) {
		err = errStopped
	}
	c.fail(err)
	os.Exit(status)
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
		debug.SetGCPercent(1600) // the first collection waits for 64 MB, which a small job never reaches
		runtime.AddCleanup(new(*int), func(percent int) { debug.SetGCPercent(percent) }, 200)
		debug.SetMemoryLimit(660 << 20)
	}
}

func newParser() (*kong.Kong, error) {
	return kong.New(&commands{}, kong.Name("gen"), kong.Description(about),
		kong.Vars{"version": "Delvepress " + adventure.Release},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.WithHyphenPrefixedParameters(true), wholeNumbers())
}

func run(args []string, c console) error {
	parser, err := newParser()
	if err != nil {
		return err
	}
	if os.Getenv("COMP_LINE") != "" {
		return completeLine(parser, c)
	}
	parsed, err := parser.Parse(args)
	if err != nil {
		return err
	}
	if strings.HasPrefix(parsed.Command(), "serve") { // which runs until it is stopped
		return parsed.Run(c)
	}
	endProgress := c.progress.show()
	defer endProgress()
	defer c.stop.listen(func() {
		endProgress()
		c.exit(errStopped)
	})()
	return parsed.Run(c)
}
