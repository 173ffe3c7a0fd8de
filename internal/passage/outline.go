package passage

import (
	_ "embed"
	"encoding/base64"
	"encoding/binary"
	"hash/fnv"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"
)

// Parsing YAML would be half the work of making a module, so each built-in table has an outline: what the parser found
// in it, as positions in its text. The file has a line for each, under a hash of that text, so a table that has been
// edited has none until the package's test is run with UPDATE=1, and is parsed meanwhile.
//
//go:embed outlines.txt
var outlineFile string

var outlines = sync.OnceValue(func() map[string]string { //nolint:gochecknoglobals // Built once, then only read.
	byHash := make(map[string]string, 4096)
	for line := range strings.Lines(outlineFile) {
		hash, outline, _ := strings.Cut(strings.TrimSpace(line), " ")
		byHash[hash] = outline
	}
	return byHash
})

const tagCount = 8

// tags are those that a node of an outline may have.
func tags() [tagCount]string {
	return [...]string{"!!map", "!!seq", "!!str", "!!int", "!!float", "!!bool", "!!null", "!!merge"}
}

func (p *Passage) hash() string {
	h := fnv.New64a()
	_, _ = h.Write(p.text)
	return strconv.FormatUint(h.Sum64(), 36)
}

// outlined returns the passage's body by its outline, or nil if it has none.
func (p *Passage) outlined() *yaml.Node {
	numbers, err := base64.RawStdEncoding.DecodeString(outlines()[p.hash()])
	if err != nil || len(numbers) == 0 {
		return nil
	}
	r := outlineReader{numbers: numbers, text: string(p.text), line: p.above}
	body := new(yaml.Node)
	r.fill(body)
	return body
}

// outlineReader reads an outline, which is a run of varints. A node is its size and tag in one, and how many lines it
// is below the last. Its children follow, or else the pieces of its value: for each, how far it starts from the end
// of the last, and its length.
type outlineReader struct {
	numbers      []byte
	text         string
	line, offset int
}

func (r *outlineReader) next() int {
	n, size := binary.Varint(r.numbers)
	r.numbers = r.numbers[size:]
	return int(n)
}

func (r *outlineReader) fill(node *yaml.Node) {
	head := r.next()
	size := head / tagCount
	r.line += r.next()
	node.Tag, node.Line = tags()[head%tagCount], r.line
	switch node.Tag {
	case "!!map":
		node.Kind, node.Content = yaml.MappingNode, r.children(size)
	case "!!seq":
		node.Kind, node.Content = yaml.SequenceNode, r.children(size)
	default:
		node.Kind = yaml.ScalarNode
		for range size {
			start := r.offset + r.next()
			r.offset = start + r.next()
			node.Value += r.text[start:r.offset]
		}
	}
}

func (r *outlineReader) children(count int) []*yaml.Node {
	nodes, children := make([]yaml.Node, count), make([]*yaml.Node, count)
	for i := range nodes {
		children[i] = &nodes[i]
		r.fill(children[i])
	}
	return children
}
