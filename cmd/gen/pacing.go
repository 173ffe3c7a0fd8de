package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// The headroom is what the heap may grow by between collections: three times what is live, within these bounds. Go's
// own 4 MB has a short run spend a third of its time collecting, and a higher GOGC throughout would multiply the memory
// of a large one.
const (
	leastHeadroom = 40 << 20
	mostHeadroom  = 72 << 20
)

// ceiling has the collector work harder, rather than let the largest modules take twice the memory that they need.
const ceiling = 1500 << 20

func init() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(ceiling)
	}
	if os.Getenv("GOGC") == "" {
		pace(0)
	}
}

// pace sets the next collection by what the last one left, and has itself called again after it.
func pace(live uint64) {
	headroom := min(max(3*live, leastHeadroom), mostHeadroom)
	debug.SetGCPercent(max(int(100*headroom/max(live, 4<<20)), 100))
	runtime.AddCleanup(new(*int), func(name string) {
		heap := []metrics.Sample{{Name: name}}
		metrics.Read(heap)
		pace(heap[0].Value.Uint64())
	}, "/gc/heap/live:bytes")
}
