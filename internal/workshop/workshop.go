// Package workshop makes, changes, undoes and renders output folders. It is all that a front end calls to do so, and
// prints nothing itself. Calls share no state, so any number may run at once; those on one folder take turns.
package workshop

import (
	"cmp"
	"context"
	"io"
	"path/filepath"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/textfile"
	"github.com/delvepress/delvepress/render"
)

// Workshop is where calls are made from.
type Workshop struct {
	// Dir is where relative paths start from. If it is empty, that is the working directory.
	Dir string
	// Prints takes what scripts print. If it is nil, that is thrown away.
	Prints io.Writer
	// Defers has Make, Change, Place, Undo and Redo write only the module, its recipe and its sources, and remove the
	// files that were made from the module before. A vault stays as it is. Render makes the rest.
	Defers bool
	// Within, if it is not empty, is a folder that everything a call reads or writes must be inside, once links are
	// followed. A module's folder with any link that leads out is not written to. Refusals wrap ErrOutside.
	Within string
	// Unprinted names the books that the referee will not put on paper after this call. Their changed pages stay owed
	// to a later reprint.pdf.
	Unprinted []string
	// Progress, if it is not nil, hears how much of a call's drawing is done, as files are finished. It is not called
	// twice at once by one call.
	Progress func(done, total int)
}

// Event is what a call did to a folder.
type Event int

// The events.
const (
	Nothing  Event = iota // the folder is as it was
	Made                  // it has a new module
	Rendered              // its module is as it was, and its other files were made again
	Changed               // a change was applied to its module
	Undone                // it has its earlier module back
)

// Result is what came of a call. One that fails still returns what it had to say.
type Result struct {
	Module *adventure.Module
	Dir    string // the module's folder
	Event  Event
	// Edition names the bytes of module.json, as the folder held them when the call ended.
	Edition string
	// Reprints say which pages went into reprint.pdf, after a change, an undo or a redo.
	Reprints []render.Reprint
	Remarks
}

// Remarks are what the referee should know of, though it stopped nothing.
type Remarks struct {
	// Notices say which built-in tables the referee's own have replaced.
	Notices  []string
	Warnings []Warning
}

// Warning is about a file, and a line of it, where those are known.
type Warning = generators.Warning

// RemarksOf returns what a generator has had to say so far.
func RemarksOf(g *generators.Generator) Remarks {
	return Remarks{Notices: g.Notices(), Warnings: g.Located()}
}

// addWritten takes the warnings of a write to a folder, and of the files that were printed for it.
func (r *Remarks) addWritten(written []string, printed []render.Warning) {
	for _, text := range written {
		r.Warnings = append(r.Warnings, Warning{Text: text})
	}
	for _, w := range printed {
		r.Warnings = append(r.Warnings, Warning{File: w.File, Text: w.Text})
	}
}

func (w Workshop) path(path string) string {
	if w.Dir == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(w.Dir, path)
}

// ErrOutside is wrapped by the refusal of a path that is not Within the workshop's folder.
var ErrOutside = textfile.ErrOutside

func (w Workshop) fence() textfile.Fence {
	if w.Within == "" {
		return ""
	}
	return textfile.Fence(w.path(w.Within))
}

// Generator loads a recipe's tables and scripts, for rolls that need no folder.
func (w Workshop) Generator(recipe adventure.Recipe) (*generators.Generator, error) {
	if w.Dir != "" {
		recipe = RelativeTo(w.Dir, recipe)
	}
	return w.load(recipe)
}

// load is for a recipe whose paths start from the working directory.
func (w Workshop) load(recipe adventure.Recipe) (*generators.Generator, error) {
	return generators.Load(recipe, cmp.Or(w.Prints, io.Discard), string(w.fence()))
}

// until does some work that writes to no folder. Once ctx is done it returns, and leaves the work to end unheard.
func until[T any](ctx context.Context, work func() (T, error)) (none T, _ error) {
	if err := ctx.Err(); err != nil {
		return none, err
	}
	var result T
	ended := make(chan error, 1)
	go func() {
		var err error
		result, err = work()
		ended <- err
	}()
	select {
	case err := <-ended:
		return result, cmp.Or(ctx.Err(), err)
	case <-ctx.Done():
		return none, ctx.Err()
	}
}
