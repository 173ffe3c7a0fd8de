package folder

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// manifest lists the files that were written, each with the SHA-256 hashes that it may have if no one has edited it.
type manifest map[string][]string

func manifestName(set string) string { return history + "/" + set + "-manifest.json" }

func hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// readManifest returns nil if there is none.
func readManifest(path string) (manifest, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	var m manifest
	err = json.Unmarshal(data, &m)
	for name := range m {
		if !filepath.IsLocal(name) { // folders get passed around, and stale files are deleted
			err = errors.New("it names a file outside the folder")
		}
	}
	if err != nil {
		return nil, fmt.Errorf("%s is damaged, and can be deleted (%w)", path, err)
	}
	return m, nil
}

func (m manifest) with(other manifest) manifest {
	both := manifest{}
	for _, one := range []manifest{m, other} {
		for name, hashes := range one {
			both[name] = slices.Concat(both[name], hashes)
		}
	}
	return both
}

func (m manifest) text() []byte {
	data, _ := json.MarshalIndent(m, "", "  ") // strings cannot fail
	return append(data, '\n')
}

// IsPrintedFrom reports whether a folder is whole, and its files were made from an edition of its module.
func IsPrintedFrom(dir, set, edition string) bool {
	written, _ := readManifest(filepath.Join(dir, manifestName(set))) // if it is damaged, nothing is known to be true
	return slices.Equal(written[ModuleFile], []string{edition}) && IsWhole(dir, set)
}
