package workshop

import (
	"cmp"
	"context"
	"maps"
	"path/filepath"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/folder"
	"github.com/delvepress/delvepress/render"
)

// moduleSet names the manifest of a module's files.
const moduleSet = "module"

// Order asks for one folder.
type Order struct {
	Recipe adventure.Recipe // with its seed
	// Out is the folder. If it is empty, that is out/SEED.
	Out string
	// Fresh replaces the folder's module even if that is a Loss.
	Fresh bool
}

// Make writes the folder of a recipe. It returns a *Loss, and writes nothing, rather than replace a module that could
// not be had again.
func (w Workshop) Make(ctx context.Context, order Order) (Result, error) {
	g, err := until(ctx, func() (*generators.Generator, error) { return w.Generator(order.Recipe) })
	if err != nil {
		return Result{}, err
	}
	if !w.Defers {
		go render.Prepare(g.Recipe())
	}
	dir := w.path(cmp.Or(order.Out, filepath.Join("out", folder.Name(order.Recipe.Seed))))
	result, err := w.publish(ctx, g, order.Recipe.Seed, dir, order.Fresh)
	loaded := RemarksOf(g)
	result.Notices, result.Warnings = loaded.Notices, append(loaded.Warnings, result.Warnings...)
	return result, err
}

// publish makes one seed's folder. Its result has the warnings of that folder alone.
func (w Workshop) publish(ctx context.Context, g *generators.Generator, seed, dir string, fresh bool) (Result, error) {
	result := Result{Dir: dir}
	if err := folder.CheckFenced(dir, w.fence()); err != nil {
		return result, err
	}
	module, err := Try(ctx, g, seed)
	if err != nil {
		return result, err
	}
	var printed printing
	maker := func(stage *folder.Stage) (revision folder.Revision, err error) {
		if revision, printed, err = w.draw(ctx, stage, module, lastPrint{}); err == nil {
			maps.Copy(revision.Files, g.Sources())
		}
		return revision, err
	}
	warnings, err := folder.WriteUnless(ctx, dir, moduleSet, maker, func() error {
		if fresh {
			return nil
		}
		_, err := until(ctx, func() (struct{}, error) { return struct{}{}, w.checkReplaceable(dir, module) })
		return err
	})
	if err != nil {
		return result, err
	}
	result.Module, result.Event, result.Edition = module, Made, printed.name
	result.addWritten(warnings, printed.warnings)
	return result, nil
}

func filesOf(output render.Output) folder.Files {
	files := folder.Files{}
	for _, file := range output.Files {
		files[file.Name] = file.Data
	}
	return files
}

// WriteHoards puts a printed hoards.pdf in a folder, beside any module that is there.
func (w Workshop) WriteHoards(ctx context.Context, dir string, output render.Output) (Remarks, error) {
	var remarks Remarks
	if err := folder.CheckFenced(w.path(dir), w.fence()); err != nil {
		return remarks, err
	}
	warnings, err := folder.Write(ctx, w.path(dir), "hoards", filesOf(output))
	if err == nil {
		remarks.addWritten(warnings, output.Warnings)
	}
	return remarks, err
}

// Try returns a seed's module and writes nothing. It gives up as soon as ctx is done.
func Try(ctx context.Context, g *generators.Generator, seed string) (*adventure.Module, error) {
	return until(ctx, func() (*adventure.Module, error) { return g.Generate(seed) })
}
