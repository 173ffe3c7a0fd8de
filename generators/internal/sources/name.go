package sources

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"unicode/utf8"
)

const folder = "sources"

// longestStem, in bytes, leaves room for a hash and an extension in any system's limit on a name.
const longestStem = 200

var (
	copied   = regexp.MustCompile(`^(.*)\.[0-9a-f]{8}(\.[^.]*)?$`)
	reserved = regexp.MustCompile(`(?i)^(\.|(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$))`)
)

// IsCopy reports whether a file is one that an output folder holds.
func IsCopy(path string) bool {
	whole, err := filepath.Abs(path)
	return err == nil && filepath.Base(filepath.Dir(whole)) == folder && copied.MatchString(filepath.Base(path))
}

// split returns a file's name and its extension. For a copy, they are those of the original.
func split(path string) (stem, extension string) {
	name := filepath.Base(path)
	if IsCopy(path) {
		parts := copied.FindStringSubmatch(name)
		return unescape(parts[1]), unescape(parts[2])
	}
	return strings.TrimSuffix(name, filepath.Ext(name)), filepath.Ext(name)
}

// AreNamesakes reports whether two files, or their originals, have one name.
func AreNamesakes(a, b string) bool { return copyName(a, nil) == copyName(b, nil) }

func copyName(path string, text []byte) string {
	stem, extension := split(path)
	return nameOf(stem, extension, text)
}

// nameOf is safe on every system. It escapes rather than drops, since a table may go by its file's name.
func nameOf(stem, extension string, text []byte) string {
	sum := sha256.Sum256(text)
	if extension == "." {
		extension = ""
	}
	return fmt.Sprintf("%s/%s.%x%s", folder, escape(stem, reserved.MatchString(stem), longestStem), sum[:4],
		strings.ReplaceAll(escape(extension, false, 12), " ", "%20"))
}

// escape writes as %XX what Windows does not allow in a name, and the first character if asked.
func escape(name string, first bool, longest int) (safe string) {
	for i := 0; i < len(name); {
		r, size := utf8.DecodeRuneInString(name[i:])
		piece := name[i : i+size]
		if r < ' ' || r == utf8.RuneError && size == 1 || strings.ContainsRune(`<>:"\|?*%`, r) || i == 0 && first {
			piece = fmt.Sprintf("%%%02X", name[i])
		}
		if len(safe)+len(piece) > longest {
			break
		}
		safe, i = safe+piece, i+size
	}
	return safe
}

func unescape(name string) string {
	if plain, err := url.PathUnescape(name); err == nil && !strings.Contains(plain, "/") {
		return plain
	}
	return name
}
