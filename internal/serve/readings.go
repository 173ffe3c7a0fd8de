package serve

import (
	"cmp"
	"html/template"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/routes"
	"github.com/delvepress/delvepress/internal/workshop"
	"github.com/delvepress/delvepress/render/screen"
)

// readings say how each of an order's dropped files was read, and what they replace.
type readings struct {
	Files    []reading
	Replaced []string
}

// HasTables reports whether any file could replace something.
func (r readings) HasTables() bool {
	return slices.ContainsFunc(r.Files, func(file reading) bool { return file.Tables != nil })
}

type reading struct {
	Input, Path, Name string
	Problem           string // why it cannot be used
	Summary           string
	Tables            []readTable
	Findings          []generators.Finding
	Warnings          []string
	Picture           template.URL
}

// readTable has its first few Rows, of Count.
type readTable struct {
	generators.Odds
	Count int
	Use   input
}

// The most that are shown of one file.
const mostTables, mostRows, mostFindings = 12, 4, 20

func (s *Server) readings(v visit) error { return v.show("readings", s.readDropped(v)) }

func (s *Server) readDropped(v visit) (all readings) {
	usual := adventure.DefaultRecipe()
	fill(v, map[string]*string{"rules": &usual.Rules, "lang": &usual.Lang, "encoding": &usual.Encoding})
	if files := v.Form[filesInput]; files != nil {
		all = s.readTables(v, usual, files)
	}
	for _, file := range v.Form[mapsInput] {
		read := reading{Input: mapsInput, Path: file, Name: path.Base(file)}
		if err := s.readMap(v, usual, &read); err != nil {
			read.Problem = s.explain(v, err)
		}
		all.Files = append(all.Files, read)
	}
	return all
}

// readTables reads the files together, since one may need another, and alone only to find which cannot be read.
func (s *Server) readTables(v visit, usual adventure.Recipe, files []string) (all readings) {
	load := func(files ...string) (*generators.Generator, error) {
		recipe := usual
		addFiles(v, &recipe, files)
		return s.workshop.Generator(recipe)
	}
	problems := map[string]error{}
	g, together := load(files...)
	if together != nil {
		for _, file := range files {
			_, problems[file] = load(file)
		}
		g, together = load(slices.DeleteFunc(slices.Clone(files), func(file string) bool { return problems[file] != nil })...)
	}
	var findings []generators.Finding
	if together == nil {
		_, findings = g.Check()
		all.Replaced = s.remarksOf(workshop.Remarks{Notices: g.Notices()})
	}
	for _, file := range files {
		read := reading{Input: filesInput, Path: file, Name: path.Base(file)}
		if err := cmp.Or(problems[file], together); err != nil {
			read.Problem = s.explain(v, err)
		} else {
			s.describe(v, g, findings, &read)
		}
		all.Files = append(all.Files, read)
	}
	return all
}

func (s *Server) describe(v visit, g *generators.Generator, findings []generators.Finding, read *reading) {
	if isScript(read.Path) {
		read.Summary = v.say("read-script")
		return
	}
	whole := filepath.Join(s.workshop.Dir, read.Path)
	for _, f := range findings {
		if filepath.Clean(f.File) == whole && len(read.Findings) < mostFindings {
			f.Message = s.plain(f.Message)
			read.Findings = append(read.Findings, f)
		}
	}
	tables, err := g.TableOdds(whole)
	if err != nil {
		read.Warnings = []string{s.plain(err.Error())}
	}
	read.Summary = v.voice.Count("read-tables", len(tables))
	for _, t := range tables[:min(len(tables), mostTables)] {
		source := read.Path
		if len(tables) > 1 {
			source += "#" + t.Name[strings.LastIndex(t.Name, "#")+1:]
		}
		shown := readTable{Odds: t, Count: len(t.Rows), Use: useOf(v, g, source)}
		shown.Rows = t.Rows[:min(len(t.Rows), mostRows)]
		read.Tables = append(read.Tables, shown)
	}
}

// useOf offers the tables that a referee's most often stands in for.
func useOf(v visit, g *generators.Generator, source string) input {
	in := v.formOf(url.Values{"use": v.Form[useInput+source]}).Choice("use", "table", append([]string{"room-detail"}, g.Choices().Encounters...))
	in.Name = useInput + source
	return in
}

// readMap stocks a map, to show it as it will be drawn.
func (s *Server) readMap(v visit, recipe adventure.Recipe, read *reading) error {
	ofHexes, err := s.workshop.IsHexMap(read.Path, recipe.Encoding)
	if err != nil {
		return err
	}
	if ofHexes {
		recipe.Kind, recipe.Region.Map = "hexmap", read.Path
	} else {
		recipe.Kind, recipe.Dungeon.Map, recipe.Dungeon.Levels = "dungeon", read.Path, 1
	}
	g, err := s.workshop.Generator(recipe)
	if err != nil {
		return err
	}
	m, err := workshop.Try(v.Context(), g, "1")
	if err != nil {
		return err
	}
	shown, err := screen.Of(m)
	if err != nil {
		return err
	}
	if ofHexes {
		read.Summary = v.say("read-hexes", "size", m.Region.Grid().String())
	} else {
		read.Summary = v.voice.Count("read-level", len(routes.Keyed(m.Dungeons[0].Levels...)))
	}
	read.Warnings = s.remarksOf(workshop.RemarksOf(g))
	read.Picture, err = sketch(shown, shown.TopLevel())
	return err
}

func isScript(file string) bool { return strings.EqualFold(path.Ext(file), ".lua") }
