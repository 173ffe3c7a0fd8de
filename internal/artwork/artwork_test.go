package artwork

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/sample"
)

func asPNG(t *testing.T, picture image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// photograph is 32 by 16 pixels, black in its first corner, with Exif that gives an orientation and a secret.
func photograph(t *testing.T, orientation byte) []byte {
	t.Helper()
	picture := image.NewGray(image.Rect(0, 0, 32, 16))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(picture, image.Rect(0, 0, 8, 8), image.Black, image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, nil); err != nil {
		t.Fatal(err)
	}
	exif := slices.Concat([]byte("Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00"), []byte{orientation}, []byte("\x00\x00my home"))
	return slices.Concat(file.Bytes()[:2], []byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, exif, file.Bytes()[2:])
}

func TestAPhotographIsUprightAndTellsNothing(t *testing.T) {
	// Exif names each orientation by where the first row and the first column belong.
	for n, corner := range []image.Point{{0, 0}, {31, 0}, {31, 15}, {0, 15}, {0, 0}, {15, 0}, {15, 31}, {0, 31}} {
		ready := sample.Must(Prepare(photograph(t, byte(n+1))))
		shown := sample.Must(jpeg.Decode(bytes.NewReader(ready.File)))
		level, _, _, _ := shown.At(corner.X, corner.Y).RGBA()
		if isTall := ready.Size == image.Pt(16, 32); level > 0x2000 || isTall != (n >= 4) || shown.Bounds().Size() != ready.Size {
			t.Errorf("orientation %d: %v, with %#x at %v", n+1, ready.Size, level, corner)
		}
		if bytes.Contains(ready.File, []byte("my home")) {
			t.Error("the Exif is kept")
		}
	}
}

func TestExifThatIsCutShortTurnsNothing(t *testing.T) {
	whole := photograph(t, 6)
	for end := 2; end < 34; end++ {
		if got := orientation(whole[:end:end]); got != 1 {
			t.Errorf("%d bytes give %d", end, got)
		}
	}
}

func TestAPNGIsPutOnWhiteInEightBitsAndShrunk(t *testing.T) {
	wide := image.NewNRGBA64(image.Rect(0, 0, 7001, 2))
	draw.Draw(wide, image.Rect(0, 0, 2, 2), image.NewUniform(color.NRGBA{R: 255, A: 255}), image.Point{}, draw.Src)
	ready := sample.Must(Prepare(asPNG(t, wide)))
	shown := sample.Must(png.Decode(bytes.NewReader(ready.File)))
	if depthAndKind := ready.File[24:26]; ready.Size != image.Pt(3501, 1) || !bytes.Equal(depthAndKind, []byte{8, 2}) {
		t.Errorf("it is %v, of depth and kind %v", ready.Size, depthAndKind)
	}
	if shown.At(0, 0) != (color.RGBA{255, 0, 0, 255}) || shown.At(3500, 0) != (color.RGBA{255, 255, 255, 255}) {
		t.Errorf("its ends are %v and %v", shown.At(0, 0), shown.At(3500, 0))
	}
}

func TestWhatCannotBePrintedIsRefused(t *testing.T) {
	small := asPNG(t, image.NewGray(image.Rect(0, 0, 40, 40)))
	vast := bytes.Clone(small)
	binary.BigEndian.PutUint32(vast[16:], 60_000)
	binary.BigEndian.PutUint32(vast[20:], 40_000)
	binary.BigEndian.PutUint32(vast[29:], crc32.ChecksumIEEE(vast[12:29]))
	for want, data := range map[string][]byte{
		"not a PNG or a JPEG": []byte("GIF89a"), "it is not": nil, "60000 by 40000 pixels": vast,
		"damaged PNG": small[:len(small)-20], "damaged JPEG": photograph(t, 1)[:200],
	} {
		if err := Check(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	heavy := filepath.Join(t.TempDir(), "heavy.png")
	if err := os.WriteFile(heavy, make([]byte, 31<<20), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(heavy); err == nil || !strings.Contains(err.Error(), "over 30 MB") {
		t.Errorf("a heavy file gives %v", err)
	}
}
