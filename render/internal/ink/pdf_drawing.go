package ink

import (
	"bytes"
	"compress/flate"
	"io"

	"github.com/jung-kurt/gofpdf"
)

// packedDrawing is path operators that wait, compressed, until the file is written. gofpdf keeps every page as plain
// text until then, which for the largest dungeons is a gigabyte; but it asks for a template's bytes only at the end.
type packedDrawing struct {
	gofpdf.Template // for the methods that are never called
	id              string
	size            gofpdf.SizeType
	packed          []byte
}

func pack(operators []byte) []byte {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestSpeed) // none of these can fail in memory
	_, _ = w.Write(operators)
	_ = w.Close()
	return bytes.Clone(packed.Bytes())
}

func (d *packedDrawing) Bytes() []byte {
	operators, _ := io.ReadAll(flate.NewReader(bytes.NewReader(d.packed)))
	d.packed = nil
	return operators
}

func (d *packedDrawing) ID() string                                { return d.id }
func (d *packedDrawing) Size() (gofpdf.PointType, gofpdf.SizeType) { return gofpdf.PointType{}, d.size }
func (*packedDrawing) Images() map[string]*gofpdf.ImageInfoType    { return nil }
func (*packedDrawing) Templates() []gofpdf.Template                { return nil }
