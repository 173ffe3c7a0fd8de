package workbook

import (
	"encoding/xml"
	"path"
	"regexp"

	"github.com/xuri/excelize/v2"

	"github.com/delvepress/delvepress/internal/table/formats/htmlpage"
)

// area is some cells, counted from 1.
type area struct{ left, top, right, bottom int }

var mergeCell = regexp.MustCompile(`mergeCell\s+ref=["']([A-Z]+\d+):([A-Z]+\d+)["']`)

// mergedIn returns a sheet's merged cells. excelize's own list would first lay out every cell up to the furthest one
// that has a style, which a small file can put millions of cells away.
func mergedIn(book *excelize.File, name string) (areas []area) {
	for _, m := range mergeCell.FindAllSubmatch(partOf(book, name), -1) {
		left, top, badStart := excelize.CellNameToCoordinates(string(m[1]))
		right, bottom, badEnd := excelize.CellNameToCoordinates(string(m[2]))
		if badStart == nil && badEnd == nil {
			areas = append(areas, area{left, top, right, bottom})
		}
	}
	return areas
}

// partOf returns a sheet's XML.
func partOf(book *excelize.File, name string) []byte {
	part := func(name string) []byte {
		stored, _ := book.Pkg.Load(name)
		text, _ := stored.([]byte)
		return text
	}
	var links struct {
		Relationship []struct {
			ID     string `xml:"Id,attr"`
			Target string `xml:"Target,attr"`
		}
	}
	if xml.Unmarshal(part("xl/_rels/workbook.xml.rels"), &links) != nil {
		return nil
	}
	for _, sheet := range book.WorkBook.Sheets.Sheet {
		for i := 0; sheet.Name == name && i < len(links.Relationship); i++ {
			if link := links.Relationship[i]; link.ID == sheet.ID {
				return part("xl/worksheets/" + path.Base(link.Target))
			}
		}
	}
	return nil
}

// fillMerged marks the cells that a merged one covers.
func fillMerged(rows [][]string, areas []area, room *int) error {
	width := 0
	for _, cells := range rows {
		width = max(width, len(cells))
	}
	for _, a := range areas {
		if a.top > len(rows) || a.left > len(rows[a.top-1]) || rows[a.top-1][a.left-1] == "" {
			continue
		}
		for y := a.top - 1; y < min(a.bottom, len(rows)); y++ {
			right := min(a.right, width)
			if *room -= 2 * width; *room < 0 {
				return errTooMuchText
			}
			rows[y] = append(rows[y], make([]string, max(right-len(rows[y]), 0))...)
			for x := a.left - 1; x < right; x++ {
				if y >= a.top {
					rows[y][x] = htmlpage.SameAsAbove
				} else if x >= a.left {
					rows[y][x] = htmlpage.SameAsLeft
				}
			}
		}
	}
	return nil
}
