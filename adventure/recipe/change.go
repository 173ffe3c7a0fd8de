package recipe

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/yamlfile"
)

// Change is one thing done to a finished module. It has just one of its kinds.
type Change struct {
	// Reroll rolls some rooms or hexes again, and Restock fills them anew after a raid.
	Reroll  []string `json:"reroll,omitempty"  yaml:"reroll,omitempty,flow"`
	Restock []string `json:"restock,omitempty" yaml:"restock,omitempty,flow"`
	Edit    *Edit    `json:"edit,omitempty" yaml:"edit,omitempty"`
	Rename  *Rename  `json:"rename,omitempty" yaml:"rename,omitempty,flow"`
	Mark    *Mark    `json:"mark,omitempty" yaml:"mark,omitempty,flow"`
	Extend  *Extend  `json:"extend,omitempty" yaml:"extend,omitempty,flow"`
	// Without are monsters that a reroll replaces wherever they stand, and that stay away.
	Without []string `json:"without,omitempty" yaml:"without,omitempty,flow"`
	// Event is the upheaval that comes with a restock: a row of "upheavals", or AnyEvent.
	Event string `json:"event,omitempty" yaml:"event,omitempty"`
	// Tables, Use and Scripts are as a Recipe's, and apply from this change on.
	Tables  []string          `json:"tables,omitempty" yaml:"tables,omitempty"`
	Use     map[string]string `json:"use,omitempty" yaml:"use,omitempty"`
	Scripts []string          `json:"scripts,omitempty" yaml:"scripts,omitempty"`
}

// AnyEvent has the kind of upheaval rolled.
const AnyEvent = "any"

// HasSources reports whether the change brings files of the referee's.
func (c Change) HasSources() bool { return len(c.Tables)+len(c.Use)+len(c.Scripts) > 0 }

// WithSourcesOf returns the change with another's files.
func (c Change) WithSourcesOf(other Change) Change {
	c.Tables, c.Use, c.Scripts = other.Tables, other.Use, other.Scripts
	return c
}

// Edit sets some parts of the room or hex At, and leaves the rest.
type Edit struct {
	At  string   `json:"at" yaml:"at"`
	Set SetPiece `json:"set,omitzero" yaml:"set,omitempty"`
	// Note replaces the referee's note there. An empty one takes it away.
	Note *string `json:"note,omitempty" yaml:"note,omitempty"`
	// Doors gives a kind to the door towards each of some rooms.
	Doors map[string]string `json:"doors,omitempty" yaml:"doors,omitempty,flow"`
}

// Rename gives a person, a faction, a place or the module another name. From is its name, or a room's or hex's id.
type Rename struct {
	From string `json:"from" yaml:"from"`
	To   string `json:"to" yaml:"to"`
}

// Mark records play: rooms or hexes that the party has cleared or seen, or the name of someone who has died.
type Mark struct {
	Cleared []string `json:"cleared,omitempty" yaml:"cleared,omitempty,flow"`
	Seen    []string `json:"seen,omitempty" yaml:"seen,omitempty,flow"`
	Dead    string   `json:"dead,omitempty" yaml:"dead,omitempty"`
}

// State is how far the party has got with a room or a hex. It is empty until they have been there.
type State string

// The states.
const (
	Seen    State = "seen"
	Cleared State = "cleared"
)

// parts returns each thing that the change asks for, much as it is typed.
func (c Change) parts() (parts []string) {
	list := func(verb string, ids []string) {
		if len(ids) > 0 {
			parts = append(parts, verb+" "+strings.Join(ids, " "))
		}
	}
	if len(c.Without) > 0 {
		list("reroll", slices.Concat(c.Reroll, []string{"without", strings.Join(c.Without, ", ")}))
	} else {
		list("reroll", c.Reroll)
	}
	list("restock", c.Restock)
	if c.Edit != nil {
		parts = append(parts, c.Edit.String())
	}
	if c.Rename != nil {
		parts = append(parts, fmt.Sprintf("rename %q to %q", c.Rename.From, c.Rename.To))
	}
	if c.Mark != nil {
		list("mark cleared", c.Mark.Cleared)
		list("mark seen", c.Mark.Seen)
	}
	if c.Mark != nil && c.Mark.Dead != "" {
		parts = append(parts, fmt.Sprintf("mark dead %q", c.Mark.Dead))
	}
	if c.Extend != nil {
		parts = append(parts, c.Extend.parts()...)
	}
	return parts
}

// String returns the change much as it is typed: "reroll A1-3 0412".
func (c Change) String() string {
	text := strings.Join(c.parts(), " and ")
	if c.Event != "" {
		text += ", with the event " + c.Event
	}
	if c.HasSources() {
		text += ", using " + strings.Join(slices.Concat(c.Tables, slices.Sorted(maps.Values(c.Use)), c.Scripts), ", ")
	}
	return text
}

// Check refuses a change that is of no kind, or of several.
func (c Change) Check() error {
	if len(c.parts()) != 1 {
		return errors.New("must be just one reroll, restock, edit, rename, mark or extend, like {reroll: A1-3}")
	}
	if c.Event != "" && len(c.Restock) == 0 {
		return errors.New("can have an event only if it is a restock")
	}
	return nil
}

func (e Edit) String() string {
	var keys []string
	set := reflect.ValueOf(e.Set)
	for field, value := range set.Fields() {
		if !value.IsZero() {
			keys = append(keys, fmt.Sprintf("%s=%.60q", strings.ToLower(field.Name), fmt.Sprint(value)))
		}
	}
	if e.Note != nil {
		keys = append(keys, fmt.Sprintf("note=%.60q", *e.Note))
	}
	for _, to := range slices.Sorted(maps.Keys(e.Doors)) {
		keys = append(keys, fmt.Sprintf("door:%s=%s", to, e.Doors[to]))
	}
	return "edit " + e.At + " " + strings.Join(keys, " ")
}

func (r *Recipe) checkChanges() error {
	for n, change := range r.Changes {
		if err := change.Check(); err != nil {
			return yamlfile.Wrong(fmt.Errorf("change %d %w", n+1, err), "changes", fmt.Sprint(n))
		}
		if change.Extend == nil || change.Extend.Dungeon == nil {
			continue
		}
		if _, err := change.Extend.Dungeon.Checked(*r, 1); err != nil {
			return yamlfile.Under(fmt.Errorf("change %d: %w", n+1, err), "changes", fmt.Sprint(n), "extend", "dungeon")
		}
	}
	return nil
}
