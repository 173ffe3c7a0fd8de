// Package chapters sets a module out as a book, in reading order and with every word chosen, but with no thought of
// pages.
package chapters

import "github.com/delvepress/delvepress/render/internal/chapters/wording"

// writer words what can be told without the rest of a module.
type writer struct{ wording.Writer }
