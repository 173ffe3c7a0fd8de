package vault

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/delvepress/delvepress/internal/sample"
)

type disk fstest.MapFS

func (d disk) put(name, text string) { d[name] = &fstest.MapFile{Data: []byte(text)} }

func (d disk) text(name string) string {
	if d[name] == nil {
		return "(missing)"
	}
	return string(d[name].Data)
}

func wanting(files ...File) map[string][]byte {
	wanted := map[string][]byte{LedgerFile: Ledger(files, Notices{Gone: "GONE", Moved: "Now"})}
	for _, file := range files {
		wanted[file.Path] = file.Data
	}
	return wanted
}

func (d disk) carryOut(u Update) []string {
	for _, file := range u.Write {
		d.put(file.Path, string(file.Data))
	}
	for _, name := range u.Remove {
		delete(d, name)
	}
	if u.Final != nil {
		d.put(LedgerFile, string(u.Final))
	}
	return u.Warnings
}

func (d disk) update(files ...File) (warnings []string) {
	return d.carryOut(sample.Must(Plan(fstest.MapFS(d), wanting(files...))))
}

func (d disk) want(t *testing.T, name, text string) {
	t.Helper()
	if got := d.text(name); got != text {
		t.Errorf("%s is\n%s\nwant\n%s", name, got, text)
	}
}

func about(subject, path, text string) File { return File{path, subject, []byte(text)} }

func TestAMergeKeepsTheRefereesLines(t *testing.T) {
	const base = "# T\n\nA\n\n- b\n- c\n\n## Mine\n"
	for name, c := range map[string]struct{ base, edited, fresh, want string }{
		"at the end":        {base, base + "\nx\n\n\n  y\n", "# U\n\nA\n\n## Mine\n", "# U\n\nA\n\n## Mine\n\nx\n\n\n  y\n"},
		"at the top":        {base, "x\n\n" + base, "# T\n\nZ\n\n## Mine\n", "x\n\n# T\n\nZ\n\n## Mine\n"},
		"in a list":         {base, "# T\n\nA\n\n- b\n- x\n- c\n\n## Mine\n", "# T\n\nZ\n\n- b\n- c\n\n## Mine\n", "# T\n\nZ\n\n- b\n- x\n- c\n\n## Mine\n"},
		"under a lost line": {base, "# T\n\nA\nx\n\n- b\n- c\n\n## Mine\n", "# T\n\nZ\n\n## Mine\n", "# T\n\nZ\n\n## Mine\n\nx\n"},
		"reworded":          {base, "# T\n\nA!\n\n- b\n- c\n\n## Mine\n", "# T\n\nA\n\n- d\n\n## Mine\n", "# T\n\nA!\n\n- d\n\n## Mine\n"},
		"reworded by both":  {base, "# T\n\nA!\n\n- b\n- c\n\n## Mine\n", "# T\n\nZ\n\n## Mine\n", "# T\n\nZ\n\n## Mine\n\nA!\n"},
		"deleted":           {base, "# T\n\nA\n\n- c\n\n## Mine\n", "# U\n\nA\n\n- b\n- c\n\n## Mine\n", "# U\n\nA\n\n- c\n\n## Mine\n"},
		"copied":            {base, base + "A\n", "# T\n\nZ\n\n## Mine\n", "# T\n\nZ\n\n## Mine\nA\n"},
		"saved on Windows":  {base, "\ufeff" + strings.ReplaceAll(base+"x", "\n", "\r\n"), "# T\n\n## Mine\n", "# T\n\n## Mine\nx\n"},
		"a padded table":    {"| a | b |\n|---|---|\n", "| a   | b   |\n| --- | --- |\n", "Z\n", "Z\n"},
		"properties": {
			"---\naliases:\n  - \"Old\"\ntags:\n  - room\n---\nA\n", "---\naliases:\n  - Old\ntags: [room, mine]\nvisits: 2\n---\nA\n",
			"---\naliases:\n  - \"New\"\ntags:\n  - room\n---\nA\n", "---\naliases:\n  - \"New\"\ntags: [room, mine]\nvisits: 2\n---\nA\n",
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := disk{}
			d.update(about("s", "n.md", c.base))
			d.put("n.md", c.edited)
			for range 2 {
				d.update(about("s", "n.md", c.fresh))
				d.want(t, "n.md", c.want)
			}
		})
	}
}

func TestANoteFollowsItsSubjectAndLeavesASignpostOnlyIfLinked(t *testing.T) {
	d, ann, bea := disk{}, about("p", "People/Ann.md", "# Ann\n\n## Mine\n"), about("p", "People/Bea.md", "# Bea\n\n## Mine\n")
	d.update(ann)
	d.put(ann.Path, d.text(ann.Path)+"owes us\n")
	d.update(bea)
	d.want(t, bea.Path, "# Bea\n\n## Mine\nowes us\n")
	d.want(t, ann.Path, "(missing)")

	d.put("Log.md", "met [[bea|her]]")
	d.update(ann)
	d.want(t, bea.Path, "Now [[People/Ann|Ann]]\n")
	d.put(bea.Path, d.text(bea.Path)+"on the signpost\n")
	d.update(bea)
	d.want(t, bea.Path, "# Bea\n\n## Mine\nowes us\n\non the signpost\n")
	d.want(t, "Log.md", "met [[bea|her]]")
}

func TestANoteOutlivesItsSubjectAndComesBackWithIt(t *testing.T) {
	d, index := disk{}, about("i", "Index.md", "# Index\n")
	all := []File{index, about("p", "Ann.md", "# Ann\n\nHas [[Rat|a rat]], see [[Index|here]].\n\n## Mine\n"), about("r", "Rat.md", "# Rat\n"), about("b", "Big Bat.md", "# Bat\n")}
	d.update(all...)
	d.put("Ann.md", d.text("Ann.md")+"feared [it](Big%20Bat.md)\n")
	written := d.text("Ann.md")
	for _, warnings := range []int{1, 0} {
		if got := d.update(index); len(got) != warnings {
			t.Errorf("warned %q", got)
		}
		d.want(t, "Ann.md", "GONE\n\n# Ann\n\nHas a rat, see [[Index|here]].\n\n## Mine\nfeared [it](Big%20Bat.md)\n")
		d.want(t, "Big Bat.md", "GONE\n\n# Bat\n")
		d.want(t, "Rat.md", "(missing)")
	}
	d.update(all...)
	d.want(t, "Ann.md", written)
	d.want(t, "Big Bat.md", "# Bat\n")
}

func TestCanvasesAndPicturesKeepWhatWasAdded(t *testing.T) {
	pin := func(id string) string { return `{"id":"delvepress-` + id + `","text":"[[R|` + id + `]]"}` }
	d := disk{}
	d.update(about("", "m.canvas", `{"nodes":[`+pin("1")+`,`+pin("2")+`]}`), about("", "m.png", "old"))
	d.put("m.canvas", `{"nodes":[`+pin("1")+`,`+pin("2")+`,{"id":"a","text":"camp"}],"edges":[{"fromNode":"a","toNode":"delvepress-2","label":"fled"}]}`)
	d.put("m.png", "drawn on")
	warnings := d.update(about("", "m.canvas", `{"nodes":[`+pin("3")+`]}`), about("", "m.png", "new"))
	got := strings.Join(strings.Fields(d.text("m.canvas")), "")
	if want := `{"edges":[{"fromNode":"a","label":"fled","toNode":"delvepress-2"}],"nodes":[` + pin("3") + `,{"id":"a","text":"camp"},{"id":"delvepress-2","text":"2"}]}`; got != want {
		t.Errorf("the canvas is %s", got)
	}
	d.want(t, "m.png", "new")
	_, aside, _ := strings.Cut(strings.Join(warnings, ""), "is now "+Folder)
	d.want(t, aside, "drawn on")
}

func TestOnlyFilesOfGensAreTouched(t *testing.T) {
	d := disk{}
	d.update(about("s", "n.md", "A\n"))
	d.put("Bob.md", "my own Bob")
	if _, err := Plan(fstest.MapFS(d), wanting(about("b", "Bob.md", "B\n"))); err == nil || !strings.Contains(err.Error(), "obsidian/Bob.md") {
		t.Errorf("a note of the referee's in the way gives %v", err)
	}
	if u := sample.Must(Plan(fstest.MapFS(d), nil)); u.Remove != nil || len(u.Warnings) != 1 {
		t.Errorf("with the format off, a vault in use gives %+v", u)
	}
	delete(d, "Bob.md")
	d.put(".obsidian/app.json", "{}")
	d.put(LedgerFile, string(Ledger([]File{about("s", "n.md", "A\n"), about("", ".obsidian/app.json", "{}"), about("", "../module.json", "{}")}, Notices{})))
	if u := sample.Must(Plan(fstest.MapFS(d), nil)); !slices.Equal(u.Remove, []string{"n.md", LedgerFile}) {
		t.Errorf("with the format off, %q go", u.Remove)
	}
}

func TestALostLedgerLosesNoWords(t *testing.T) {
	const head = "---\n" + Signature + "\n---\n"
	d := disk{}
	d.put("n.md", head+"# T\n\nold\n\n## Mine\nx\n")
	d.put(LedgerFile, "{damaged")
	d.update(about("s", "n.md", head+"# T\n\nnew\n\n## Mine\n"))
	d.want(t, "n.md", head+"# T\n\nold\n\nnew\n\n## Mine\nx\n")
}

func TestNoSeriesOfChangesLosesOrRepeatsALine(t *testing.T) {
	for seed := range uint64(sample.Size(300)) {
		random, d, written := rand.New(rand.NewPCG(seed, 1)), disk{}, 0
		for range 12 {
			var files []File
			for subject, name := range random.Perm(5)[:1+random.IntN(3)] {
				text := fmt.Sprintf("# %d\n\nv%d\n\n- same\n- w%d\n\n## Mine\n", name, random.IntN(2), random.IntN(2))
				files = append(files, about(fmt.Sprint(subject), fmt.Sprint(name, ".md"), text))
			}
			d.update(files...)
			all := ""
			for name := range d {
				all += d.text(name)
			}
			for n := range written {
				if count := strings.Count(all, fmt.Sprintf("<%d>", n)); count != 1 {
					t.Fatalf("seed %d: line %d is there %d times in\n%s", seed, n, count, all)
				}
			}
			if name := fmt.Sprint(random.IntN(5), ".md"); d[name] != nil {
				lines := strings.Split(d.text(name), "\n")
				lines[random.IntN(len(lines))] += fmt.Sprintf("%s<%d> [[%d]]", []string{" ", "\n"}[random.IntN(2)], written, random.IntN(5))
				d.put(name, strings.Join(lines, "\n"))
				written++
			}
		}
	}
}
