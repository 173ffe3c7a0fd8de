package jsondoc

import (
	"cmp"
	"slices"

	"github.com/tidwall/gjson"
)

// Difference is a field in which two documents differ.
type Difference struct {
	Field string
	// In is the id or name of the nearest thing round the field that has one. It is empty at the top.
	In string
}

// Differences returns, once each, the fields in which one document is not the other. The order of keys does not count.
func Differences(a, b []byte) []Difference {
	return slices.Compact(differences(gjson.ParseBytes(a), gjson.ParseBytes(b), Difference{}))
}

func differences(a, b gjson.Result, at Difference) (found []Difference) {
	switch {
	case a.Raw == b.Raw:
		return nil
	case a.IsObject() && b.IsObject():
		return memberDifferences(a, b, at)
	case a.IsArray() && b.IsArray() && len(a.Array()) == len(b.Array()):
		others := b.Array()
		for i, item := range a.Array() {
			found = append(found, differences(item, others[i], at)...)
		}
		return found
	}
	return []Difference{at}
}

func memberDifferences(a, b gjson.Result, at Difference) (found []Difference) {
	in := cmp.Or(at.In, a.Get("name").Str)
	if a.Get("stock").Exists() || a.Get("terrain").Exists() || at.In == "" { // a room or hex, rather than a monster in it
		in = cmp.Or(a.Get("id").Str, in)
	}
	ours, theirs := a.Map(), b.Map()
	for key, value := range a.ForEach {
		found = append(found, differences(value, theirs[key.Str], Difference{key.Str, in})...)
	}
	for key := range b.ForEach {
		if !ours[key.Str].Exists() {
			found = append(found, Difference{key.Str, in})
		}
	}
	return found
}
