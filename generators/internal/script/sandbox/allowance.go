package sandbox

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/metrics"
	"sync"
	"time"
)

// What one call may use. A step is one Lua instruction; work done in Go is priced to match.
const (
	maxSteps = 2_000_000
	maxText  = 64 << 10
	maxHeap  = 96 << 20

	stateCost    = 1_000
	rollCost     = 20
	rulesCost    = 500
	creatureCost = 5
	printCost    = 500
	exactCost    = 20

	timePerStep = time.Microsecond
	// Any more time than this between two looks at the clock was spent suspended, or waiting for a processor.
	longestGap = 10 * time.Millisecond

	// One instruction can take 2 MB, so the watchdog cannot look away for long.
	stepsPerWatch = 32
	heapInterval  = 2 * time.Millisecond
)

var (
	errSteps  = errors.New("the script ran for too long; look for a loop or a pattern that never ends")
	errMemory = errors.New("the script used too much memory")
	errText   = fmt.Errorf("the text would be too long: the limit is %d bytes", maxText)
)

// allowance is what a call, and all those nested in it, may still use. Every long loop in this package spends as it
// goes, so the watchdog needs no goroutine and never has to abandon one.
type allowance struct {
	budget
	run       *run
	unwatched int
	watched   time.Time
	unweighed time.Duration
	heap      uint64 // at the start
	scales    *sync.Mutex
	onScales  bool
	failure   error
}

func (s *Scripts) newAllowance(r *run, extraSteps int) *allowance {
	a := &allowance{run: r, watched: time.Now(), heap: heapSize(), scales: &s.scales}
	a.grant(maxSteps+extraSteps, s.patience)
	r.grant(extraSteps, s.patience)
	return a
}

// charge takes steps without looking at what is left.
func (a *allowance) charge(steps int) {
	a.steps -= steps
	a.run.steps -= steps
}

func (a *allowance) spend(steps int) error {
	a.charge(steps)
	switch {
	case a.steps < 0:
		return errSteps
	case a.run.steps < 0:
		return errSlow
	}
	if a.unwatched += steps; a.unwatched < stepsPerWatch {
		return nil
	}
	a.unwatched = 0
	return a.watch()
}

func (a *allowance) watch() error {
	gap := time.Since(a.watched)
	a.watched = a.watched.Add(gap)
	gap = min(gap, longestGap)
	a.time -= gap
	a.run.time -= gap
	a.unweighed += gap
	switch {
	case a.time < 0:
		return errSteps
	case a.run.time < 0:
		return errSlow
	case a.unweighed < heapInterval:
		return nil
	}
	a.unweighed = 0
	return a.weigh()
}

// weigh reads the heap, which is the whole process's. Calls that see it grow go on one at a time, and are weighed from
// then, so that one seed's greed is not held against another.
func (a *allowance) weigh() error {
	if !a.onScales && heapSize() > a.heap+maxHeap/8 {
		a.scales.Lock()
		a.onScales, a.heap = true, heapSize()
	}
	if a.onScales && heapSize() > a.heap+maxHeap*3/2 {
		runtime.GC() // garbage is not held against it either
		if heapSize() > a.heap+maxHeap {
			return errMemory
		}
	}
	return nil
}

// release collects what a greedy call leaves, which the next would otherwise count as room to grow.
func (a *allowance) release() {
	if !a.onScales {
		return
	}
	if heapSize() > a.heap+maxHeap/2 {
		runtime.GC()
	}
	a.scales.Unlock()
}

func heapSize() uint64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
