package ink

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/sample"
)

// readObjects finds each object as a reader does: from the file's last line, through its table.
func readObjects(t *testing.T, file []byte) []string {
	t.Helper()
	end := regexp.MustCompile(`/Size (\d+)[^>]*>>\s*startxref\n(\d+)\n%%EOF\n$`).FindSubmatch(file)
	objects := make([]string, sample.Must(strconv.Atoi(string(end[1]))))
	table, found := strings.CutPrefix(string(file[sample.Must(strconv.Atoi(string(end[2]))):]), fmt.Sprintf("xref\n0 %d\n", len(objects)))
	for n := 1; n < len(objects); n++ {
		body, isThere := strings.CutPrefix(string(file[sample.Must(strconv.Atoi(table[20*n:][:10])):]), fmt.Sprintf("%d 0 obj\n", n))
		if !found || !isThere {
			t.Fatalf("object %d is not where the table says", n)
		}
		objects[n], _, _ = strings.Cut(body, "\nendobj\n")
	}
	return objects
}

// streamsOf returns the streams that an entry of an object refers to, unpacked and joined.
func streamsOf(objects []string, object, entry string) (text string) {
	references := regexp.MustCompile(entry + ` \[?((\d+ 0 R ?)+)`).FindStringSubmatch(object)[1]
	for number := range strings.FieldsSeq(strings.ReplaceAll(references, " 0 R", "")) {
		_, packed, _ := strings.Cut(objects[sample.Must(strconv.Atoi(number))], "stream\n")
		text += string(sample.Must(io.ReadAll(sample.Must(zlib.NewReader(strings.NewReader(packed))))))
	}
	return text
}

func objectsWith(objects []string, text string) (found []string) {
	for _, object := range objects {
		if strings.Contains(object, text) {
			found = append(found, object)
		}
	}
	return found
}

func pageSaying(text string) Page {
	return Page{Size: Point{200, 300}, Shapes: []Shape{Text{At: Point{10, 20}, Text: text, Size: 10}}}
}

func TestPagesGoOutAsTheyAreDrawnAndCanBeAddedTo(t *testing.T) {
	var file bytes.Buffer
	d := NewDocument(&file)
	d.Draw(0, pageSaying("A"))
	long := pageSaying("B")
	for i := range 20_000 {
		long.Shapes = append(long.Shapes, Path{Lines: [][]Point{{Polar(float64(i), 100), Polar(float64(i*i), 200)}}, Stroke: Black, Width: 1})
	}
	if d.Draw(1, long); file.Len() == 0 {
		t.Error("nothing is written until the end")
	}
	d.Draw(0, pageSaying("C"))
	d.Draw(3, pageSaying("E"))
	d.Draw(0, pageSaying("D"))
	for range 20 { // more leaves than gofpdf has other objects
		d.Draw(1, Page{})
	}
	marked := Page{Anchors: []Anchor{{Name: "a", Title: "xref endobj"}}}
	if err := d.Close(Info{Title: "Title", Lang: "fr"}, []Page{{}, {Links: []Link{{To: "a"}}}, {}, marked}); err != nil {
		t.Fatal(err)
	}
	objects := readObjects(t, file.Bytes())
	var said []string
	tree := objectsWith(objects, "/Type /Pages")[0]
	kids := regexp.MustCompile(`(\d+) 0 R`).FindAllStringSubmatch(tree, -1)
	for _, kid := range kids {
		page := objects[sample.Must(strconv.Atoi(kid[1]))]
		said = append(said, strings.Join(regexp.MustCompile(`\(\x00.\)`).FindAllString(streamsOf(objects, page, "/Contents"), -1), ""))
	}
	if got := strings.ReplaceAll(strings.Join(said, " "), "\x00", ""); got != "(A)(C)(D) (B)  (E)" || !strings.Contains(tree, "/Count 4 ") {
		t.Fatalf("the pages of %s say %s", tree, got)
	}
	if leading := objectsWith(objects, "/Dest ["+kids[3][0]); len(leading) != 2 || leading[0] != objects[sample.Must(strconv.Atoi(kids[1][1]))] {
		t.Errorf("the second page and a bookmark should lead to the last, not %q", leading)
	}
	if catalogue := objectsWith(objects, "/Type /Catalog"); len(catalogue) != 1 || !strings.Contains(catalogue[0], "/Lang (fr)") {
		t.Errorf("the catalogue is %q", catalogue)
	}
}

func TestAPDFHoldsASymbolOnce(t *testing.T) {
	symbol := NewSymbol(Path{Lines: [][]Point{{{-1, -2}, {3, 4}}}, Stroke: Black, Width: 0.1})
	page := Page{Size: Point{200, 300}, Shapes: []Shape{Stamp{symbol, Point{10, 20}}, Group{Scale: 2, Shapes: []Shape{Stamp{symbol, Point{30, 40}}}}}}
	objects := readObjects(t, sample.Must(PDF(Info{}, []Page{page, page})))
	if forms := objectsWith(objects, "/Subtype /Form"); len(forms) != 1 {
		t.Fatalf("%d forms", len(forms))
	}
	if form := streamsOf(objects, objectsWith(objects, "/XObject <<")[0], "/S0"); !strings.Contains(form, "-1000 2000 m\n3000 -4000 l\n") {
		t.Errorf("the form is %q", form)
	}
	// In twentieths of a point from the foot of the page.
	if page := streamsOf(objects, objectsWith(objects, "/Type /Page\n")[1], "/Contents"); !strings.Contains(page, "0.04000 1200 4400 cm /S0 Do") {
		t.Errorf("the page is %q", page)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, io.ErrShortWrite }

func TestAFailureToWriteIsReported(t *testing.T) {
	if err := WritePDF(fullDisk{}, Info{}, []Page{pageSaying("A")}); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("got %v", err)
	}
}
