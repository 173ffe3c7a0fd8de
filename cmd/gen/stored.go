package main

import "github.com/delvepress/delvepress/internal/workshop"

// storedFlags name a folder that gen has made.
type storedFlags struct {
	Dir      string `arg:"" help:"A folder that gen made."`
	Encoding string `help:"The encoding of module.json and of your files, if they are not Unicode." placeholder:"windows-1252"`
}

func (f storedFlags) stored() workshop.Stored {
	return workshop.Stored{Dir: f.Dir, Encoding: f.Encoding}
}
