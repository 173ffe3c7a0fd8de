package ink

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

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
	forms   [][]byte // which wait for numbers that follow gofpdf's
	// gofpdf is given a blank leaf for each time that a page is drawn on, so that those contents have a number at once.
	leaves int
	pages  [][]int // the leaves of each, of which the first stands for it
}

// The numbers that gofpdf gives to objects.
const (
	treeObject      = 1
	resourcesObject = 2
)

func pageObject(leaf int) int     { return 3 + 2*leaf }
func contentsObject(leaf int) int { return 4 + 2*leaf }

func formName(n int) string { return "/S" + strconv.Itoa(n) }

func newPDFFile(w io.Writer) *pdfFile {
	f := &pdfFile{out: bufio.NewWriterSize(w, 64<<10), offsets: map[int]int{}}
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
func (f *pdfFile) stream(entries string, operators ...[]byte) []byte {
	f.packed.Reset()
	f.packer.Reset(&f.packed)
	for _, piece := range operators {
		_, _ = f.packer.Write(piece) // which cannot fail in memory
	}
	_ = f.packer.Close()
	head := fmt.Appendf(nil, "<<%s/Filter /FlateDecode /Length %d>>\nstream\n", entries, f.packed.Len())
	return slices.Concat(head, f.packed.Bytes(), []byte("\nendstream"))
}

// addToPage uses the next leaf, for the next page or an earlier one.
func (f *pdfFile) addToPage(index int, operators [][]byte) {
	if index == len(f.pages) {
		f.pages = append(f.pages, nil)
	}
	f.object(contentsObject(f.leaves), f.stream("", operators...))
	f.pages[index] = append(f.pages[index], f.leaves)
	f.leaves++
}

// addForm takes a drawing and its box, with y growing downwards, and returns its number for formName.
func (f *pdfFile) addForm(box Rect, operators []byte) int {
	entries := fmt.Sprintf("/Type /XObject /Subtype /Form /Resources <<>> /BBox [%.0f %.0f %.0f %.0f] ", box.Min.X, -box.Max.Y, box.Max.X, -box.Min.Y)
	f.forms = append(f.forms, f.stream(entries, operators))
	return len(f.forms) - 1
}

// finish writes all that has not gone out, given gofpdf's own file of as many blank leaves.
func (f *pdfFile) finish(blank []byte, info Info) error {
	objects, err := objectsOf(blank)
	if err != nil {
		return err
	}
	catalogue := len(objects) - 1 // and the title is just before it
	objects[catalogue] = replaced(objects[catalogue], "/Type /Catalog\n", "/Type /Catalog\n"+info.entries())
	f.gatherLeaves(objects)
	forms := []string{"/XObject <<"}
	for n, form := range f.forms {
		forms = append(forms, formName(n)+" "+reference(len(objects)))
		objects = append(objects, form)
	}
	objects[resourcesObject] = replaced(objects[resourcesObject], forms[0], strings.Join(forms, "\n"))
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

// gatherLeaves gives each page the contents of all its leaves, and takes the spare ones out of the book.
func (f *pdfFile) gatherLeaves(objects [][]byte) {
	var kids []string
	for _, leaves := range f.pages {
		page, contents := pageObject(leaves[0]), []string{reference(contentsObject(leaves[0]))}
		for _, leaf := range leaves[1:] {
			contents = append(contents, reference(contentsObject(leaf)))
			objects[pageObject(leaf)] = []byte("null")
		}
		objects[page] = replaced(objects[page], "/Contents "+contents[0], "/Contents ["+strings.Join(contents, " ")+"]")
		kids = append(kids, reference(page))
	}
	_, size, _ := bytes.Cut(objects[treeObject], []byte("/MediaBox"))
	objects[treeObject] = fmt.Appendf(nil, "<</Type /Pages /Kids [%s] /Count %d /MediaBox%s", strings.Join(kids, " "), len(kids), size)
}

func reference(number int) string { return strconv.Itoa(number) + " 0 R" }

func replaced(object []byte, old, with string) []byte {
	return bytes.Replace(object, []byte(old), []byte(with), 1)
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
