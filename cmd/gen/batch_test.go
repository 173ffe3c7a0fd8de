package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// interrupter presses Ctrl-C at the first line of results.
type interrupter func()

func (stop interrupter) Write(line []byte) (int, error) {
	stop()
	return len(line), nil
}

func TestAnInterruptedBatchCarriesOn(t *testing.T) {
	cmd := batchCommand{Seeds: []string{"1-3"}, Jobs: new(1), Out: t.TempDir()}
	cmd.Book.Output.Formats, cmd.Module.Dungeon.Levels, cmd.Module.Region.Size = &[]string{"json"}, new(1), new("4x4")
	want := func(seeds int) {
		t.Helper()
		page, _ := os.ReadFile(filepath.Join(cmd.Out, "index.html"))
		entries, _ := os.ReadDir(cmd.Out)
		if cards := strings.Count(string(page), `<svg class="region"`); cards != seeds || len(entries) != seeds+1 {
			t.Errorf("%d cards and %v, want %d seeds and the page", cards, entries, seeds)
		}
	}
	ctx, stop := context.WithCancel(t.Context())
	if err := cmd.run(ctx, newConsole(interrupter(stop), t.Output())); err == nil || !strings.Contains(err.Error(), "1 of 3 seeds made") {
		t.Errorf("got %v", err)
	}
	want(1)
	if err := cmd.run(t.Context(), newConsole(t.Output(), t.Output())); err != nil {
		t.Error(err)
	}
	want(3)
}
