package main

import (
	"github.com/alecthomas/kong"
	"github.com/posener/complete"
	"github.com/willabides/kongplete"
)

// completeLine answers a shell that has put a half-typed command in COMP_LINE, with the words that could finish it.
func completeLine(parser *kong.Kong, c console) error {
	words, err := kongplete.Command(parser)
	if err != nil {
		return err
	}
	words.Flags = words.Sub["make"].GlobalFlags // since the word "make" may be left out
	completer := complete.New(parser.Model.Name, words)
	completer.Out = c.out
	completer.Complete()
	return nil
}
