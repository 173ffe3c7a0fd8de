package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/adventure"
	"github.com/delvepress/delvepress/scripts"
)

// scriptedModule generates the module of seed 1, with a script if there is one.
func scriptedModule(t *testing.T, script []byte) *adventure.Module {
	t.Helper()
	dir := t.TempDir()
	file, out := filepath.Join(dir, "script.lua"), filepath.Join(dir, "module")
	args := []string{"--seed", "1", "--formats", "json", "--out", out}
	if script != nil {
		if err := os.WriteFile(file, script, 0o600); err != nil {
			t.Fatal(err)
		}
		args = append(args, "--script", file)
	}
	if err := run(args, newConsole(t.Output(), t.Output())); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(filepath.Join(out, "module.json"))
	if err != nil {
		t.Fatal(err)
	}
	var m adventure.Module
	if err := json.Unmarshal(data, &m); err != nil {
		t.Fatal(err)
	}
	m.Recipe = adventure.Recipe{} // it names the script, which is not an effect
	return &m
}

func sumOverRooms(m *adventure.Module, measure func(adventure.Room) int) (sum int) {
	for _, level := range m.Dungeons[0].Levels {
		for _, room := range level.Rooms {
			sum += measure(room)
		}
	}
	return sum
}

func countRooms(m *adventure.Module, test func(adventure.Room) bool) int {
	return sumOverRooms(m, func(room adventure.Room) int {
		if test(room) {
			return 1
		}
		return 0
	})
}

func TestExampleScripts(t *testing.T) {
	plain := scriptedModule(t, nil)
	undead := func(room adventure.Room) bool {
		return len(room.Monsters) > 0 && slices.Contains([]string{"skeleton", "zombie", "ghoul", "wight"}, room.Monsters[0].ID)
	}
	value := func(room adventure.Room) int {
		if room.Hoard == nil {
			return 0
		}
		return int(room.Hoard.Value)
	}
	effects := map[string]func(m *adventure.Module) bool{
		"undead.lua": func(m *adventure.Module) bool { return countRooms(m, undead) >= countRooms(plain, undead)+3 },
		"silver-standard.lua": func(m *adventure.Module) bool {
			perMille := 1000 * sumOverRooms(m, value) / sumOverRooms(plain, value)
			return perMille >= 95 && perMille <= 105
		},
		"omens.lua": func(m *adventure.Module) bool {
			return countRooms(m, func(room adventure.Room) bool {
				return slices.ContainsFunc(room.Looks, func(look adventure.Look) bool { return look.At == "Omen" })
			}) > 0
		},
		"wounded.lua": func(m *adventure.Module) bool {
			return countRooms(m, func(room adventure.Room) bool { return strings.Contains(room.Activity, "a lost fight") }) > 0
		},
		"wayside-shrines.lua": func(m *adventure.Module) bool {
			return slices.ContainsFunc(m.Region.Hexes, func(hex adventure.Hex) bool {
				return hex.Site != nil && strings.Contains(hex.Site.Description, "shelters a small image")
			})
		},
		"rivals.lua": func(m *adventure.Module) bool {
			return len(m.Sections) == 1 && strings.HasPrefix(m.Sections[0].Title, "Rivals") && len(m.Rumours) == len(plain.Rumours)+2
		},
	}
	names, _ := fs.Glob(scripts.FS(), "*.lua")
	names = slices.DeleteFunc(names, func(name string) bool { return name == "gen.d.lua" })
	if len(names) != len(effects) {
		t.Fatalf("the scripts are %v, but %d have a test", names, len(effects))
	}
	for name, worked := range effects {
		t.Run(name, func(t *testing.T) {
			script, err := fs.ReadFile(scripts.FS(), name)
			if err != nil {
				t.Fatal(err)
			}
			if worked(plain) || !worked(scriptedModule(t, script)) {
				t.Error("its effect should be there with the script, and not without")
			}
		})
	}
}

func TestLuaManual(t *testing.T) {
	manual, err := os.ReadFile("../../docs/lua.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := regexp.MustCompile("(?s)```lua(.*?)```").FindAllSubmatch(manual, -1)
	if len(examples) == 0 {
		t.Fatal("no examples")
	}
	plain := scriptedModule(t, nil)
	for i, example := range examples {
		t.Run(fmt.Sprint(i+1), func(t *testing.T) {
			if reflect.DeepEqual(plain, scriptedModule(t, example[1])) {
				t.Error("the example changed nothing")
			}
		})
	}
}
