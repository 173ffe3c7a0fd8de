package workbook

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/delvepress/delvepress/internal/textfile"
)

const (
	// unpackedLimit allows for the XML around each cell being several times its text.
	unpackedLimit = 4 * textfile.InputLimit
	mostTabs      = 1000
	mostColumns   = 200
)

var errTooMuchText = fmt.Errorf("its cells are past the limit of %d MB of text for a file", textfile.InputLimit>>20)

// tab is a sheet's cells as they are displayed, with a line for each row, or the reason that it has none.
type tab struct {
	name string
	text []byte
	err  error
}

func damaged(cause any) error {
	return fmt.Errorf("this workbook is damaged (%v); open it in a spreadsheet and save it again, as .xlsx or CSV", cause)
}

func tabsOf(data []byte) (tabs []tab, err error) {
	defer func() { // excelize trusts some of the indexes in a file
		if fault := recover(); fault != nil {
			tabs, err = nil, damaged(fault)
		}
	}()
	if err := checkUnpacked(data); err != nil {
		return nil, err
	}
	// With the two limits alike, nothing is unpacked to the disk, and so there is nothing to close.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: unpackedLimit, UnzipXMLSizeLimit: unpackedLimit})
	if err != nil {
		return nil, damaged(err)
	}
	names := book.GetSheetList()
	if len(names) > mostTabs {
		return nil, errors.New("a workbook has at most 1,000 sheets")
	}
	room := textfile.InputLimit
	for _, name := range names {
		t := tab{name: name}
		var rows [][]string
		if rows, t.err = cellsOf(book, name, &room); t.err == nil {
			t.err = fillMerged(rows, mergedIn(book, name), &room)
		}
		if room < 0 {
			return nil, errTooMuchText
		}
		t.text = tabbed(rows)
		tabs = append(tabs, t)
	}
	return tabs, nil
}

// checkUnpacked can trust the sizes that an archive declares, since reading past one is an error.
func checkUnpacked(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return damaged(err)
	}
	var total uint64
	for _, part := range archive.File {
		if total += min(part.UncompressedSize64, unpackedLimit+1); total > unpackedLimit {
			return fmt.Errorf("unpacked, this workbook is past the limit of %d MB; save the sheets that you need on their own", unpackedLimit>>20)
		}
	}
	return nil
}

// cellsOf takes the size of the text from room, and stops when there is none left.
func cellsOf(book *excelize.File, name string, room *int) (rows [][]string, err error) {
	next, err := book.Rows(name)
	if err != nil {
		return nil, damaged(err)
	}
	filled := 0
	for next.Next() && *room >= 0 {
		cells, err := next.Columns()
		if err != nil {
			return nil, damaged(err)
		}
		*room -= 1 + len(cells)
		for i, cell := range cells {
			*room -= len(cell)
			cells[i] = strings.Join(strings.Fields(cell), " ")
			if cells[i] != "" && i >= mostColumns {
				return nil, fmt.Errorf("a table has at most %d columns, and row %d has more", mostColumns, len(rows)+1)
			}
		}
		if rows = append(rows, cells[:min(len(cells), mostColumns)]); len(cells) > 0 {
			filled = len(rows)
		}
	}
	if err := next.Error(); err != nil {
		return nil, damaged(err)
	}
	return rows[:filled], nil
}

func tabbed(rows [][]string) []byte {
	var text bytes.Buffer
	writer := csv.NewWriter(&text)
	writer.Comma = '\t'
	_ = writer.WriteAll(rows) // a buffer cannot fail
	return text.Bytes()
}
