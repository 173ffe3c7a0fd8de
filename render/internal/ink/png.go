package ink

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"
	"slices"

	"github.com/klauspost/compress/zlib"
)

// PNG draws a page whose units are pixels, and records its resolution. It paints and compresses a band of rows at a
// time, so the picture is never held whole. That rules out image/png.
func PNG(page Page, pixelsPerInch int) ([]byte, error) {
	width, height := int(math.Ceil(page.Size.X)), int(math.Ceil(page.Size.Y))
	if width <= 0 || height <= 0 {
		return nil, errors.New("the picture has no size")
	}
	var packed bytes.Buffer
	packed.Grow(min(width*height/12, 4<<20))                  // which few maps outgrow
	packer, _ := zlib.NewWriterLevel(&packed, zlib.BestSpeed) // none of its calls can fail in memory
	c := newCanvas(width, newPalette(page.Shapes))
	for top := 0; top < height; top += bandRows {
		_, _ = packer.Write(c.paintBand(page.Shapes, top, min(top+bandRows, height)))
	}
	_ = packer.Close()

	const bitsPerPixel, indexedColour, metres = 8, 3, 1
	perMetre := bigEndian(int(math.Round(float64(pixelsPerInch) / 0.0254)))
	file := slices.Grow([]byte("\x89PNG\r\n\x1a\n"), packed.Len()+1024)
	file = appendChunk(file, "IHDR", slices.Concat(bigEndian(width), bigEndian(height), []byte{bitsPerPixel, indexedColour, 0, 0, 0}))
	file = appendChunk(file, "pHYs", slices.Concat(perMetre, perMetre, []byte{metres}))
	file = appendChunk(file, "PLTE", c.palette.colours())
	file = appendChunk(file, "IDAT", packed.Bytes())
	return appendChunk(file, "IEND", nil), nil
}

func bigEndian(n int) []byte { return binary.BigEndian.AppendUint32(nil, uint32(n)) }

func appendChunk(file []byte, kind string, body []byte) []byte {
	file = append(file, bigEndian(len(body))...)
	start := len(file)
	file = append(append(file, kind...), body...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
