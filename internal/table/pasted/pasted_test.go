package pasted_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/table/formats"
	"github.com/delvepress/delvepress/internal/table/pasted"
	"github.com/delvepress/delvepress/internal/table/pasted/statblock"
)

// understood gives a line for each monster, treasure type and other table of a file.
func understood(t *testing.T, file, text string) string {
	t.Helper()
	stem, _, _ := strings.Cut(file, ".")
	sheets, err := pasted.Read(file, stem, []byte(text))
	if err != nil {
		return err.Error()
	}
	var lines []string
	for _, s := range sheets {
		switch s.Defines {
		case formats.Monsters:
			for _, b := range pasted.Monsters(s) {
				f := b.Figures()
				lines = append(lines, fmt.Sprintf("%s: AC %d HD %s %s%s %v ML %d %s/%s", b.Values[statblock.Name], *f.AC, f.HD, f.Routine, damageAlone(f), f.Move, f.Morale, f.Number, f.InLair))
			}
		case formats.Treasure:
			line := s.Name + ":"
			for _, row := range s.Rows {
				line += " " + strings.Join(row.Cells, " ") + ";"
			}
			lines = append(lines, line)
		default:
			lines = append(lines, fmt.Sprintf("table of %d", len(s.Rows)))
		}
	}
	return strings.Join(lines, "\n")
}

func damageAlone(f statblock.Figures) string {
	if f.Routine != "" {
		return ""
	}
	return f.Damage
}

const eel = "Lantern eel: AC 6 HD 2+1 bite (1d8) [{90 }] ML 9 1d4/2d4"

type sample struct{ file, text, want string }

func samples() []sample {
	return []sample{
		{"line.txt", "Lantern eel: AC 6 [13], HD 2+1 (10hp), Att 1 × bite (1d8), MV 90’ (30’), ML 9, NA 1d4 (2d4)\n", eel},
		{"wrapped.txt", "Lantern eel\nAC 6, HD 2+1, Att 1 x bite\n(1d8), MV 90' (30'), ML 9, NA\n1d4 (2d4)\n", eel},
		{"old.txt", "Lantern eel\nFrequency: Rare\nNo. Appearing: 1-4 (2-8)\nArmor Class: 6\nMove: 9\"\nHit Dice: 2 + 1\nHabitat: Weirs\nNo. of Attacks: 1 bite\nDamage/Attack: 1-8\nMorale: 9\n", eel},
		{"pdf.txt", "Lantern eel\n\nLong fish that glow by night. AC 6, HD 2+1, Att bite (1d8), MV 90', ML 9, NA 1d4 (2d4) ▶ Slime: It cannot be held.\n", eel},
		{"runon.txt", "Lantern eel. Long fish that glow by night. AC 6, HD 2+1, Att bite (1d8), MV 90', ML 9, NA 1d4 (2d4)\n", eel},
		{"scale.md", "| | 1,000s of coins | | |\n|--|--|--|--|\n| Type | Copper | Gold | Gems |\n| K | 33% 1-4 | - | 50% 3-18 |\n", "K: 33% 1d4x1000 copper; 50% 3d6 gems;"},
		{"paired.txt", "Lantern eel\nArmor Class: 6     No. Appearing: 1-4 (2-8)\nHit Dice: 2+1     Morale: 9\nMove: 90' (30')    Attacks: bite (1d8)\n", eel},
		{"web.txt", "Lantern eel\nArmour Class\n6 [13]\nHit Dice\n2+1\nAttacks\n1 × bite (1d8)\nMovement\n90’ (30’)\nMorale\n9\nNumber Appearing\n1d4 (2d4)\n", eel},
		{"table.md", "## Lantern eel\n\nIt glows.\n\n| Armour Class | 6 |\n|---|---|\n| Hit Dice | 2+1 |\n| Attacks | bite (1d8) |\n| Movement | 90' |\n| Morale | 9 |\n| Number Appearing | 1d4 (2d4) |\n", eel},
		{"across.md", "## Lantern eel\n| AAC | HD | Att | MV | ML | NA |\n|--|--|--|--|--|--|\n| 13 | 2+1 | bite (1d8) | 9 | 9 | 1d4 (2d4) |\n", eel},
		{"bold.md", "### Lantern eel\n**AC** 6, **HD** 2+1, **Att** bite (1d8), **MV** 90', **ML** 9, **NA** 1d4 (2d4)\n\n- **Glow:** As a candle.\n- **Slime:** It cannot be held.\n", eel},
		{"Lantern eel.md", "---\nac: 6\nhd: \"2+1\"\nattacks: bite (1d8)\nmove: 90'\nmorale: 9\nnumber: 1d4 (2d4)\n---\nIt glows.\n", eel},
		{"side.csv", "Name,Lantern eel\nAC,6\nHD,2+1\nAttacks,bite (1d8)\nMove,90\nMorale,9\nNumber,1d4 (2d4)\n", eel},
		{"sheet.csv", "d2,Monster,AC,HD,Attacks,Move,Morale,No.\n1,Lantern eel,6,2+1,bite (1d8),90,9,1d4 (2d4)\n2,Goblin,,,,,,2d4\n", "table of 2\n" + eel},
		{"rising.csv", "d3,Name,AC,HD\n1,Moth,16,1\n2,Slug,10,6**\n3,Tick,14,1/2\n", "table of 3\nMoth: AC 3 HD 1  [] ML 0 /\nSlug: AC 9 HD 6**  [] ML 0 /\nTick: AC 5 HD 1/2  [] ML 0 /"},
		{"rows.md", "| d2 | Met |\n|--|--|\n| 1 | 2d4 ash wolves: AC 7; HD 2; #AT 1; D 2-8; ML 7 |\n| 2 | Orcs |\n", "table of 2\nash wolf: AC 7 HD 2 2d4 [] ML 7 2d4/"},
		{"sizes.md", "## Tick\n| | Red | Grey |\n|--|--|--|\n| Armor Class: | 4 | 3 |\n| Hit Dice: | 2 | 5* |\n| Morale: | 8 | |\n", "Tick, Red: AC 4 HD 2  [] ML 8 /\nTick, Grey: AC 3 HD 5*  [] ML 8 /"},
		{"fr.md", "## Anguille\n- **Classe d’armure :** 6\n- **Dés de vie :** 2\n- **Dégâts :** 1d8\n- **Déplacement :** 27 m (9 m), nage 54 m\n- **Moral :** 9\n", "Anguille: AC 6 HD 2 1d8 [{90 } {180 swimming}] ML 9 /"},
		{"mixed.md", "## Tick\nAC 4, HD 2\n\n## Lairs (d2)\n1. A kennel\n2. A hayloft\n", "table of 2\nTick: AC 4 HD 2  [] ML 0 /"},
		{"list.md", "### Type K\n- 25%: 1d6 × 1,000cp.\n- 75%: 2 gems.\n\n### Type L\n- 5%: 1 scroll.\n", "Type K: 25% 1d6 × 1,000cp; 75% 2 gems;\nType L: 5% 1 scroll;"},
		{"plain.txt", "Hoard K\n1d6 gems (25%)\n30% chance of 2d4 gp\n", "Hoard K: 25% 1d6 gems; 30% 2d4 gp;"},
		{"grid.csv", "Type,1000s of copper,Gems and jewelry,Magic\nK,25% 1-6,1d4:50%,Nil\nL,-,-,10% any 2\n", "K: 25% 1d6x1000 copper; 50% 1d4 gems; 50% 1d4 jewelry;\nL: 10% any 2;"},
		{"spaced.txt", "Type   sp   gp\nK   25% 1d6   -\n", "K: 25% 1d6 sp;"},
		{"ledger.csv", "Type,Chance,Treasure\nK,25%,1d6 gp\n,10%,1 ring\nL,5%,2 gems\n", "K: 25% 1d6 gp; 10% 1 ring;\nL: 5% 2 gems;"},
		{"odds.csv", "Chance,Treasure\n75%,1d6 gp\n25%,1 gem\n", "table of 2"},
	}
}

func TestMonstersAndTreasureAreReadHoweverTheyAreSaved(t *testing.T) {
	for _, s := range samples() {
		if got := understood(t, s.file, s.text); got != s.want {
			t.Errorf("%s gives\n%s\nnot\n%s", s.file, got, s.want)
			continue
		}
		variants := map[string]string{
			"CRLF": strings.ReplaceAll(s.text, "\n", "\r\n"), "CR": strings.ReplaceAll(s.text, "\n", "\r"),
			"capitals": strings.ToUpper(s.text), "lower case": strings.ToLower(s.text), "blank ends": "\n\n" + s.text + "\n\n",
		}
		if strings.HasSuffix(s.file, ".csv") {
			variants["semicolons"], variants["tabs"] = strings.ReplaceAll(s.text, ",", ";"), strings.ReplaceAll(s.text, ",", "\t")
			variants["blank rows"], variants["title"] = strings.ReplaceAll(s.text, "\n", "\n\n"), "My bestiary\n\n"+s.text
		} else if !strings.HasPrefix(s.text, "---") {
			variants["title"] = "# My bestiary\n\n" + s.text
		}
		for name, text := range variants {
			if got := understood(t, s.file, text); !strings.EqualFold(got, s.want) {
				t.Errorf("%s with %s gives\n%s\nnot\n%s", s.file, name, got, s.want)
			}
		}
	}
}

func TestFoundrysTreasureIsSeparateChances(t *testing.T) {
	table := `{"name": "Type K", "results": [{"text": "[[2d6*10]] sp", "weight": 30, "range": [1, 30]}, {"text": "1 ring", "weight": %d, "range": [1, 1]}], "flags": {"ose": {"treasure": true}}}`
	if got := understood(t, "k.json", fmt.Sprintf(table, 90)); got != "Type K: 30% ${2d6*10} sp; 90% 1 ring;" {
		t.Error(got)
	}
	if got := understood(t, "k.json", fmt.Sprintf(table, 900)); !strings.Contains(got, "a percentage from 0 to 100") {
		t.Error(got)
	}
}

func TestWhatOnlyMentionsFiguresIsNoMonster(t *testing.T) {
	for _, text := range []string{
		"## Thief\nHit Dice: 1d4\nArmour: Leather, no shields\nWeapons: Any\n",
		"We met a troll (AC 4, HD 6) and ran.\n\nTheir chief had AC 5, HD 3 and a secret.\n",
		"<!--\nTraitor: AC 4, HD 6\n-->\n%% Spy: AC 4, HD 6 %%\n",
		"## Session 4\nWe met a troll by the mill. AC 4, HD 6, and it ran.\n",
		"Prices rose by 20% and gold is scarce.\n",
	} {
		sheets, _ := pasted.Read("diary.md", "diary", []byte(text))
		for _, s := range sheets {
			if s.Defines != "" {
				t.Errorf("%q defines %+v", text, s.Rows)
			}
		}
	}
}

func TestWhatIsUnclearIsSaid(t *testing.T) {
	for _, s := range []sample{
		{"a.md", "## Mist\nAC 3, HD varies, ML 12\n", `line 2, "Mist" is left out.*"varies"`},
		{"a.md", "## Ogre\nArmor Class: 11\nHit Points: 59\nSpeed: 40 ft.\n", "has no hit dice"},
		{"a.csv", "Name,AC,HD\nImp,7,01-Jan\nGrub,9,1\n", `2: "Imp".*made a date`},
		{"a.md", "Imp: AC 7, HD 1\n\nImp: AC 2, HD 4\n", "3: .*other figures at line 1"},
		{"a.csv", "Type,sp,gp\nK,lots,10% 1d4\n", `2: cannot read "lots" in type K`},
		{"a.md", "## Purse\n- 50%: 1d6 gp\n- 50%: 1d6 sp\n", "add up to 100"},
	} {
		sheets, err := pasted.Read(s.file, "a", []byte(s.text))
		said := fmt.Sprint(err)
		for _, sheet := range sheets {
			for _, note := range sheet.Notes {
				said += fmt.Sprintf("\n%d: %s", note.Line, note.Text)
			}
		}
		if _, isProse := errors.AsType[formats.NoTableError](err); !regexp.MustCompile(s.want).MatchString(said) || err != nil && !isProse {
			t.Errorf("%q: %s", s.text, said)
		}
	}
}

// FuzzRead also checks that the copy in an output folder defines the same things.
func FuzzRead(f *testing.F) {
	for _, s := range samples() {
		f.Add(s.text, filepath.Ext(s.file))
	}
	f.Fuzz(func(t *testing.T, text, extension string) {
		sheets, err := pasted.Read("f"+extension, "f", []byte(strings.ToValidUTF8(text, "")))
		if err != nil {
			return
		}
		copied, err := formats.Extract(sheets)
		if err != nil {
			t.Fatal(err)
		}
		again, err := pasted.Read("f.jsonl", "f", copied)
		if err != nil || len(again) != len(sheets) {
			t.Fatalf("%d sheets were copied as %d: %v", len(sheets), len(again), err)
		}
		for _, s := range again {
			if s.Defines != formats.Monsters {
				continue
			}
			for _, b := range pasted.Monsters(s) {
				if b.Figures().HD == "" || b.Values[statblock.Name] == "" {
					t.Fatalf("a monster lacks its name or hit dice: %v", b)
				}
			}
		}
	})
}

func TestAnyColumnOfASheetMayComeFirst(t *testing.T) {
	rows := [][]string{{"Name", "Number", "AC", "HD"}, {"Bog eel", "1d6", "7", "2"}, {"Goblin", "2d4", "", ""}, {"Pale toad", "1-3", "6", "1+1"}}
	for first := range rows[0] {
		text := ""
		for _, row := range rows {
			text += strings.Join(slices.Concat(row[first:], row[:first]), ",") + "\n"
		}
		got := understood(t, "fen.csv", text)
		for _, want := range []string{"table of 3", "Bog eel: AC 7 HD 2", "Pale toad: AC 6 HD 1+1"} {
			if !strings.Contains(got, want) {
				t.Errorf("with %s first, %q lacks %q", rows[0][first], got, want)
			}
		}
	}
}
