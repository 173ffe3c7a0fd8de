// Package scripts holds the example Lua scripts and gen.d.lua, which describes gen to editors.
package scripts

import (
	"embed"
	"io/fs"
)

//go:embed *.lua
var files embed.FS

// FS returns the files.
func FS() fs.FS { return files }
