// Package tables holds the built-in rules and prose, as YAML files. docs/tables.md describes them.
package tables

import (
	"embed"
	"io/fs"
)

//go:embed *.yaml */*
var files embed.FS

// FS returns the built-in tables.
func FS() fs.FS { return files }
