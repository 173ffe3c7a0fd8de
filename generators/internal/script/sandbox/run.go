package sandbox

import (
	"context"
	"errors"
	"time"
)

// What all the calls of one run may use: stepsPerVisit each time that a script is called, which is several times what
// an ordinary hook takes, and spareSteps between them. So the size of a module never counts against a script.
const (
	stepsPerVisit = 20_000
	spareSteps    = 200_000_000
)

var errSlow = errors.New("the script ran for too long over the whole module; it must do less for each room, hex or roll")

// run is the making of one module, one change or one series of rolls. It is used by one goroutine.
type run struct {
	budget
	runaway error // the first, after which nothing runs
	quiet   bool
}

type runKey struct{}

// NewRun starts a run. Calls belong to it if their Rules return the result from Caller. Once one of them has run out
// of time or memory, the rest fail at once with the same error; other runs go on.
func NewRun() context.Context { return newRun().asCaller() }

// NewQuietRun starts a run in which scripts print nothing.
func NewQuietRun() context.Context {
	r := newRun()
	r.quiet = true
	return r.asCaller()
}

func newRun() *run {
	r := &run{}
	r.grant(spareSteps, timePerStep)
	return r
}

func (r *run) asCaller() context.Context { return context.WithValue(context.Background(), runKey{}, r) }

// budget is the steps that are left, and the time. Steps are the same on every machine. The time is many times what
// they should take, and only catches a loop over one of the few instructions that are costly.
type budget struct {
	steps int
	time  time.Duration
}

func (b *budget) grant(steps int, each time.Duration) {
	b.steps += steps
	b.time += time.Duration(steps) * each
}
