package sandbox

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/internal/roomid"
)

// stepsPerPlace lets a finish hook look over every room and hex, however many there are.
const stepsPerPlace = 500

// Finishes reports whether there is a finish hook.
func (s *Scripts) Finishes() bool { return s.handles(onFinish) }

// Finish runs the finish hooks, whose rumours and sections replace those of any earlier run.
func (s *Scripts) Finish(m *adventure.Module, rules Rules) error {
	if !s.Finishes() {
		return nil
	}
	draft := *m
	draft.Sections, draft.Finished = nil, nil
	draft.Rumours = slices.DeleteFunc(slices.Clone(m.Rumours), func(r adventure.Rumour) bool { return r.Scripted })
	f := finisher{draft: &draft, places: placesOf(m), module: encode(new(fieldCache), &draft)}
	f.call = s.begin(Place{}, rules, stepsPerPlace*len(f.places)) // after encoding, which is not the script's doing
	defer f.end()
	if err := f.hooks(onFinish, f.give, f.take); err != nil {
		return err
	}
	m.Rumours, m.Sections = draft.Rumours, draft.Sections
	return nil
}

type finisher struct {
	*call
	draft  *adventure.Module
	places map[string]bool
	module *lua.LTable
	given  map[lua.LValue]bool // the rumours and sections that the running hook started with
}

// rumour is a rumour as a script writes it. Lua keeps the word "true" for itself, hence truth.
type rumour struct {
	Text  string `json:"text"`
	About string `json:"about"`
	Truth *bool  `json:"truth"`
	True  *bool  `json:"true"`
	// Topic and Scripted are read so that a copy of another rumour is accepted.
	Topic    string `json:"topic"`
	Scripted bool   `json:"scripted"`
}

func placesOf(m *adventure.Module) map[string]bool {
	places := map[string]bool{}
	for _, dungeon := range m.Dungeons {
		for _, level := range dungeon.Levels {
			for _, room := range level.Rooms {
				places[room.ID] = true
			}
		}
	}
	if m.Region != nil {
		for _, hex := range m.Region.Hexes {
			places[hex.ID] = true
		}
	}
	return places
}

func (f *finisher) give() *lua.LTable {
	rumours, sections := newTable(0, 0), newTable(0, 0)
	f.given = map[lua.LValue]bool{}
	add := func(list, item *lua.LTable) {
		list.Append(item)
		f.given[item] = true
	}
	for _, r := range f.draft.Rumours {
		add(rumours, encode(&f.fields, &rumour{r.Text, r.About, &r.True, &r.True, r.Topic, r.Scripted}))
	}
	for _, section := range f.draft.Sections {
		add(sections, encode(&f.fields, &section))
	}
	f.module.RawSetString("rumours", rumours)
	f.module.RawSetString("sections", sections)
	return f.module
}

func (f *finisher) take(module *lua.LTable) error {
	if err := knownKeys(module, f.fields.of(reflect.TypeFor[adventure.Module]()).names); err != nil {
		return fmt.Errorf("module: %w", err)
	}
	rumours, err := additions[rumour](f, module, "rumours")
	if err != nil {
		return err
	}
	for _, r := range rumours {
		if !f.places[r.About] {
			return fmt.Errorf("a rumour's about must be the id of one of the module's rooms or hexes, not %.40q", r.About)
		}
		if err := f.checkProse("a rumour's text", r.Text); err != nil {
			return err
		}
		truth := cmp.Or(r.Truth, r.True)
		f.draft.Rumours = append(f.draft.Rumours, adventure.Rumour{Text: r.Text, About: r.About, True: truth == nil || *truth, Scripted: true})
	}
	sections, err := additions[adventure.Section](f, module, "sections")
	if err != nil {
		return err
	}
	for _, section := range sections {
		if err := cmp.Or(f.checkProse("a section's title", section.Title), f.checkProse("a section's text", section.Text)); err != nil {
			return err
		}
	}
	f.draft.Sections = append(f.draft.Sections, sections...)
	return nil
}

// additions reads the items of one of the module's lists that the hook was not given.
func additions[T any](f *finisher, module *lua.LTable, name string) ([]T, error) {
	list := module.RawGetString(name)
	if list == lua.LNil {
		return nil, nil
	}
	all, err := items(list)
	if err != nil {
		return nil, fmt.Errorf("module.%s %w", name, err)
	}
	fresh := newTable(0, 0)
	for _, item := range all {
		if !f.given[item] {
			fresh.Append(item)
		}
	}
	var added []T
	err = decode(f.call, "the new "+name, fresh, &added)
	return added, err
}

func (f *finisher) checkProse(what, text string) error {
	if text == "" {
		return fmt.Errorf("%s is missing", what)
	}
	for _, id, rest, found := roomid.Cut(text); found; _, id, rest, found = roomid.Cut(rest) {
		if !f.places[id] {
			return fmt.Errorf("%s refers to %s, but there is no such room or hex", what, roomid.Ref(id))
		}
	}
	return nil
}
