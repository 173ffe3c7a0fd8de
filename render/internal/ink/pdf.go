package ink

import (
	"bytes"
	"io"
	"strconv"
	"time"

	"github.com/jung-kurt/gofpdf"
)

// Document is a PDF while it is written. Its pages are of one size, in points.
type Document struct {
	pdf     *gofpdf.Fpdf
	file    *pdfFile
	loaded  [faces]bool
	symbols map[*Symbol]int // their places among the file's forms
	spare   []byte          // for the next page's operators
}

// NewDocument starts one. Each page goes to the writer as it is drawn, and the same pages always give the same bytes.
func NewDocument(w io.Writer) *Document {
	return &Document{file: newPDFFile(w), symbols: map[*Symbol]int{}}
}

// PDF returns some pages as a file.
func PDF(info Info, pages []Page) ([]byte, error) {
	var file bytes.Buffer
	err := WritePDF(&file, info, pages)
	return file.Bytes(), err
}

// WritePDF is PDF for a file that need not be held.
func WritePDF(w io.Writer, info Info, pages []Page) error {
	d := NewDocument(w)
	for n, page := range pages {
		d.Draw(n, page)
	}
	return d.Close(info, pages)
}

// Draw paints shapes on the page of an index, over any that it has. They need not be kept after that.
func (d *Document) Draw(index int, page Page) {
	if d.pdf == nil {
		d.pdf = gofpdf.NewCustom(&gofpdf.InitType{UnitStr: "pt", Size: gofpdf.SizeType{Wd: page.Size.X, Ht: page.Size.Y}})
		d.pdf.SetAutoPageBreak(false, 0)
		d.pdf.SetCompression(false) // its own pages stay blank
	}
	for skipped := len(d.file.pages); skipped < index; skipped++ {
		d.Draw(skipped, Page{Size: page.Size})
	}
	d.pdf.AddPage()
	// A template is the one way to have a page's operators back before the end.
	s := sheet{document: d, pen: pen{operators: d.spare[:0]}, height: page.Size.Y}
	drawn := d.pdf.CreateTemplate(func(t *gofpdf.Tpl) {
		s.pdf = &t.Fpdf
		s.draw(page.Shapes)
		d.pdf.SetError(t.Error())
	})
	d.file.addToPage(index, s.filled(drawn.Bytes()))
	d.spare = s.operators
}

// Close adds the links and bookmarks of the pages that were drawn, and ends the file.
func (d *Document) Close(info Info, pages []Page) error {
	pdf := d.pdf
	pdf.SetCatalogSort(true)
	pdf.SetCreationDate(time.Unix(0, 0).UTC())
	pdf.SetModificationDate(time.Unix(0, 0).UTC())
	pdf.SetTitle(unicodeString(info.Title), false)
	if info.Author != "" {
		pdf.SetAuthor(unicodeString(info.Author), false)
	}
	pdf.SetCreator("Delvepress", false)
	for len(d.file.pages) < len(pages) {
		d.Draw(len(d.file.pages), Page{})
	}
	targets := map[string]int{}
	for n, page := range pages {
		for _, anchor := range page.Anchors {
			targets[anchor.Name] = pdf.AddLink()
			pdf.SetLink(targets[anchor.Name], anchor.Y, d.leafOf(n))
		}
	}
	pdf.SetFont(d.family(Regular), "", 10) // bookmarks are Unicode only under a Unicode font
	for n, page := range pages {
		pdf.SetPage(d.leafOf(n))
		for _, anchor := range page.Anchors {
			if anchor.Title != "" {
				pdf.Bookmark(Regular.Printable(anchor.Title), anchor.Depth, anchor.Y)
			}
		}
		for _, link := range page.Links {
			if target, found := targets[link.To]; found {
				pdf.Link(link.Area.Min.X, link.Area.Min.Y, link.Area.Size().X, link.Area.Size().Y, target)
			}
		}
	}
	pdf.SetPage(pdf.PageCount()) // it writes none after the current one
	var blank bytes.Buffer
	if err := pdf.Output(&blank); err != nil {
		return err
	}
	d.pdf = nil
	return d.file.finish(blank.Bytes(), info)
}

// leafOf returns gofpdf's number for the page of an index.
func (d *Document) leafOf(index int) int { return d.file.pages[index][0] + 1 }

// family returns gofpdf's name for a face. It reads the font only when it is first wanted, since that is slow.
func (d *Document) family(f Face) string {
	name := "face" + strconv.Itoa(int(f))
	if !d.loaded[f] {
		d.pdf.AddUTF8FontFromBytes(name, "", bytes.Clone(f.File())) // gofpdf writes into what it is given
		d.loaded[f] = true
	}
	return name
}

// perSymbolUnit is how finely a form is drawn.
const perSymbolUnit = 1000

// form returns the number of a symbol's form, which it adds the first time.
func (d *Document) form(s *Symbol) int {
	n, found := d.symbols[s]
	if !found {
		var drawing pen
		for _, p := range s.paths {
			drawing.path(p, placement{scale: perSymbolUnit})
		}
		n = d.file.addForm(s.bounds.Scaled(perSymbolUnit).Grown(perSymbolUnit/10), drawing.operators)
		d.symbols[s] = n
	}
	return n
}
