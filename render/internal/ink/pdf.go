package ink

import (
	"bytes"
	"math"
	"strconv"
	"time"

	"github.com/jung-kurt/gofpdf"
)

// Document is a PDF while it is written. Its pages are of one size, in points.
type Document struct {
	pdf       *gofpdf.Fpdf
	height    float64
	loaded    [faces]bool
	font      Text // the face and size in use, or none
	operators []byte
	written   int
}

// PDF writes some pages. The same pages always give the same bytes.
func PDF(info Info, pages []Page) ([]byte, error) {
	var d Document
	for n, page := range pages {
		d.Draw(n, page)
	}
	return d.Close(info, pages)
}

// Draw paints shapes on the page of an index, which is the next or an earlier one. They need not be kept after that.
func (d *Document) Draw(index int, page Page) {
	if d.pdf == nil {
		d.pdf, d.height = gofpdf.NewCustom(&gofpdf.InitType{UnitStr: "pt", Size: gofpdf.SizeType{Wd: page.Size.X, Ht: page.Size.Y}}), page.Size.Y
		d.pdf.SetAutoPageBreak(false, 0)
	}
	if d.pdf.SetPage(d.pdf.PageCount()); index == d.pdf.PageCount() {
		d.pdf.AddPage()
	}
	d.pdf.SetPage(index + 1)
	d.font = Text{}
	d.pdf.RawWriteStr("1 j")
	paint(d, page.Shapes, Point{}, 1)
	d.flush()
}

// Close adds the links and bookmarks of the pages that were drawn, and returns the file.
func (d *Document) Close(info Info, pages []Page) ([]byte, error) {
	pdf := d.pdf
	pdf.SetCatalogSort(true)
	pdf.SetCreationDate(time.Unix(0, 0).UTC())
	pdf.SetModificationDate(time.Unix(0, 0).UTC())
	pdf.SetTitle(unicodeString(info.Title), false)
	if info.Author != "" {
		pdf.SetAuthor(unicodeString(info.Author), false)
	}
	pdf.SetCreator("Delvepress", false)
	targets := map[string]int{}
	for n, page := range pages {
		for _, anchor := range page.Anchors {
			targets[anchor.Name] = pdf.AddLink()
			pdf.SetLink(targets[anchor.Name], anchor.Y, n+1)
		}
	}
	d.use(Text{Face: Regular, Size: 10}) // bookmarks are Unicode only under a Unicode font
	for n, page := range pages {
		pdf.SetPage(n + 1)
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
	var file bytes.Buffer
	err := pdf.Output(&file)
	d.pdf = nil
	if err != nil {
		return nil, err
	}
	return info.addTo(file.Bytes())
}

// Paths are most of a file, and gofpdf formats each point slowly, so their operators are written here.

// flush hands on the operators so far.
func (d *Document) flush() {
	const plainBytes, worthPacking = 16 << 20, 4 << 10
	switch d.written += len(d.operators); {
	case d.written > plainBytes && len(d.operators) > worthPacking:
		width, height := d.pdf.GetPageSize()
		d.pdf.UseTemplate(&packedDrawing{id: strconv.Itoa(d.written), size: gofpdf.SizeType{Wd: width, Ht: height}, packed: pack(d.operators)})
	case len(d.operators) > 0:
		d.pdf.RawWriteStr(string(d.operators))
	}
	d.operators = d.operators[:0]
}

// plainly hands on operators that must act on the page itself.
func (d *Document) plainly(put func()) {
	d.flush()
	put()
	d.pdf.RawWriteStr(string(d.operators))
	d.operators = d.operators[:0]
}

// put writes an operator after its numbers, each to the nearest hundredth.
func (d *Document) put(operator string, numbers ...float64) {
	for _, n := range numbers {
		hundredths := int64(math.Round(n * 100))
		if hundredths < 0 {
			d.operators, hundredths = append(d.operators, '-'), -hundredths
		}
		if d.operators = strconv.AppendInt(d.operators, hundredths/100, 10); hundredths%100 != 0 {
			d.operators = append(d.operators, '.', byte('0'+hundredths/10%10), byte('0'+hundredths%10))
		}
		d.operators = append(d.operators, ' ')
	}
	d.operators = append(append(d.operators, operator...), '\n')
}

func (d *Document) tone(operator string, t Tone) {
	red, green, blue := t.rgb()
	d.put(operator, float64(red)/255, float64(green)/255, float64(blue)/255)
}

func (d *Document) trace(lines [][]Point, closed bool) {
	for _, line := range lines {
		d.put("m", line[0].X, d.height-line[0].Y)
		for _, p := range line[1:] {
			d.put("l", p.X, d.height-p.Y)
		}
		if closed {
			d.put("h")
		}
	}
}

// freehand writes a path in whole tenths of a point.
func (d *Document) freehand(p Path) {
	const tenths = 10
	d.put("cm", 1.0/tenths, 0, 0, 1.0/tenths, 0, 0)
	paint := d.pen(p, p.Width*tenths)
	for _, line := range p.Lines {
		operator := "m"
		for _, at := range line {
			d.put(operator, math.Round(at.X*tenths), math.Round((d.height-at.Y)*tenths))
			operator = "l"
		}
		if p.Closed && p.Stroke != None { // a fill closes itself
			d.put("h")
		}
	}
	d.put(paint)
}

func (d *Document) path(p Path) {
	if p.Freehand {
		d.put("q")
		d.freehand(p)
		d.put("Q")
		return
	}
	paint := d.pen(p, p.Width)
	d.trace(p.Lines, p.Closed)
	d.put(paint)
}

// pen sets a path's tones and line, and returns the operator that paints it.
func (d *Document) pen(p Path, width float64) string {
	paint := "n"
	if p.Fill != None {
		d.tone("rg", p.Fill)
		paint = "f*"
	}
	if p.Stroke != None {
		d.tone("RG", p.Stroke)
		d.put("w [", width)
		if d.put("] 0 d 0 J", p.Dash...); p.Round {
			d.put("1 J")
		}
		if paint = "S"; p.Fill != None {
			paint = "B*"
		}
	}
	return paint
}

// use reads a font only when it is first wanted, since that is slow.
func (d *Document) use(t Text) {
	family := "face" + strconv.Itoa(int(t.Face))
	if !d.loaded[t.Face] {
		d.pdf.AddUTF8FontFromBytes(family, "", bytes.Clone(t.Face.file())) // gofpdf writes into what it is given
		d.loaded[t.Face] = true
	}
	if font := (Text{Face: t.Face, Size: t.Size}); font != d.font {
		d.pdf.SetFont(family, "", t.Size)
		d.font = font
	}
}

func (d *Document) text(t Text) {
	d.plainly(func() { d.tone("rg", t.Tone) })
	d.use(t)
	d.pdf.Text(t.At.X, t.At.Y, t.Text)
}

func (d *Document) clip(outlines [][]Point) {
	d.plainly(func() {
		d.put("q")
		d.trace(outlines, true)
		d.put("W* n")
	})
}

func (d *Document) unclip() {
	d.plainly(func() { d.put("Q") })
	d.font = Text{} // which that has put back too
}
