package render

import (
	"bytes"
	"encoding/json"
	"html"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	htmlrenderer "github.com/yuin/goldmark/renderer/html"
	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/chapters"
	"github.com/delvepress/delvepress/render/internal/labels"
)

var (
	wikilink = regexp.MustCompile(`!?\[\[([^\[\]|\\^]+)(?:\\?\|([^\[\]|]+)|\^([a-z0-9-]+))?\]\]`)
	htmlTag  = regexp.MustCompile(`</?(\w+)[^>]*>`)
)

// vaultOf returns a module's vault, by the paths in it.
func vaultOf(t *testing.T, m *adventure.Module) map[string]string {
	t.Helper()
	files, folded := map[string]string{}, map[string]bool{}
	unsafe := regexp.MustCompile(`(?i)[#|^:%\[\]<>"*?\\` + "`" + `\x00-\x1f]|(^|/)[. ]|[. ]\.|/.*/|/(con|nul)\.|[^/]{120}`)
	for _, file := range sample.Must(Files(m)) {
		if name, isIn := strings.CutPrefix(file.Name, "obsidian/"); isIn && name != ".delvepress.json" {
			if unsafe.MatchString(name) || folded[strings.ToLower(name)] {
				t.Errorf("a file is called %q", name)
			}
			files[name], folded[strings.ToLower(name)] = string(file.Data), true
		}
	}
	return files
}

// checkVault follows every link, and returns what a reader sees of each note.
func checkVault(t *testing.T, files map[string]string) (seen map[string]string) {
	t.Helper()
	follow := func(link string) string {
		parts := wikilink.FindStringSubmatch(link)
		note, isNote := files[parts[1]+".md"]
		if !isNote && files[parts[1]] == "" || parts[3] != "" && !strings.Contains(note, " |\n\n^"+parts[3]+"\n\n") {
			t.Errorf("%s leads nowhere", link)
		}
		return parts[2]
	}
	seen = map[string]string{}
	reader := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(htmlrenderer.WithUnsafe()))
	escaped, obeyed := regexp.MustCompile("\\\\.|(?m)^#+ |^\\^.*|`dice: `"), regexp.MustCompile("[#$^`]|%%|==|\\[\\[")
	for name, text := range files {
		if path.Ext(name) == ".canvas" {
			checkCanvas(t, name, files, follow)
		}
		if path.Ext(name) != ".md" {
			continue
		}
		front, body, _ := strings.Cut(text, "\n---\n")
		if err := yaml.Unmarshal([]byte(front), &struct{ Aliases, Tags []string }{}); err != nil || strings.Contains(front, "[") {
			t.Errorf("%s opens with %s: %v", name, front, err)
		}
		checkRolls(t, body)
		body = wikilink.ReplaceAllStringFunc(body, follow)
		if found := obeyed.FindString(escaped.ReplaceAllString(body, "")); found != "" {
			t.Errorf("Obsidian would act on the %s in %s", found, name)
		}
		var page bytes.Buffer
		sample.Must(0, reader.Convert([]byte(body), &page))
		for _, tag := range htmlTag.FindAllStringSubmatch(page.String(), -1) {
			if slices.Contains([]string{"a", "b", "img", "del", "pre", "hr"}, tag[1]) {
				t.Errorf("%s has %s", name, tag[0])
			}
		}
		seen[name] = squeezed(strings.ReplaceAll(html.UnescapeString(htmlTag.ReplaceAllString(page.String(), "")), "→", ""))
	}
	return seen
}

func checkCanvas(t *testing.T, name string, files map[string]string, follow func(string) string) {
	t.Helper()
	var canvas struct {
		Nodes []struct {
			ID, Type, Text, Background string
			X, Y, Width, Height        int
		}
	}
	sample.Must(0, json.Unmarshal([]byte(files[name]), &canvas))
	ground, ids := canvas.Nodes[0], map[string]bool{}
	if ground.Type != "group" || !strings.HasPrefix(files[ground.Background], "\x89PNG") || len(canvas.Nodes) < 2 {
		t.Errorf("%s has %d cards on %+v", name, len(canvas.Nodes)-1, ground)
	}
	for _, card := range canvas.Nodes[1:] {
		if follow(card.Text); ids[card.ID] || card.X < 0 || card.Y < 0 || card.X+card.Width > ground.Width || card.Y+card.Height > ground.Height {
			t.Errorf("%s has the card %+v", name, card)
		}
		ids[card.ID] = true
	}
}

// checkRolls wants each face of a table's die once, and each result in one cell.
func checkRolls(t *testing.T, body string) {
	t.Helper()
	for _, table := range strings.Split(body, "\n| dice: 1d")[1:] {
		table, _, _ = strings.Cut(table, "\n\n")
		lines, next := strings.Split(table, "\n"), 1
		for _, line := range lines[2:] {
			cells := strings.Split(strings.ReplaceAll(line, `\|`, ""), "|")
			rolls := strings.Split(strings.TrimSpace(cells[1]), "-")
			if len(cells) != 4 || rolls[0] != strconv.Itoa(next) {
				t.Errorf("after %d comes %s", next-1, line)
			}
			next = sample.Must(strconv.Atoi(rolls[len(rolls)-1])) + 1
		}
		if !strings.HasPrefix(lines[0], strconv.Itoa(next-1)+" ") {
			t.Errorf("the rows of 1d%s end at %d", lines[0], next-1)
		}
	}
}

func TestAVaultHasTheBooksWordsAsTextAndEveryLinkResolves(t *testing.T) {
	for seed := range sample.Size(10) {
		lang := []string{"en", "fr"}[seed%2]
		m := sample.Must(generator(func(r *adventure.Recipe) {
			r.Title, r.Lang, r.Output.Formats, r.Output.PPI, r.Region.Size, r.Dungeon.Levels, r.Dungeon.Rooms = awkward, lang, []string{"obsidian"}, 8, "8x6", 2, 12
			r.Dungeons, r.Appendices = 1+seed%3, []string{"reference", "pregens", "domains", "magic", "battles"}[:seed%6]
		}).Generate(strconv.Itoa(seed)))
		for i, own := range []string{awkward, "../../up", "CON", "Bob", "bob", "%%a%% ==b== $c$ #d ^e", "`dice: 1d6` ![[f]]", strings.Repeat("é", 200), ".obsidian", "???"} {
			room := routes.Keyed(m.Dungeons[0].Levels...)[i]
			room.Name, room.Note, room.Description = own, own, own+"(x) [[A1-1]](y)"
			m.People = append(m.People, adventure.Person{Name: own, At: room.ID, Text: "a guest of Bob(z)."})
		}
		m.Rumours[0].Text = awkward
		files := vaultOf(t, m)
		seen := checkVault(t, files)
		checkWords(t, m, seen)
		folders := map[string][]string{"en": {"Rooms", "Sites", "Factions", "People", "Monsters", "Maps"}, "fr": {"Salles", "Lieux", "Factions", "Personnages", "Monstres", "Cartes"}}[lang]
		checkSubjects(t, m, files, seen, folders)
		if got := strings.Count(files["Tables.md"], "`dice: "); got < len(m.Region.Encounters)+2*len(m.Dungeons)+1 {
			t.Errorf("seed %d: only %d tables can be rolled", seed, got)
		}
	}
}

func checkWords(t *testing.T, m *adventure.Module, seen map[string]string) {
	t.Helper()
	var all strings.Builder
	for _, words := range seen {
		all.WriteString(words)
	}
	for _, chapter := range chapters.Of(m, sample.Must(labels.For(m.Recipe))).Chapters[1:] {
		for _, entry := range chapter.All() {
			for _, p := range entry.Paras {
				if p.Kind == book.Hanging { // its name becomes a title
					p.Spans = p.Spans[1:]
				}
				parts := []string{p.Text()}
				if p.Kind == book.Row { // whose columns are named in a table to roll on
					parts = nil
					for _, cell := range p.Spans {
						parts = append(parts, cell.Text)
					}
				}
				for _, text := range parts {
					if !strings.Contains(all.String(), squeezed(strings.ReplaceAll(text, "→", ""))) {
						t.Errorf("seed %s: %q is not there as it was written", m.Seed, text)
					}
				}
			}
		}
	}
}

// checkSubjects wants a note for each room, site, faction, person and monster, and a card for each room and site.
func checkSubjects(t *testing.T, m *adventure.Module, files, seen map[string]string, folders []string) {
	t.Helper()
	titled := func(folder, title string) {
		for name, words := range seen {
			if path.Dir(name) == folder && strings.HasPrefix(words, squeezed(labels.Capital(title)+"↑")) {
				return
			}
		}
		t.Errorf("seed %s: %s has no note on %q", m.Seed, folder, title)
	}
	pinned := func(canvas, note string) {
		if !strings.Contains(files[folders[5]+"/"+canvas+".canvas"], "[["+note+"|") {
			t.Errorf("seed %s: %s has no card for %s", m.Seed, canvas, note)
		}
	}
	for _, d := range m.Dungeons {
		for _, room := range routes.Keyed(d.Levels...) {
			level, _, _ := strings.Cut(room.ID, "-")
			titled(folders[0], room.ID+" "+room.Name)
			pinned(level, folders[0]+"/"+room.ID)
		}
	}
	for _, h := range m.Region.Hexes {
		if h.Site != nil {
			pinned("region", folders[1]+"/"+h.ID)
		}
	}
	for _, f := range m.Factions {
		titled(folders[2], f.Name)
	}
	for _, p := range m.People {
		titled(folders[3], p.Name)
	}
	for _, monster := range m.Bestiary {
		titled(folders[4], monster.Name)
	}
}
