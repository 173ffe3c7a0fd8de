// Package tables holds the built-in rules and prose, as YAML files. docs/tables.md describes them.
package tables

import (
	"embed"
	"io/fs"
)

//go:embed core dd en
var files embed.FS

// FS returns the built-in tables.
func FS() fs.FS { return files }
