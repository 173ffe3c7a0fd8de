package obsidian

import (
	"cmp"
	"fmt"
	"path"
	"strings"
	"unicode"

	"github.com/delvepress/delvepress/internal/vault"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/export/markdown"
)

// wikilink leads to a path. Obsidian obeys no escapes in a link's label, so text that needs any stands before the link.
func wikilink(target, text string, inCell bool) string {
	words, bar := strings.TrimSpace(text), "|"
	if inCell {
		bar = `\|`
	}
	if words == "" {
		return markdown.Escape(text)
	}
	if markdown.Escape(words) != words {
		return markdown.Escape(strings.TrimRightFunc(text, unicode.IsSpace)) + " [[" + target + bar + "→]]" + trailing(text)
	}
	leading, _, _ := strings.Cut(text, words)
	return markdown.Escape(leading) + "[[" + target + bar + words + "]]" + trailing(text)
}

func trailing(text string) string {
	return markdown.Escape(text[len(strings.TrimRightFunc(text, unicode.IsSpace)):])
}

// page starts a note's Markdown, in which a link to the note itself, or to what the book leaves out, is plain text.
func (v *binder) page(n *note) *markdown.Page {
	return &markdown.Page{Depth: 1, Link: func(text, anchor string, inCell bool) string {
		if to := v.byLink[anchor]; to != nil && to != n {
			return wikilink(to.path, text, inCell)
		}
		return markdown.Escape(text)
	}}
}

// body is all that stands between a note's title and the referee's own part.
func (v *binder) body(n *note) string {
	page := v.page(n)
	if n.figure != "" {
		page.Block("![[" + v.mapPath(n.figure, ".png") + "]]")
		page.Block(wikilink(v.mapPath(n.figure, ".canvas"), v.Say("vault-open-map"), false))
	}
	entries := make([]book.Entry, len(n.entries))
	for i, entry := range n.entries {
		for _, p := range entry.Paras {
			entries[i].Paras = append(entries[i].Paras, v.withLinks(p))
		}
	}
	ids := map[string]bool{}
	for len(entries) > 0 {
		t, taken := book.DiceTableOf(entries)
		if taken > 0 {
			v.writeTable(page, n, t, unique(blockID(t.Heading.Text()), "-", ids))
		} else {
			page.Entry(entries[0])
		}
		entries = entries[max(taken, 1):]
	}
	page.Entry(book.Entry{Paras: v.relations(n)})
	return page.String()
}

// file puts a note's properties and title before its body, and a heading for the referee after it.
func (v *binder) file(n *note, body string) vault.File {
	var text strings.Builder
	text.WriteString("---\n")
	if alias := plain(n.title); alias != path.Base(n.path) && alias != "" {
		fmt.Fprintf(&text, "aliases:\n  - \"%s\"\n", alias)
	}
	if n.kind != aList {
		fmt.Fprintf(&text, "tags:\n  - %s\n", v.Say("vault-tag-"+string(n.kind)))
	}
	if n.isCleared {
		fmt.Fprintf(&text, "  - %s\n", v.Say("vault-tag-cleared"))
	}
	fmt.Fprintf(&text, "%s\n---\n# %s\n", vault.Signature, markdown.Escape(n.title))
	if index := v.notes[0]; n != index {
		up := cmp.Or(n.within, &note{path: index.path, title: v.Say("vault-index")})
		fmt.Fprintf(&text, "\n↑ %s\n", wikilink(up.path, up.title, false))
	}
	fmt.Fprintf(&text, "%s\n## %s\n\n", body, markdown.Escape(v.Say("vault-own")))
	return vault.File{Path: n.path + ".md", Subject: cmp.Or(n.subject, n.anchor), Data: []byte(text.String())}
}
