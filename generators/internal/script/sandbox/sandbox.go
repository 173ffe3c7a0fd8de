package sandbox

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Without this, t[67000000] = 1 fills a gigabyte in one instruction. The library has no setting for one state.
func init() { lua.MaxArrayIndex = 1 << 17 }

// sandbox is one script's Lua state for one call. It is discarded after any error.
type sandbox struct {
	*call
	state     *lua.LState
	name      string
	started   bool // the top level has run
	hooks     []hook
	functions map[string]callback // by table name; a list's has no function
	tables    []Table             // only while loading
	current   yamlfile.Place      // of the running callback
}

// callback is a script's function and where it was handed over.
type callback struct {
	function *lua.LFunction
	at       yamlfile.Place
}

type hook struct {
	event event
	callback
}

// open runs a script's top level in a fresh state.
func (c *call) open(s *script) (*sandbox, error) {
	if err := c.stopped(); err != nil {
		return nil, err
	}
	state := lua.NewState(lua.Options{
		SkipOpenLibs: true, CallStackSize: 200, RegistrySize: 256, RegistryMaxSize: 65536, RegistryGrowStep: 2048,
	})
	b := &sandbox{call: c, state: state, name: s.name, functions: map[string]callback{}}
	top := state.NewFunctionFromProto(s.code)
	top.Env = b.globals()
	state.SetContext(meter{context.Background(), b})
	if !c.nested {
		c.allowance.run.grant(stepsPerVisit, c.scripts.patience)
	}
	c.allowance.charge(stateCost) // the first instruction finds any shortfall, and has a line to report
	_, err := b.run(callback{top, yamlfile.Place{File: s.name, Line: 1}}, b.operators()...)
	b.started = true
	return b, err
}

// meter counts instructions: the interpreter asks for Done before each.
type meter struct {
	context.Context
	box *sandbox
}

func (m meter) Done() <-chan struct{} {
	m.box.spend(1)
	return nil
}

func (b *sandbox) run(c callback, args ...lua.LValue) (lua.LValue, error) {
	b.current = c.at
	err := b.state.CallByParam(lua.P{Fn: c.function, NRet: 1, Protect: true}, args...)
	if err == nil {
		defer b.state.Pop(1)
		return b.state.Get(-1), nil
	}
	message := err.Error()
	if raised, ok := errors.AsType[*lua.ApiError](err); ok {
		message = plainText(raised.Object)
	}
	at, message := b.locate(message)
	return nil, b.fail(at, errors.New(reword(message)))
}

// locate splits the place off the front of one of the interpreter's messages.
func (b *sandbox) locate(message string) (yamlfile.Place, string) {
	if rest, ok := strings.CutPrefix(message, b.name+":"); ok {
		number, rest, _ := strings.Cut(rest, ":")
		if line, err := strconv.Atoi(number); err == nil && line > 0 {
			return yamlfile.Place{File: b.name, Line: line}, strings.TrimSpace(rest)
		}
	}
	return b.current, strings.TrimSpace(message)
}

// reword explains the interpreter's commonest messages.
func reword(message string) string {
	if key, ok := strings.CutPrefix(message, "attempt to index a non-table object(nil) with key "); ok {
		message = "cannot look up " + key + " in something that is not there (nil)"
	}
	switch message {
	case "stack overflow", "lua callstack overflow":
		return "functions call each other too deeply; look for one that calls itself for ever"
	case "registry overflow":
		return "too many values are in use at once"
	case "attempt to call a non-function object":
		return "this calls something that is not a function; check its spelling, and that scripts may use it"
	}
	return fmt.Sprintf("%.500s", message)
}

// here is the line that is running.
func (b *sandbox) here() yamlfile.Place {
	for level := range 3 {
		if where := b.state.Where(level); strings.HasPrefix(where, b.name+":") {
			at, _ := b.locate(where)
			return at
		}
	}
	return b.current
}

// must ends the script if there is an error.
func (b *sandbox) must(err error) {
	if err == nil {
		return
	}
	b.state.Error(lua.LString(b.fail(b.here(), err).Error()), 0)
}

func (b *sandbox) failf(format string, args ...any) { b.must(fmt.Errorf(format, args...)) }

func (b *sandbox) spend(steps int) { b.must(b.allowance.spend(steps)) }

// fit ends the script if text of this size is too long.
func (b *sandbox) fit(size int) {
	if size > maxText {
		b.must(errText)
	}
}

func (b *sandbox) pushText(l *lua.LState, text string) int {
	b.fit(len(text))
	b.spend(len(text) / 256)
	l.Push(lua.LString(text))
	return 1
}
