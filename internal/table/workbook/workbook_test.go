package workbook

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/delvepress/delvepress/internal/table/formats"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sheet is a name, and rows with a bar between their cells.
type sheet struct{ name, rows, merged string }

func book(t testing.TB, sheets ...sheet) []byte {
	t.Helper()
	f := excelize.NewFile()
	for _, s := range sheets {
		_, err := f.NewSheet(s.name)
		must(t, err)
		for y, row := range strings.Split(s.rows, "\n") {
			cells := strings.Split(row, "|")
			must(t, f.SetSheetRow(s.name, fmt.Sprint("A", y+1), &cells))
		}
		for area := range strings.FieldsSeq(s.merged) {
			from, to, _ := strings.Cut(area, ":")
			must(t, f.MergeCell(s.name, from, to))
		}
	}
	data, err := f.WriteToBuffer()
	must(t, err)
	return data.Bytes()
}

// withSheet gives a workbook other XML for its first sheet.
func withSheet(t testing.TB, data []byte, xml string) []byte {
	t.Helper()
	old, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	must(t, err)
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, part := range old.File {
		if part.Name != "xl/worksheets/sheet1.xml" {
			must(t, archive.Copy(part))
			continue
		}
		w, err := archive.CreateHeader(&zip.FileHeader{Name: part.Name})
		must(t, err)
		_, err = io.WriteString(w, "<worksheet>"+xml+"</worksheet>")
		must(t, err)
	}
	must(t, archive.Close())
	return out.Bytes()
}

func brief(sheets []formats.Sheet) (text string) {
	for _, s := range sheets {
		text += fmt.Sprintf("%s(%s%s)", s.Name, s.Dice, s.Defines)
		for _, row := range s.Rows {
			if s.Defines == "" {
				text += fmt.Sprintf(" %s=%s", row.Key, strings.Join(row.Cells, "/"))
			}
		}
		text += "; "
	}
	return text
}

func TestEachSheetIsATable(t *testing.T) {
	sheets, err := Read("my.xlsx", "my", book(t,
		sheet{"Sheet1", "d4|Foe\n1-3|Rats, \"giant\"\n4|Bats", ""},
		sheet{"Hats", "Tall, black\nFlat, wet", ""},
		sheet{"Blank", "", ""},
		sheet{"Odd", "d4|x\n1|a\n2-x|b", ""},
		sheet{"Levels", "Cellar\n\n|D2|One|Two\n|1|Rats\n|2||Ogre\n", "A1:D1 C4:D4"},
		sheet{"Kin", "d2|Kind|Beast\n1|Bird|Owl\n2||Wren", "B2:B3"},
		sheet{"Hoards", "Type|sp|gp\nX|30% 1d6x100|10% 1d4x100", ""}))
	const want = `my(1d4) 1-3=Rats, "giant" 4=Bats; Hats(1d2) 1=Tall, black 2=Flat, wet; Cellar(1d2) 1=Rats/Rats 2=/Ogre; ` +
		"Kin(1d2) 1=Bird/Owl 2=Bird/Wren; X(treasure); "
	if got := brief(sheets); got != want {
		t.Fatalf("%v\n got %s\nwant %s", err, got, want)
	}
	if got := fmt.Sprint(sheets[0].Broken); !strings.Contains(got, `my.xlsx[sheet Odd]:3: cannot read "2-x"`) || sheets[2].Aliases[0] != "Levels" {
		t.Errorf("got %s and %v", got, sheets[2].Aliases)
	}
	if formats.HoldsOnly(nil, sheets[1:2]) {
		t.Error("the whole workbook would be copied")
	}
}

func TestCellsAreReadAsTheyAreShown(t *testing.T) {
	f := excelize.NewFile()
	percent, _ := f.NewStyle(&excelize.Style{NumFmt: 9})
	for i, row := range [][]any{{"Chance", "Foe"}, {.75, "Rats"}, {.25, "Bats"}} {
		must(t, f.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &row))
	}
	must(t, f.SetCellStyle("Sheet1", "A2", "A3", percent))
	data, _ := f.WriteToBuffer()
	if sheets, err := Read("t.xlsx", "t", data.Bytes()); err != nil || sheets[0].Rows[0].Weight != 75 || sheets[0].Rows[1].Weight != 25 {
		t.Errorf("got %+v, %v", sheets, err)
	}
	date, _ := f.NewStyle(&excelize.Style{NumFmt: 16})
	must(t, f.SetSheetCol("Sheet1", "A1", &[]any{"d4", 45293, "3-4"}))
	must(t, f.SetCellStyle("Sheet1", "A2", "A2", date))
	data, _ = f.WriteToBuffer()
	if _, err := Read("t.xlsx", "t", data.Bytes()); err == nil || !strings.Contains(err.Error(), `[sheet Sheet1]:2: "2-Jan" is a date`) {
		t.Errorf("got %v", err)
	}
}

func TestLimitsAndDamage(t *testing.T) {
	plain := book(t, sheet{"Sheet1", strings.Repeat("x", 30_000), ""})
	var swollen bytes.Buffer
	archive := zip.NewWriter(&swollen)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/workbook.xml", Method: zip.Deflate, UncompressedSize64: 65 << 20})
	must(t, err)
	must(t, archive.Close())
	for want, data := range map[string][]byte{
		"unpacked, this workbook is past the limit of 64 MB": swollen.Bytes(),
		"is damaged":                      plain[:len(plain)-30],
		"past the limit of 16 MB of text": withSheet(t, plain, "<sheetData>"+strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 600)+"</sheetData>"),
		"at most 200 columns":             withSheet(t, plain, `<sheetData><row r="1"><c r="XFD1"><v>1</v></c></row></sheetData>`),
	} {
		if _, err := Read("t.xlsx", "t", data); err == nil || !strings.HasPrefix(err.Error(), "t.xlsx") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzWorkbook(f *testing.F) {
	plain := book(f, sheet{"Sheet1", "d2|x", ""})
	f.Add(`<sheetData><row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="s"><v>1</v></c></row><row r="3"><c r="A3"><v>1</v></c>` +
		`<c t="inlineStr"><is><t>a</t></is></c></row></sheetData><mergeCells><mergeCell ref="B3:XFD1048576"/></mergeCells>`)
	f.Fuzz(func(t *testing.T, xml string) {
		sheets, err := Read("t.xlsx", "t", withSheet(t, plain, xml))
		if err != nil && (!strings.HasPrefix(err.Error(), "t.xlsx") || strings.Contains(err.Error(), "runtime error")) || err == nil && len(sheets[0].Rows) == 0 {
			t.Errorf("got %+v, %v", sheets, err)
		}
	})
}
