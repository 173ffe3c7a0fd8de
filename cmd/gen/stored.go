package main

import "github.com/delvepress/delvepress/internal/workshop"

// storedFlags name a folder that gen has made.
type storedFlags struct {
	Dir      string `arg:"" help:"The adventure's folder, such as out/1974."`
	Encoding string `help:"How module.json and your files store accented letters. It is needed only if gen asks for it." placeholder:"windows-1252"`
}

func (f storedFlags) stored() workshop.Stored {
	return workshop.Stored{Dir: f.Dir, Encoding: f.Encoding}
}
