package adventure

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/yamlfile"
)

// JSON returns the module as module.json holds it.
func (m *Module) JSON() ([]byte, error) {
	var compact bytes.Buffer
	encoder := json.NewEncoder(&compact)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(m); err != nil {
		return nil, err
	}
	return indented(bytes.TrimSpace(compact.Bytes())), nil
}

// indented is json.Indent, but puts each list of numbers or cells on one line, which leaves the text easy to find and
// edit.
func indented(compact []byte) []byte {
	out := make([]byte, 0, 2*len(compact))
	depth, joined := 0, false
	for len(compact) > 0 {
		key, value := nextLine(compact)
		compact = compact[len(key)+len(value):]
		if isCloser(value[0]) {
			depth--
		}
		joined = len(key) == 0 && !slices.ContainsFunc(value, isWordy) && (joined || value[0] != ']')
		if !joined && len(out) > 0 {
			out = append(out, '\n')
			for range depth {
				out = append(out, "  "...)
			}
		}
		if len(key) > 0 {
			out = append(append(out, key...), ' ')
		}
		if out = append(out, value...); isOpener(value[len(value)-1]) {
			depth++
		}
	}
	return append(out, '\n')
}

// nextLine returns what json.Indent would put on the first line: a key with its colon, if there is one, and the rest.
func nextLine(compact []byte) (key, value []byte) {
	start := 0
	for i := 0; i < len(compact); i++ {
		switch c := compact[i]; {
		case c == '"':
			i = closingQuote(compact, i)
		case c == ':':
			start = i + 1
		case isOpener(c) && isCloser(compact[i+1]):
			i++
		case isOpener(c) || c == ',':
			return compact[:start], compact[start : i+1]
		case isCloser(c) && i > 0:
			return compact[:start], compact[start:i]
		}
	}
	return nil, compact
}

// closingQuote returns where the string ends that opens at an index.
func closingQuote(compact []byte, at int) int {
	for {
		at += 1 + bytes.IndexByte(compact[at+1:], '"')
		slashes := 0
		for compact[at-1-slashes] == '\\' {
			slashes++
		}
		if slashes%2 == 0 {
			return at
		}
	}
}

func isOpener(c byte) bool { return c == '{' || c == '[' }
func isCloser(c byte) bool { return c == '}' || c == ']' }

// isWordy is false for all that a list of whole numbers is written with.
func isWordy(c byte) bool {
	return (c < '0' || c > '9') && c != '-' && c != '[' && c != ']' && c != ','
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
