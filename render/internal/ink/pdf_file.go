package ink

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"

	"github.com/klauspost/compress/zlib"
)

// pdfFile sends out each page's contents as they are drawn, and the rest of gofpdf's objects at the end. Left to itself
// gofpdf holds every page as plain text until then, and the whole file as well: gigabytes, for the largest dungeons.
type pdfFile struct {
	out     *bufio.Writer // which keeps the first error
	length  int
	offsets map[int]int // of the objects written, by number
	packer  *zlib.Writer
	packed  bytes.Buffer
	// These wait for numbers, which follow gofpdf's.
	forms     [][]byte
	additions map[int][][]byte // to pages that have gone out
}

// The numbers that gofpdf gives to objects.
const resourcesObject = 2

func pageObject(index int) int     { return 3 + 2*index }
func contentsObject(index int) int { return 4 + 2*index }

func formName(n int) string { return "/S" + strconv.Itoa(n) }

func newPDFFile(w io.Writer) *pdfFile {
	f := &pdfFile{out: bufio.NewWriterSize(w, 64<<10), offsets: map[int]int{}, additions: map[int][][]byte{}}
	f.packer, _ = zlib.NewWriterLevel(nil, zlib.BestSpeed) // only a wrong level fails
	f.printf("%%PDF-1.7\n%%\xe2\xe3\xcf\xd3\n")            // the first version that knows of duplex printing
	return f
}

func (f *pdfFile) printf(format string, args ...any) {
	n, _ := fmt.Fprintf(f.out, format, args...)
	f.length += n
}

func (f *pdfFile) object(number int, body []byte) {
	f.offsets[number] = f.length
	f.printf("%d 0 obj\n", number)
	n, _ := f.out.Write(body)
	f.length += n
	f.printf("\nendobj\n")
}

// stream returns the body of an object that holds some operators.
func (f *pdfFile) stream(entries string, operators []byte) []byte {
	f.packed.Reset()
	f.packer.Reset(&f.packed)
	_, _ = f.packer.Write(operators) // which cannot fail in memory
	_ = f.packer.Close()
	head := fmt.Appendf(nil, "<<%s/Filter /FlateDecode /Length %d>>\nstream\n", entries, f.packed.Len())
	return slices.Concat(head, f.packed.Bytes(), []byte("\nendstream"))
}

func (f *pdfFile) addToPage(index int, operators []byte) {
	if stream := f.stream("", operators); f.offsets[contentsObject(index)] == 0 {
		f.object(contentsObject(index), stream)
	} else {
		f.additions[index] = append(f.additions[index], stream)
	}
}

// addForm takes a drawing and its box, with y growing downwards, and returns its number for formName.
func (f *pdfFile) addForm(box Rect, operators []byte) int {
	entries := fmt.Sprintf("/Type /XObject /Subtype /Form /Resources <<>> /BBox [%.0f %.0f %.0f %.0f] ", box.Min.X, -box.Max.Y, box.Max.X, -box.Min.Y)
	f.forms = append(f.forms, f.stream(entries, operators))
	return len(f.forms) - 1
}

// finish writes all that has not gone out, given gofpdf's own file of the same pages, left blank.
func (f *pdfFile) finish(blank []byte, info Info) error {
	objects, err := objectsOf(blank)
	if err != nil {
		return err
	}
	catalogue := len(objects) - 1 // and the title is just before it
	replace := func(number int, old string, with []byte) {
		objects[number] = bytes.Replace(objects[number], []byte(old), with, 1)
	}
	replace(catalogue, "/Type /Catalog\n", []byte("/Type /Catalog\n"+info.entries()))
	forms := []byte("/XObject <<")
	for n, form := range f.forms {
		forms = fmt.Appendf(forms, "\n%s %d 0 R", formName(n), len(objects))
		objects = append(objects, form)
	}
	replace(resourcesObject, "/XObject <<", forms)
	for _, page := range slices.Sorted(maps.Keys(f.additions)) {
		contents := fmt.Appendf(nil, "/Contents [%d 0 R", contentsObject(page))
		for _, stream := range f.additions[page] {
			contents = fmt.Appendf(contents, " %d 0 R", len(objects))
			objects = append(objects, stream)
		}
		replace(pageObject(page), fmt.Sprintf("/Contents %d 0 R", contentsObject(page)), append(contents, ']'))
	}
	for number := 1; number < len(objects); number++ {
		if f.offsets[number] == 0 {
			f.object(number, objects[number])
		}
	}
	table := f.length
	f.printf("xref\n0 %d\n0000000000 65535 f \n", len(objects))
	for number := 1; number < len(objects); number++ {
		f.printf("%010d 00000 n \n", f.offsets[number])
	}
	f.printf("trailer\n<</Size %d /Root %d 0 R /Info %d 0 R>>\nstartxref\n%d\n%%%%EOF\n", len(objects), catalogue, catalogue-1, table)
	return f.out.Flush()
}

// objectsOf returns the bodies of a file's objects, by number. It goes by the table of offsets, since a referee's text
// or picture may hold any bytes.
func objectsOf(file []byte) ([][]byte, error) {
	table := bytes.LastIndex(file, []byte("\nxref\n")) + 1
	var offsets []int
	for line := range bytes.Lines(file[table:]) {
		if digits, isEntry := bytes.CutSuffix(line, []byte(" 00000 n \n")); isEntry {
			offset, _ := strconv.Atoi(string(digits))
			offsets = append(offsets, offset)
		}
	}
	if table == 0 || len(offsets) <= resourcesObject {
		return nil, errors.New("the PDF has no table of objects")
	}
	inOrder := append(slices.Sorted(slices.Values(offsets)), table)
	objects := make([][]byte, 1+len(offsets))
	for i, offset := range offsets {
		place, _ := slices.BinarySearch(inOrder, offset)
		_, body, _ := bytes.Cut(file[offset:inOrder[place+1]], []byte("obj\n"))
		objects[1+i] = bytes.TrimSuffix(body, []byte("\nendobj\n"))
	}
	return objects, nil
}
