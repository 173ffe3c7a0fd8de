package mapfile_test

import (
	"fmt"
	"strings"
	"testing"
)

const twoRooms = "#########\nE1.+2.###\n#..#..###\n#########\n"

// keyOf gives the title and story, then each room's name and note, then where each warning is.
func keyOf(t *testing.T, text string) string {
	t.Helper()
	level, d := read(t, text)
	got := d.Name + "|" + d.Story
	for _, room := range d.Levels[0].Rooms {
		got += fmt.Sprintf(" [%s|%s]", room.Name, room.Note)
	}
	for _, warning := range level.Warnings {
		place, _, _ := strings.Cut(warning, ": ")
		got += " " + place
	}
	return got
}

func TestAnEntryIsNamedOnlyByAName(t *testing.T) {
	for entry, want := range map[string]string{
		"1. Guard room: two orcs.":             "[Guard room|two orcs.] [|]",
		"1. Vault:Empty.":                      "[Vault|Empty.] [|]",
		"1. Vault - empty: long since.":        "[Vault|empty: long since.] [|]",
		"1. **The pit that is** Deep.":         "[The pit that is|Deep.] [|]",
		"**1. Vault.** Empty.":                 "[Vault|Empty.] [|]",
		"**1.** Vault: empty.":                 "[Vault|empty.] [|]",
		"1. Where the Dead Are: Bones.":        "[Where the Dead Are|Bones.] [|]",
		"Salle 1 : La salle des gardes : Nue.": "[La salle des gardes|Nue.] [|]",
		"1. A plaque says: Turn back.":         "[|A plaque says: Turn back.] [|]",
		"1. THE PLAQUE SAYS: NO.":              "[|THE PLAQUE SAYS: NO.] [|]",
		"1. Le mur dit : fuyez.":               "[|Le mur dit : fuyez.] [|]",
		"1. By 6:15 it floods.":                "[|By 6:15 it floods.] [|]",
		"1. Under the rug: a ring.":            "[|Under the rug: a ring.] [|]",
		"1. Treasure: 40 gp.":                  "[|Treasure: 40 gp.] [|]",
		"1. Damp. Smell: eggs.":                "[|Damp. Smell: eggs.] [|]",
		"1. The statue whispers: run.":         "[|The statue whispers: run.] [|] map:5",
	} {
		if got := keyOf(t, twoRooms+entry); got != "| "+want {
			t.Errorf("%s\ngot  %s\nwant | %s", entry, got, want)
		}
	}
}

func TestACountInANoteOpensNoEntry(t *testing.T) {
	for key, want := range map[string]string{
		"1. Den: On a shelf:\n2 jars.\n2. Pit":                  "[Den|On a shelf: 2 jars.] [Pit|]",
		"2. Pit\n1. Den: Here are\n2 Orcs and\n300 coins.":      "[Den|Here are 2 Orcs and 300 coins.] [Pit|]",
		"1. Den: Rats,\n2-3 of them, and\n1,000 fleas.\n2. Pit": "[Den|Rats, 2-3 of them, and 1,000 fleas.] [Pit|]",
		"1 Den: Dark.\n2 jars.\n2 Pit":                          "[Den|Dark. 2 jars.] [Pit|]",
		"1 den\n2 pit":                                          "[den|] [pit|]",
		"1,den\n2,pit":                                          "[den|] [pit|]",
		"\n  1. Den: Dark.\n    2. Jars.\n  2. Pit":             "[Den|Dark. 2. Jars.] [Pit|]",
		"1. Den: Dark.\n2 jars.":                                "[Den|Dark. 2 jars.] [|] map:6",
		"1. Den: Dark.\n2 It is deep.":                          "[Den|Dark.] [|It is deep.] map:6",
		"1. Den\n2. Pit\n1. More.":                              "[Den|More.] [Pit|] map:7",
	} {
		if got := keyOf(t, twoRooms+key); got != "| "+want {
			t.Errorf("%s\ngot  %s\nwant | %s", key, got, want)
		}
	}
}

func TestAKeyMayStandAboveItsGrid(t *testing.T) {
	for text, want := range map[string]string{
		"Warren\nLong shut.\n\nKey:\n1. Den: Dark,\nand low.\n2. Pit\n\n" + twoRooms: "Warren|Long shut. [Den|Dark, and low.] [Pit|]",
		"1 Den\n2 Pit\n" + twoRooms + "Long shut.":                                   "|Long shut. [Den|] [Pit|]",
		"1. Den\n" + twoRooms + "2. Pit":                                             "| [Den|] [Pit|]",
		"1. The Warren\n2 ways lead in.\n" + twoRooms + "1. Den":                     "1. The Warren|2 ways lead in. [Den|] [|]",
		"2 Towers\n1. Den\n" + twoRooms:                                              "2 Towers| [Den|] [|]",
	} {
		for _, ending := range []string{"\n", "\r\n"} {
			if got := keyOf(t, strings.ReplaceAll(text, "\n", ending)); got != want {
				t.Errorf("%s\ngot  %s\nwant %s", text, got, want)
			}
		}
	}
}
