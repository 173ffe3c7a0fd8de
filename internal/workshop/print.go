package workshop

import (
	"cmp"
	"context"
	"encoding/json"
	"runtime"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/folder"
	"github.com/delvepress/delvepress/render"
)

// lastPrint is what a folder remembers of its books.
type lastPrint struct {
	By     string        `json:"by"`
	Proofs render.Proofs `json:"pages,omitempty"`
	// IsBehind marks a folder whose drawing has been deferred since.
	IsBehind bool `json:"behind,omitempty"`
}

// printer names what a page's proof depends on, besides the page.
const printer = adventure.Release + " " + runtime.GOARCH

func (b bench) lastPrint() (last lastPrint) {
	if json.Unmarshal(b.Note(moduleSet), &last) != nil {
		return lastPrint{}
	}
	return last
}

// printing is what there is to say of a module's files.
type printing struct {
	name     string // a Result's Edition
	warnings []render.Warning
	reprints []render.Reprint
}

// draw makes a module's files, or only its record if the workshop defers. Pages that last lacks are reprinted.
func (w Workshop) draw(ctx context.Context, stage *folder.Stage, m *adventure.Module, last lastPrint) (folder.Revision, printing, error) {
	printed, err := until(ctx, func() (render.Printed, error) {
		if w.Defers {
			output, err := render.Record(m)
			return render.Printed{Output: output}, err
		}
		return render.PrintTo(ctx, m, render.Order{Tray: stage, Earlier: last.Proofs, Progress: w.Progress})
	})
	if err != nil {
		return folder.Revision{}, printing{}, err
	}
	next := lastPrint{By: printer, Proofs: printed.Proofs}
	if w.Defers || last.IsBehind && last.Proofs != nil && printed.Proofs == nil { // the books are still to come
		next.Proofs, next.IsBehind = last.Proofs, true
	}
	for _, book := range w.Unprinted {
		if last.Proofs[book] != nil && next.Proofs != nil {
			next.Proofs[book], next.IsBehind = last.Proofs[book], true
		}
	}
	revision := folder.Revision{Files: filesOf(printed.Output), LeavesVault: w.Defers}
	revision.Note, err = json.Marshal(next)
	return revision, printing{folder.EditionOf(revision.Files[folder.ModuleFile]), printed.Warnings, printed.Reprints}, err
}

// print makes an edition's files. Its sources stay as they are, and so does a reprint.pdf that is still true.
func (b bench) print(ctx context.Context, stage *folder.Stage, e edition) (folder.Revision, printing, error) {
	last, err := b.earlierThan(ctx, e)
	if !b.shop.Defers {
		err = cmp.Or(err, b.findCover(e.Module))
	}
	if err != nil {
		return folder.Revision{}, printing{}, err
	}
	revision, printed, err := b.shop.draw(ctx, stage, e.Module, last)
	if err != nil {
		return revision, printed, err
	}
	if printed.reprints == nil && stage.IsUnchanged(render.ModuleBook) && stage.IsUnchanged(render.PlayersBook) {
		revision.Kept = []string{render.ReprintFile}
	}
	if e.text != nil {
		revision.Files[folder.ModuleFile], printed.name = e.text, folder.EditionOf(e.text)
	}
	eachPath(&e.Recipe, func(source string) string {
		for end := len(source); end > 0; end = strings.LastIndexByte(source[:end], '#') { // a file's own name may have one
			if data, copied := e.copies[source[:end]]; copied {
				revision.Files[source[:end]] = data
			} else {
				revision.Kept = append(revision.Kept, source[:end])
			}
		}
		return source
	})
	return revision, printed, nil
}

// earlierThan returns the books that an edition's are to be compared with, if any are. With no proofs that it can use,
// it sets the folder's module again.
func (b bench) earlierThan(ctx context.Context, e edition) (lastPrint, error) {
	last := b.lastPrint()
	switch {
	case last.By == printer && (e.isStep || last.IsBehind || b.shop.Unprinted != nil):
		return last, nil
	case !e.isStep || last.IsBehind:
		return lastPrint{}, nil
	}
	present, err := b.read()
	if err != nil {
		return lastPrint{}, nil //nolint:nilerr // One that is broken can be undone all the same.
	}
	if err := b.findCover(present.Module); err != nil {
		return lastPrint{}, err
	}
	return until(ctx, func() (lastPrint, error) { return lastPrint{Proofs: render.ProofsOf(ctx, present.Module)}, nil })
}
