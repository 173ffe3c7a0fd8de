package serve_test

import (
	"maps"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/sample"
)

func TestOnlyThisMachinesOwnPageIsAnswered(t *testing.T) {
	s := start(t)
	address := sample.Must(url.Parse(s.address))
	token := strings.Trim(address.Path, "/")
	if address.Hostname() != "127.0.0.1" || len(token) < 26 || strings.Contains(start(t).address, token) {
		t.Fatalf("the address is %s", s.address)
	}
	for _, path := range []string{"/", "/order", "/page/page.css", "/" + token[1:] + "/order", "/" + token + "x/order", "/?token=" + token} {
		if a := s.get(path); a.StatusCode != http.StatusForbidden || strings.Contains(string(a.body), token) {
			t.Errorf("%s: %s, %s", path, a.Status, a.body)
		}
	}
	for name, forge := range map[string]func(*http.Request){
		"a foreign host":          func(r *http.Request) { r.Host = "example.test:" + address.Port() },
		"a host that starts well": func(r *http.Request) { r.Host = "127.0.0.1.example.test:" + address.Port() },
		"another port":            func(r *http.Request) { r.Host = "127.0.0.1:1" },
		"another site":            func(r *http.Request) { r.Header.Set("Sec-Fetch-Site", "cross-site") },
		"another local page":      func(r *http.Request) { r.Header.Set("Sec-Fetch-Site", "same-site") },
		"another origin":          func(r *http.Request) { r.Header.Set("Origin", "http://example.test") },
		"a hidden origin":         func(r *http.Request) { r.Header.Set("Origin", "null") },
	} {
		for _, r := range []*http.Request{s.request(http.MethodGet, "order", nil), s.posting("keep", "length=evening&chosen=1")} {
			if forge(r); send(r).StatusCode != http.StatusForbidden || len(files(s.dir)) > 0 {
				t.Errorf("%s was answered a %s", name, r.Method)
			}
		}
	}
	byName := s.request(http.MethodGet, "page/page.css", nil)
	byName.Host = "localhost:" + address.Port()
	a := send(byName)
	policy := a.Header.Get("Content-Security-Policy")
	if a.StatusCode != http.StatusOK || !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("localhost gets %s, under %q", a.Status, policy)
	}
}

func TestNothingOutsideTheFolderIsReadOrWritten(t *testing.T) {
	s := start(t)
	away := filepath.Join(filepath.Dir(s.dir), "away")
	const secret = "Zanzibar"
	startIn(t, away).put("theirs", small+"title: "+secret)
	sample.Must(0, os.WriteFile(filepath.Join(away, "room-detail.txt"), []byte("d2\n1 "+secret+"\n2 "+secret+"\n"), 0o600))
	home := s.put("mine", small)
	s.act(home, "print", "want=players&only=dungeon")
	sample.Must(0, os.Remove(filepath.Join(s.dir, "mine/players.pdf")))
	for link, to := range map[string]string{"linked": "theirs", "dropped": ".", "t.txt": "room-detail.txt", "mine/players.pdf": "room-detail.txt"} {
		if err := os.Symlink(filepath.Join(away, to), filepath.Join(s.dir, link)); err != nil {
			t.Skip(err)
		}
	}
	s.put("handed", small)
	handed := s.module("handed")
	handed.Recipe.Tables, handed.Recipe.Cover = []string{"../../away/room-detail.txt"}, "../../away/room-detail.txt"
	sample.Must(0, os.WriteFile(filepath.Join(s.dir, "handed/module.json"), sample.Must(handed.JSON()), 0o600))

	before, outside := files(away), url.QueryEscape(filepath.Join(away, "room-detail.txt"))
	edition := "&edition=" + s.edition("m/handed/")
	for n, a := range []answer{
		s.get("m/linked/read"), s.get("m/..%2Faway%2Ftheirs/read"), s.get("m/" + url.PathEscape(filepath.Join(away, "theirs")) + "/read"),
		s.get("candidates?first=1&tables=t.txt"), s.get("candidates?first=1&tables=" + outside), s.get("candidates?first=1&rules=../away/"),
		s.post("keep", "chosen=1&maps=../away/room-detail.txt"), s.get("page/..%2Fserve.go"),
		s.drop("tables", "x.txt", "a"), s.drop("tables", "../../../away/x.txt", "a"), s.drop("tables", `..\x.txt`, "a"),
		s.get(home + "download?want=players&edition=" + s.edition(home)),
		s.post("m/handed/change", "do=reroll&id="+plainRooms(handed)[0]+edition), s.get("m/handed/roll?type=A1"),
		s.post("m/handed/print", "want=book&only=dungeon"+edition),
	} {
		if a.Error == "" || strings.Contains(string(a.body), secret) {
			t.Errorf("request %d, %s: %s, %.200s", n, a.Request.URL, a.Status, a.body)
		}
	}
	for _, path := range []string{"", "readings?tables=t.txt&maps=t.txt&tables=" + outside, "m/handed/picture?name=cover"} {
		if strings.Contains(string(s.get(path).body), secret) {
			t.Errorf("%s tells what is outside", path)
		}
	}
	if !maps.Equal(files(away), before) {
		t.Error("the folder outside has changed")
	}
}

func TestTheRefereesTextStaysText(t *testing.T) {
	s := start(t)
	const text = `<script>x</script><img src=x onerror=x>"'&amp;`
	home, typed := s.put("m", small), url.QueryEscape(text)
	m := s.module("m")
	room := plainRooms(m)[0]
	s.act(home, "change", "do=rename&old="+url.QueryEscape(m.Title)+"&name="+typed)
	s.act(home, "change", "do=note&id="+room+"&note="+typed)
	report := s.act(home, "change", "do=edit&id="+room+"&name="+typed+"&description="+typed).Report
	s.act(home, "change", "do=rename&id="+hexWith(m, adventure.LairSite).ID+"&name="+typed)
	dropped := s.drop("tables", "t.csv", "d2,Find\n1,\""+strings.ReplaceAll(text, `"`, `""`)+"\"\n2,b\n").Dropped
	pages := map[string]element{"the report": parse(report)}
	for _, path := range []string{
		"", "order?title=" + typed, home + "read?chapter=A1", home + "read?chapter=region", home + "search?q=" + typed, home + "print",
		home + "ask?do=history", home + "ask?do=note&id=" + room, home + "ask?do=edit&id=" + room, home + "ask?do=rename", "readings?tables=" + dropped,
	} {
		pages[path] = s.page(path)
	}
	for path, page := range pages {
		isForeign := func(e element) bool { return e.attr("onerror") != "" || e.Data == "script" && e.attr("src") == "" }
		if page.where(isForeign) != nil {
			t.Errorf("%q has made markup of it", path)
		}
	}
	for _, path := range []string{"", home + "read?chapter=A1", home + "ask?do=note&id=" + room} {
		expectText(t, pages[path].text(), text)
	}
}

func TestUploadsHaveTheCommandLinesLimits(t *testing.T) {
	s := start(t)
	a := s.drop("tables", "vast.csv", strings.Repeat("a", 16<<20+1))
	if a.StatusCode != http.StatusRequestEntityTooLarge || a.Field != "tables" || len(files(s.dir)) > 0 {
		t.Errorf("%s, about %q, and %d files", a.Status, a.Field, len(files(s.dir)))
	}
	expectText(t, a.Error, "vast.csv", "16 MB")
	if first, second := s.drop("tables", "t.txt", "one"), s.drop("tables", "t.txt", "two"); files(s.dir)[first.Dropped] != "one" || files(s.dir)[second.Dropped] != "two" {
		t.Error("a file has replaced its namesake")
	}
}
