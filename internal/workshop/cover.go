package workshop

import (
	"path/filepath"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/artwork"
)

// findCover gives a module the picture that its recipe names, from the folder or its history. Printing warns if there is none.
func (b bench) findCover(m *adventure.Module) error {
	if m == nil || m.Recipe.Cover == "" || m.CoverPicture != nil {
		return nil
	}
	path := RelativeTo(filepath.Clean(b.Dir), m.Recipe).Cover
	if err := b.shop.fence().Check(path); err != nil {
		return err
	}
	if m.CoverPicture, _ = artwork.Read(path); m.CoverPicture == nil {
		m.CoverPicture = b.Retired(m.Recipe.Cover)
	}
	return nil
}

// withCover gives an edition a copy of a picture.
func (b bench) withCover(e edition, path string) (edition, error) {
	if err := b.shop.fence().Check(path); err != nil {
		return e, err
	}
	data, name, err := generators.ReadCover(path)
	e.Recipe.Cover, e.CoverPicture, e.copies = name, data, map[string][]byte{name: data}
	return e, err
}

// Cover returns the referee's own picture for a folder's module, which is a PNG or a JPEG, or nil if it has none.
func (w Workshop) Cover(stored Stored, m *adventure.Module) []byte {
	path := RelativeTo(w.find(stored).Dir, m.Recipe).Cover
	if path == "" || w.fence().Check(path) != nil {
		return nil
	}
	picture, err := artwork.Read(path)
	if err != nil {
		return nil // printing says why
	}
	return picture
}
