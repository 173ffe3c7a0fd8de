package ink

import (
	"fmt"
	"slices"
)

// Lacking returns the characters of some shapes that will be printed as a stand-in.
func Lacking(shapes []Shape) (lacking []rune) {
	for _, shape := range shapes {
		switch shape := shape.(type) {
		case Text:
			lacking = append(lacking, shape.Face.Lacks(shape.Text)...)
		case Label:
			lacking = append(lacking, shape.Text.Face.Lacks(shape.Text.Text)...)
		case Group:
			lacking = append(lacking, Lacking(shape.Shapes)...)
		}
	}
	return lacking
}

// WarningOf tells the referee of such characters, if there are any.
func WarningOf(lacking []rune) string {
	if len(lacking) == 0 {
		return ""
	}
	lacking = slices.Compact(slices.Sorted(slices.Values(lacking)))
	return fmt.Sprintf("the fonts lack %q, printed as %c; they have Latin, Greek and Cyrillic letters", string(lacking[:min(len(lacking), 20)]), standIn)
}
