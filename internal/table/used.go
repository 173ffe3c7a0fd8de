package table

import (
	"strings"

	"github.com/delvepress/delvepress/internal/table/wording"
)

// ToldIn returns a test of whether a text was made with a row.
func ToldIn(text string) func(*Row) bool {
	const telltale = 16 // letters, fewer than which could be another row's
	return func(row *Row) bool {
		written := row.Field("text")
		if row.IsText() {
			written = row.Text()
		}
		words := wording.LongestWords(written)
		return len(words) >= telltale && strings.Contains(text, words)
	}
}
