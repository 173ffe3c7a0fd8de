package main

import (
	"fmt"
	"reflect"
	"strings"
	"unicode"

	"github.com/invopop/jsonschema"
)

// placeKey also takes a hex whose zeros an editor has dropped, on reading 0412 as a number.
const placeKey = `^ *([A-Za-z]{1,2}[1-9][0-9]*-[1-9][0-9]*|[0-9]{2,4}) *$`

func addDefaults(record *jsonschema.Schema, records jsonschema.Definitions, defaults reflect.Value) {
	for field, value := range defaults.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		if value.Kind() == reflect.Struct {
			addDefaults(records[field.Type.Name()], records, value)
		} else if !value.IsZero() {
			record.Properties.Value(name).Default = value.Interface()
		}
	}
}

// loosen makes a record take all that ParseRecipe does: a key with no value, a number for text, a word in capitals,
// yes for true, and one value for a list. The plain form comes first, which is the one that editors offer.
func loosen(record *jsonschema.Schema) {
	for name, s := range record.Properties.FromOldest() {
		if loosenValue(s, false); name == "place" {
			s.PropertyNames = &jsonschema.Schema{Pattern: placeKey}
		}
	}
	allow(record, "object")
}

func loosenValue(s *jsonschema.Schema, listed bool) {
	switch s.Type {
	case "string":
		if s.Enum != nil {
			s.AnyOf, s.Enum = []*jsonschema.Schema{{Enum: s.Enum}}, nil
		}
		switch {
		case s.AnyOf != nil:
			s.AnyOf, s.Type = append(s.AnyOf, &jsonschema.Schema{Type: "string", Pattern: anyOf(s.AnyOf[0].Enum, listed)}, null()), ""
			if len(s.AnyOf) > 3 && strings.Contains(s.AnyOf[1].Pattern, anyCase("false")) { // which YAML does not leave as text
				s.AnyOf = append(s.AnyOf, &jsonschema.Schema{Enum: []any{false}})
			}
		case s.Pattern != "":
			allow(s, "string")
		default:
			allow(s, "string", "number", "boolean")
		}
	case "integer":
		s.Pattern = `^ *\+?[0-9]+ *$`
		allow(s, "integer", "string")
	case "boolean":
		s.Pattern = anyOf([]any{"yes", "no", "true", "false"}, false)
		allow(s, "boolean", "string")
	case "array":
		loosenValue(s.Items, true)
		s.AnyOf = []*jsonschema.Schema{{Type: "array", Items: s.Items}, s.Items}
		s.Type, s.Items = "", nil
	case "object":
		loosenValue(s.AdditionalProperties, false)
		allow(s, "object")
	}
}

func null() *jsonschema.Schema { return &jsonschema.Schema{Type: "null"} }

// allow gives a schema several types, and null.
func allow(s *jsonschema.Schema, types ...string) {
	s.Type, s.Extras = "", map[string]any{"type": append(types, "null")}
}

// anyOf matches one of the words or, in a list, several with commas between.
func anyOf(words []any, listed bool) string {
	var each []string
	for _, word := range words {
		each = append(each, anyCase(fmt.Sprint(word)))
	}
	if listed {
		return "^[ ,]*((" + strings.Join(each, "|") + ")([ ,]+|$))*$"
	}
	return "^ *(" + strings.Join(each, "|") + ") *$"
}

// anyCase spells out both cases, since a schema's patterns take no flags.
func anyCase(word string) string {
	var pattern strings.Builder
	for _, r := range word {
		if upper := unicode.ToUpper(r); upper != r {
			pattern.WriteString("[" + string(r) + string(upper) + "]")
		} else {
			pattern.WriteRune(r)
		}
	}
	return pattern.String()
}

// addOtherForms allows a list for the number of dungeons, and a text for a hook.
func addOtherForms(recipe *jsonschema.Schema) {
	listed := *recipe.Definitions["DungeonRecipe"]
	listed.Properties = jsonschema.NewProperties()
	for name, s := range recipe.Definitions["DungeonRecipe"].Properties.FromOldest() {
		listed.Properties.Set(name, s)
	}
	hex := &jsonschema.Schema{Description: "The hex of its entrance, such as 0412. One is chosen if not given.", Pattern: `^ *([0-9]{4})? *$`}
	allow(hex, "string", "integer")
	listed.Properties.Set("hex", hex)
	recipe.Definitions["ListedDungeon"] = &listed

	dungeons := recipe.Properties.Value("dungeons")
	dungeons.Items, dungeons.MinItems, dungeons.MaxItems = &jsonschema.Schema{Ref: "#/$defs/ListedDungeon"}, new(uint64(1)), new(uint64(26))
	allow(dungeons, "integer", "array", "string")
	allow(recipe.Definitions["OwnHook"], "object", "string")
}
