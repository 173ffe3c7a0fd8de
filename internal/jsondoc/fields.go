// Package jsondoc compares two versions of a module's JSON: to carry a referee's own fields from one to the next, and
// to say where they differ. Its documents are compact.
package jsondoc

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// Fields are those that a document has and the Go types do not, with enough of what holds them to find it again.
type Fields struct {
	own     []string // members as they were written: "key":value
	known   string   // their holder as the types write it
	members []member
	items   []item
}

type member struct {
	key string
	*Fields
}

type item struct {
	index int
	*Fields
}

// Unknown returns what is in a stored document and not in the same one as the types write it, or nil if nothing is.
func Unknown(stored, known []byte) *Fields {
	return unknown(gjson.ParseBytes(stored), gjson.ParseBytes(known))
}

func unknown(stored, known gjson.Result) *Fields {
	if stored.Raw == known.Raw {
		return nil
	}
	f := &Fields{known: known.Raw}
	switch {
	case stored.IsObject() && known.IsObject():
		members := membersOf(known)
		for key, value := range stored.ForEach {
			name := strings.ToLower(key.Str) // as encoding/json reads it
			if same, isKnown := members[name]; !isKnown {
				f.own = append(f.own, key.Raw+":"+value.Raw)
			} else if inside := unknown(value, same); inside != nil {
				f.members = append(f.members, member{name, inside})
			}
		}
	case stored.IsArray() && known.IsArray():
		written, items := stored.Array(), known.Array()
		for i := range min(len(written), len(items)) {
			if inside := unknown(written[i], items[i]); inside != nil {
				f.items = append(f.items, item{i, inside})
			}
		}
	}
	if len(f.own)+len(f.members)+len(f.items) == 0 {
		return nil
	}
	return f
}

func membersOf(object gjson.Result) map[string]gjson.Result {
	members := map[string]gjson.Result{}
	for key, value := range object.ForEach {
		members[strings.ToLower(key.Str)] = value
	}
	return members
}

// Into returns a document with the fields put back, each in the thing that held it, if that is still there.
func (f *Fields) Into(document []byte) []byte {
	if f == nil {
		return document
	}
	return []byte(f.into(gjson.ParseBytes(document)))
}

func (f *Fields) into(value gjson.Result) string {
	switch {
	case value.IsObject():
		return f.intoObject(value)
	case value.IsArray():
		return f.intoList(value.Array())
	}
	return value.Raw
}

func (f *Fields) intoObject(object gjson.Result) string {
	var members []string
	for key, value := range object.ForEach {
		text := value.Raw
		i := slices.IndexFunc(f.members, func(m member) bool { return strings.EqualFold(m.key, key.Str) })
		if i >= 0 && !isReplaced(key.Str, gjson.Parse(f.members[i].known), value) {
			text = f.members[i].into(value)
		}
		members = append(members, key.Raw+":"+text)
	}
	present := membersOf(object)
	for _, own := range f.own {
		// A known field that was written empty looks like an unknown one, and may have been filled since.
		if !present[strings.ToLower(gjson.Parse(own).Str)].Exists() {
			members = append(members, own)
		}
	}
	return "{" + strings.Join(members, ",") + "}"
}

func (f *Fields) intoList(items []gjson.Result) string {
	texts := make([]string, len(items))
	for i := range items {
		texts[i] = items[i].Raw
	}
	places := follow(gjson.Parse(f.known).Array(), items)
	for _, old := range f.items {
		if now, remains := places[old.index]; remains {
			texts[now] = old.into(items[now])
		}
	}
	return "[" + strings.Join(texts, ",") + "]"
}

// Follow takes a document of the same shape as the last, and has each holder known from then on as it is there.
func (f *Fields) Follow(known []byte) {
	if f != nil {
		f.follow(gjson.ParseBytes(known))
	}
}

func (f *Fields) follow(known gjson.Result) {
	f.known = known.Raw
	members, items := membersOf(known), known.Array()
	for _, m := range f.members {
		m.follow(members[m.key])
	}
	for _, old := range f.items {
		if old.index < len(items) {
			old.follow(items[old.index])
		}
	}
}
