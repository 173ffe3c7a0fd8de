// Package builtin cuts a file of built-in tables into an excerpt for each, so that a run reads only those that it uses.
package builtin

import (
	"bytes"
	"embed"
	"io/fs"
	"sync"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Excerpt is the lines of a file that hold one table: from a name at the very start of a line to the next.
type Excerpt struct {
	Name string
	At   yamlfile.Place

	text  []byte
	above int                        // how many lines come before the text
	file  func() (*yaml.Node, error) // parses all of the file, once
	body  func() (*yaml.Node, error) // parses the text, once
}

// source is an embedded file.
type source struct {
	files embed.FS
	path  string
}

// excerptsOf spares a program that loads the tables many times from parsing them again, which is most of the work of a
// small module.
var excerptsOf sync.Map //nolint:gochecknoglobals // a memo: what it has for a source never changes

// Cut returns a file's excerpts, in order. Callers may share them, so neither they nor their bodies may be changed.
func Cut(files fs.FS, path string) ([]*Excerpt, error) {
	read := func() ([]*Excerpt, error) {
		text, err := fs.ReadFile(files, path)
		return cut(path, text), err
	}
	embedded, isFixed := files.(embed.FS)
	if !isFixed {
		return read()
	}
	once, _ := excerptsOf.LoadOrStore(source{embedded, path}, sync.OnceValues(read))
	return once.(func() ([]*Excerpt, error))()
}

func cut(file string, text []byte) (excerpts []*Excerpt) {
	whole := sync.OnceValues(func() (*yaml.Node, error) { return yamlfile.Parse(file, text) })
	above, offset := 0, 0
	for line := range bytes.Lines(text) {
		if name := nameOpening(line); name != "" {
			next := &Excerpt{Name: name, At: yamlfile.Place{File: file, Line: above + 1}, text: text, file: whole}
			next.body = sync.OnceValues(next.parse)
			if excerpts != nil {
				last := excerpts[len(excerpts)-1]
				next.text, next.above = text[offset:], above
				last.text = last.text[:len(last.text)-len(next.text)]
			}
			excerpts = append(excerpts, next)
		}
		above, offset = above+1, offset+len(line)
	}
	return excerpts
}

func nameOpening(line []byte) string {
	if bytes.IndexByte([]byte(" #-\t\r\n"), line[0]) >= 0 {
		return ""
	}
	name, _, _ := bytes.Cut(line, []byte(":"))
	return string(name)
}

// Body returns what stands under the table's name.
func (p *Excerpt) Body() (*yaml.Node, error) { return p.body() }

// An excerpt that does not stand alone as YAML either has a mistake or uses another table's anchor, and the whole file
// settles which.
func (p *Excerpt) parse() (*yaml.Node, error) {
	top, err := yamlfile.Parse(p.At.File, p.text)
	if err == nil {
		moveDown(top, p.above)
	} else if top, err = p.file(); err != nil {
		return nil, err
	}
	for name, body := range yamlfile.Pairs(top) {
		if name.Value == p.Name {
			return body, nil
		}
	}
	return nil, p.At.Errorf("expected a table's name and a colon")
}

func moveDown(node *yaml.Node, lines int) {
	node.Line += lines
	for _, child := range node.Content {
		moveDown(child, lines)
	}
}
