package table

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/table/formats"
	"github.com/delvepress/delvepress/internal/table/nodes"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Only reads the file afresh with just some of its tables, which keep their lines. It returns nil for none.
func (f *File) Only(kept map[*Table]bool) (*File, error) {
	part := &File{Path: f.Path, Stem: f.Stem, text: f.text, isYAML: f.isYAML, named: map[string]*Table{}}
	if !slices.ContainsFunc(f.Tables, func(t *Table) bool { return kept[t] }) {
		return nil, nil
	}
	part.isPart = slices.ContainsFunc(f.Tables, func(t *Table) bool { return !kept[t] })
	if !f.isYAML {
		for i, sheet := range f.sheets {
			if kept[f.Tables[i]] {
				part.sheets = append(part.sheets, sheet)
			}
		}
		return part, part.build()
	}
	part.top = &yaml.Node{Kind: yaml.MappingNode, Style: f.top.Style}
	part.isList = f.isList
	for name, body := range yamlfile.Pairs(f.top) {
		if slices.ContainsFunc(f.Tables, func(t *Table) bool { return kept[t] && t.Name == name.Value }) {
			part.top.Content = append(part.top.Content, name, body)
		}
	}
	return part, part.build()
}

const yamlMark = "# The tables that the module can roll on.\n"

var yamlComment = regexp.MustCompile(`(?:^|\s)#`)

// Copy returns a text that gives the file's tables and tells nothing else, with its extension if that is new. That is the
// file itself if it holds no more, so a copy of a copy is the same.
func (f *File) Copy() (text []byte, extension string, err error) {
	text = []byte(f.text)
	switch {
	case !f.isYAML && !f.isPart && formats.HoldsOnly(text, f.sheets):
		return text, "", nil
	case !f.isYAML:
		text, err = formats.Extract(f.sheets)
		return text, formats.ExtractExtension, err
	case !f.isPart && (strings.HasPrefix(f.text, yamlMark) || !yamlComment.MatchString(f.text)):
		return text, "", nil
	}
	top := f.top
	if f.isList {
		top = top.Content[1]
	}
	text, err = yaml.Dump(nodes.Bare(top), yaml.WithLineWidth(-1))
	return append([]byte(yamlMark), text...), "", err
}
