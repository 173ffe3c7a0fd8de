package workshop

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"reflect"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/folder"
	"github.com/delvepress/delvepress/internal/textfile"
)

// moduleLimit is far above the largest module that gen writes.
const moduleLimit = 1 << 30

// Stored names a folder that gen has made, or its module.json.
type Stored struct {
	Dir string
	// Encoding is that of module.json, if an editor has saved it as other than Unicode.
	Encoding string
	// Edition, if it is not empty, is that of the Result that the caller last saw. A call that would write to a folder
	// that has another returns ErrStale.
	Edition string
}

// ErrStale is the refusal to act on a module that is no longer the one that the caller saw.
var ErrStale = errors.New("the module has changed since it was read, so nothing was written")

// edition is a module, and its text if that is to be kept as the referee laid it out.
type edition struct {
	*adventure.Module
	text []byte
	// name is a Result's Edition, for one that was read.
	name string
	// copies are of the referee's files, for a folder that may not have them yet.
	copies map[string][]byte
	// isStep marks a change, an undo or a redo, whose pages are compared with those that the referee has printed.
	isStep bool
}

func readEdition(path, encoding string) (edition, error) {
	text, raw, err := textfile.ReadRaw(path, encoding, moduleLimit)
	if errors.Is(err, fs.ErrNotExist) {
		return edition{}, fmt.Errorf("%w; name the folder that the adventure is in, like out/1974", err)
	}
	if err != nil {
		return edition{}, err
	}
	module, err := adventure.ParseModule(path, text)
	return edition{Module: module, text: text, name: folder.EditionOf(raw)}, err
}

// printedAs returns the edition with a recipe's output and imprint, and reports whether those are new to it.
func (e edition) printedAs(wanted adventure.Recipe) (_ edition, differs bool) {
	if reflect.DeepEqual(e.Recipe.Output, wanted.Output) && reflect.DeepEqual(e.Recipe.Imprint, wanted.Imprint) {
		return e, false
	}
	e.Recipe.Output, e.Recipe.Imprint, e.text = wanted.Output, wanted.Imprint, nil
	return e, true
}

// bench is a folder that no other run can change until it is closed.
type bench struct {
	*folder.Folder
	Stored
	shop Workshop
}

// lock leaves no lock in a folder that has neither a history nor a module.
func (w Workshop) lock(ctx context.Context, stored Stored) (bench, error) {
	b := bench{Stored: stored, shop: w}
	if err := b.shop.fence().CheckAll(filepath.Clean(b.Dir)); err != nil {
		return b, err
	}
	if !folder.HasLock(b.Dir) {
		if _, err := b.read(); err != nil {
			return b, err
		}
	}
	var err error
	if b.Folder, err = folder.Open(ctx, b.Dir); err != nil {
		return b, err
	}
	if stored.Edition != "" && stored.Edition != b.Folder.Edition() {
		b.Close()
		return b, fmt.Errorf("%s: %w", b.Dir, ErrStale)
	}
	return b, nil
}

func (w Workshop) find(stored Stored) Stored {
	if filepath.Base(stored.Dir) == folder.ModuleFile {
		stored.Dir = filepath.Dir(stored.Dir)
	}
	stored.Dir = w.path(stored.Dir)
	return stored
}

// open locks a folder and reads its module.
func (w Workshop) open(ctx context.Context, stored Stored) (bench, edition, error) {
	b, err := w.lock(ctx, stored)
	if err != nil {
		return b, edition{}, err
	}
	e, err := until(ctx, b.read)
	if err != nil {
		b.Close()
	}
	return b, e, err
}

func (b bench) read() (edition, error) {
	path := filepath.Join(b.Dir, folder.ModuleFile)
	if err := b.shop.fence().Check(path); err != nil {
		return edition{}, err
	}
	return readEdition(path, b.Encoding)
}

// write gives the folder an edition's files, and records that in the result.
func (b bench) write(ctx context.Context, e edition, event Event, result *Result) error {
	var printed printing
	warnings, err := b.Revise(moduleSet, func(stage *folder.Stage) (revision folder.Revision, err error) {
		revision, printed, err = b.print(ctx, stage, e)
		return revision, err
	})
	if err != nil {
		return err
	}
	result.Module, result.Event, result.Edition, result.Reprints = e.Module, event, printed.name, printed.reprints
	result.addWritten(warnings, printed.warnings)
	return nil
}

// Read returns a folder's module, and changes nothing.
func (w Workshop) Read(stored Stored) (Result, error) {
	b := bench{Stored: w.find(stored), shop: w}
	e, err := b.read()
	return Result{Module: e.Module, Dir: b.Dir, Edition: e.name}, err
}

// Render makes a folder's files again from its module. adjust may alter how they are printed.
func (w Workshop) Render(ctx context.Context, stored Stored, adjust func(*adventure.OutputRecipe, *adventure.Imprint)) (Result, error) {
	w.Defers = false
	b, e, err := w.open(ctx, w.find(stored))
	if err != nil {
		return Result{}, err
	}
	defer b.Close()
	result, wanted := Result{Dir: b.Dir}, e.Recipe
	adjust(&wanted.Output, &wanted.Imprint)
	if wanted, err = wanted.Checked(); err != nil {
		return result, err
	}
	isNew := wanted.Cover != "" && wanted.Cover != e.Recipe.Cover
	if e, _ = e.printedAs(wanted); isNew {
		if e, err = b.withCover(e, w.path(wanted.Cover)); err != nil {
			return result, err
		}
	}
	err = b.write(ctx, e, Rendered, &result)
	return result, err
}
