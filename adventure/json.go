package adventure

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/delvepress/delvepress/internal/yamlfile"
)

// JSON returns the module as module.json holds it.
func (m *Module) JSON() ([]byte, error) {
	var indented bytes.Buffer
	encoder := json.NewEncoder(&indented)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(m); err != nil {
		return nil, err
	}
	return joinNumberLists(indented.Bytes()), nil
}

// joinNumberLists puts each list of numbers or cells on one line, which leaves the text easy to find and edit.
func joinNumberLists(indented []byte) []byte {
	out := make([]byte, 0, len(indented)/2)
	joined := false
	for line := range bytes.Lines(indented) {
		bare := bytes.TrimSpace(line)
		joined = len(bytes.Trim(bare, "0123456789-[],")) == 0 && (joined || bare[0] != ']')
		if joined {
			out = append(append(out[:len(out)-1], bare...), '\n')
		} else {
			out = append(out, line...)
		}
	}
	return out
}

// ParseModule reads and validates module.json. The file's name is for error messages.
func ParseModule(file string, text []byte) (*Module, error) {
	var head struct{ Format int }
	if err := json.Unmarshal(text, &head); err != nil {
		return nil, jsonError(file, text, err)
	}
	if head.Format > Format {
		return nil, fmt.Errorf("%s is format %d, from a later release; this one reads up to format %d", file, head.Format, Format)
	}
	module := Module{Recipe: DefaultRecipe()}
	if err := json.Unmarshal(text, &module); err != nil {
		return nil, jsonError(file, text, err)
	}
	if err := Validate(&module); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return &module, nil
}

func jsonError(file string, text []byte, err error) error {
	at := func(offset int64) yamlfile.Place {
		return yamlfile.Place{File: file, Line: 1 + bytes.Count(text[:min(int(offset), len(text))], []byte("\n"))}
	}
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
