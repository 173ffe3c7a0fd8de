package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"
)

var errStopped = errors.New("stopped, with no file changed")

// stoppedStatus is what shells give a command that Ctrl-C has ended.
const stoppedStatus = 130

// interruption is Ctrl-C, or the system's request to end.
type interruption struct {
	ctx    context.Context
	cancel context.CancelFunc
	// isHeeded is set once the command may be writing files, which it must be left to clear away.
	isHeeded atomic.Bool
}

func newInterruption() *interruption {
	i := &interruption{}
	i.ctx, i.cancel = context.WithCancel(context.Background())
	return i
}

// heed returns the context for work that writes files. The command must then end by itself.
func (i *interruption) heed() context.Context {
	i.isHeeded.Store(true)
	return i.ctx
}

// listen calls giveUp for a command that only prints, and has not ended a moment after the signal.
func (i *interruption) listen(giveUp func()) (release func()) {
	const moment = 200 * time.Millisecond
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		if _, isSent := <-signals; !isSent {
			return
		}
		signal.Stop(signals) // a second Ctrl-C does not wait
		i.cancel()
		if time.Sleep(moment); !i.isHeeded.Load() {
			giveUp()
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}
