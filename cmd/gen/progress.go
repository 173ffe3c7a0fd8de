package main

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// patience is how long a command runs before it shows progress.
const patience = 1500 * time.Millisecond

// progress keeps a line below what is said on a terminal, and takes it away at the end. One that cannot be drawn stops nothing.
type progress struct {
	terminal io.Writer // nil if the log is not one

	turn        sync.Mutex
	began       time.Time
	doing       string
	done, total int
	bar         *progressbar.ProgressBar // while it is shown
	barTotal    int
	isMidLine   bool
}

func newProgress(log io.Writer) *progress {
	p := &progress{doing: "Working"}
	if isTerminal(log) {
		p.terminal = log
	}
	return p
}

func isTerminal(w io.Writer) bool {
	file, isFile := w.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// counting returns what takes the count of some work.
func (p *progress) counting(doing string) func(done, total int) {
	return func(done, total int) {
		p.turn.Lock()
		defer p.turn.Unlock()
		p.doing, p.done, p.total = doing, done, total
	}
}

// show keeps the line up to date until end is called.
func (p *progress) show() (end func()) {
	if p.terminal == nil {
		return func() {}
	}
	p.began = time.Now()
	ended := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		for wait := patience; ; wait = 200 * time.Millisecond {
			select {
			case <-time.After(wait):
				p.draw()
			case <-ended:
				return
			}
		}
	})
	return sync.OnceFunc(func() {
		close(ended)
		drawing.Wait()
		p.turn.Lock()
		defer p.turn.Unlock()
		p.clear()
	})
}

func (p *progress) draw() {
	p.turn.Lock()
	defer p.turn.Unlock()
	if p.isMidLine {
		return
	}
	const spinner = -1
	doing, total := fmt.Sprintf("%s, %d of %d", p.doing, p.done, p.total), p.total
	if p.done == p.total { // either it has not been counted yet, or what is left cannot be
		doing, total = "Working", spinner
	}
	if p.bar == nil || p.barTotal != total {
		p.clear()
		p.barTotal = total
		p.bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(p.terminal), progressbar.OptionSetWidth(20),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false), progressbar.OptionSetSpinnerChangeInterval(0))
	}
	if total != spinner {
		_ = p.bar.Set(p.done)
	}
	p.bar.Describe(fmt.Sprintf("%s (%.0f s)", doing, time.Since(p.began).Seconds()))
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
		p.bar = nil
	}
}

// above returns a writer that takes the line away first, if it shares the terminal.
func (p *progress) above(w io.Writer) io.Writer {
	if p.terminal == nil || !isTerminal(w) {
		return w
	}
	return clearing{p, w}
}

type clearing struct {
	*progress
	to io.Writer
}

func (c clearing) Write(text []byte) (int, error) {
	c.turn.Lock()
	defer c.turn.Unlock()
	if len(text) > 0 {
		c.clear()
		c.isMidLine = text[len(text)-1] != '\n'
	}
	return c.to.Write(text)
}
