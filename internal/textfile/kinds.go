package textfile

import (
	"bytes"
	"fmt"
)

// NotText is the error for a file of a kind that has to be saved again as text.
type NotText struct {
	Path, Kind, Remedy string
	IsSpreadsheet      bool
}

func (e NotText) Error() string { return fmt.Sprintf("%s is %s; %s", e.Path, e.Kind, e.Remedy) }

const (
	zipMark     = "PK\x03\x04"
	officeMark  = "\xd0\xcf\x11\xe0" // before 2007, and with a password since
	saveAsSheet = "save it as .xlsx or CSV"
	saveAsText  = "save it as plain text (.txt) or as a web page (.html)"
)

// IsWorkbook reports whether a file's bytes are those of an .xlsx.
func IsWorkbook(raw []byte) bool {
	return bytes.HasPrefix(raw, []byte(zipMark)) && bytes.Contains(raw, []byte("xl/workbook.xml")) && !bytes.Contains(raw, []byte("word/document"))
}

// kindOf knows a file by its bytes, since its name may be wrong. The names of an archive's parts are never compressed.
func kindOf(path string, raw []byte) error {
	starts := func(mark string) bool { return bytes.HasPrefix(raw, []byte(mark)) }
	holds := func(text string) bool { return bytes.Contains(raw, []byte(text)) }
	switch {
	case starts("%PDF-"):
		return NotText{path, "a PDF", "copy what you need from it and paste that into a text file", false}
	case starts("\x89PNG\r\n") || starts("\xff\xd8\xff"):
		return NotText{path, "a picture, which can only be a cover", "type out its table, or give its map as a typed grid or an exported file", false}
	case starts(`{\rtf`):
		return NotText{path, "a rich text document (.rtf)", saveAsText, false}
	case starts(officeMark) && holds("W\x00o\x00r\x00d\x00D\x00o\x00c"):
		return NotText{path, "an old Word document (.doc)", saveAsText, false}
	case starts(officeMark):
		return NotText{path, "an old Excel workbook (.xls), or one with a password", saveAsSheet + ", with no password", true}
	case !starts(zipMark):
		return nil
	case IsWorkbook(raw):
		return NotText{path, "an Excel workbook, which can hold only tables", "save it as CSV or plain text", true}
	case holds("opendocument.spreadsheet"):
		return NotText{path, "an OpenDocument spreadsheet (.ods)", saveAsSheet, true}
	case holds("opendocument.text"):
		return NotText{path, "an OpenDocument text (.odt)", saveAsText, false}
	case holds("word/document"):
		return NotText{path, "a Word document (.docx)", saveAsText, false}
	case holds("Index/Document.iwa"):
		return NotText{path, "a Numbers or Pages document", "export it as .xlsx, CSV or plain text", true}
	}
	return NotText{path, "a zip archive, or a document that is cut short", "unpack it, or save the document again", true}
}
