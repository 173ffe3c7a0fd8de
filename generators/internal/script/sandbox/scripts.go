// Package sandbox runs referees' Lua scripts in a sandbox: their tables, and their hooks on what is generated.
// docs/lua.md describes the language that scripts see.
package sandbox

import (
	"context"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Source is a script's text, in UTF-8 with no byte order mark.
type Source struct {
	Name string
	Text []byte
}

// Table is a table that a script defines. Rows is nil for a function, which Text calls.
type Table struct {
	Name string
	At   yamlfile.Place
	Rows []Row
}

// Row is a row of a Table.
type Row struct {
	Weight int
	Text   string
}

// Place is the room or hex in hand, if any. Scripts see it as ctx.
type Place struct {
	ID    string
	Depth int
}

// Rules rolls for a script, always from the stream of the thing in hand.
type Rules interface {
	Dice() *dice.Stream
	// Pick rolls on a table. If that calls Scripts.Text, the Rules given to it must return caller from Caller.
	Pick(caller context.Context, table string) (string, error)
	// Caller otherwise returns the result of NewRun, or nil for a call that is a run of its own.
	Caller() context.Context
	// Monster rolls a group. A count of 0 asks for the book's number.
	Monster(name string, count int) (adventure.Group, error)
	// Hoard rolls treasure. An empty type asks for that of the dungeon level.
	Hoard(treasureType string) (*adventure.Hoard, error)
}

// Scripts is a list of compiled scripts. It is safe for concurrent use, and a nil one does nothing.
type Scripts struct {
	scripts  []*script
	tables   []Table
	owners   map[string]*script // of the function tables
	patience time.Duration      // with one step
	scales   sync.Mutex         // held by the call whose memory is being watched

	logLock sync.Mutex
	log     io.Writer
}

type script struct {
	name   string
	code   *lua.FunctionProto
	events map[event]bool
}

type event string

const (
	onRoom      event = "room"
	onHex       event = "hex"
	onEncounter event = "encounter"
	onHoard     event = "hoard"
	onPlot      event = "plot"
	onFinish    event = "finish"
)

// Load compiles scripts and runs each once, to learn its tables and hooks. What scripts print goes to log.
func Load(sources []Source, log io.Writer) (*Scripts, error) {
	s := &Scripts{log: log, patience: timePerStep, owners: map[string]*script{}}
	for _, source := range sources {
		code, err := compile(source)
		if err != nil {
			return nil, err
		}
		loaded := &script{name: source.Name, code: code, events: map[event]bool{}}
		c := &call{scripts: s, allowance: s.newAllowance(newRun(), 0), loading: true}
		box, err := c.open(loaded)
		c.end()
		if err != nil {
			return nil, err
		}
		for _, hook := range box.hooks {
			loaded.events[hook.event] = true
		}
		for _, table := range box.tables {
			s.tables = append(slices.DeleteFunc(s.tables, func(t Table) bool { return t.Name == table.Name }), table)
			s.owners[table.Name] = nil
			if table.Rows == nil {
				s.owners[table.Name] = loaded
			}
		}
		s.scripts = append(s.scripts, loaded)
	}
	return s, nil
}

// Tables returns the scripts' tables in order. Of two with one name, it has only the later.
func (s *Scripts) Tables() []Table {
	if s == nil {
		return nil
	}
	return slices.Clone(s.tables)
}

// Text calls a function table.
func (s *Scripts) Text(table string, at Place, rules Rules) (string, error) {
	if s == nil || s.owners[table] == nil {
		return "", fmt.Errorf("no script has a function for the table %q", table)
	}
	c := s.begin(at, rules, 0)
	defer c.end()
	box, err := c.open(s.owners[table])
	if err != nil {
		return "", err
	}
	function := box.functions[table]
	result, err := box.run(function, c.context())
	if err != nil {
		return "", err
	}
	if !lua.LVCanConvToString(result) {
		return "", c.fail(function.at, fmt.Errorf("the table %q must return text, not %s", table, describe(result)))
	}
	if err := checkText(plainText(result)); err != nil {
		return "", c.fail(function.at, fmt.Errorf("what the table %q returned %w", table, err))
	}
	return plainText(result), nil
}

// Room runs the room hooks.
func (s *Scripts) Room(room *adventure.Room, at Place, rules Rules) error {
	return change(s, onRoom, room, at, rules, checkRoom)
}

// Hex runs the hex hooks.
func (s *Scripts) Hex(hex *adventure.Hex, at Place, rules Rules) error {
	return change(s, onHex, hex, at, rules, checkHex)
}

// Encounter runs the encounter hooks.
func (s *Scripts) Encounter(e *adventure.Encounter, at Place, rules Rules) error {
	return change(s, onEncounter, e, at, rules, nil)
}

// Hoard runs the hoard hooks.
func (s *Scripts) Hoard(h *adventure.Hoard, at Place, rules Rules) error {
	return change(s, onHoard, h, at, rules, nil)
}

// Plot runs the plot hooks.
func (s *Scripts) Plot(p *adventure.Plot, at Place, rules Rules) error {
	return change(s, onPlot, p, at, rules, checkPlot)
}

func (s *Scripts) handles(e event) bool {
	return s != nil && slices.ContainsFunc(s.scripts, func(one *script) bool { return one.events[e] })
}

// change passes a thing through each hook in turn, and leaves it untouched if any fails.
func change[T any](s *Scripts, e event, thing *T, at Place, rules Rules, check func(before, after *T) error) error {
	if thing == nil || !s.handles(e) {
		return nil
	}
	c := s.begin(at, rules, 0)
	defer c.end()
	current := *thing
	err := c.hooks(e, func() *lua.LTable { return encode(&c.fields, &current) }, func(result *lua.LTable) error {
		next := current
		if err := decode(c, string(e), result, &next); err != nil {
			return err
		}
		if check != nil {
			if err := check(&current, &next); err != nil {
				return err
			}
		}
		current = next
		return nil
	})
	if err == nil {
		*thing = current
	}
	return err
}
