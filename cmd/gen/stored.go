package main

// storedFlags name a folder that gen has made. They convert to a workshop.Stored.
type storedFlags struct {
	Dir      string `arg:"" help:"A folder that gen made."`
	Encoding string `help:"The encoding of module.json and of your files, if they are not Unicode." placeholder:"windows-1252"`
}
