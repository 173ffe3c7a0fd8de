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
	g, err := w.Generator(order.Recipe)
	if err != nil {
		return Result{}, err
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
	module, err := g.Generate(seed)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return result, err
	}
	printer := render.Print
	if w.Defers {
		printer = render.Record
	}
	output, err := printer(module)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return result, err
	}
	files := filesOf(output)
	maps.Copy(files, g.Sources())
	warnings, err := folder.WriteUnless(dir, moduleSet, folder.Revision{Files: files, LeavesVault: w.Defers}, func() error {
		if fresh {
			return nil
		}
		return w.checkReplaceable(dir, module)
	})
	if err != nil {
		return result, err
	}
	result.Module, result.Event, result.Edition = module, Made, folder.EditionOf(files[folder.ModuleFile])
	result.addWritten(warnings, output.Warnings)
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
func (w Workshop) WriteHoards(dir string, output render.Output) (Remarks, error) {
	var remarks Remarks
	if err := folder.CheckFenced(w.path(dir), w.fence()); err != nil {
		return remarks, err
	}
	warnings, err := folder.Write(w.path(dir), "hoards", filesOf(output))
	if err == nil {
		remarks.addWritten(warnings, output.Warnings)
	}
	return remarks, err
}
