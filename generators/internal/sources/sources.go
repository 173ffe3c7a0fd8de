// Package sources reads the referee's own files, and keeps copies of what is used for the output folder.
package sources

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/internal/table/formats"
	"github.com/delvepress/delvepress/internal/textfile"
)

// Shelf is the files read so far.
type Shelf struct {
	// Fence is what every file must be inside.
	Fence textfile.Fence

	encoding string
	copies   map[string][]byte
	opened   map[string]*table.File
	unread   []Unread
}

// Unread is a file in a folder that gave no tables, or a table that cannot be read in a file that gave others.
type Unread struct {
	Path, Stem string
	Text       string // as much as could be made of it
	Cause      error
}

// IsProse reports whether nothing is wrong with the file but that it holds no table, or is a document of a kind
// that is not read.
func (u Unread) IsProse() bool {
	if document, isNotText := errors.AsType[textfile.NotText](u.Cause); isNotText {
		return !document.IsSpreadsheet
	}
	_, isProse := errors.AsType[formats.NoTableError](u.Cause)
	return isProse
}

// NewShelf returns an empty shelf. encoding is that of files that are not Unicode.
func NewShelf(encoding string) *Shelf {
	return &Shelf{encoding: encoding, copies: map[string][]byte{}, opened: map[string]*table.File{}}
}

// Copies returns what has been kept, as UTF-8, by its name in an output folder.
func (s *Shelf) Copies() map[string][]byte { return maps.Clone(s.copies) }

// Unread returns the files that OpenAll has passed over.
func (s *Shelf) Unread() []Unread { return s.unread }

// Keep copies a file's tables and nothing else of it, and returns the name of the copy.
func (s *Shelf) Keep(file *table.File) (string, error) {
	text, extension, err := file.Copy()
	if err != nil {
		return "", fmt.Errorf("cannot copy %s: %w", file.Path, err)
	}
	name := copyName(file.Path, text)
	if extension != "" {
		name = nameOf(file.Stem, extension, text)
	}
	s.copies[name] = text
	return name, nil
}

// Text reads a file that is not of tables, keeps it, and returns the name of its copy too.
func (s *Shelf) Text(path string) (text []byte, name string, err error) {
	if err := s.Fence.Check(path); err != nil {
		return nil, "", err
	}
	if text, err = textfile.Read(path, s.encoding, textfile.InputLimit); err != nil {
		return nil, "", err
	}
	name = copyName(path, text)
	s.copies[name] = text
	return text, name, nil
}

// copyLimit allows for an extract being longer than the file that it was made from.
const copyLimit = 16 * textfile.InputLimit

// Open reads a file of tables, unless that has been done.
func (s *Shelf) Open(path string) (*table.File, error) {
	if file := s.Opened(path); file != nil {
		return file, nil
	}
	if err := s.Fence.Check(path); err != nil {
		return nil, err
	}
	encoding, limit := s.encoding, int64(textfile.InputLimit)
	if IsCopy(path) {
		encoding, limit = "", copyLimit
	}
	text, err := textfile.ReadTables(path, encoding, limit)
	if err != nil {
		return nil, err
	}
	stem, _ := split(path)
	file, err := table.ReadFile(path, stem, text)
	if err != nil {
		return nil, err
	}
	s.opened[filepath.Clean(path)] = file
	for _, broken := range file.Broken() {
		unread := Unread{Path: path, Stem: broken.Title, Cause: broken.Cause}
		if broken.ForRolling {
			unread.Text = stem // it may be the table that the file is named for
		}
		s.unread = append(s.unread, unread)
	}
	return file, nil
}

// Opened returns a file that has been read, or nil.
func (s *Shelf) Opened(path string) *table.File { return s.opened[filepath.Clean(path)] }

// OpenAll reads a file, or each file of tables in a folder and those inside it, in order of name. It leaves out any
// that it has read before, and any in a folder that cannot be read.
func (s *Shelf) OpenAll(path string) (files []*table.File, err error) {
	if err := s.Fence.Check(path); err != nil {
		return nil, err
	}
	earlier := len(s.unread)
	paths, isFolder := s.list(path)
	found := false
	for _, path := range paths {
		isNew := s.Opened(path) == nil
		file, err := s.Open(path)
		if err != nil && (!isFolder || errors.Is(err, textfile.ErrOutside)) {
			return nil, err
		}
		if err != nil {
			s.passOver(path, err)
			continue
		}
		found = true
		if isNew {
			files = append(files, file)
		}
	}
	if found {
		return files, nil
	}
	for _, unread := range s.unread[earlier:] {
		if _, isDocument := errors.AsType[textfile.NotText](unread.Cause); isDocument || !unread.IsProse() {
			return nil, unread.Cause
		}
	}
	return nil, fmt.Errorf("the folder %s holds no tables; they are read from files ending in %s", path, strings.Join(extensions(), " "))
}

func (s *Shelf) passOver(path string, cause error) {
	unread := Unread{Path: path, Cause: cause}
	unread.Stem, _ = split(path)
	if !unread.IsProse() {
		text, _ := textfile.Read(path, "windows-1252", textfile.InputLimit) // any bytes are text in this encoding
		unread.Text = string(text)
	}
	s.unread = append(s.unread, unread)
}

func extensions() []string {
	return []string{".yaml", ".yml", ".md", ".markdown", ".csv", ".tsv", ".txt", ".xlsx", ".html", ".htm", ".json", ".db", ".ipt", formats.ExtractExtension}
}

// isOpened also takes the kinds of file that are only named, with what to do about them.
func isOpened(name string) bool {
	others := []string{".xlsm", ".xls", ".ods", ".numbers", ".docx", ".doc", ".odt", ".rtf", ".pdf"}
	return slices.Contains(append(extensions(), others...), strings.ToLower(filepath.Ext(name)))
}

func (s *Shelf) list(root string) (paths []string, isFolder bool) {
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		return []string{root}, false // reading it tells what is wrong
	}
	_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error { // this walk never fails
		path := filepath.Join(root, name)
		switch {
		case err != nil:
			s.unread = append(s.unread, Unread{Path: path, Cause: fmt.Errorf("cannot read %s: %w", path, textfile.Cause(err))})
		case entry.IsDir() && name != "." && (isClutter(entry.Name()) || isOutput(path)):
			return fs.SkipDir
		case !entry.IsDir() && !isClutter(entry.Name()) && isOpened(name):
			paths = append(paths, path)
		}
		return nil
	})
	return paths, true
}

// isClutter knows what editors and systems leave in a folder, and a recipe and its schema that are kept beside the tables.
func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(strings.ToLower(name), ".schema.json") ||
		slices.Contains([]string{"__macosx", "thumbs.db", "recipe.yaml"}, strings.ToLower(name))
}

func isOutput(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, "module.json"))
	return err == nil
}
