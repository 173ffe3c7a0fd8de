//go:build browser

package serve_test

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
)

const viewBox = `document.querySelector("#ui-viewer").getAttribute("viewBox")`

func spot(id string) string { return `#ui-viewer [data-entry="` + id + `"] path` }

func TestBrowserFromAnEmptyShelfToADownloadedBook(t *testing.T) {
	s := start(t)
	b := openBrowser(t, s.address)
	details := filepath.Join(t.TempDir(), "room-detail.txt")
	sample.Must(0, os.WriteFile(details, []byte("d2\n1 A wet boot.\n2 A wet boot.\n"), 0o600))
	b.click("[value=campaign]")
	b.fill("[name='dungeon.villain.name']", "Morvath the Pale")
	b.click("#ui-more summary")
	b.fill("[name=seed]", "1973")
	b.click("#ui-own summary")
	b.do(chromedp.SetUploadFiles(chromedp.CSS("[data-for=tables]"), []string{details}))
	b.sees("#ui-readings", "room-detail is replaced")
	b.do(chromedp.Reload())
	b.sees("#ui-readings", "A wet boot.")
	b.click("#ui-offer")
	b.sees(".pitch", "Morvath")
	b.click("#ui-six-more")
	b.sees(".cards", "seed 1984")
	b.value("history.back()")
	b.click("[value='1974']")
	b.sees(".key", "Morvath the Pale")

	rooms := plainRooms(s.module("1974"))
	room := rooms[len(rooms)/2]
	b.click(".contents a[href$='=A1']")
	b.click(spot(room))
	b.click("#" + room + ".chosen #ui-reroll")
	b.sees("#ui-report", "Rerolled")
	b.click("#ui-edit")
	b.fill("[name=monster]", "troll")
	b.fill("[name=count]", "2"+kb.Enter)
	b.sees("#"+room+".altered", "2 trolls")
	b.click("#ui-undo")
	b.until("!" + find("#"+room) + `.textContent.includes("troll")`)
	b.click("#ui-redo")
	b.sees("#"+room, "2 trolls")
	b.click("#ui-rename")
	b.fill("dialog [name=name]", "Toll Bridge"+kb.Enter)
	b.sees("#"+room+" h3", "Toll Bridge")
	b.click("#ui-level")
	b.sees(".key h1", "Level 4")

	b.click(".tabs a[href=print]")
	b.click("[name=booklet]")
	b.sees("#ui-command", "1974 --paper a4 --booklet")
	b.do(chromedp.Reload())
	b.sees("#ui-command", "--booklet")
	b.click("#ui-get-book")
	book, stored := b.downloaded("module.pdf"), files(s.dir)
	if !bytes.HasPrefix(book, []byte("%PDF-")) || string(book) != stored["1974/module.pdf"] || stored["1974/booklet.pdf"] == "" {
		t.Errorf("the download has %d bytes, and the folder's book %d", len(book), len(stored["1974/module.pdf"]))
	}
	b.click(".imprint")
	b.until(`document.querySelectorAll(".card").length === 1 && ` + find(".cover") + ".naturalWidth > 0")
}

func TestBrowserKeepsThePlaceAndTheView(t *testing.T) {
	s := start(t)
	home := s.put("m", small)
	m := s.module("m")
	b := openBrowser(t, s.address+home+"read?chapter=A1")
	b.click(spot("A1-5"))
	b.until(find("#A1-5.chosen .tools"))
	whole := b.value(viewBox)
	b.click("[data-zoom=in]")
	zoomed := b.value(viewBox)
	x, y := b.middleOf(spot("A1-5"))
	left := chromedp.ButtonLeft
	b.do(chromedp.MouseEvent(chromedp.MousePressed, x, y, left, chromedp.ClickCount(1)), chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x+30, y+20, left),
		chromedp.MouseEvent(chromedp.MouseReleased, x+30, y+20, left, chromedp.ClickCount(1)))
	b.until(viewBox + " !== " + strconv.Quote(zoomed))
	dragged := b.value(viewBox)
	b.do(chromedp.Reload())
	b.until(find("#A1-5.chosen .tools") + " && " + viewBox + " === " + strconv.Quote(dragged))
	if whole == zoomed {
		t.Error("the map has not zoomed")
	}

	b.click("#A1-5 p a.bold")
	b.until(`location.hash !== "#A1-5" && ` + find(".entry.chosen") + ".id === location.hash.slice(1)")
	b.click(".contents a[href$='=region']")
	empty := hexWith(m, "").ID
	b.click(spot(empty))
	b.click("#ui-note")
	b.fill("[name=note]", "A <b>rope</b>")
	b.click("#ui-do")
	b.sees(`[id="`+empty+`"]:not(.unkeyed)`, "A <b>rope</b>")
	b.value("history.go(-3)")
	b.until(find("#A1-5.chosen .tools"))
	b.click(".contents a[href$='=town']")
	b.click(`#ui-viewer [data-entry$="-2"]:not(:has(title)) path`)
	b.until(find(`.entry.chosen[id$="-2"]`))
}

func TestBrowserWorksByKeyboardAtATabletsWidth(t *testing.T) {
	s := start(t)
	home := s.put("m", small)
	room := plainRooms(s.module("m"))[0]
	b := openBrowser(t, s.address+home+"read")
	b.do(chromedp.EmulateViewport(768, 1024))
	tabTo := func(id string) {
		t.Helper()
		for range 30 {
			if b.do(chromedp.KeyEvent(kb.Tab)); b.value("document.activeElement.id") == id {
				b.until(`getComputedStyle(document.activeElement).outlineStyle === "solid"`)
				return
			}
		}
		t.Fatalf("Tab does not reach %s", id)
	}
	tabTo("ui-sought")
	b.do(chromedp.KeyEvent(room + kb.Enter))
	b.until("document.activeElement.id === " + strconv.Quote(room))
	tabTo("ui-seen")
	b.do(chromedp.KeyEvent(kb.Enter))
	b.sees("#"+room+" .state", "Seen")
	b.value(find("#ui-viewer") + ".focus()")
	whole := b.value(viewBox)
	b.do(chromedp.KeyEvent("+" + kb.ArrowRight))
	b.until(viewBox + " !== " + strconv.Quote(whole))
	for _, path := range []string{home + "read?chapter=A1", home + "table", home + "print", "order", ""} {
		b.do(chromedp.Navigate(s.address + path))
		b.until("document.documentElement.scrollWidth <= innerWidth")
	}
	b.click("[value=fr]")
	b.sees("h1", "Vos modules")
}

func TestBrowserAtTheTable(t *testing.T) {
	s := start(t)
	home := s.put("m", small)
	b := openBrowser(t, s.address+home+"table")
	b.click("[data-die]")
	b.until(find(".row.rolled"))
	faces := strings.Split(b.value(find(".row.rolled .marker")+".textContent"), "–")
	low, high := sample.Must(strconv.Atoi(faces[0])), sample.Must(strconv.Atoi(faces[len(faces)-1]))
	if roll := sample.Must(strconv.Atoi(b.value(find(".die output") + ".textContent"))); roll < low || roll > high {
		t.Errorf("a roll of %d gave the row for %v", roll, faces)
	}
	b.click("#ui-hoard")
	b.sees("form:has(#ui-hoard) output", "treasure")
	b.fill("[name=lair]", "goblins"+kb.Enter)
	b.sees("form:has(#ui-lair) output", "Lair of the goblins")

	players := b.another(b.value(find("#ui-players") + ".href"))
	players.sees("main", "Nothing has been explored")
	s.act(home, "change", "do=seen&id=A1-1")
	players.sees("[aria-current]", "Level 1")
}

func TestBrowserKeepsWhatWasTypedWhenItIsRefused(t *testing.T) {
	s := start(t)
	home := s.put("m", small)
	room := plainRooms(s.module("m"))[0]
	b := openBrowser(t, s.address+home+"read?chapter=A1#"+room)
	b.click("#ui-edit")
	b.fill("[name=called]", "Grum")
	b.fill("[name=monster]", "trol"+kb.Enter)
	b.sees("label:has([name=monster]) [role=alert]", "Did you mean “troll”?")
	b.expectRefusal(http.StatusUnprocessableEntity)

	s.act(home, "change", "do=note&id="+room+"&note=From+another+tab")
	b.fill("[name=monster]", "troll"+kb.Enter)
	b.sees("dialog [role=alert]", "changed in another tab")
	b.sees("#"+room, "From another tab")
	b.expectRefusal(http.StatusConflict)
	b.click("#ui-do")
	b.sees("#"+room, "Grum")
	if !slices.ContainsFunc(s.module("m").Dungeons[0].Levels[0].Rooms, func(r adventure.Room) bool { return r.Note == "From another tab" }) {
		t.Error("the other tab's note is lost")
	}
	s.act(home, "change", "do=note&id=A1-9&note=Meanwhile")
	b.click(spot("A1-9"))
	b.sees("#A1-9.chosen", "Meanwhile")
}

func TestBrowserCancelsLongWorkAndStops(t *testing.T) {
	s := start(t)
	b := openBrowser(t, s.address+"order?dungeon.levels=6&dungeon.rooms=400")
	b.click("#ui-offer")
	b.do(chromedp.WaitVisible(chromedp.CSS("#ui-busy progress")), chromedp.Click(chromedp.CSS("#ui-busy button")))
	b.until(find("#ui-busy") + ".hidden && " + find("[name='dungeon.rooms']") + `.value === "400"`)
	b.click("#ui-quit")
	b.sees(".stopped", "has stopped")
	if err := s.stop(); err != nil || len(files(s.dir)) > 0 {
		t.Errorf("%v, with %d files", err, len(files(s.dir)))
	}
}
