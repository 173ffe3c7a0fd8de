//go:build browser

package serve_test

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/delvepress/delvepress/internal/sample"
)

// tab is one of Chromium's. Its test fails if it has logged an error that was not expected.
type tab struct {
	*testing.T
	ctx       context.Context
	downloads string
	logging   sync.Mutex
	logged    []string
}

// openBrowser finds Chromium on the PATH. chromedp passes --no-sandbox for root alone.
func openBrowser(t *testing.T, address string) *tab {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), 8*time.Minute)
	t.Cleanup(cancel)
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU, chromedp.WindowSize(1400, 900),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("accept-lang", "en"))
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	b := (&tab{T: t, ctx: ctx, downloads: t.TempDir()}).another(address)
	saving := browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: b.downloads}
	sample.Must(chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, saving))
	return b
}

func (b *tab) another(address string) *tab {
	b.Helper()
	other := &tab{T: b.T, downloads: b.downloads}
	ctx, cancel := chromedp.NewContext(b.ctx, chromedp.WithListener(other.hear))
	other.ctx = ctx
	b.Cleanup(func() {
		if logged := other.takeLog(); logged != nil {
			b.Errorf("the console has %q", logged)
		}
		if err := chromedp.Cancel(ctx); err != nil {
			b.Log(err)
		}
		cancel()
	})
	other.do(chromedp.Navigate(address))
	return other
}

func (b *tab) hear(event any) {
	b.logging.Lock()
	defer b.logging.Unlock()
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		b.logged = append(b.logged, e.ExceptionDetails.Text+" "+e.ExceptionDetails.Exception.Description)
	case *runtime.EventConsoleAPICalled:
		b.logged = append(b.logged, fmt.Sprint("console.", e.Type))
	case *log.EventEntryAdded:
		if e.Entry.Level == "error" {
			b.logged = append(b.logged, e.Entry.Text+" "+e.Entry.URL)
		}
	}
}

func (b *tab) takeLog() []string {
	b.logging.Lock()
	defer b.logging.Unlock()
	logged := b.logged
	b.logged = nil
	return logged
}

// expectRefusal takes out of the log the one line that a browser writes for a request that is refused on purpose.
func (b *tab) expectRefusal(status int) {
	b.Helper()
	if logged := b.takeLog(); len(logged) != 1 || !strings.Contains(logged[0], "status of "+strconv.Itoa(status)) {
		b.Errorf("the console has %q", logged)
	}
}

// patience is for a busy machine. Nothing here takes a tenth of it.
const patience = time.Minute

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

func (b *tab) value(expression string) string {
	b.Helper()
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	if err != nil {
		b.Fatal(expression, err)
	}
	return text
}

func find(selector string) string { return "document.querySelector(" + strconv.Quote(selector) + ")" }

// until waits for something to be true while no request is in hand.
func (b *tab) until(expression string) {
	b.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(30 * time.Millisecond) {
		holds, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("!document.body.ariaBusy && Boolean("+expression+")")) // which fails while a page loads
		if holds {
			return
		}
	}
	b.Fatalf("never true: %s\nat %s, with: %.600s\n%q", expression, b.value("location.href"), b.value(find("dialog[open], #ui-report:not([hidden])")+"?.innerText ?? "+find("main")+"?.innerText"), b.takeLog())
}

func (b *tab) sees(selector, text string) {
	b.Helper()
	b.until(find(selector) + `?.textContent.replace(/\s+/g, " ").includes(` + strconv.Quote(text) + ")")
}

// middleOf scrolls to an element, and returns a point of the screen at which a click would reach it.
func (b *tab) middleOf(selector string) (x, y float64) {
	b.Helper()
	b.until(find(selector) + "?.checkVisibility()")
	point := b.value(`(element => {
		if (element instanceof HTMLElement) element.scrollIntoView({block: "center"});
		const box = element.getBoundingClientRect();
		return [[.5, .5], [.3, .3], [.7, .7], [.3, .7], [.7, .3], [.1, .5], [.5, .1]].map(([x, y]) => [box.left + x * box.width, box.top + y * box.height])
			.find(([x, y]) => element.contains(document.elementFromPoint(x, y)))?.join(" ");
	})(` + find(selector) + ")")
	if _, err := fmt.Sscan(point, &x, &y); err != nil {
		b.Fatalf("%s is covered", selector)
	}
	return x, y
}

func (b *tab) click(selector string) {
	b.Helper()
	b.do(chromedp.MouseClickXY(b.middleOf(selector)))
}

// fill types over what an input has.
func (b *tab) fill(selector, text string) {
	b.Helper()
	b.until(find(selector))
	b.value("(" + find(selector) + ".focus(), " + find(selector) + ".select())")
	b.do(chromedp.KeyEvent(text))
}

// downloaded waits for a file whose name ends so.
func (b *tab) downloaded(ending string) []byte {
	b.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		saved := sample.Must(os.ReadDir(b.downloads))
		if i := slices.IndexFunc(saved, func(file os.DirEntry) bool { return strings.HasSuffix(file.Name(), ending) }); i >= 0 {
			if data := sample.Must(os.ReadFile(b.downloads + "/" + saved[i].Name())); len(data) > 0 {
				return data
			}
		}
	}
	b.Fatalf("no %s was saved", ending)
	return nil
}
