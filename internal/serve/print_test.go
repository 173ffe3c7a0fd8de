package serve_test

import (
	"archive/zip"
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render"
)

const smallDungeon = "seed: '7'\nkind: dungeon\ndungeon: {levels: 1, rooms: 6}\noutput: {formats: [json], ppi: 8}\n"

// ticked returns the print form's chapters as it opens with them.
func (s *served) ticked(home string) (query string) {
	for _, box := range s.page(home+"print").with("name", "only") {
		query += "&only=" + box.attr("value")
	}
	return query
}

func TestTheDownloadIsTheBookOfTheModuleAsItStands(t *testing.T) {
	s := start(t)
	home := s.put("m", smallDungeon)
	form := "paper=letter&author=Ann+Brook" + s.ticked(home)
	printed := s.act(home, "print", "want=book&"+form)
	m, book := s.module("m"), s.get(home+printed.Download)
	wanted := sample.Must(render.Files(m))
	i := slices.IndexFunc(wanted, func(f render.File) bool { return f.Name == "module.pdf" })
	if !bytes.Equal(book.body, wanted[i].Data) || m.Recipe.Output.Paper != "letter" || m.Recipe.Output.Only != nil {
		t.Fatalf("got %s, with the output %+v", book.Status, m.Recipe.Output)
	}
	expectText(t, string(printed.body), `{"done":1,"total":`)
	expectText(t, book.Header.Get("Content-Disposition"), "attachment", "module.pdf")
	expectText(t, parse(printed.Report).text(), "gen render "+filepath.Join(s.dir, "m")+` --paper letter --formats `, `--author "Ann Brook"`)
	if none := s.act(home, "print", "want=changes&"+form); none.Download != "" {
		t.Error("there are changed pages before any change")
	}

	s.act(home, "change", "do=note&id=A1-1&note=One")
	s.act(home, "print", "want=maps&"+form) // which puts no page on paper
	s.act(home, "change", "do=note&id=A1-2&note=Two")
	s.act(home, "change", "do=undo")
	for name := range files(s.dir) {
		if strings.HasSuffix(name, ".pdf") {
			t.Errorf("the folder still offers %s", name)
		}
	}
	if a := s.get(home + printed.Download); a.StatusCode != http.StatusConflict {
		t.Errorf("the old download gives %s", a.Status)
	}
	s.act(home, "print", "want=players&"+form)
	changes := s.get(home + s.act(home, "print", "want=changes&"+form).Download).body
	if pages := bytes.Count(changes, []byte("/Type /Page\n")); pages < 1 || pages >= bytes.Count(book.body, []byte("/Type /Page\n"))/2 {
		t.Errorf("a note changes %d pages", pages)
	}

	path := filepath.Join(s.dir, "m/module.json")
	sample.Must(0, os.WriteFile(path, bytes.Replace(sample.Must(os.ReadFile(path)), []byte(`"One"`), []byte(`"By hand"`), 2), 0o600))
	if a := s.get(home + "download?want=book&edition=" + s.edition(home)); a.StatusCode != http.StatusConflict {
		t.Errorf("after an edit by hand, the old book gives %s", a.Status)
	}
}

func TestEachDownloadIsMadeWhenItIsAskedFor(t *testing.T) {
	s := start(t)
	home := s.put("m", smallDungeon)
	for want, name := range map[string]string{"maps": "A1.png", "tabletop": "A1.dd2vtt"} {
		data := s.get(home + s.act(home, "print", "only=bestiary&want="+want).Download).body
		archive := sample.Must(zip.NewReader(bytes.NewReader(data), int64(len(data))))
		if !slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Name == name }) {
			t.Errorf("the %s lack %s", want, name)
		}
		if !sample.IsFull() {
			break
		}
	}
	home = s.put("n", smallDungeon)
	for _, want := range []string{"booklet", "one-page"} {
		if a := s.get(home + s.act(home, "print", "only=bestiary&want="+want).Download); !bytes.HasPrefix(a.body, []byte("%PDF-")) {
			t.Errorf("the %s is %s", want, a.Status)
		}
	}
	command := string(s.get(home + "command?paper=a5&booklet=yes&only=dungeon&only=bestiary").body)
	if want := "gen render " + filepath.Join(s.dir, "n") + " --paper a5 --booklet --no-one-page --only dungeon,bestiary --formats pdf"; command != want {
		t.Errorf("the command is %q, want %q", command, want)
	}
	if a := s.post(home+"print", "want=book&edition="+s.edition(home)); a.Field != "only" {
		t.Errorf("with no chapter: %q about %q", a.Error, a.Field)
	}
	if a := s.drop("cover", "me.png", "no picture"); !strings.Contains(a.Error, "me.png") || a.Field != "cover" {
		t.Errorf("a cover that is no picture: %q about %q", a.Error, a.Field)
	}
}
