package formats

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

const moods = "2d6 2-5=Sour 6-8=Wary 9-12=Kind"

func shapeExamples() []example {
	return []example{
		{"halves headed unalike", "t.md", "|`dice: 1d4`|Foe|D4|Foe|\n|-|-|-|-|\n|1|a|3|c|\n|2|b|4|d|", "1d4 1=a 2=b 3=c 4=d"},
		{"folded along its rows", "t.csv", "1,a,2,b\n3,c,4,d\n5,e,,", "1d5 1=a 2=b 3=c 4=d 5=e"},
		{"over a page", "t.md", "# Foes\n|d4|Foe|\n|-|-|\n|1-3|Rats|\n\n\\page\n|d4|Foe|\n|-|-|\n|4|Bats|", vermin},
		{"continued", "t.md", "# Foes\n|Roll|Foe|\n|-|-|\n|1-3|Rats|\n# Foes (cont.)\n|Roll|Foe|\n|-|-|\n|4|Bats|", vermin},
		{"a list around a remark", "t.md", "# Foes\n1. a\n2. b\n\nRarer ones follow.\n\n3. c\n4. d", "1d4 1=a 2=b 3=c 4=d"},
		{"not continued", "t.md", "# A\n|d2|x|\n|-|-|\n|1-2|a|\n\n|d2+2|x|\n|-|-|\n|3-4|b|", "1d2 1-2=a & 1d2+2 3-4=b"},
		{"sideways", "t.md", "|2d6|2-5|6-8|9-12|\n|-|-|-|-|\n|Mood|Sour|Wary|Kind|", moods},
		{"sideways with no labels", "t.csv", "2-5,6-8,9-12\nSour,Wary,Kind", moods},
		{"sideways with remarks", "t.csv", "2d6,2-5,6-8,9-12,Remarks\nMood,Sour,Wary,Kind,checked", moods},
		{"one row under titles", "t.csv", "Hats\nBy Ann\n\ntall,flat,wet", "1d3 1=tall 2=flat 3=wet"},
		{"sideways numbers", "t.csv", "d4,1-3,4\nBonus,+1,+2\nCost,5,9", "1d4 1-3=+1/5 4=+2/9"},
		{"sideways in bands", "t.md", "|1|2|\n|-|-|\n|a|b|\n|3|4|\n|c|d|", "1d4 1=a 2=b 3=c 4=d"},
		{"a chart is not sideways", "t.md", "|Level|1|2|\n|-|-|-|\n|Cleric|a|b|\n|Thief|c|d|", "1d2 1=Cleric/a/b 2=Thief/c/d"},
		{"a d66 grid", "t.csv", "d66,1-3,4-6\n1-5,a,b\n6,c,d", "d66 11-13,21-23,31-33,41-43,51-53=a 14-16,24-26,34-36,44-46,54-56=b 61-63=c 64-66=d"},
		{"cells above the header", "t.csv", "Author,Ann,2019\nd4,Foe,\n1-3,Rats,\n4,Bats,", vermin},
		{"two rows of headings", "t.md", "| Cellar ||\n|d4|Foe|\n|:-|:-|\n|1-3|Rats|\n|4|Bats|", vermin},
		{"carets", "t.md", "|d2|x|y|\n|-|-|-|\n|1|a|b|\n|2|^|c|", "1d2 1=a/b 2=a/c"},
		{"spans", "t.md", "<table><tr><th>d3<th>x<th>y<th>z\n\n<tr><td>1<td colspan=2 rowspan=2>a<td>b\n<tr><td>2<td>c\n\n" +
			"<tr><td>3<td>d<td colspan=2>e</table>", "1d3 1=a/a/b 2=a/a/c 3=d/e/e"},
		{"a result across its row", "t.html", "<table><tr><th>d2<th>x<th>y<tr><td>1<td>a<td>b<tr><td>2<td colspan=2>c</table>", "1d2 1=a/b 2=c/c"},
		{"a roll over two lines", "t.html", "<table><tr><th colspan=2>Foes<tr><th>d2<th>x<tr><td rowspan=2>1<td>a<tr><td>b<tr><td>2<td>c</table>", "1d2 1=a b 2=c"},
		{"a page", "t.html", "<!DOCTYPE html><title>x</title><nav><ul><li>Home<li>About</ul></nav><script>'<ol>'</script>\n<h2>Foes</h2>" +
			"<ol><li>Rats &amp; <b>mice</b></li><li><p>Bats</p></li></ol>", "1d2 1=Rats & mice 2=Bats"},
		{"a box", "t.md", "{{note\n# Foes\n1. Rats\n2. Bats\n}}", "1d2 1=Rats 2=Bats"},
		{"upper bounds", "t.csv", "d20,x\n10,a\n17,b\n20,c", "1d20 1-10=a 11-17=b 18-20=c"},
		{"upper bounds in a list", "t.txt", "d100 Finds\n60 a\n00 b", "1d100 1-60=a 61-100=b"},
		{"upper bounds, wrapped", "t.txt", "d100 Finds\n60 a\n00 b\nc", "1d100 1-60=a 61-100=b c"},
		{"upper bounds with signs", "t.csv", "2d6,x\n≤5,Sour\n≤8,Wary\n≤12,Kind", moods},
		{"only the ends of a die", "t.csv", "d20,x\n1,a\n20,b", "1d20 1=a 20=b"},
		{"only the top of a die", "t.csv", "d20,x\n18,a\n19,b\n20,c", "1d20 18=a 19=b 20=c"},
		{"fate dice", "t.csv", "1dF,x\n-1,a\n0,b\n+1,c", "1d3-2 -1=a 0=b 1=c"},
		{"ends in words", "t.csv", "d6,x\nUnder 3,a\n3-4,b\nMore than 4,c", "1d6 ..2=a 3-4=b 5..=c"},
		{"wrapped before numbers", "t.txt", "1 Sleep for\n3 turns.\n2 A fall of\n3 yards.\n3 Dust.\n4 A box of\n2 nails.",
			"1d4 1=Sleep for 3 turns. 2=A fall of 3 yards. 3=Dust. 4=A box of 2 nails."},
		{"a word processor's bullets", "t.txt", "Foes:\n\uf0b7\tRats\n•\tBats", "1d2 1=Rats 2=Bats"},
		{"one line", "t.txt", "Foes (d4): 1-3 Rats; 4 Bats.", vermin},
		{"one line with commas", "t.md", "Some words.\n\n**Foes** (d4): 1–3: Rats, 4: Bats", vermin},
		{"one line with brackets", "t.md", "# Foes (d3)\n(1) 2 rats (2) 3 bats (3) an owl", "1d3 1=2 rats 2=3 bats 3=an owl"},
		{"one line each", "t.md", "- d3 hats: tall, flat, wet\n- d2 boots: 1 = old; 2 = new", "1d3 1=tall 2=flat 3=wet & 1d2 1=old 2=new"},
		{"a roll inside a row", "t.txt", "1. Gem, d2: 1 jet; 2 jade\n2. Coin", "1d2 1=Gem, d2: 1 jet; 2 jade 2=Coin"},
		{"a roll inside an item", "t.txt", "Gem, d2: 1 jet; 2 jade\nCoin\nRope\nAwl", "1d4 1=Gem, d2: 1 jet; 2 jade 2=Coin 3=Rope 4=Awl"},
		{"one row of cells", "t.csv", `"a, b",c,e`, "1d3 1=a, b 2=c 3=e"},
		{"a run of names", "t.md", "# Names\nAda, Bo, Cy, Di, Ed, Old Flo", "1d6 1=Ada 2=Bo 3=Cy 4=Di 5=Ed 6=Old Flo"},
		{"headings", "t.md", "# Callings\nThrow a d2.\n## 1. Tinker\nMends pots.\n- Awl\n- Tin\n## 2. Monk\n### Gear\n- Bowl\n# Other\n- a\n- b",
			"1d2 1=Tinker: Mends pots. Awl; Tin 2=Monk: Gear; Bowl & 1d2 1=a 2=b"},
		{"headings with ranges", "t.md", "### 1-3 Rats\n### 4 Bats", vermin},
		{"chapters are not rows", "t.md", "## 1. Town\n- a\n- b\n## 2. Caves\n- c\n- d", "1d2 1=a 2=b & 1d2 1=c 2=d"},
		{"steps by their words", "t.md", "1. Choose a road.\n2. Roll below.\n3. Rest.\n# Foes\n- Rats\n- Bats", "1d2 1=Rats 2=Bats"},
		{"steps by their title", "t.txt", "Instructions:\n1. Light a lamp.\n2. Wait.\n\nFoes:\n1. Rats\n2. Bats", "1d2 1=Rats 2=Bats"},
		{"orders that are results", "t.md", "# Geas (d2)\n1. Ask a king.\n2. Roll a stone.", "1d2 1=Ask a king. 2=Roll a stone."},
		{"the table before a list", "t.md", "# Thanks\n- Ann\n- Bob\n# Foes\n|d4|Foe|\n|-|-|\n|1-3|Rats|\n|4|Bats|", vermin + " & 1d2 1=Ann 2=Bob"},
		{"remarks beside a table", "t.md", "# Foes\n- They flee fire.\n- They stink.\n\n|d4|Foe|\n|-|-|\n|1-3|Rats|\n|4|Bats|", vermin},
		{"a roll on another table", "t.md", "# Loot\n1. Roll twice on the Gems table.\n2. Roll on Wands\n# Gems\n- a\n- b", "1d2 1=${2 times Gems} 2=Roll on Wands & 1d2 1=a 2=b"},
		{"a heading over the rest", "t.csv", "d4,Foe\n1-3,Rats\n\nFoes (continued),\nd4,Foe\n4,Bats", vermin},
		{"a page's number and heading", "t.txt", "d4 Foes\n1 a\n2 b\n\n47\n\nd4 Foes (continued)\n3 c\n4 e", "1d4 1=a 2=b 3=c 4=e"},
		{"headings between rows", "t.md", "|d4|Foe|\n|-|-|\n|*Common*||\n|1-3|Rats|\n|*Rare*||\n|4|Bats|", vermin},
		{"rolls in the cells", "t.md", "| | |\n|-|-|\n|1. a|3. c|\n|2. b|4. e|", "1d4 1=a 2=b 3=c 4=e"},
		{"several to a line", "t.txt", "1. a 2. b\n3. c 4. e", "1d4 1=a 2=b 3=c 4=e"},
		{"sideways with spaces", "t.txt", "2d6   2-5   6-8   9-12\nMood  Sour  Wary  Kind", moods},
		{"one line with no die", "t.txt", "Hats: 1 tall; 2 flat; 3 wet", "1d3 1=tall 2=flat 3=wet"},
		{"a paragraph to a row", "t.md", "# Foes\n**1-3.** Rats\n\n**4.** Bats", vermin},
		{"lists in a list", "t.md", "# Loot\n- Cheap\n  - a\n  - b\n- Dear\n  - c\n  - e", "1d2 1=a 2=b & 1d2 1=c 2=e"},
		{"a list in a row", "t.md", "# Kits\n1. Monk\n   - Bowl\n   - Staff\n2. Cook", "1d2 1=Monk: Bowl; Staff 2=Cook"},
		{"rooms are not rows", "t.md", "# Crypt\nRats come on 1d2.\n## 1. Hall\nDust.\n## 2. Cell\n- a\n- b", "1d2 1=a 2=b"},
		{"links", "t.md", "# A\n- `dice: 1d4+1[[B#^c]]`\n- `dice: [](My%20Note.md#^d)`", "1d2 1=${1d4+1 times B#c} 2=${My Note#d}"},
	}
}

func toolExamples() []example {
	const drinks = `{"_id":"k1","name":"Ales","results":[{"text":"Stout","range":[1,1]}]}` + "\n"
	return []example{
		{"Foundry, by id", "t.db", drinks + `{"results":[{"type":2,"text":"Old name","collection":"x.y","resultId":"k1","range":[1,1]}]}`, "1d1 1=Stout & 1d1 1=${Ales}"},
		{"Foundry, other packs", "t.json", `{"results":[{"text":"Gems","documentCollection":"osr.roll-tables","documentId":"z","range":[1,1]},` +
			`{"name":"Rope","documentUuid":"Compendium.tables.gear.Item.z","range":[2,2]}]}`, "1d2 1=${Gems} 2=Rope"},
		{"Foundry, shared ranges", "t.json", `{"results":[{"text":"a","range":[1,4]},{"text":"b","range":[3,6]},{"text":"c","range":[4,4]}]}`,
			"1d6 1-2=a 3=a; b 4=a; b; c 5-6=b"},
		{"Hex Describe", "t.txt", ";a # aside\n0,[2d6>=4<=9]\nstray\n2,[[b]||[gone]||c] [[gone]||d]\n;empty\n;b\n1,", "1x=${2d6 min 4 max 9} 2x=${first of ${b}|c} d & 1x="},
		{"Hex Describe's memory", "t.txt", ";a\n1,[save b as c][same c] [nearby b] [quote b]\n;b\n1,x", "1x=${same b} ${b} b & 1x=x"},
		{"Roll20", "t.txt", "!import-table --Foes --hide\n!import-table-item --Foes --<%%91%%><%%91%%>1d4<%%93%%><%%93%%> rats --3 --\n" +
			"!import-table-item --Foes --[[2t[Bats]]] --1 --http://x.test/a.png", "3x=${1d4} rats 1x=${2 times Bats}"},
		{"Inspiration Pad", "t.txt", "; aside\nTable: Foes\n3:{1d4} [|big|small] &\nrats\n[@{1d2} Kin >> implode]\nTable: Kin\nType: Lookup\nRoll: 2d6\n2-5:Sour\n6-8:Wary\n9-12:Kind",
			"3x=${1d4} ${big|small} rats 1x=${1d2 times Kin} & " + moods},
		{"a book's Table: is no program's", "t.txt", "Table: Foes\n1-3: Rats\n4: Bats", vermin},
		{"nor are its numbers weights", "t.txt", "Table: Foes\n1: Rats\n2: Bats", "1d2 1=Rats 2=Bats"},
		{"Perchance", "t.txt", "// aside\noutput\n\t{a} [foe.titleCase], {2-4} {x|y}\nfoe\n\trat ^1.5\n\tbat // aside", "1x=a(n) ${titlecase foe}, ${1d3+1} ${x|y} & 15x=rat 10x=bat"},
		{"Tracery", "t.json", `{"origin":"#foe.capitalize# or #foe.a#","foe":["rat","owl"]}`, "1x=${capital foe} or a(n) ${foe} & 1x=rat 1x=owl"},
		{"a bare list", "t.json", `["Rats","Bats"]`, "1x=Rats 1x=Bats"},
		{"5etools", "t.json", `{"data":[{"name":"Cellar","entries":["Words",{"type":"table","colLabels":["{@dice d4}","Foe"],"rows":[` +
			`[{"type":"cell","roll":{"min":1,"max":3}},"{@creature rat|MM|Rats}"],[4,{"type":"entries","entries":["{@b Bats}"]}]]}]}]}`, vermin},
		{"5etools encounters", "t.json", `{"encounter":[{"name":"Fen","tables":[{"diceExpression":"1d100","table":[` +
			`{"min":1,"max":60,"result":"{@dice 2d4} rats"},{"min":61,"max":0,"result":"Bats"}]}]}]}`, "1d100 1-60=${2d4} rats 61-100=Bats"},
	}
}

func TestShapes(t *testing.T)        { each(t, shapeExamples(), joined(brief)) }
func TestOtherPrograms(t *testing.T) { each(t, toolExamples(), joined(brief)) }

func TestTheWayAFileIsSavedChangesNothing(t *testing.T) {
	for _, e := range append(shapeExamples(), toolExamples()...) {
		saved := map[string]string{
			"CRLF": strings.ReplaceAll(e.text, "\n", "\r\n"), "CR": strings.ReplaceAll(e.text, "\n", "\r"),
			"blank lines around": "\n\n" + e.text + "\n\n", "a byte order mark": "\ufeff" + e.text,
		}
		if strings.HasSuffix(e.file, ".csv") && !strings.Contains(e.text, `"`) {
			saved["semicolons"], saved["tabs"] = strings.ReplaceAll(e.text, ",", ";"), strings.ReplaceAll(e.text, ",", "\t")
			saved["a title"], saved["blank rows"] = "Cellar,\n,\n"+e.text, strings.ReplaceAll(e.text, "\n", "\n,\n")
		}
		if !strings.HasPrefix(e.text, "{") && !strings.Contains(e.want, "${") && !strings.Contains(e.name, "wrapped") {
			saved["capitals"] = strings.ToUpper(e.text)
		}
		for way, text := range saved {
			sheets, err := readNamed(e.file, []byte(text))
			var got []string
			for _, s := range sheets {
				got = append(got, brief(s))
			}
			if !strings.EqualFold(strings.Join(got, " & "), e.want) {
				t.Errorf("%s, with %s: got %q, %v", e.name, way, got, err)
			}
		}
	}
}

func TestListsAreNamedByWhatIsOverThem(t *testing.T) {
	each(t, []example{
		{"after prose", "t.md", "# Smells\nSome words.\n\nMore words.\n\n- a\n- b", "Smells"},
		{"captions", "t.md", "# Weather\nIn summer:\n- a\n- b\n\nIn winter:\n- c\n- d", "Weather in summer & Weather in winter"},
		{"a summary", "t.md", "<details>\n<summary>d2 Hats</summary>\n\n1. a\n1. b\n</details>", "Hats"},
		{"a caption", "t.html", "<table><caption>Hats</caption><tr><td>1<td>a<tr><td>2<td>b</table>", "Hats"},
		{"an order to roll", "t.md", "# What went wrong? Roll 1d2:\n- a\n- b", "What went wrong?"},
	}, joined(func(s Sheet) string { return s.Name }))
}

func TestNoListIsPassedOverInSilence(t *testing.T) {
	const table = "\n\n|d2|x|\n|-|-|\n|1-2|a|"
	each(t, []example{
		{"steps", "t.md", "# How to use\n1. Sit.\n2. Wait.\n# Foes" + table, "2 this list is taken as instructions"},
		{"remarks", "t.md", "# Foes\n- Shy\n- Wet" + table, "2 this list is taken as remarks"},
		{"code", "t.md", "```\nd2 Hats\n1 a\n2 b\n```" + table, "2 this is set as code"},
		{"boxes", "t.md", "- [ ] maps\n- [x] snacks" + table, "1 this list is taken as things to do"},
		{"one item", "t.md", "# A\n- Shy\n# B" + table, "2 a list of one item"},
	}, func(t *testing.T, e example, sheets []Sheet) {
		if got := fmt.Sprint(sheets[0].Notes); !strings.Contains(got, e.want) || len(sheets) != 1 || !sheets[0].Alone {
			t.Errorf("got %+v, want %s", sheets, e.want)
		}
	})
	_, err := readNamed("t.md", []byte("# Procedure\n1. Sit.\n2. Wait."))
	if !errors.Is(err, NoTableError{"t.md"}) || !strings.Contains(err.Error(), "line 2, this list is taken as instructions") {
		t.Errorf("got %v", err)
	}
}

func TestOneOddTableLeavesTheRest(t *testing.T) {
	each(t, []example{
		{"note", "t.md", "# Odd\n|d4|x|\n|-|-|\n|1|a|\n|2-x|b|\n# Foes\n1-3 Rats\n4 Bats", `t.md:5: cannot read "2-x"`},
		{"spreadsheet", "t.csv", "d4,x\n1,a\n2,b,c\nd4,Foe\n1-3,Rats\n4,Bats", "t.csv:3: this row has 3 cells"},
		{"pack", "t.db", `{"results":[{"text":"a","range":[2,1]}]}` + "\n" + `{"results":[{"text":"Rats","range":[1,3]},{"text":"Bats","range":[4,4]}]}`, "t.db:1: each result"},
	}, func(t *testing.T, e example, sheets []Sheet) {
		s := sheets[0]
		if len(sheets) != 1 || brief(s) != vermin || s.Alone || len(s.Broken) != 1 || !strings.HasPrefix(s.Broken[0].Cause.Error(), e.want) {
			t.Errorf("got %+v", sheets)
		}
	})
}

func TestWhatOnlyItsProgramCanDoIsRefusedByName(t *testing.T) {
	for _, e := range []example{
		{"variable", "t.ipt", "Table: A\nSet: n=3\n{$n} rats", "t.ipt:3: this file is for Inspiration Pad Pro"},
		{"condition", "t.txt", "Table: A\n[@B] [when]x[do]y[end]", "t.txt:2: this file is for Inspiration Pad Pro"},
		{"code", "t.txt", "output\n  [a = b.selectOne, a]\nb\n  x", "t.txt:2: this file is for Perchance"},
		{"import", "t.txt", "b = {import:bird}\noutput\n  [b]", "t.txt:1: this file is for Perchance"},
		{"sublists", "t.txt", "output\n  a\n    b", "t.txt:3: this file is for Perchance"},
		{"action", "t.json", "\n{\"a\": [\"x\"],\n\"origin\": [\"y\",\n\"#[hero:#a#]tale#\"]}", "t.json:4: this file is for Tracery"},
		{"no item", "t.txt", "!import-table-item --A", "t.txt:1: this file is for Roll20"},
	} {
		if sheets, err := readNamed(e.file, []byte(e.text)); err == nil || !strings.HasPrefix(err.Error(), e.want) {
			t.Errorf("%s: got %v, %v; want %s", e.name, sheets, err, e.want)
		}
	}
}
