package mapfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/delvepress/delvepress/internal/lazyregexp"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

var (
	// wrapping is a Markdown fence or a comment, such as JSON is pasted with.
	wrapping    = lazyregexp.New("(?m)^[ \t]*(```|//).*")
	jsonOpening = lazyregexp.New(`^(\s*(\x60{3}|//).*\n)*\s*(\{\s*["}/]|\[\s*[\[{"\]])`)
	jsonLine    = lazyregexp.New(`(?m)^[ \t]*\{\s*"`)
	levelList   = lazyregexp.New(`(?i)"(rects|cells)"\s*:\s*\[`)
)

func isJSON(text []byte) bool {
	return jsonOpening.Match(text) || jsonLine.Match(text) && levelList.Match(text)
}

// readJSON tells Watabou's from donjon's. A line above it is the title, if it has none of its own.
func readJSON(file string, text []byte) (*sketch, error) {
	var above []string
	if !jsonOpening.Match(text) {
		start := jsonLine.FindIndex(text)[0]
		above = linesOf(text[:start])
		text = append(bytes.Repeat([]byte("\n"), bytes.Count(text[:start], []byte("\n"))), text[start:]...)
	}
	text = wrapping.ReplaceAll(text, nil)
	var lists struct{ Rects, Cells json.RawMessage }
	if err := json.Unmarshal(text, &lists); err != nil {
		return nil, jsonFault(file, text, err)
	}
	read := readWatabou
	if lists.Rects == nil && lists.Cells != nil {
		read = readDonjon
	}
	s, err := read(file, text)
	if err == nil && s.title == "" && s.story == "" {
		s.readTitle(above)
	}
	return s, err
}

func jsonFault(file string, text []byte, err error) error {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return yamlfile.PlaceOfByte(file, text, syntax.Offset).Errorf("this is not sound JSON (%w); %s", err, expectedLevel)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return yamlfile.PlaceOfByte(file, text, wrong.Offset).Errorf("%s cannot be a JSON %s; %s", strings.ToLower(wrong.Field), wrong.Value, expectedLevel)
	}
	return fmt.Errorf("%s is no dungeon map: %s", file, expectedLevel)
}

// placeOf finds the line on which an item of one of the file's lists ends. The JSON is known to be sound.
func placeOf(file string, text []byte, list string, index int) yamlfile.Place {
	d := json.NewDecoder(bytes.NewReader(text))
	var skipped json.RawMessage
	for _, _ = d.Token(); d.More(); _ = d.Decode(&skipped) {
		if key, _ := d.Token(); strings.EqualFold(fmt.Sprint(key), list) {
			_, _ = d.Token()
			for range index + 1 {
				_ = d.Decode(&skipped)
			}
			break
		}
	}
	return yamlfile.PlaceOfByte(file, text, d.InputOffset())
}
