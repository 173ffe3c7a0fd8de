package vault

import (
	"cmp"
	"net/url"
	"path"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var (
	// ownLink is a link as gen writes it. anyTarget is that of a wikilink, a Markdown link, or a canvas's card or backdrop.
	ownLink   = regexp.MustCompile(`!?\[\[([^\[\]|\\^]+)(?:\\?\|([^\[\]]*))?\]\]`)
	anyTarget = regexp.MustCompile(`\[\[([^\[\]|\\#^]+)|\]\(<?([^)#>]+)|"(?:file|background)":\s*"([^"]+)`)
)

// folded is a path as Obsidian, and the disks of Windows and macOS, compare it.
func folded(name string) string {
	return strings.TrimSuffix(strings.ToLower(norm.NFC.String(strings.TrimSpace(name))), ".md")
}

// unlinked leaves only the label of each link that leads nowhere.
func unlinked(text string, exists func(target string) bool) string {
	return ownLink.ReplaceAllStringFunc(text, func(link string) string {
		parts := ownLink.FindStringSubmatch(link)
		if exists(parts[1]) {
			return link
		}
		return parts[2]
	})
}

// linked is the files that the referee's words lead to. It goes by their last names, as a link may.
type linked map[string]bool

func (l linked) add(text []byte) {
	for _, found := range anyTarget.FindAllStringSubmatch(string(text), -1) {
		address, _ := url.PathUnescape(found[2]) // one that is no address leads nowhere
		l[folded(path.Base(cmp.Or(found[1], address, found[3])))] = true
	}
}

func (l linked) has(file string) bool { return l[folded(path.Base(file))] }
