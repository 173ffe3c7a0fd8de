package ink

import (
	"bytes"
	"strconv"
	"time"

	"github.com/jung-kurt/gofpdf"
)

// PDF writes pages of one size, whose units are points. The same pages always give the same bytes.
func PDF(title string, pages []Page) ([]byte, error) {
	pdf := gofpdf.NewCustom(&gofpdf.InitType{UnitStr: "pt", Size: gofpdf.SizeType{Wd: pages[0].Size.X, Ht: pages[0].Size.Y}})
	pdf.SetCatalogSort(true)
	pdf.SetCreationDate(time.Unix(0, 0).UTC())
	pdf.SetModificationDate(time.Unix(0, 0).UTC())
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetTitle(Regular.Printable(title), true)
	pdf.SetCreator("Delvepress", false)
	for f := range faces {
		pdf.AddUTF8FontFromBytes(f.family(), "", bytes.Clone(f.file())) // gofpdf writes into what it is given
	}
	targets := map[string]int{}
	for n, page := range pages {
		for _, anchor := range page.Anchors {
			targets[anchor.Name] = pdf.AddLink()
			pdf.SetLink(targets[anchor.Name], anchor.Y, n+1)
		}
	}
	for _, page := range pages {
		pdf.AddPage()
		pdf.SetFont(Regular.family(), "", 10) // bookmarks are Unicode only under a Unicode font
		for _, anchor := range page.Anchors {
			if anchor.Title != "" {
				pdf.Bookmark(Regular.Printable(anchor.Title), anchor.Depth, anchor.Y)
			}
		}
		paint(vector{pdf}, page.Shapes, Point{}, 1)
		for _, link := range page.Links {
			if target, found := targets[link.To]; found {
				pdf.Link(link.Area.Min.X, link.Area.Min.Y, link.Area.Size().X, link.Area.Size().Y, target)
			}
		}
	}
	var file bytes.Buffer
	err := pdf.Output(&file)
	return file.Bytes(), err
}

func (f Face) family() string { return "liberation" + strconv.Itoa(int(f)) }

type vector struct{ *gofpdf.Fpdf }

func (v vector) trace(lines [][]Point, closed bool) {
	for _, line := range lines {
		v.MoveTo(line[0].X, line[0].Y)
		for _, p := range line[1:] {
			v.LineTo(p.X, p.Y)
		}
		if closed {
			v.ClosePath()
		}
	}
}

func (v vector) path(p Path) {
	style := ""
	if p.Fill != None {
		v.SetFillColor(p.Fill.rgb())
		style = "F*"
	}
	if p.Stroke != None {
		v.SetDrawColor(p.Stroke.rgb())
		v.SetLineWidth(p.Width)
		v.SetDashPattern(p.Dash, 0)
		v.SetLineJoinStyle("round")
		if v.SetLineCapStyle("butt"); p.Round {
			v.SetLineCapStyle("round")
		}
		style = "D" + style
	}
	v.trace(p.Lines, p.Closed)
	v.DrawPath(style)
}

func (v vector) text(t Text) {
	v.SetFont(t.Face.family(), "", t.Size)
	v.SetFillColor(t.Tone.rgb())
	v.SetTextColor(t.Tone.rgb())
	v.Text(t.At.X, t.At.Y, t.Text)
}

func (v vector) clip(outlines [][]Point) {
	v.TransformBegin()
	v.trace(outlines, true)
	v.DrawPath("W* n")
}

func (v vector) unclip() { v.TransformEnd() }
