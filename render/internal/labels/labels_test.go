package labels

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/sample"
)

func TestAnOddArgumentIsAFault(t *testing.T) {
	l := sample.Must(Load("en", "feet"))
	if got := l.Say("many-of", "count", "3", "name", "wolves"); !strings.HasSuffix(got, "wolves") || l.Err() != nil {
		t.Fatalf("got %q, %v", got, l.Err())
	}
	l.Say("many-of", "count", "3", "name", "wolves", "stray")
	if err := l.Err(); err == nil || !strings.Contains(err.Error(), "many-of") || !strings.Contains(err.Error(), "stray") {
		t.Errorf("the fault is %v", err)
	}
}

// Reading the source finds a call that only a rare module would reach.
func TestEveryCallOfSayHasPairs(t *testing.T) {
	files, calls := token.NewFileSet(), 0
	check := func(node ast.Node) {
		call, isCall := node.(*ast.CallExpr)
		if !isCall || call.Ellipsis.IsValid() {
			return
		}
		if method, isMethod := call.Fun.(*ast.SelectorExpr); isMethod && method.Sel.Name == "Say" {
			calls++
			if len(call.Args)%2 == 0 {
				t.Errorf("%s: a blank has a name and no value", files.Position(call.Pos()))
			}
		}
	}
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err == nil && strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			for node := range ast.Preorder(sample.Must(parser.ParseFile(files, path, nil, 0))) {
				check(node)
			}
		}
		return err
	})
	if err != nil || calls == 0 {
		t.Fatalf("%d calls found: %v", calls, err)
	}
}
