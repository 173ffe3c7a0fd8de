package serve

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/artwork"
	"github.com/delvepress/delvepress/internal/textfile"
)

// tray is the folder for the files that are dropped on the page. Each keeps its name, which may name its table, in a folder
// called by its hash, so that none replaces another. A module takes its own copy, so the tray can be emptied at any time.
const tray = "dropped"

func (s *Server) drop(v visit) error {
	name, field := v.Form.Get("name"), v.text("for")
	if !filepath.IsLocal(name) || strings.ContainsAny(name, `/\`) || name == "." {
		return v.wrong(field, "bad-name", "name", name)
	}
	limit := int64(textfile.InputLimit)
	if field == coverInput {
		limit = artwork.MostBytes
	}
	data, err := io.ReadAll(http.MaxBytesReader(v.out, v.Body, limit))
	if _, tooLong := errors.AsType[*http.MaxBytesError](err); tooLong {
		err = errors.New(v.say("too-long", "name", name, "count", strconv.FormatInt(limit>>20, 10)))
		return refusal{error: err, status: http.StatusRequestEntityTooLarge, field: field}
	} else if err != nil {
		return about(field, err)
	}
	file := path.Join(tray, fmt.Sprintf("%.4x", sha256.Sum256(data)), name)
	if err = s.root.MkdirAll(path.Dir(file), 0o777); err == nil {
		err = s.root.WriteFile(file, data, 0o666)
	}
	if err != nil {
		return about(field, fmt.Errorf("cannot keep %s: %w", name, textfile.Cause(err)))
	}
	if field == coverInput {
		if _, _, err := generators.ReadCover(filepath.Join(s.workshop.Dir, file)); err != nil {
			return about(field, err)
		}
	}
	if field == "" { // it fell on neither box
		field = filesInput
		if s.readMap(v, adventure.DefaultRecipe(), &reading{Path: file}) == nil {
			field = mapsInput
		}
	}
	return v.answer(reply{Dropped: file, Field: field})
}
