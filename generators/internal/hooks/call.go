package hooks

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"github.com/delvepress/delvepress/internal/dice"
)

// call is one visit to the scripts, for one thing or one roll on a table.
type call struct {
	scripts   *Scripts
	at        Place
	rules     Rules
	allowance *allowance
	fields    fieldCache
	loading   bool         // this is the first run, which prints and collects rows
	claimed   *dice.Stream // set on the outermost call of a stream
}

// begin starts a call. A stream serves one goroutine, so a call already running on it is one that this is nested in.
func (s *Scripts) begin(at Place, rules Rules, extraSteps int) *call {
	c := &call{scripts: s, at: at, rules: rules}
	stream := rules.Dice()
	shared, nested := s.running.LoadOrStore(stream, newAllowance(extraSteps))
	c.allowance = shared.(*allowance)
	if !nested {
		c.claimed = stream
	}
	return c
}

func (c *call) end() {
	if c.claimed != nil {
		c.scripts.running.Delete(c.claimed)
	}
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
				return hook.blame(fmt.Errorf("this hook must return the %s or nothing, not %s", e.subject(), describe(result)))
			}
			if err := take(thing); err != nil {
				if c.at.ID != "" {
					err = fmt.Errorf("at %s, %w", c.at.ID, err)
				}
				return hook.blame(err)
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
