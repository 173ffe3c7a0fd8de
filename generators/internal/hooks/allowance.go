package hooks

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/metrics"
	"time"
)

// What one call may use. A step is one Lua instruction; work done in Go is priced to match.
const (
	maxSteps = 2_000_000
	maxText  = 64 << 10
	maxTime  = 2 * time.Second
	maxHeap  = 96 << 20

	stateCost    = 1_000
	rollCost     = 20
	rulesCost    = 500
	creatureCost = 5
	printCost    = 500

	// One instruction can take 2 MB, so the watchdog cannot look away for long.
	stepsPerWatch = 32
	heapInterval  = 2 * time.Millisecond
)

var (
	errSteps  = errors.New("the script ran for too long; look for a loop or a pattern that never ends")
	errMemory = errors.New("the script used too much memory")
	errText   = fmt.Errorf("the text would be too long: the limit is %d bytes", maxText)
)

// allowance is what a call, and all those nested in it, may still use. Steps are the same on every machine; the clock
// and the heap catch the few instructions that are costly. Every long loop in this package spends as it goes, so the
// watchdog needs no goroutine and never has to abandon one.
type allowance struct {
	steps     int
	unwatched int
	start     time.Time
	patience  time.Duration
	weighed   time.Duration // when the heap was last read
	heap      uint64        // at the start
	failure   error
}

func newAllowance(extraSteps int, patience time.Duration) *allowance {
	return &allowance{steps: maxSteps + extraSteps, start: time.Now(), patience: patience, heap: heapSize()}
}

func (a *allowance) spend(steps int) error {
	if a.steps -= steps; a.steps < 0 {
		return errSteps
	}
	if a.unwatched += steps; a.unwatched < stepsPerWatch {
		return nil
	}
	a.unwatched = 0
	return a.watch()
}

func (a *allowance) watch() error {
	elapsed := time.Since(a.start)
	if elapsed > a.patience {
		return errSteps
	}
	if elapsed-a.weighed < heapInterval {
		return nil
	}
	a.weighed = elapsed
	if heapSize() > a.heap+maxHeap*3/2 {
		runtime.GC() // garbage, the script's or another worker's, is not held against it
		if heapSize() > a.heap+maxHeap {
			return errMemory
		}
	}
	return nil
}

// sweep collects what a greedy call leaves, which the next would otherwise count as room to grow.
func (a *allowance) sweep() {
	if a.weighed > 0 && heapSize() > a.heap+maxHeap/2 {
		runtime.GC()
	}
}

func heapSize() uint64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
