package adventure

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/tidwall/pretty"
	"github.com/tiendc/go-deepcopy"

	"github.com/delvepress/delvepress/internal/jsondoc"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// JSON returns the module as module.json holds it, with any fields of the referee's own that it was read with.
func (m *Module) JSON() ([]byte, error) {
	compact, err := m.knownJSON()
	if err != nil {
		return nil, err
	}
	// Short lists stay on one line, which leaves the text easy to find and edit.
	return pretty.PrettyOptions(m.Own.Into(compact), &pretty.Options{Width: 160, Indent: "  "}), nil
}

// Copy returns a module that shares nothing with this one but its cover picture, or an error if this one is not valid.
func (m *Module) Copy() (*Module, error) {
	twin, err := m.copyOfJSON()
	if err != nil {
		return nil, err
	}
	twin.CoverPicture = m.CoverPicture
	return twin, nil
}

func (m *Module) copyOfJSON() (*Module, error) {
	if m.Own != nil { // they are found again by what holds them now, which reading them notes
		text, err := m.JSON()
		if err != nil {
			return nil, err
		}
		return ParseModule("module", text)
	}
	original, twin := *m, &Module{}
	original.CoverPicture = nil
	return twin, cmp.Or(Validate(m), deepcopy.Copy(twin, &original))
}

// Renamed tells the module that names in it have changed and nothing has moved, so that its own fields stay where they are.
func (m *Module) Renamed() error {
	known, err := m.knownJSON()
	m.Own.Follow(known)
	return err
}

func (m *Module) knownJSON() ([]byte, error) {
	var compact bytes.Buffer
	encoder := json.NewEncoder(&compact)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(m)
	return bytes.TrimSpace(compact.Bytes()), err
}

// ParseModule reads and validates module.json. The file's name is for error messages.
func ParseModule(file string, text []byte) (*Module, error) {
	module := Module{Recipe: DefaultRecipe()}
	err := json.Unmarshal(text, &module)
	format := module.Format
	if err != nil { // which a later format would explain
		format = int(gjson.GetBytes(text, "format").Int())
	}
	if format > Format {
		return nil, fmt.Errorf("%s is format %d, from a later release; this one reads up to format %d", file, format, Format)
	}
	if err != nil {
		return nil, jsonError(file, text, err)
	}
	module.migrate()
	if err := Validate(&module); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	known, err := module.knownJSON()
	if err != nil {
		return nil, err
	}
	module.Own = jsondoc.Unknown(pretty.Ugly(text), known)
	return &module, nil
}

func jsonError(file string, text []byte, err error) error {
	at := func(offset int64) yamlfile.Place { return yamlfile.PlaceOfByte(file, text, offset) }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		if int(syntax.Offset) >= len(text) {
			return at(syntax.Offset).Errorf("the file is cut short; make it again from the recipe.yaml beside it")
		}
		return at(syntax.Offset).Wrap(err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return at(mismatch.Offset).Errorf("%q cannot hold a JSON %s", strings.ToLower(mismatch.Field), mismatch.Value)
	}
	return fmt.Errorf("%s: %w", file, err)
}
