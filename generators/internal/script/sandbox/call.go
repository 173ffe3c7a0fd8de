package sandbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"github.com/delvepress/delvepress/internal/yamlfile"
)

// call is one visit to the scripts, for one thing or one roll on a table.
type call struct {
	scripts   *Scripts
	at        Place
	rules     Rules
	allowance *allowance
	fields    fieldCache
	loading   bool // this is the first run, which prints and collects rows
	nested    bool
}

type allowanceKey struct{}

// begin starts a call. One nested in another, through Rules, draws on the outer one's allowance.
func (s *Scripts) begin(at Place, rules Rules, extraSteps int) *call {
	c := &call{scripts: s, at: at, rules: rules}
	caller := cmp.Or(rules.Caller(), context.Background())
	c.allowance, c.nested = caller.Value(allowanceKey{}).(*allowance)
	if c.nested {
		return c
	}
	r, found := caller.Value(runKey{}).(*run)
	if !found {
		r = newRun()
	}
	c.allowance = s.newAllowance(r, extraSteps)
	return c
}

// asCaller is what comes back from Rules.Caller in the calls that this one causes.
func (c *call) asCaller() context.Context {
	return context.WithValue(context.Background(), allowanceKey{}, c.allowance)
}

func (c *call) end() {
	if !c.nested {
		c.allowance.release()
	}
}

// fail places an error. The first is kept, so that of a nested call comes out as it is, with the line that matters.
func (c *call) fail(at yamlfile.Place, err error) error {
	if c.allowance.failure == nil {
		placed := at.Wrap(err)
		c.allowance.failure = placed
		if errors.Is(err, errSteps) || errors.Is(err, errSlow) || errors.Is(err, errMemory) {
			c.allowance.run.runaway = placed
		}
	}
	return c.allowance.failure
}

// stopped returns the reason to run nothing more. A caller may go on to other rooms before it looks at its errors.
func (c *call) stopped() error {
	c.allowance.failure = cmp.Or(c.allowance.failure, c.allowance.run.runaway)
	return c.allowance.failure
}

func (c *call) context() *lua.LTable {
	ctx := newTable(0, 2)
	ctx.RawSetString("id", lua.LString(c.at.ID))
	ctx.RawSetString("depth", lua.LNumber(c.at.Depth))
	return ctx
}

// hooks runs every hook for an event on what give returns, and hands take the thing or its replacement.
func (c *call) hooks(e event, give func() *lua.LTable, take func(*lua.LTable) error) error {
	for _, script := range c.scripts.scripts {
		if !script.events[e] {
			continue
		}
		box, err := c.open(script)
		if err != nil {
			return err
		}
		for _, hook := range box.hooks {
			if hook.event != e {
				continue
			}
			thing := give()
			result, err := box.run(hook.callback, thing, c.context())
			if err != nil {
				return err
			}
			if replacement, ok := result.(*lua.LTable); ok {
				thing = replacement
			} else if lua.LVAsBool(result) {
				return c.fail(hook.at, fmt.Errorf("this hook must return the %s or nothing, not %s", e.subject(), describe(result)))
			}
			if err := take(thing); err != nil {
				if c.at.ID != "" {
					err = fmt.Errorf("at %s, %w", c.at.ID, err)
				}
				return c.fail(hook.at, err)
			}
		}
	}
	return nil
}

func (e event) subject() string {
	if e == onFinish {
		return "module"
	}
	return string(e)
}
