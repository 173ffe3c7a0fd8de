package textfile

import (
	"os"
	"strings"
)

// LooksLikePath tells a path, which has a slash or an extension, from a bare word such as a rule set's id.
func LooksLikePath(text string) bool { return strings.ContainsAny(text, `./\`) }

// CutPart splits "FILE#part" after the longest beginning that is a file, since either may hold a #. If none is, it
// splits at the first.
func CutPart(text string) (path, part string, exists bool) {
	for end := len(text); end > 0; end = strings.LastIndexByte(text[:end], '#') {
		if info, err := os.Stat(text[:end]); err == nil && !info.IsDir() {
			return text[:end], strings.TrimPrefix(text[end:], "#"), true
		}
	}
	path, part, _ = strings.Cut(text, "#")
	return path, part, false
}
