package vault

import (
	"regexp"
	"slices"
	"strings"
)

// note is a Markdown file, taken apart.
type note struct {
	properties []property
	lines      []line
}

// line is one that is not blank, with the blank ones before it.
type line struct{ gap, text string }

// property is a key of the front matter, with all its lines.
type property string

var padding = regexp.MustCompile(`-{3,}| `)

// hash overlooks the padding that Obsidian gives a whole table when one cell is edited.
func (l line) hash() string {
	text := strings.TrimRight(l.text, " \t\r")
	if strings.HasPrefix(text, "|") {
		text = padding.ReplaceAllString(text, "")
	}
	return hash(text)
}

// hash overlooks quotes and indents, which Obsidian rewrites when any property is edited.
func (p property) hash() string {
	return hash(strings.Join(strings.Fields(strings.ReplaceAll(string(p), `"`, "")), " "))
}

func (p property) key() string {
	key, _, _ := strings.Cut(string(p), ":")
	return key
}

func parseNote(data []byte) (n note) {
	all := strings.Split(strings.ReplaceAll(strings.TrimPrefix(string(data), "\ufeff"), "\r\n", "\n"), "\n")
	if end := slices.Index(all[1:], "---"); all[0] == "---" && end >= 0 {
		for _, text := range all[1 : end+1] {
			if n.properties == nil || text != "" && !strings.ContainsAny(text[:1], " \t-") {
				n.properties = append(n.properties, "")
			}
			n.properties[len(n.properties)-1] += property(text + "\n")
		}
		all = all[end+2:]
	}
	gap := ""
	for _, text := range all {
		if strings.TrimSpace(text) == "" {
			gap += text + "\n"
			continue
		}
		n.lines, gap = append(n.lines, line{gap, text}), ""
	}
	return n
}

func (n note) text() []byte {
	var text strings.Builder
	if n.properties != nil {
		text.WriteString("---\n")
		for _, p := range n.properties {
			text.WriteString(string(p))
		}
		text.WriteString("---\n")
	}
	for _, l := range n.lines {
		text.WriteString(l.gap + l.text + "\n")
	}
	return []byte(text.String())
}

// own returns what the referee has written in a note, or rewritten.
func (n note) own(written record) (own note) {
	for _, p := range n.properties {
		if !strings.Contains(written.Properties, p.hash()) {
			own.properties = append(own.properties, p)
		}
	}
	for i, from := range align(hashes(n.lines), strings.Fields(written.Parts)) {
		if from < 0 {
			own.lines = append(own.lines, n.lines[i])
		}
	}
	return own
}

// align finds the longest run of lines that two texts share. It returns each of a's place in b, or -1.
func align(a, b []string) []int {
	places := slices.Repeat([]int{-1}, len(a))
	start := 0
	for ; start < min(len(a), len(b)) && a[start] == b[start]; start++ {
		places[start] = start
	}
	a, b = a[start:], b[start:]
	width := len(b) + 1
	shared := make([]int32, (len(a)+1)*width)
	for i := len(a) - 1; i >= 0; i-- {
		for j := len(b) - 1; j >= 0; j-- {
			shared[i*width+j] = max(shared[(i+1)*width+j], shared[i*width+j+1])
			if a[i] == b[j] {
				shared[i*width+j] = shared[(i+1)*width+j+1] + 1
			}
		}
	}
	for i, j := 0, 0; i < len(a) && j < len(b); {
		switch {
		case a[i] == b[j]:
			places[start+i] = start + j
			i, j = i+1, j+1
		case shared[i*width+j+1] >= shared[(i+1)*width+j]:
			j++
		default:
			i++
		}
	}
	return places
}
