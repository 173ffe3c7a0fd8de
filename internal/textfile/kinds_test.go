package textfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestADocumentIsNamedForWhatItIs(t *testing.T) {
	for start, want := range map[string]string{
		"%PDF-1.7\n\xe2\xe3": "is a PDF; copy",
		"PK\x03\x04..mimetypeapplication/vnd.oasis.opendocument.spreadsheet": "(.ods); save it as .xlsx or CSV",
		"PK\x03\x04..word/document.xml..word/embeddings/xl/workbook.xml":     "(.docx); save it as plain text",
		"PK\x03\x04..xl/workbook.xml":                                        "is an Excel workbook",
		"\xd0\xcf\x11\xe0\xa1":                                               "(.xls), or one with a password",
		`{\rtf1 Rats}`:                                                       "(.rtf)",
	} {
		path := filepath.Join(t.TempDir(), "misnamed.csv")
		if err := os.WriteFile(path, []byte(start), 0o600); err != nil {
			t.Fatal(err)
		}
		for _, encoding := range []string{"", "windows-1252"} {
			if _, err := Read(path, encoding, InputLimit); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q: got %v, want %s", start, err, want)
			}
		}
	}
}
