package main

import (
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/sample"
)

func TestCtrlCEndsALongSeriesOnAWholeLine(t *testing.T) {
	var log strings.Builder
	gen := exec.CommandContext(t.Context(), "gen", "roll", "3d6", "--seed", "1", "--count", "2000000000")
	gen.Stderr = &log
	results := sample.Must(gen.StdoutPipe())
	sample.Must(0, gen.Start())
	sample.Must(results.Read(make([]byte, 1)))
	if err := gen.Process.Signal(os.Interrupt); err != nil {
		t.Skip(err) // Windows cannot send one
	}
	rest := string(sample.Must(io.ReadAll(results)))
	if err := gen.Wait(); gen.ProcessState.ExitCode() != 130 || log.String() != "gen: stopped, with no file changed\n" || !strings.HasSuffix(rest, "\n") {
		t.Errorf("it ended with %v, and said %q", err, &log)
	}
}
