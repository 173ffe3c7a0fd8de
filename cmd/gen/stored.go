package main

import (
	"path/filepath"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/folder"
	"github.com/delvepress/delvepress/internal/textfile"
	"github.com/delvepress/delvepress/internal/workshop"
	"github.com/delvepress/delvepress/render"
)

// moduleLimit is far above the largest module that gen writes.
const moduleLimit = 1 << 30

// moduleSet names the manifest of a module's files.
const moduleSet = "module"

// storedFlags name a folder that gen has made.
type storedFlags struct {
	Dir      string `arg:"" help:"A folder that gen made."`
	Encoding string `help:"The encoding of module.json, if an editor has saved it as other than Unicode." placeholder:"windows-1252"`
}

func (f storedFlags) dir() string {
	if filepath.Base(f.Dir) == folder.ModuleFile {
		return filepath.Dir(f.Dir)
	}
	return f.Dir
}

// stored is a module as it was read.
type stored struct {
	*adventure.Module
	text []byte
}

func (f storedFlags) read(path string) (s stored, err error) {
	if s.text, err = textfile.Read(path, f.Encoding, moduleLimit); err != nil {
		return s, err
	}
	s.Module, err = adventure.ParseModule(path, s.text)
	return s, err
}

// open leaves no lock in a folder that has neither a history nor a module.
func (f storedFlags) open() (*folder.Folder, error) {
	if !folder.HasLock(f.dir()) {
		if _, err := f.read(filepath.Join(f.dir(), folder.ModuleFile)); err != nil {
			return nil, err
		}
	}
	return folder.Open(f.dir())
}

// revise locks the folder, and gives it the files of whatever module change makes of the stored one.
func (f storedFlags) revise(c console, change func(stored) (stored, error)) error {
	opened, err := f.open()
	if err != nil {
		return err
	}
	defer opened.Close()
	s, err := f.read(filepath.Join(f.dir(), folder.ModuleFile))
	if err == nil {
		s, err = change(s)
	}
	if err != nil || s.Module == nil {
		return err
	}
	output, err := s.files()
	if err != nil {
		return err
	}
	warnings, err := opened.Revise(moduleSet, contentsOf(output.Files))
	if err == nil {
		c.warnOf(output.Warnings, warnings)
	}
	return err
}

// files leaves the sources as they are, and the text too if it has not been dropped: it may hold fields of the referee's own.
func (s stored) files() (render.Output, error) {
	output, err := render.Print(s.Module)
	for i, file := range output.Files {
		if file.Name == folder.ModuleFile && s.text != nil {
			output.Files[i].Data = s.text
		}
	}
	workshop.EachPath(&s.Recipe, func(source string) string {
		for end := len(source); end > 0; end = strings.LastIndexByte(source[:end], '#') { // a file's own name may have one
			output.Files = append(output.Files, render.File{Name: source[:end]})
		}
		return source
	})
	return output, err
}
