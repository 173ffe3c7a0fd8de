package folder

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var (
	plain    = regexp.MustCompile(`^[a-z0-9-]+$`)
	reserved = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`)
)

// Name returns the folder for a seed: the seed itself if that is a safe name on every system, or else a slug and a
// short hash.
func Name(seed string) string {
	if len(seed) <= 40 && plain.MatchString(seed) && !reserved.MatchString(seed) {
		return seed
	}
	bare := regexp.MustCompile(`\p{Mn}`).ReplaceAllString(norm.NFD.String(strings.ToLower(seed)), "")
	slug := strings.Join(regexp.MustCompile(`[a-z0-9]+`).FindAllString(bare, -1), "-")
	return strings.Trim(strings.Trim(slug[:min(len(slug), 31)], "-")+"-"+hash([]byte(seed))[:8], "-")
}
