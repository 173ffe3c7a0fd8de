package sources

import (
	"fmt"

	"github.com/delvepress/delvepress/internal/artwork"
)

// Cover reads a picture, keeps it byte for byte, and returns the name of its copy too.
func (s *Shelf) Cover(path string) (data []byte, name string, err error) {
	if err := s.Fence.Check(path); err != nil {
		return nil, "", err
	}
	if data, err = artwork.Read(path); err == nil {
		err = artwork.Check(data)
	}
	if err != nil {
		return nil, "", fmt.Errorf("%s cannot be the cover: %w", path, err)
	}
	name = copyName(path, data)
	s.copies[name] = data
	return data, name, nil
}
