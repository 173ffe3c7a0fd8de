package artwork

import (
	"bytes"
	"encoding/binary"
	"image"
)

// orientation returns how a camera says that its JPEG is to be turned: Exif's number from 1, for not at all, to 8.
func orientation(jpeg []byte) int {
	const startOfScan, exifSegment = 0xda, 0xe1
	for rest := jpeg[2:]; len(rest) >= 4 && rest[0] == 0xff && rest[1] != startOfScan; {
		end := min(2+max(int(binary.BigEndian.Uint16(rest[2:])), 2), len(rest))
		if tiff, isExif := bytes.CutPrefix(rest[4:end], []byte("Exif\x00\x00")); isExif && rest[1] == exifSegment {
			return orientationIn(tiff)
		}
		rest = rest[end:]
	}
	return 1
}

// orientationIn looks through the first directory of tags, each of twelve bytes.
func orientationIn(tiff []byte) int {
	const orientationTag = 0x0112
	if len(tiff) < 8 {
		return 1
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	start := int64(order.Uint32(tiff[4:]))
	if start+2 > int64(len(tiff)) {
		return 1
	}
	tags := tiff[start+2:]
	for left := order.Uint16(tiff[start:]); left > 0 && len(tags) >= 12; left, tags = left-1, tags[12:] {
		if order.Uint16(tags) == orientationTag {
			return int(order.Uint16(tags[8:]))
		}
	}
	return 1
}

// upright turns and mirrors a picture as an orientation asks.
func upright(stored *image.RGBA, orientation int) *image.RGBA {
	if orientation < 2 || orientation > 8 {
		return stored
	}
	size := stored.Rect.Size()
	sideways := orientation >= 5
	if sideways {
		size = image.Pt(size.Y, size.X)
	}
	mirrored := orientation == 2 || orientation == 3 || orientation == 6 || orientation == 7
	inverted := orientation == 3 || orientation == 4 || orientation == 7 || orientation == 8
	shown := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			from := image.Pt(x, y)
			if mirrored {
				from.X = size.X - 1 - x
			}
			if inverted {
				from.Y = size.Y - 1 - y
			}
			if sideways {
				from = image.Pt(from.Y, from.X)
			}
			shown.SetRGBA(x, y, stored.RGBAAt(from.X, from.Y))
		}
	}
	return shown
}
