package adventure

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/delvepress/delvepress/internal/roomid"
	"github.com/delvepress/delvepress/internal/suggest"
)

// Validate returns the first thing wrong with a module, and says where it is. A valid module has rooms that do not
// overlap and, unless their level was imported, can all be reached and left again; links that meet the rooms they join;
// rivers and roads through neighbouring hexes; rivers that never climb; ids that all resolve; and no unexpanded ${ in
// its generated text. Any valid module can be rendered.
func Validate(m *Module) error {
	if m.Format != Format {
		return fmt.Errorf("format must be %d, not %d: this is not a module", Format, m.Format)
	}
	if _, err := m.Recipe.Checked(); err != nil {
		return fmt.Errorf("recipe: %w", err)
	}
	if len(m.Dungeons) == 0 && m.Region == nil {
		return fmt.Errorf("there is neither a dungeon nor a region")
	}
	v := validator{Module: m, rooms: map[string]*Room{}, hexes: map[string]*Hex{}}
	for _, monster := range m.Bestiary {
		v.monsters = append(v.monsters, monster.ID)
	}
	for i := range m.Dungeons {
		if err := v.floorPlan(&m.Dungeons[i]); err != nil {
			return err
		}
	}
	if m.Region != nil {
		if err := v.regionMap(m.Region); err != nil {
			return fmt.Errorf("region: %w", err)
		}
		v.regionContents(m.Region)
	}
	v.contents()
	v.heraldry()
	v.pointers()
	v.sites()
	v.things()
	v.mechanisms()
	v.battles()
	v.magic()
	v.artifacts()
	v.worlds()
	return v.err
}

// missing stands for an id that is needed and has been left out.
const missing = "(none)"

type validator struct {
	*Module
	rooms    map[string]*Room
	hexes    map[string]*Hex
	monsters []string
	err      error
}

func (v *validator) fail(where string, err error) {
	if v.err == nil && err != nil {
		v.err = fmt.Errorf("%s: %w", where, err)
	}
}

// room checks that each id, unless it is empty, is a room's.
func (v *validator) room(where string, ids ...string) {
	for _, id := range ids {
		if id != "" && v.rooms[id] == nil {
			v.fail(where, fmt.Errorf("there is no room %q", id))
		}
	}
}

// place is room for ids that may also be hexes'.
func (v *validator) place(where string, ids ...string) {
	for _, id := range ids {
		if id != "" && v.rooms[id] == nil && v.hexes[id] == nil {
			v.fail(where, fmt.Errorf("there is no room or hex %q", id))
		}
	}
}

func (v *validator) monster(where, id string) {
	if !slices.Contains(v.monsters, id) {
		v.fail(where, suggest.Unknown("monster in the bestiary", id, v.monsters))
	}
}

func (v *validator) contents() {
	for _, dungeon := range v.Dungeons {
		v.place("dungeon "+dungeon.ID, dungeon.Hex)
		v.plot(&dungeon)
		v.text("dungeon "+dungeon.ID, reflect.ValueOf([]string{dungeon.History, dungeon.Approach}))
		for _, level := range dungeon.Levels {
			for i := range level.Rooms {
				v.stock(&level.Rooms[i])
			}
			where := fmt.Sprintf("dungeon %s, depth %d", dungeon.ID, level.Depth)
			for _, wanderer := range level.Wandering {
				v.monster(where, wanderer.Monster)
				v.room(where, wanderer.From)
				v.encounter(where, wanderer.Encounter)
			}
			for _, resident := range level.Residents {
				v.room(where, resident.Rooms...)
			}
			v.text(where, reflect.ValueOf(level.Wandering))
		}
		for _, link := range dungeon.Links {
			v.room(link.name(), link.Key)
			v.text(link.name(), reflect.ValueOf(link.Text))
		}
	}
}

func (v *validator) stock(room *Room) {
	where := "room " + room.ID
	if valid := []Stock{Empty, Monsters, MonsterTreasure, Trapped, TrapTreasure, Treasure, Special, Placed, Plotted, Junction}; !slices.Contains(valid, room.Stock) {
		v.fail(where, suggest.Unknown("stock", room.Stock, valid))
	}
	v.encounter(where, room.Encounter)
	if room.Trap != nil {
		v.room(where, room.Trap.To)
	}
	v.hoard(where, room.Hoard)
	generated := *room
	generated.Note = "" // which is printed as it stands
	v.text(where, reflect.ValueOf(&generated))
}

func (v *validator) encounter(where string, encounter Encounter) {
	for _, group := range encounter.Monsters {
		v.monster(where, group.ID)
		if unknown := group.Stats.HD == "" && len(group.HP) == 0; group.Count < 1 || group.Count != len(group.HP) && !unknown {
			v.fail(where, fmt.Errorf("%s has a count of %d but %d hit point totals", group.ID, group.Count, len(group.HP)))
		}
	}
	v.hoard(where, encounter.Carried)
}

func (v *validator) hoard(where string, hoard *Hoard) {
	if hoard == nil {
		return
	}
	for _, treasureMap := range hoard.Maps {
		v.place(where, treasureMap.To)
	}
}

func (v *validator) pointers() {
	for _, faction := range v.Factions {
		v.monster("faction "+faction.Name, faction.Monster)
		v.room("faction "+faction.Name, faction.Rooms...)
	}
	for _, person := range v.People {
		v.place("people", cmp.Or(person.At, missing))
	}
	for _, key := range v.Keys {
		v.room("keys", cmp.Or(key.At, missing), key.From, key.To)
	}
	for _, cache := range v.Caches {
		v.place("caches", cmp.Or(cache.At, missing), cache.Map)
		v.hoard("caches", &cache.Hoard)
	}
	for _, sign := range v.Signs {
		v.room("signs", cmp.Or(sign.At, missing), sign.Of)
	}
	for _, rumour := range v.Rumours {
		v.place("rumours", rumour.About)
	}
	for _, trouble := range v.Troubles {
		v.place("troubles", trouble.At, trouble.About)
	}
	for _, hook := range v.Hooks {
		if hook.About != "" || hook.Topic != OwnTopic {
			v.place("hooks", hook.About)
		}
	}
	v.text("factions", reflect.ValueOf(v.Factions))
	v.text("people", reflect.ValueOf(v.People))
	v.text("keys", reflect.ValueOf(v.Keys))
	v.text("caches", reflect.ValueOf(v.Caches))
	v.text("signs", reflect.ValueOf(v.Signs))
	v.text("rumours", reflect.ValueOf(v.Rumours))
	v.text("troubles", reflect.ValueOf(v.Troubles))
	v.text("hooks", reflect.ValueOf(v.Hooks))
	v.text("sections", reflect.ValueOf(v.Sections))
	for _, domain := range v.Appendices.Domains {
		v.place("domains", domain.Hex)
	}
	v.text("appendices", reflect.ValueOf(v.Appendices))
	v.text("bestiary", reflect.ValueOf(v.Bestiary))
}

// text checks every string in a value, however deep, so that a new field cannot be forgotten.
func (v *validator) text(where string, value reflect.Value) {
	switch value.Kind() {
	case reflect.String:
		if strings.IndexByte(value.String(), '{') < 0 && strings.IndexByte(value.String(), '[') < 0 {
			return // as most do, quickly
		}
		if _, after, found := strings.Cut(value.String(), "${"); found {
			v.fail(where, fmt.Errorf("${%.20s was never rolled", after))
		}
		for _, id, rest, found := roomid.Cut(value.String()); found; _, id, rest, found = roomid.Cut(rest) {
			v.place(where, id)
		}
	case reflect.Pointer:
		v.text(where, value.Elem())
	case reflect.Struct:
		for i := range value.NumField() {
			if field := value.Field(i); field.Kind() > reflect.Complex128 { // the lesser kinds are numbers
				v.text(where, field)
			}
		}
	case reflect.Slice:
		if value.Type() == reflect.TypeFor[[]Cell]() || value.Type() == reflect.TypeFor[[]int]() || value.Type() == reflect.TypeFor[Outlines]() {
			return
		}
		for i := range value.Len() {
			v.text(where, value.Index(i))
		}
	default:
	}
}
