package passage

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/yamlfile"
	"github.com/delvepress/delvepress/tables"
)

func builtIn(t *testing.T) (passages []*Passage) {
	t.Helper()
	err := fs.WalkDir(tables.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.Contains(name, "/") {
			return err
		}
		text, err := fs.ReadFile(tables.FS(), name)
		passages = append(passages, Cut(name, text)...)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return passages
}

// outlineWriter writes what an outlineReader reads.
type outlineWriter struct {
	outlineReader
	failed bool
}

func (w *outlineWriter) put(numbers ...int) {
	for _, n := range numbers {
		w.numbers = binary.AppendVarint(w.numbers, int64(n))
	}
}

func (w *outlineWriter) node(node *yaml.Node) {
	node = yamlfile.Resolved(node)
	all := tags()
	tag, pieces := slices.Index(all[:], node.ShortTag()), w.pieces(node.Value)
	w.failed = w.failed || tag < 0
	w.put((len(node.Content)+len(pieces)/2)*len(all)+tag, node.Line-w.line)
	w.put(pieces...)
	w.line = node.Line
	for _, child := range node.Content {
		w.node(child)
	}
}

// pieces finds a value in the text, in as few stretches as it can: a folded or quoted one takes several.
func (w *outlineWriter) pieces(value string) (numbers []int) {
	for value != "" {
		length := 0
		for step := len(value); step > 0; step /= 2 {
			for length+step <= len(value) && w.find(value[:length+step]) >= 0 {
				length += step
			}
		}
		if length == 0 {
			w.failed = true
			return nil
		}
		start := w.find(value[:length])
		numbers = append(numbers, start-w.offset, length)
		w.offset, value = start+length, value[length:]
	}
	return numbers
}

func (w *outlineWriter) find(piece string) int {
	if i := strings.Index(w.text[w.offset:], piece); i >= 0 {
		return w.offset + i
	}
	return strings.Index(w.text, piece)
}

// outlineOf returns a passage's line of outlines.txt. One that uses another table's anchor has none, as its hash
// would not change with that table.
func outlineOf(p *Passage, body *yaml.Node) string {
	w := outlineWriter{outlineReader: outlineReader{text: string(p.text), line: p.above}}
	if _, err := yamlfile.Parse(p.At.File, p.text); err != nil {
		return ""
	}
	if w.node(body); w.failed {
		return ""
	}
	return p.hash() + " " + base64.RawStdEncoding.EncodeToString(w.numbers) + "\n"
}

func listing(node *yaml.Node) string {
	node = yamlfile.Resolved(node)
	var text strings.Builder
	fmt.Fprintf(&text, "%d %d %s %q %d\n", node.Line, node.Kind, node.ShortTag(), node.Value, len(node.Content))
	for _, child := range node.Content {
		text.WriteString(listing(child))
	}
	return text.String()
}

// UPDATE=1 writes outlines.txt.
func TestOutlinesGiveWhatTheParserDoes(t *testing.T) {
	var file bytes.Buffer
	for _, p := range builtIn(t) {
		parsed, err := p.parsed()
		if err != nil {
			t.Fatal(err)
		}
		file.WriteString(outlineOf(p, parsed))
		if body := p.outlined(); body != nil && listing(body) != listing(parsed) {
			t.Errorf("%s: the outline of %s gives\n%s", p.At, p.Name, listing(body))
		}
	}
	if os.Getenv("UPDATE") != "" {
		if err := os.WriteFile("outlines.txt", file.Bytes(), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if file.String() != outlineFile {
		t.Error("the tables have changed; run: UPDATE=1 go test ./internal/passage")
	}
}

func TestAnEditedTableIsReadAsItStands(t *testing.T) {
	all := builtIn(t)
	p := all[slices.IndexFunc(all, func(p *Passage) bool { return p.Name == "room-detail" })]
	body, err := Cut("t.yaml", bytes.Replace(p.text, []byte("room-detail:\n"), []byte("room-detail:\n  - A new row.\n"), 1))[0].Body()
	if err != nil || body.Content[0].Value != "A new row." {
		t.Errorf("the first row is not the new one: %v", err)
	}
}
