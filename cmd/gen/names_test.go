package main

import (
	"cmp"
	"encoding"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators"
	"github.com/delvepress/delvepress/internal/catalogue"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/internal/table"
	"github.com/delvepress/delvepress/tables"
)

// The list has what the manual shows, each with its type. An update adds to it, and never takes a line off it.
func TestNoPublicNameIsLost(t *testing.T) {
	const file = "testdata/promised/public-names.txt"
	promised := strings.FieldsFunc(string(contents(t, file)), func(r rune) bool { return r == '\n' })
	names := slices.Concat(commandNames(kong.Must(&commands{}, kong.Vars{"version": ""}).Model.Node), keyNames(), luaNames(t), tableNames(t), goNames(t))
	for _, name := range promised {
		if !slices.ContainsFunc(names, func(now string) bool { return keeps(now, name) }) {
			t.Errorf("%q is promised, and has gone, changed its type or left the manual", name)
		}
	}
	all := slices.Compact(slices.Sorted(slices.Values(append(names, promised...))))
	if *update {
		sample.Must(0, os.WriteFile(file, []byte(strings.Join(all, "\n")+"\n"), 0o600))
	} else if len(all) > len(promised) {
		t.Errorf("%d new names can never be withdrawn once released; if they are meant, run \"go generate ./...\"", len(all)-len(promised))
	}
}

// keeps reports whether a line of today's is a promised one, or that with more members in the Lua union that ends it.
func keeps(now, promised string) bool {
	head := promised[:strings.LastIndexByte(promised, ' ')+1]
	union, sameName := strings.CutPrefix(now, head)
	if !sameName || !strings.HasPrefix(promised, "lua ") {
		return now == promised
	}
	members := strings.Split(union, "|")
	return !slices.ContainsFunc(strings.Split(promised[len(head):], "|"), func(member string) bool { return !slices.Contains(members, member) })
}

func TestAUnionMayGrowButNotShrink(t *testing.T) {
	const promised = `lua Room field stock "empty"|"trap"`
	for now, want := range map[string]bool{
		promised: true,
		`lua Room field stock "empty"|"plot"|"trap"`: true,
		`lua Room field stock "empty"|"plot"`:        false,
		`lua Room field stock string`:                false,
		`lua Room field kind "empty"|"trap"`:         false,
	} {
		if keeps(now, promised) != want {
			t.Errorf("%s keeps the promise: want %t", now, want)
		}
	}
}

// kindOf names a type as the writer of a flag or a key sees it.
func kindOf(t reflect.Type) string {
	switch {
	case t == reflect.TypeFor[adventure.Cell]():
		return "list of integer"
	case t == reflect.TypeFor[adventure.Money]():
		return "number"
	case t.Kind() == reflect.String, reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		return "text"
	}
	switch t.Kind() {
	case reflect.Pointer:
		return kindOf(t.Elem())
	case reflect.Slice, reflect.Array:
		return "list of " + kindOf(t.Elem())
	case reflect.Map:
		return "map of " + kindOf(t.Elem())
	case reflect.Struct:
		return "record"
	case reflect.Int, reflect.Int64:
		return "integer"
	}
	return t.Kind().String()
}

func commandNames(node *kong.Node) (names []string) {
	for _, flag := range node.Flags {
		names = append(names, strings.TrimSpace("gen "+node.Path())+" --"+flag.Name+": "+kindOf(flag.Target.Type()))
	}
	for _, child := range node.Children {
		names = append(append(names, "gen "+child.Path()), commandNames(child)...)
	}
	return names
}

// keyNames returns the keys of a recipe, of module.json and of what --json prints. Hoards and lairs are as in a module.
func keyNames() []string {
	return slices.Concat(
		keysOf("recipe ", "yaml", reflect.TypeFor[adventure.Recipe](), nil),
		keysOf("json module.", "json", reflect.TypeFor[adventure.Module](), nil),
		keysOf("json roll.", "json", reflect.TypeFor[generators.Roll](), nil),
		keysOf("json tables-show.", "json", reflect.TypeFor[generators.Odds](), nil),
		keysOf("json tables-check.", "json", reflect.TypeFor[generators.Finding](), nil),
		keysOf("json reroll.", "json", reflect.TypeFor[changeReport](), nil),
	)
}

// keysOf goes by paths, since the names of the Go types on the way are no promise.
func keysOf(path, tag string, t reflect.Type, within []reflect.Type) (names []string) {
	if !strings.HasSuffix(kindOf(t), "record") || slices.Contains(within, t) {
		return nil
	}
	if t.Kind() != reflect.Struct {
		return keysOf(path, tag, t.Elem(), within)
	}
	within = append(slices.Clip(within), t)
	for field := range t.Fields() {
		switch key, _, _ := strings.Cut(field.Tag.Get(tag), ","); {
		case key == "" && field.Anonymous:
			names = append(names, keysOf(path, tag, field.Type, within)...)
		case key != "-" && field.IsExported():
			key = path + cmp.Or(key, field.Name)
			names = append(append(names, key+": "+kindOf(field.Type)), keysOf(key+".", tag, field.Type, within)...)
		}
	}
	return names
}

// luaNames returns the functions and the fields that editors are told of.
func luaNames(t *testing.T) (names []string) {
	annotation := regexp.MustCompile(`(?m)^---@(field|param|return|overload) (.*fun\(.*|\S+ \S+|\S+$)`)
	owner := regexp.MustCompile(`(?m)^(?:---@class (\w+)|function (gen\.\w+))`)
	for block := range strings.SplitSeq(string(contents(t, "../../scripts/gen.d.lua")), "\n\n") {
		if found := owner.FindStringSubmatch(block); found != nil {
			name := "lua " + found[1] + found[2]
			names = append(names, name)
			for _, part := range annotation.FindAllStringSubmatch(block, -1) {
				names = append(names, name+" "+part[1]+" "+part[2])
			}
		}
	}
	return names
}

// tableNames returns the built-in tables that the manual gives by name or pattern, with their forms.
func tableNames(t *testing.T) (names []string) {
	shown := shownInManual(t)
	forms := map[table.Form]string{table.Rolled: "rolled", table.Columns: "columns", table.Entries: "entries", table.Chances: "chances"}
	for _, rules := range catalogue.Rules() {
		lang := catalogue.Lang(rules, "")
		set := sample.Must(table.Load(tables.FS(), catalogue.Tables(rules, lang, catalogue.Units(rules, lang, ""))...))
		for _, name := range set.Names() {
			if slices.ContainsFunc(shown, func(pattern string) bool { return sample.Must(path.Match(pattern, name)) }) {
				names = append(names, "table "+name+": "+forms[sample.Must(set.Table(name)).Form])
			}
		}
	}
	return names
}

// shownInManual returns each word that the manual sets as code, with a * for a part such as <origin>. One that starts
// with a hyphen is another ending for the word before it, as in "container-light, -heavy".
func shownInManual(t *testing.T) (patterns []string) {
	code, word, part := regexp.MustCompile("(?s)```.*?```|`[^`]+`"), regexp.MustCompile(`[a-z0-9<>*-]+`), regexp.MustCompile(`<[a-z]+>`)
	for _, page := range manualPages() {
		before := ""
		for _, text := range word.FindAllString(strings.Join(code.FindAllString(string(contents(t, page)), -1), " "), -1) {
			switch text = part.ReplaceAllString(text, "*"); {
			case strings.Trim(text, "*-") == "":
			case text[0] == '-':
				for i, letter := range before {
					if letter == '-' {
						patterns = append(patterns, before[:i]+text)
					}
				}
			default:
				patterns, before = append(patterns, text), text
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(patterns)))
}

// goNames returns what docs/architecture.md names as the Go API, and the fields of the structs among them.
func goNames(t *testing.T) (names []string) {
	_, section, _ := strings.Cut(string(contents(t, "../../docs/architecture.md")), "\n## The Go API\n")
	section, _, _ = strings.Cut(section, "\n## ")
	packages := sourceFiles(t)
	for _, named := range regexp.MustCompile("`([a-z]+)\\.([A-Z][\\w.]*)`").FindAllStringSubmatch(section, -1) {
		var found []string
		for _, name := range slices.Concat(packages[named[1]], packages[named[1]+"/recipe"]) { // which the aliases stand for
			found = append(found, declared(sample.Must(parser.ParseFile(token.NewFileSet(), name, nil, 0)), named[2])...)
		}
		if found == nil {
			t.Errorf("docs/architecture.md names %s, which is not there", named[0])
		}
		for _, line := range found {
			names = append(names, "go "+named[1]+"."+named[2]+line)
		}
	}
	return names
}

// declared returns what a file says of a function, a Type.Method or a type.
func declared(file *ast.File, name string) (lines []string) {
	ast.FileExports(file)
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if strings.TrimLeft(typesOf(node.Recv)+"."+node.Name.Name, "*.") == name {
				lines = append(lines, ": func("+typesOf(node.Type.Params)+") ("+typesOf(node.Type.Results)+")")
			}
		case *ast.TypeSpec:
			if node.Name.Name == name {
				lines = append(append(lines, ""), fieldsOf(node.Type)...)
			}
		}
	}
	return lines
}

func fieldsOf(declaration ast.Expr) (lines []string) {
	if record, ok := declaration.(*ast.StructType); ok {
		for _, field := range record.Fields.List {
			for _, name := range field.Names {
				lines = append(lines, "."+name.Name+": "+types.ExprString(field.Type))
			}
		}
	}
	return lines
}

func typesOf(list *ast.FieldList) string {
	if list == nil {
		return ""
	}
	var all []string
	for _, field := range list.List {
		all = append(all, slices.Repeat([]string{types.ExprString(field.Type)}, max(len(field.Names), 1))...)
	}
	return strings.Join(all, ", ")
}
