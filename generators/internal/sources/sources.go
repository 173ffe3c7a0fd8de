// Package sources reads the referee's own files, and keeps a copy of each for the output folder.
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
	"github.com/delvepress/delvepress/internal/tablefile"
	"github.com/delvepress/delvepress/internal/textfile"
)

// Shelf is the files read so far.
type Shelf struct {
	encoding string
	copies   map[string][]byte
	opened   map[string]File
}

// File is a file of tables, and the name of its copy.
type File struct {
	*table.File
	Copy string
}

// NewShelf returns an empty shelf. encoding is that of files that are not Unicode.
func NewShelf(encoding string) *Shelf {
	return &Shelf{encoding: encoding, copies: map[string][]byte{}, opened: map[string]File{}}
}

// Copies returns each file that is in use, as UTF-8, by its name in an output folder.
func (s *Shelf) Copies() map[string][]byte { return maps.Clone(s.copies) }

func (s *Shelf) keep(path string, text []byte) string {
	name := copyName(path, text)
	s.copies[name] = text
	return name
}

// Text reads a file that is not of tables, and returns the name of its copy too.
func (s *Shelf) Text(path string) (text []byte, name string, err error) {
	if text, err = textfile.Read(path, s.encoding, textfile.InputLimit); err != nil {
		return nil, "", err
	}
	return text, s.keep(path, text), nil
}

// Open reads a file of tables, and reports whether that had been done already.
func (s *Shelf) Open(path string) (file File, before bool, err error) {
	if file, before = s.opened[filepath.Clean(path)]; before {
		return file, true, nil
	}
	text, err := textfile.Read(path, s.encoding, textfile.InputLimit)
	if err != nil {
		return file, false, err
	}
	stem, _ := split(path)
	if file.File, err = table.ReadFile(path, stem, text); err != nil {
		return file, false, err
	}
	file.Copy = s.keep(path, text)
	s.opened[filepath.Clean(path)] = file
	return file, false, nil
}

// Opened returns a file that has been read, or nil.
func (s *Shelf) Opened(path string) *table.File { return s.opened[filepath.Clean(path)].File }

// OpenAll reads a file, or each file of tables in a folder and those inside it, in order of name. It leaves out any
// that it has read before.
func (s *Shelf) OpenAll(path string) (files []File, err error) {
	paths, isFolder, err := list(path)
	if err != nil {
		return nil, err
	}
	found := false
	for _, path := range paths {
		file, before, err := s.Open(path)
		if _, isProse := errors.AsType[tablefile.NoTableError](err); isProse && isFolder {
			continue
		} else if err != nil {
			return nil, err
		}
		if found = true; !before {
			files = append(files, file)
		}
	}
	if !found {
		return nil, fmt.Errorf("the folder %s holds no tables; they are read from files ending in %s", path, strings.Join(extensions(), " "))
	}
	return files, nil
}

func extensions() []string {
	return []string{".yaml", ".yml", ".md", ".markdown", ".csv", ".tsv", ".txt", ".json", ".db"}
}

func list(root string) (paths []string, isFolder bool, err error) {
	if info, statErr := os.Stat(root); statErr != nil || !info.IsDir() {
		return []string{root}, false, nil //nolint:nilerr // Reading it tells what is wrong.
	}
	err = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(root, name)
		switch {
		case err != nil:
			return fmt.Errorf("cannot read %s: %w", path, textfile.Cause(err))
		case entry.IsDir() && name != "." && (isClutter(entry.Name()) || isOutput(path)):
			return fs.SkipDir
		case !entry.IsDir() && !isClutter(entry.Name()) && slices.Contains(extensions(), strings.ToLower(filepath.Ext(name))):
			paths = append(paths, path)
		}
		return nil
	})
	return paths, true, err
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
