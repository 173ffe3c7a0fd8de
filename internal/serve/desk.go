package serve

import (
	"net/url"
	"slices"
	"sync"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/workshop"
	"github.com/delvepress/delvepress/render/screen"
)

// opened is a folder's module as it stood at one moment.
type opened struct {
	*adventure.Module
	screen *screen.Screen
	// Stored has the folder, from the served one, and that moment's edition.
	workshop.Stored
	// generator has the module's own tables.
	generator func() (*generators.Generator, error)
}

// desk has the last few modules that were opened, so that a page and its pictures read and word one only once. It is
// looked up by what the folder holds now, so it is never out of date.
type desk struct {
	sync.Mutex
	modules []opened
}

const deskHolds = 3

func (d *desk) find(stored workshop.Stored) (opened, bool) {
	d.Lock()
	defer d.Unlock()
	i := slices.IndexFunc(d.modules, func(m opened) bool { return m.Stored == stored })
	if i < 0 {
		return opened{}, false
	}
	return d.modules[i], true
}

func (d *desk) add(m opened) {
	d.Lock()
	defer d.Unlock()
	d.modules = slices.DeleteFunc(d.modules, func(other opened) bool { return other.Dir == m.Dir })
	d.modules = slices.Insert(d.modules[:min(len(d.modules), deskHolds-1)], 0, m)
}

func (s *Server) open(folder string) (opened, error) {
	stored := workshop.Stored{Dir: folder}
	stored.Edition = s.workshop.Edition(stored)
	if m, found := s.desk.find(stored); found {
		return m, nil
	}
	result, err := s.workshop.Read(stored)
	if err != nil {
		return opened{}, err
	}
	return s.lay(folder, result)
}

// lay puts on the desk a module that the workshop has just read or written.
func (s *Server) lay(folder string, result workshop.Result) (opened, error) {
	shown, err := screen.Of(result.Module)
	if err != nil {
		return opened{}, err
	}
	m := opened{Module: result.Module, screen: shown, Stored: workshop.Stored{Dir: folder, Edition: result.Edition}}
	m.generator = sync.OnceValues(func() (*generators.Generator, error) {
		return s.workshop.Generator(workshop.ForRolling(folder, m.Recipe))
	})
	s.desk.add(m)
	return m, nil
}

// seenBy returns the folder with the edition that a form was made from, so that a stale one changes nothing.
func (m opened) seenBy(v visit) (workshop.Stored, error) {
	if v.text("edition") != m.Edition {
		return workshop.Stored{}, workshop.ErrStale
	}
	return m.Stored, nil
}

// servedFolder stands for "." in an address, where a browser would drop that. No folder can have the name.
const servedFolder = "*"

func folderOf(segment string) string {
	if segment == servedFolder {
		return "."
	}
	return segment
}

// home is the address that all of a module's pages are under.
func (v visit) home(folder string) string {
	if folder == "." {
		folder = servedFolder
	}
	return v.base + "m/" + url.PathEscape(folder) + "/"
}

// masthead is what tops each page of a module.
type masthead struct {
	Title, Lang, Edition string
	Tab                  string // "read", "table" or "print"
	CanUndo, CanRedo     bool
	Sought               string
}

func (s *Server) frameOf(v visit, m opened, tab, title string) frame {
	head := &masthead{Title: m.Title, Lang: m.Lang, Edition: m.Edition, Tab: tab}
	head.CanUndo, head.CanRedo = s.workshop.Steps(m.Stored)
	return frame{Base: v.base, Title: title + " · " + m.Title, Module: head}
}
