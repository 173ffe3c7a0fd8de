// Package workbook reads the sheets of an .xlsx file, each as if it had been saved as text with tabs.
package workbook

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/delvepress/delvepress/internal/table/formats"
	"github.com/delvepress/delvepress/internal/table/pasted"
	"github.com/delvepress/delvepress/internal/textfile"
)

// unnamed is what a spreadsheet calls a sheet until it is given a name.
var unnamed = regexp.MustCompile(`(?i)^(?:sheet|feuil|feuille|tabelle|hoja|foglio|blad) ?\d*$`)

// Read is pasted.Read for a file that may be a workbook. A table with no title takes the name of its sheet.
func Read(file, stem string, data []byte) ([]formats.Sheet, error) {
	if !textfile.IsWorkbook(data) {
		return pasted.Read(file, stem, data)
	}
	tabs, err := tabsOf(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	var all []formats.Sheet
	var broken []formats.Broken
	for _, t := range tabs {
		name, place := t.name, formats.TabOf(file, t.name)
		if unnamed.MatchString(name) {
			name = stem
		}
		sheets, err := pasted.Read(place, name, t.text)
		if t.err != nil {
			sheets, err = nil, fmt.Errorf("%s: %w", place, t.err)
		}
		if _, isEmpty := errors.AsType[formats.NoTableError](err); err != nil && !isEmpty {
			broken = append(broken, formats.Broken{Title: name, Cause: err, ForRolling: true})
		}
		for i, s := range sheets {
			if s.Tab = place; i == 0 && s.Name != t.name {
				s.Aliases = append(s.Aliases, t.name)
			}
			all, broken = append(all, s), append(broken, s.Broken...)
		}
	}
	switch {
	case all != nil:
		return formats.Gather(all, broken, stem), nil
	case broken != nil:
		return nil, broken[0].Cause
	}
	return nil, formats.NoTableError{File: file}
}
