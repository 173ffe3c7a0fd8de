package yamlfile

import (
	"bytes"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"
)

// mayHaveNumberSign spares most files the search for one.
func mayHaveNumberSign(text []byte) bool {
	for found := true; found; {
		if _, text, found = bytes.Cut(text, []byte(" #")); len(text) > 0 && unicode.IsDigit(rune(text[0])) {
			return true
		}
	}
	return false
}

// keepNumberSigns gives back to prose what YAML takes for a comment in "Cell #4 holds the prince". Prose has a capital
// or a space, which a setting's value has not.
func keepNumberSigns(node *yaml.Node) {
	for _, child := range node.Content {
		keepNumberSigns(child)
	}
	comment := node.LineComment
	isNumbered := len(comment) > 1 && unicode.IsDigit(rune(comment[1]))
	isProse := strings.Contains(node.Value, " ") || node.Value != strings.ToLower(node.Value)
	if node.Kind == yaml.ScalarNode && node.Style == 0 && isNumbered && isProse {
		rest, _, _ := strings.Cut(comment, " # ") // which is a comment after all
		node.Value, node.LineComment = node.Value+" "+strings.TrimSpace(rest), ""
	}
}
