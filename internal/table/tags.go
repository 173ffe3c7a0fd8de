package table

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/delvepress/delvepress/internal/spelling"
	"github.com/delvepress/delvepress/internal/suggest"
	"github.com/delvepress/delvepress/internal/table/nodes"
	"github.com/delvepress/delvepress/internal/table/tagging"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

type (
	// Tags say where a row belongs, and what it makes true there.
	Tags = tagging.Tags
	// Tagged is a record with fields of its own that stand for tags.
	Tagged = tagging.Tagged
	// Facts are what is true of one place.
	Facts = tagging.Facts
)

// Knowing returns a place's facts.
func Knowing(facts ...string) *Facts { return tagging.Knowing(facts...) }

// Tags returns those that the row was written with.
func (r *Row) Tags() Tags {
	if r == nil || r.tags == nil {
		return Tags{}
	}
	return *r.tags
}

func tagKeys() []string { return []string{"needs", "rules-out", "adds", "tone", "themes"} }

// strayKey is for a row where text belongs. It names a key beside the text that is no tag, if there is one.
func (r *Row) strayKey() error {
	if r.IsText() || r.Field("text") == "" {
		return nil
	}
	for key := range yamlfile.Pairs(yamlfile.Resolved(r.node)) {
		if key.Value != "text" {
			return suggest.Unknown("key", key.Value, append(tagKeys(), "weight", "also", "closer", "symbol"))
		}
	}
	return nil
}

// strayKeys finds those in a referee's table that stands for, or adds to, a built-in one of plain text.
func (s *Set) strayKeys(t *Table) (faults []Fault) {
	original := s.ready(s.builtIn[spelling.Of(t.Name)])
	if original == nil || original.Form != Rolled {
		return nil
	}
	builtIn := slices.DeleteFunc(slices.Clone(original.Rows), func(row *Row) bool { return row.Own })
	if len(builtIn) == 0 || slices.ContainsFunc(builtIn, func(row *Row) bool { return !row.IsText() }) {
		return nil
	}
	for _, row := range t.Rows {
		if err := row.strayKey(); err != nil {
			faults = append(faults, Fault{At: row.At, Message: err.Error()})
		}
	}
	return faults
}

// untag moves a row's tags out of its record, which is text if that is all there is besides.
func (r *Row) untag() error {
	if err := r.split(); err != nil {
		return err
	}
	if err := take(r, "closer", &r.closer); err != nil {
		return err
	}
	if err := take(r, "symbol", &r.symbol); err != nil {
		return err
	}
	keys := tagKeys()
	record := yamlfile.Resolved(r.node)
	if record.Kind != yaml.MappingNode {
		return nil
	}
	var tags Tags
	lists := []*[]string{&tags.Needs, &tags.RulesOut, &tags.Adds, &tags.Tone, &tags.Themes}
	for key, value := range yamlfile.Pairs(record) {
		i := slices.Index(keys, key.Value)
		if i < 0 {
			continue
		}
		var given []string
		if err := yamlfile.Decode(r.At.File, value, &given); err != nil {
			return err
		}
		*lists[i], r.tags = spelt(given), &tags
	}
	if r.tags != nil {
		r.node = nodes.Without(record, keys...)
	}
	return nil
}

// spelt takes "Wet, deep underground" as two facts, and "small or medium" as one need.
func spelt(given []string) (facts []string) {
	for item := range strings.SplitSeq(strings.Join(given, ","), ",") {
		if fact := strings.ReplaceAll(spelling.Of(item), "-or-", " or "); fact != "" {
			facts = append(facts, fact)
		}
	}
	return facts
}
