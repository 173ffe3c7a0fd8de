package adventure

import (
	"errors"
	"slices"
	"strings"
)

// Appendices are the referee's aids at the back of a module.
type Appendices struct {
	Reference []Panel `json:"reference,omitempty"`
}

// Panel is one subject on the referee's reference sheets: a table, rules, or a table and then rules.
type Panel struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Head is the table's headings, if it has any, and Rows its cells.
	Head  []string   `json:"head,omitempty"`
	Rows  [][]string `json:"rows,omitempty"`
	Rules []Look     `json:"rules,omitempty"`
}

// checkAppendices also takes "reference, pregens" as one item, and leaves the list in the order of the book.
func (r *Recipe) checkAppendices() error {
	valid := []string{"reference", "pregens", "domains", "none"}
	asked := strings.Fields(strings.ReplaceAll(strings.Join(r.Appendices, " "), ",", " "))
	for i := range asked {
		if err := oneOf(&asked[i], valid, "appendix"); err != nil {
			return &valueError{[]string{"appendices"}, err}
		}
	}
	r.Appendices = slices.DeleteFunc(valid, func(name string) bool { return name == "none" || !slices.Contains(asked, name) })
	if len(r.Appendices) > 0 && slices.Contains(asked, "none") {
		return &valueError{[]string{"appendices"}, errors.New("appendices has none beside others; keep one or the other")}
	}
	return nil
}
