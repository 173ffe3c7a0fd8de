// Package schemas holds the JSON Schemas of a recipe and of module.json. "go generate ./schemas" makes them from the types.
package schemas

import (
	"embed"
	"io/fs"
)

//go:generate go run ../internal/schema

//go:embed *.schema.json
var files embed.FS

// FS returns recipe.schema.json and module.schema.json.
func FS() fs.FS { return files }
