// Package artwork reads the referee's PNG or JPEG, and makes it ready to print.
package artwork

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"

	"github.com/delvepress/delvepress/internal/textfile"
)

// A picture is held whole while it is made ready, at up to twelve bytes a pixel.
const (
	MostBytes  = 30 << 20
	mostPixels = 50_000_000
)

// longestSide is what 300 pixels an inch come to across a cover's picture, with room to spare.
const longestSide = 3600

// Print is a picture as a PDF can hold it: upright, opaque, of eight bits a colour, and with nothing but its pixels.
type Print struct {
	File   []byte
	IsJPEG bool // or else a PNG
	Size   image.Point
}

// Read returns a file that is not too large. Check says whether it is a picture.
func Read(path string) ([]byte, error) {
	data, err := textfile.ReadUpTo(path, MostBytes+1)
	if len(data) > MostBytes {
		return nil, errors.New("it is over 30 MB; save it smaller, at about 2,500 pixels a side")
	}
	return data, textfile.Cause(err)
}

// Check says why some bytes cannot be printed, if they cannot.
func Check(data []byte) error {
	_, _, err := decode(data)
	return err
}

// decode goes by the bytes and not the name, and learns the size before it takes any memory.
func decode(data []byte) (_ image.Image, isJPEG bool, _ error) {
	format, measure, read := "PNG", png.DecodeConfig, png.Decode
	if isJPEG = bytes.HasPrefix(data, []byte("\xff\xd8\xff")); isJPEG {
		format, measure, read = "JPEG", jpeg.DecodeConfig, jpeg.Decode
	} else if !bytes.HasPrefix(data, []byte("\x89PNG")) {
		return nil, false, errors.New("it is not a PNG or a JPEG; open it in a picture editor, and save it as one")
	}
	config, err := measure(bytes.NewReader(data))
	if err == nil && int64(config.Width)*int64(config.Height) > mostPixels {
		return nil, isJPEG, fmt.Errorf("it is %d by %d pixels, and the most is 50 million in all; save it smaller, at about 2,500 pixels a side", config.Width, config.Height)
	}
	var decoded image.Image
	if err == nil {
		decoded, err = read(bytes.NewReader(data))
	}
	if err == nil && decoded.Bounds().Empty() {
		err = errors.New("it has no pixels")
	}
	if err != nil {
		return nil, isJPEG, fmt.Errorf("it is a damaged %s (%w); open it in a picture editor, and save it again", format, err)
	}
	return decoded, isJPEG, nil
}

// Prepare writes a picture afresh, which also leaves behind where and when a photograph was taken.
func Prepare(data []byte) (*Print, error) {
	decoded, isJPEG, err := decode(data)
	if err != nil {
		return nil, err
	}
	ready := shrunk(onWhite(decoded))
	var file bytes.Buffer
	if isJPEG {
		ready = upright(ready, orientation(data))
		err = jpeg.Encode(&file, ready, &jpeg.Options{Quality: 92})
	} else {
		err = png.Encode(&file, ready)
	}
	return &Print{file.Bytes(), isJPEG, ready.Rect.Size()}, err
}

func onWhite(picture image.Image) *image.RGBA {
	paper := image.NewRGBA(image.Rectangle{Max: picture.Bounds().Size()})
	draw.Draw(paper, paper.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(paper, paper.Rect, picture, picture.Bounds().Min, draw.Over)
	return paper
}

// shrunk averages squares of pixels, in whole numbers so that every processor gives the same bytes.
func shrunk(large *image.RGBA) *image.RGBA {
	size := large.Rect.Size()
	by := (max(size.X, size.Y) + longestSide - 1) / longestSide
	if by == 1 {
		return large
	}
	small := image.NewRGBA(image.Rect(0, 0, (size.X+by-1)/by, (size.Y+by-1)/by))
	for y := range small.Rect.Dy() {
		for x := range small.Rect.Dx() {
			square := image.Rect(x*by, y*by, (x+1)*by, (y+1)*by).Intersect(large.Rect)
			mean := meanOf(large, square)
			copy(small.Pix[small.PixOffset(x, y):], mean[:])
		}
	}
	return small
}

func meanOf(picture *image.RGBA, square image.Rectangle) (mean [4]uint8) {
	var sums [4]int
	for y := square.Min.Y; y < square.Max.Y; y++ {
		for i, level := range picture.Pix[picture.PixOffset(square.Min.X, y):picture.PixOffset(square.Max.X, y)] {
			sums[i%4] += int(level)
		}
	}
	for i, sum := range sums {
		mean[i] = uint8(sum / (square.Dx() * square.Dy()))
	}
	return mean
}
