// Command schema writes the files in schemas/, from there. It is apart from gen, which so links no schema library.
package main

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"log"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"

	"github.com/invopop/jsonschema"

	"github.com/delvepress/delvepress/adventure"
)

func main() {
	files, err := generate("../adventure")
	if err != nil {
		log.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(name, text, 0o666); err != nil {
			log.Fatal(err)
		}
	}
}

// generate reads the comments and constants in the adventure package's source.
func generate(source string) (map[string][]byte, error) {
	words, err := constants(source)
	if err != nil {
		return nil, err
	}
	r := jsonschema.Reflector{Anonymous: true, ExpandedStruct: true, Mapper: func(t reflect.Type) *jsonschema.Schema { return special(t, words) }}
	if err := r.AddGoComments("", source, jsonschema.WithFullComment()); err != nil {
		return nil, err
	}
	r.LookupComment = func(t reflect.Type, field string) string {
		_, folder, _ := strings.Cut(t.PkgPath(), "/adventure")
		return strings.Join(strings.Fields(r.CommentMap[strings.TrimSuffix(source+folder+"."+t.Name()+"."+field, ".")]), " ")
	}

	r.AllowAdditionalProperties = true // the referee's own fields, and those of later releases
	module := r.Reflect(adventure.Module{})
	module.Title = "Delvepress module"
	module.Properties.Value("format").Const = adventure.Format
	if err := describe(module.Definitions); err != nil {
		return nil, err
	}

	r.AllowAdditionalProperties, r.RequiredFromJSONSchemaTags, r.FieldNameTag = false, true, "yaml"
	recipe := r.Reflect(adventure.Recipe{})
	recipe.Title, recipe.Description = "Delvepress recipe", "What to make. Every key is optional."
	recipe.Definitions["Recipe"] = recipe
	if err := describe(recipe.Definitions); err != nil {
		return nil, err
	}
	addDefaults(recipe, recipe.Definitions, reflect.ValueOf(adventure.DefaultRecipe()))
	for _, record := range recipe.Definitions {
		loosen(record)
	}
	addOtherForms(recipe)
	delete(recipe.Definitions, "Recipe")

	files := map[string][]byte{}
	for name, schema := range map[string]*jsonschema.Schema{"recipe": recipe, "module": module} {
		text, err := json.MarshalIndent(schema, "", "  ")
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		files[name+".schema.json"] = append(text, '\n')
	}
	return files, nil
}

// special gives the schema of a type that writes its own JSON, or is one of some words.
func special(t reflect.Type, words map[string][]string) *jsonschema.Schema {
	switch t {
	case reflect.TypeFor[adventure.Cell]():
		return &jsonschema.Schema{Type: "array", Items: &jsonschema.Schema{Type: "integer"}, MinItems: new(uint64(2)), MaxItems: new(uint64(2))}
	case reflect.TypeFor[adventure.Outlines]():
		return &jsonschema.Schema{Type: "string"}
	case reflect.TypeFor[adventure.Money]():
		return &jsonschema.Schema{Type: "number", Minimum: "0"}
	case reflect.TypeFor[adventure.WorkKind](): // few of which have constants
		return &jsonschema.Schema{Type: "string", Enum: enum(adventure.WorkKinds())}
	case reflect.TypeFor[adventure.Direction]():
		return &jsonschema.Schema{Type: "string", Enum: []any{adventure.North, adventure.East, adventure.South, adventure.West}}
	}
	if words[t.Name()] != nil {
		return &jsonschema.Schema{Type: "string", Enum: enum(words[t.Name()])}
	}
	return nil
}

func enum[T ~string](words []T) (values []any) {
	for _, word := range words {
		values = append(values, string(word))
	}
	return values
}

// constants lists the text constants of each named type.
func constants(source string) (map[string][]string, error) {
	words := map[string][]string{}
	paths, err := filepath.Glob(filepath.Join(source, "*.go"))
	inner, _ := filepath.Glob(filepath.Join(source, "*", "*.go")) // whose pattern is as sound as that
	for _, path := range append(paths, inner...) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			return nil, err
		}
		for node := range ast.Preorder(file) {
			spec, ok := node.(*ast.ValueSpec)
			if !ok || len(spec.Values) != 1 {
				continue
			}
			kind, named := spec.Type.(*ast.Ident)
			if value, ok := spec.Values[0].(*ast.BasicLit); ok && named && kind.IsExported() && value.Kind == token.STRING {
				word, _ := strconv.Unquote(value.Value) // it has been parsed
				words[kind.Name] = append(words[kind.Name], word)
			}
		}
	}
	return words, err
}
