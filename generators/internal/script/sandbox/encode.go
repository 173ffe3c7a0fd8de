package sandbox

import (
	"reflect"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/delvepress/delvepress/adventure"
)

// fields is a struct's fields under their names in module.json.
type fields struct {
	names   []string
	indexes [][]int
}

type fieldCache map[reflect.Type]fields

func (cache *fieldCache) of(t reflect.Type) fields {
	found, known := (*cache)[t]
	if known {
		return found
	}
	for _, field := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
			found.names, found.indexes = append(found.names, name), append(found.indexes, field.Index)
		}
	}
	if *cache == nil {
		*cache = fieldCache{}
	}
	(*cache)[t] = found
	return found
}

// newTable makes a table, which belongs to no one state: CreateTable never looks at its receiver.
func newTable(items, keys int) *lua.LTable { return (*lua.LState)(nil).CreateTable(items, keys) }

// encode turns a struct into a table. Unlike module.json it keeps empty lists and text, so scripts need not test for them.
func encode[T any](cache *fieldCache, thing *T) *lua.LTable {
	return cache.encodeStruct(reflect.ValueOf(thing).Elem())
}

func (cache *fieldCache) encodeStruct(v reflect.Value) *lua.LTable {
	fields := cache.of(v.Type())
	table := newTable(0, len(fields.names))
	for i, name := range fields.names {
		table.RawSetString(name, cache.encodeValue(v.FieldByIndex(fields.indexes[i])))
	}
	return table
}

func (cache *fieldCache) encodeValue(v reflect.Value) lua.LValue {
	switch special := v.Addr().Interface().(type) {
	case *adventure.Money:
		return lua.LNumber(*special) / lua.LNumber(adventure.GP)
	case *adventure.Direction:
		return lua.LString(special.String())
	case *adventure.Cell:
		pair := newTable(2, 0)
		pair.Append(lua.LNumber(special.X))
		pair.Append(lua.LNumber(special.Y))
		return pair
	}
	switch v.Kind() {
	case reflect.String:
		return lua.LString(v.String())
	case reflect.Int:
		return lua.LNumber(v.Int())
	case reflect.Bool:
		return lua.LBool(v.Bool())
	case reflect.Struct:
		return cache.encodeStruct(v)
	case reflect.Slice:
		list := newTable(v.Len(), 0)
		for i := range v.Len() {
			list.Append(cache.encodeValue(v.Index(i)))
		}
		return list
	case reflect.Pointer:
		if !v.IsNil() {
			return cache.encodeValue(v.Elem())
		}
	default:
	}
	return lua.LNil
}
