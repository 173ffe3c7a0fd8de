package sandbox

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"

	"github.com/delvepress/delvepress/internal/yamlfile"
)

const maxSource = 256 << 10

func compile(source Source) (code *lua.FunctionProto, err error) {
	line := func(n int) yamlfile.Place { return yamlfile.Place{File: source.Name, Line: max(n, 1)} }
	defer func() {
		if problem := recover(); problem != nil {
			code, err = nil, line(1).Errorf("the script cannot be compiled: %v", problem)
		}
	}()
	if len(source.Text) > maxSource {
		return nil, line(1).Errorf("a script holds at most %d KB; keep long tables in a table file", maxSource>>10)
	}
	chunk, err := parse.Parse(bytes.NewReader(source.Text), source.Name)
	if syntax, ok := errors.AsType[*parse.Error](err); ok {
		if syntax.Pos.Line == parse.EOF {
			last := bytes.Count(bytes.TrimRight(source.Text, " \t\r\n"), []byte("\n")) + 1
			return nil, line(last).Errorf("%s at the end of the script; is an end, a bracket or a quotation mark missing?", syntax.Message)
		}
		return nil, line(syntax.Pos.Line).Errorf("%s near %.40q", strings.TrimSpace(syntax.Message), syntax.Token)
	} else if err != nil {
		return nil, line(1).Wrap(err)
	}
	r := rewriter{constants: map[string]bool{}}
	if chunk = r.chunk(chunk); r.err != nil {
		return nil, line(r.line).Wrap(r.err)
	}
	code, err = lua.Compile(chunk, source.Name)
	if problem, ok := errors.AsType[*lua.CompileError](err); ok {
		return nil, line(problem.Line).Errorf("%s", problem.Message)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", source.Name, err)
	}
	return code, nil
}
