package folder

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/delvepress/delvepress/internal/vault"
)

// Stage takes a folder's next files as they are made, several at once. Nothing in the folder changes until all are there.
type Stage struct {
	folder, dir string // dir is on the same disk, and holds the files in new/
	disk        disk
	earlier     map[string]string // the stamps of the folder's files
	program     string

	turn    sync.Mutex
	files   map[string]staged
	open    []*os.File
	isEnded bool
}

type staged struct {
	sum, stamp string
	isKept     bool // it is in the folder, and not on the stage
}

func (d disk) newStage(folder, dir, set string) *Stage {
	return &Stage{folder: folder, dir: dir, disk: d, earlier: readLog(folder, set).Stamps, program: program(), files: map[string]staged{}}
}

// stamp ties a file to what it was drawn from, and by which program. It is empty if either is not known.
func (s *Stage) stamp(inputs, sum string) string {
	if inputs == "" || s.program == "" {
		return ""
	}
	return hash([]byte(s.program + inputs + sum))[:24]
}

// Keep keeps the folder's file, if this program drew those very bytes from the same inputs.
func (s *Stage) Keep(name, inputs string) (sum string, isKept bool) {
	if inputs == "" || s.earlier[name] == "" {
		return "", false
	}
	sum, err := hashFile(filepath.Join(s.folder, name))
	if err != nil || s.stamp(inputs, sum) != s.earlier[name] {
		return "", false
	}
	s.note(name, staged{sum, s.earlier[name], true})
	return sum, true
}

// Put writes a file aside. inputs names all that it is drawn from, or is empty.
func (s *Stage) Put(name, inputs string, write func(io.Writer) error) (sum string, err error) {
	file, err := s.create(name)
	if err != nil {
		return "", diskError{err}
	}
	digest := sha256.New()
	failure := write(io.MultiWriter(file, digest))
	if err := file.Close(); failure == nil {
		failure = err
	}
	if _, isOurs := errors.AsType[*os.PathError](failure); isOurs {
		return "", diskError{failure}
	} else if failure != nil {
		return "", failure
	}
	sum = hex.EncodeToString(digest.Sum(nil))
	s.note(name, staged{sum: sum, stamp: s.stamp(inputs, sum)})
	return sum, nil
}

// diskError is a fault of the stage's, as against one in what was drawn.
type diskError struct{ error }

func (e diskError) Unwrap() error { return e.error }

// IsUnchanged reports whether the stage has a file that the folder has already, byte for byte.
func (s *Stage) IsUnchanged(name string) bool {
	file, isStaged := s.all()[name]
	if !isStaged || file.isKept {
		return isStaged
	}
	sum, err := hashFile(filepath.Join(s.folder, name))
	return err == nil && sum == file.sum
}

func (s *Stage) path(name string) string { return filepath.Join(s.dir, "new", name) }

func (s *Stage) create(name string) (file *os.File, err error) {
	s.turn.Lock()
	defer s.turn.Unlock()
	if s.isEnded {
		return nil, os.ErrClosed
	}
	err = s.disk.step(s.path(name), func() (err error) {
		file, err = os.Create(s.path(name))
		return err
	})
	if err == nil {
		s.open = append(s.open, file)
	}
	return file, err
}

func (s *Stage) note(name string, file staged) {
	s.turn.Lock()
	defer s.turn.Unlock()
	s.files[name] = file
}

func (s *Stage) all() map[string]staged {
	s.turn.Lock()
	defer s.turn.Unlock()
	return maps.Clone(s.files)
}

// putAll takes the place of any that the stage has.
func (s *Stage) putAll(files Files) error {
	for _, name := range slices.Sorted(maps.Keys(files)) {
		write := func(w io.Writer) error {
			_, err := w.Write(files[name])
			return err
		}
		if _, err := s.Put(name, "", write); err != nil {
			return err
		}
	}
	return nil
}

// manifest lists all but a vault's pictures.
func (s *Stage) manifest() manifest {
	m := manifest{}
	for name, file := range s.all() {
		if !strings.HasPrefix(name, vault.Folder) {
			m[name] = []string{file.sum}
		}
	}
	return m
}

func (s *Stage) isAllThere() bool {
	for name, file := range s.all() {
		if _, err := os.Stat(s.path(name)); err != nil && !file.isKept {
			return false
		}
	}
	return true
}

// end removes the stage, and shuts out any drawing that a stopped run has left behind.
func (s *Stage) end() {
	s.turn.Lock()
	defer s.turn.Unlock()
	s.isEnded = true
	for _, file := range s.open {
		_ = file.Close() // as most have been
	}
	_ = s.disk.clear(s.dir) // or else the next run does
}

func hashFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }() // it was only read
	digest := sha256.New()
	_, err = io.Copy(digest, file)
	return hex.EncodeToString(digest.Sum(nil)), err
}
