package render

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
)

// listingTray remembers what each file is drawn from, and lists those that it is given.
type listingTray struct {
	sync.Mutex
	inputs map[string]string
	given  []string
}

func (t *listingTray) Keep(name, inputs string) (string, bool) {
	t.Lock()
	defer t.Unlock()
	return "", inputs != "" && t.inputs[name] == inputs
}

func (t *listingTray) Put(name, inputs string, write func(io.Writer) error) (_ string, err error) {
	if strings.HasSuffix(name, ".pdf") {
		err = write(io.Discard)
	}
	t.Lock()
	defer t.Unlock()
	t.inputs[name], t.given = inputs, append(t.given, name)
	return "", err
}

func TestAChangeDrawsOnlyWhatItAlters(t *testing.T) {
	g := generator(func(r *adventure.Recipe) {
		r.Region.Size, r.Dungeon.Levels, r.Dungeon.Rooms, r.Output.Formats = "5x5", 2, 6, []string{"pdf", "png", "vtt"}
	})
	before, tray := sample.Must(g.Generate("1")), &listingTray{inputs: map[string]string{}}
	proofs := sample.Must(PrintTo(t.Context(), before, Order{Tray: tray})).Proofs
	after, _, err := g.Apply(before, adventure.Change{Edit: &adventure.Edit{At: "A1-2", Set: adventure.SetPiece{Trap: "pit"}}})
	tray.given = nil
	sample.Must(PrintTo(t.Context(), sample.Must(after, err), Order{Tray: tray, Earlier: proofs}))
	if slices.Sort(tray.given); !slices.Equal(tray.given, []string{"maps/A1.png", "module.pdf", "reprint.pdf"}) {
		t.Errorf("a pit in A1-2 draws %v", tray.given)
	}
}

func TestABookTooHeavyToHoldGivesTheSameFiles(t *testing.T) {
	before, after := smallDungeon("pdf")
	after.Recipe.Output.Booklet = true
	earlier := ProofsOf(t.Context(), before)
	printed := func(held int) []File {
		p := sample.Must(newPress(after))
		p.Earlier, p.mostHeld = earlier, held
		return sample.Must(p.run()).Files
	}
	light, heavy := printed(mostHeld), printed(20_000)
	for _, name := range []string{ModuleBook, PlayersBook, "booklet.pdf", ReprintFile} {
		if want := fileNamed(light, name); want == nil || !bytes.Equal(fileNamed(heavy, name), want) {
			t.Errorf("%s differs", name)
		}
	}
}

func TestProgressCountsUpAndAStopEndsIt(t *testing.T) {
	_, m := smallDungeon("png")
	m.Recipe.Output.PPI = 8
	var heard []int
	var all int
	files := sample.Must(PrintTo(t.Context(), m, Order{Progress: func(done, total int) { heard, all = append(heard, done), total }})).Files
	if all != len(files) || len(heard) != all || !slices.IsSorted(heard) || heard[all-1] != all {
		t.Errorf("%d files gave %v of %d", len(files), heard, all)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	if _, err := PrintTo(ctx, m, Order{Progress: func(int, int) { stop() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("a stop gave %v", err)
	}
}
