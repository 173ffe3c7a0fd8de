package change

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/generators/internal/plot"
	"github.com/delvepress/delvepress/generators/internal/weave"
	"github.com/delvepress/delvepress/internal/roomid"
)

// rename gives a person, a faction, a place or the module another name, wherever it is named.
type rename adventure.Rename

func (asked rename) apply(v *revision) (*adventure.Change, []Outcome, error) {
	fresh := strings.Join(strings.Fields(norm.NFC.String(asked.To)), " ")
	if fresh == "" || utf8.RuneCountInString(fresh) > 200 || strings.Contains(fresh, "${") || strings.Contains(fresh, "[[") {
		return nil, nil, fmt.Errorf("a new name is 1 to 200 characters, with no ${ or [[; not %.40q", asked.To)
	}
	old, from, err := asked.bearer(v)
	if err != nil {
		return nil, nil, err
	}
	if old.kind != aTitle && old.kind != aRoom && old.kind != aPerson {
		typedBare := from != old.at && v.r.Bare(asked.From) == asked.From
		if fresh = v.r.MidSentence(fresh); typedBare && v.r.Bare(old.text) != old.text && v.r.Bare(fresh) == fresh {
			fresh = v.r.Definite(fresh) // "Red Ladle" to "Black Hand" keeps its article
		}
	}
	if fresh == old.text {
		return nil, []Outcome{{ID: old.at, Did: old.text + " has that name already"}}, nil
	}
	if old.kind != aRoom && slices.ContainsFunc(v.names(), func(n name) bool { return n.kind == old.kind && n.text == fresh }) {
		return nil, nil, fmt.Errorf("another %s is called %q already", old.kind, fresh)
	}
	switch old.kind {
	case aRoom:
		v.renameRoom(old, fresh)
	case aTitle:
		v.retitle(old.text, fresh)
	default:
		v.replaceEverywhere(old.text, fresh)
	}
	outcome := Outcome{ID: old.at, Did: fmt.Sprintf("%s is now %s", old.text, fresh)}
	return &adventure.Change{Rename: &adventure.Rename{From: from, To: fresh}}, []Outcome{outcome}, v.module.Renamed()
}

// bearer returns what is to be renamed, and how a recipe can find it again.
func (asked rename) bearer(v *revision) (old name, from string, err error) {
	names := v.names()
	if id, err := v.onePlace(asked.From); err == nil {
		i := slices.IndexFunc(names, func(n name) bool { return n.at == id && (n.kind == aRoom || n.kind == aSite) })
		if i < 0 {
			return old, "", fmt.Errorf("%s has no site to rename; give it one with: edit %[1]s name=NAME", id)
		}
		return names[i], id, nil
	} else if _, isRoom := roomid.Parse(strings.ToUpper(asked.From)); isRoom || strings.Trim(asked.From, "0123456789") == "" {
		return old, "", err
	}
	old, err = v.find(asked.From, names, "name")
	return old, old.text, err
}

// renameRoom alters only the texts that are about that room, or that give its number, since others may have its name.
func (v *revision) renameRoom(old name, fresh string) {
	m := v.module
	_, room := v.room(old.at)
	room.Name = fresh
	was, now := v.r.Definite(old.text), v.r.Definite(fresh)
	for i, rumour := range m.Rumours {
		if rumour.About == old.at {
			m.Rumours[i].Text = v.r.Renamed(rumour.Text, was, now)
		}
	}
	for i, hook := range m.Hooks {
		if hook.About == old.at {
			m.Hooks[i].Text = v.r.Renamed(hook.Text, was, now)
		}
	}
	number := strings.TrimPrefix(weave.Linked(v.r, "\x00", old.at), "\x00")
	eachText(reflect.ValueOf(m), func(text string) string { return v.r.Renamed(text, was+number, now+number) })
}

// retitle leaves running text alone, which a book's title is no part of.
func (v *revision) retitle(old, fresh string) {
	eachText(reflect.ValueOf(v.module), func(text string) string {
		if text == old {
			return fresh
		}
		return text
	})
}

// replaceEverywhere spares the longer names that hold the old one, as Little Harrow does Harrow.
func (v *revision) replaceEverywhere(old, fresh string) {
	var hide, show []string
	for i, n := range slices.Concat([]name{{text: fresh}}, v.names()) {
		if bare := v.r.Bare(n.text); bare != v.r.Bare(old) && strings.Contains(bare, v.r.Bare(old)) && n.kind != aTitle {
			mask := "\x00" + strconv.Itoa(i) + "\x00"
			hide, show = append(hide, bare, mask), append(show, mask, bare)
		}
	}
	hider, shower := strings.NewReplacer(hide...), strings.NewReplacer(show...)
	short, isVillain := plot.Short(v.r, old), slices.ContainsFunc(v.module.Dungeons, func(d adventure.Dungeon) bool { return d.Plot != nil && d.Plot.Villain.Name == old })
	const standIn = "Xq\x01"
	eachText(reflect.ValueOf(v.module), func(text string) string {
		if !strings.Contains(text, v.r.Bare(short)) {
			return text
		}
		if !isVillain || short == old {
			return shower.Replace(v.r.Renamed(hider.Replace(text), old, fresh))
		}
		text = v.r.Renamed(v.r.Renamed(hider.Replace(text), old, standIn), short, plot.Short(v.r, fresh))
		return shower.Replace(v.r.Renamed(text, standIn, fresh))
	})
}

// eachText rewrites all of a module's own words. It leaves the recipe, the rules' texts, ids and the referee's notes.
func eachText(value reflect.Value, rewrite func(string) string) {
	switch value.Kind() {
	case reflect.String:
		if value.Type() == reflect.TypeFor[string]() {
			value.SetString(rewrite(value.String()))
		}
	case reflect.Pointer:
		eachText(value.Elem(), rewrite)
	case reflect.Slice:
		if value.Type() == reflect.TypeFor[adventure.Outlines]() {
			return
		}
		for i := range value.Len() {
			eachText(value.Index(i), rewrite)
		}
	case reflect.Struct:
		spared := []string{
			"Recipe", "Seed", "Own", "Finished", "Licence", "Colophon", "Procedures", "Bestiary", "Reference", "Stats", "Noun", "Notes",
			"Items", "Spells", "Note", "Story", "ID", "Kind", "Monster", "Topic", "Terrain", "Symbol", "Cells", "Furniture", "Facts",
			"Structure", "Track", "EndsIn", "Sphere", "Alignment", "Arms", "Badge", "World", "Command",
			"Realm", "Origin",
		}
		for field, part := range value.Fields() {
			isOurs := field.Name == "Story" && value.Type() == reflect.TypeFor[adventure.Prize]()
			if field.IsExported() && (isOurs || !slices.Contains(spared, field.Name)) {
				eachText(part, rewrite)
			}
		}
	default:
	}
}
