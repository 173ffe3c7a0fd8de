package formats

import (
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"strings"
	"testing"
)

// example is a file and what it should give: its tables as brief writes them, or the words of a note or an error.
type example struct{ name, file, text, want string }

// brief writes a sheet as "1d4 1-3=Rats 4=Bats/2d4", with weights as "3x=Rats".
func brief(s Sheet) string {
	parts := []string{s.Dice}
	for _, row := range s.Rows {
		var rolls []string
		for _, span := range row.Spans {
			switch {
			case span.Low == math.MinInt:
				rolls = append(rolls, fmt.Sprintf("..%d", span.High))
			case span.High == math.MaxInt:
				rolls = append(rolls, fmt.Sprintf("%d..", span.Low))
			case span.Low == span.High:
				rolls = append(rolls, fmt.Sprint(span.Low))
			default:
				rolls = append(rolls, fmt.Sprintf("%d-%d", span.Low, span.High))
			}
		}
		if row.Weight > 0 {
			rolls = append(rolls, fmt.Sprintf("%dx", row.Weight))
		}
		parts = append(parts, strings.Join(rolls, ",")+"="+strings.Join(row.Cells, "/"))
	}
	return strings.TrimSpace(strings.Join(parts, " "))
}

func each(t *testing.T, examples []example, check func(*testing.T, example, []Sheet)) {
	t.Helper()
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			sheets, err := readNamed(e.file, []byte(e.text))
			if err != nil {
				t.Fatal(err)
			}
			checkSound(t, sheets, e.text)
			check(t, e, sheets)
		})
	}
}

func joined(describe func(Sheet) string) func(*testing.T, example, []Sheet) {
	return func(t *testing.T, e example, sheets []Sheet) {
		var got []string
		for _, s := range sheets {
			got = append(got, describe(s))
		}
		if all := strings.Join(got, " & "); all != e.want {
			t.Errorf("\n got %s\nwant %s", all, e.want)
		}
	}
}

const vermin = "1d4 1-3=Rats 4=Bats"

func markdownExamples() []example {
	return []example{
		{"plain", "t.md", "| d4 | Foe |\n|---|---|\n| 1-3 | Rats |\n| 4 | Bats |", vermin},
		{"no outer pipes", "t.md", "d4 | Foe\n-|-\n1-3 | Rats\n4 | Bats", vermin},
		{"no header", "t.md", "| 1-3 | Rats\n| 4 | Bats", vermin},
		{"first row above the rule", "t.md", "| 1-3 | Rats |\n|--|--|\n| 4 | Bats |", vermin},
		{"empty header", "t.md", "| | |\n|--|--|\n| 1-3 | Rats |\n| 4 | Bats |", vermin},
		{"blank row", "t.md", "|d4|Foe|\n|--|--|\n|1-3|Rats|\n\n| | |\n|4|Bats|", vermin},
		{"prose around", "t.md", "---\na: b | c\n---\nSome words\n|d4|Foe|\n|--|--|\n|1-3|Rats|\n|4|Bats|\nMore words", vermin},
		{"callout", "t.md", "> [!note]\n> |d4|Foe|\n> |--|--|\n> |1-3|Rats|\n> |4|Bats|", vermin},
		{"code is skipped", "t.md", "```\n|d6|x|\n|--|--|\n|1|y|\n```\n|d4|Foe|\n|--|--|\n|1-3|Rats|\n|4|Bats|\n---", vermin},
		{"in a text file", "t.txt", "|d4|Foe|\n|--|--|\n|1-3|Rats|\n|4|Bats|", vermin},
		{"pasted", "t.md", "# Foes\n\n1-3 Rats\n4 Bats", vermin},
		{"bullets with rolls", "t.md", "# Foes\n- 1-3: Rats\n- 4: Bats", vermin},
		{"HTML", "t.md", "<table>\n<tr><th>d4</th><th>Foe</th></tr>\n<tr><td>1-3<td>Rats\n<tr><td>4</td><td><b>Bats</b></td></tr>\n</table>", vermin},
		{"numbered list", "t.md", "# Foes\n1. Rats\n   in a heap\n2. Bats", "1d2 1=Rats in a heap 2=Bats"},
		{"list of ones", "t.md", "# Foes\n1. Rats\n1. Bats", "1d2 1=Rats 2=Bats"},
		{"bullets", "t.md", "# Gear\n- 20 torches\n- 3 ropes", "1d2 1=20 torches 2=3 ropes"},
		{"die in the heading", "t.md", "# Foes (2d2)\n- a\n- b\n- c", "2d2 2=a 3=b 4=c"},
		{"die in a caption", "t.md", "Roll 1d6:\n\n|Roll|Foe|\n|--|--|\n|1-3|Rats|", "1d6 1-3=Rats"},
		{"one column", "t.md", "|Foe|\n|--|\n|Rats|\n|Bats|", "1d2 1=Rats 2=Bats"},
		{"levels", "t.md", "|d2|1|2|\n|--|--|--|\n|1|Rats|Orcs|\n|2|—|Ogre|", "1d2 1=Rats/Orcs 2=/Ogre"},
		{"pipes in a cell", "t.md", "|d2|Foe|\n|--|--|\n|1|a \\| b|\n|2|[[Orc|orcs]] ${x|y}|", "1d2 1=a | b 2=orcs ${x|y}"},
		{"digits", "t.md", "|dice: 1d6;1d6|x|\n|--|--|\n|1;1-2|a|\n|1;3-6|b|\n|2-3;1-6|c|", "d66 11-12=a 13-16=b 21-26,31-36=c"},
		{"folded", "t.md", "|d4|Foe|d4|Foe|\n|-|-|-|-|\n|1|a|3-4|c|\n|2|b|||", "1d4 1=a 2=b 3-4=c"},
		{"side by side", "t.md", "|d2|Foe|d4|Mood|\n|-|-|-|-|\n|1|a|1-3|c|\n|2|b|4|d|", "1d2 1=a 2=b & 1d4 1-3=c 4=d"},
		{"no blank line between tables", "t.md", "|d2|x|\n|-|-|\n|1-2|a|\n|d4|y|\n|-|-|\n|1-4|b|", "1d2 1-2=a & 1d4 1-4=b"},
	}
}

func delimitedExamples() []example {
	return []example{
		{"commas", "t.csv", "d4,Foe\r\n1-3,Rats\r\n4,Bats\r\n", vermin},
		{"semicolons", "t.csv", "D4;FOE\r1-3;Rats\r;\r4;Bats", vermin},
		{"tabs", "t.csv", "d4\tFoe\t\n1-3\tRats\t\n\n4\tBats\t", vermin},
		{"pipes", "t.tsv", "1-3 | Rats\n4 | Bats", vermin},
		{"in a text file", "t.txt", "1-3,Rats\n4,Bats", vermin},
		{"title", "t.csv", "Cellar foes,\n,\nd4,Foe\n1-3, \"Rats\" \n4,Bats", vermin},
		{"separator line", "t.csv", "sep=;\nd4;Foe\n1-3;Rats\n4;Bats", vermin},
		{"empty first column", "t.csv", ",d4,Foe\n,1-3,Rats\n,4,Bats", vermin},
		{"rolls last", "t.csv", "Foe,d4\nRats,1-3\nBats,4", vermin},
		{"repeated header", "t.csv", "d4,Foe\n1-3,Rats\nd4,Foe\n4,Bats", vermin},
		{"quotes", "t.csv", "d2,x\n1,\"a, \"\"b\"\"\nc\"\n2,6\" nail", `1d2 1=a, "b" c 2=6" nail`},
		{"commas in rolls", "t.csv", "1,2;a, b\n3,4;c, d", "1d4 1,2=a, b 3,4=c, d"},
		{"semicolons in rolls", "t.csv", "1d6;1d6,x\n1;1-6,a\n2;1-6,b", "d66 11-16=a 21-26=b"},
		{"weights", "t.csv", "Foe,Weight\nRats,3\nBats,1", "3x=Rats 1x=Bats"},
		{"decimal weights", "t.csv", "%;Foe\n97,5;Rats\n2,5 %;Bats", "975x=Rats 25x=Bats"},
		{"percentages", "t.csv", "75%,Rats\n25%,Bats", "75x=Rats 25x=Bats"},
		{"pounds", "t.csv", "Item,Weight\nRope,10 lb\nLamp,2 lb", "1d2 1=Rope/10 lb 2=Lamp/2 lb"},
		{"fenced", "t.csv", "```csv\nd4,Foe\n1--3,Rats\n4,Bats\n```", vermin},
		{"dice as results", "t.csv", "1,1d6\n2,1d8", "1d2 1=1d6 2=1d8"},
		{"dice beside results", "t.csv", "Rats,2d4\nBats,1d6", "1d2 1=Rats/2d4 2=Bats/1d6"},
		{"a die for each column", "t.csv", "d2 Foe,d3 Mood\na,c\nb,d\n,e", "1d2 1=a 2=b & 1d3 1=c 2=d 3=e"},
		{"ranges under %", "t.csv", "%,Foe\n01-90,Rats\n91-00,Bats", "1d100 1-90=Rats 91-100=Bats"},
		{"an item's weight", "t.csv", "d2,Item,Weight\n1,Rope,10\n2,Lamp,2", "1d2 1=Rope/10 2=Lamp/2"},
		{"number appearing", "t.csv", "d2,Foe,No.\n1,Rats,1-4\n2,Bats,5-8", "1d2 1=Rats/1-4 2=Bats/5-8"},
		{"quantities", "t.csv", "Count,Item\n20,torches\n3,ropes", "1d2 1=20/torches 2=3/ropes"},
		{"no rolls", "t.csv", "Foe,Mood\nRats,shy\nBats,bold", "1d2 1=Rats/shy 2=Bats/bold"},
		{"one column", "t.csv", "Rats\n\"Bats, giant\"\nOrcs", "1d3 1=Rats 2=Bats, giant 3=Orcs"},
		{"tens and units", "t.csv", "d6,d6,x\n1,1-3,a\n,4-6,b\n2,1-6,c", "d66 11-13=a 14-16=b 21-26=c"},
		{"other digits", "t.csv", "d2,d4,x\n1,1-4,a\n2,1-4,b", "1d2x10+1d4 11-14=a 21-24=b"},
		{"either die", "t.csv", "d4,d6,x\n1-4,1-2,a\n-,3-6,b", "1d4 1-4=a & 1d6 1-2=a 3-6=b"},
		{"rolls for each level", "t.csv", "Level 1,Level 2,Foe\n1-5,1-2,a\n6,3-6,b", "1d6 1-5=a 6=b & 1d6 1-2=a 3-6=b"},
		{"folded with no header", "t.csv", "1,a,3,c\n2,b,4,d", "1d4 1=a 2=b 3=c 4=d"},
		{"wrapped", "t.csv", "d2,x\n1,a\n,b\n2,c", "1d2 1=a b 2=c"},
		{"two tables", "t.csv", "d2,x\n1,a\n2,b\n\nMoods\nd4,y\n1-4,c", "1d2 1=a 2=b & 1d4 1-4=c"},
		{"gaps and overlaps", "t.csv", "d8,x\n1-3,a\n3-4,b\n8,c", "1d8 1-3=a 3-4=b 8=c"},
		{"description", "t.csv", "1|a ### b\n2|c", "1d2 1=a/b 2=c/"},
		{"zero for ten", "t.csv", "d10,x\n1-9,a\n0,b", "1d10 1-9=a 10=b"},
		{"from 00", "t.csv", "d100,x\n00-49,a\n50-99,b", "1d100 1-49,100=a 50-99=b"},
		{"2d6", "t.csv", "2 or less,a\n3-11,b\n12+,c", "2d6 ..2=a 3-11=b 12..=c"},
		{"3d6", "t.csv", "3-9,a\n10-18,b", "3d6 3-9=a 10-18=b"},
		{"d66", "t.csv", "11-36,a\n41-66,b", "d66 11-36=a 41-66=b"},
		{"66 rolls", "t.csv", "1-30,a\n31-66,b", "(1d132+1)/2 1-30=a 31-66=b"},
		{"negatives", "t.csv", "d3-2,x\n−1,a\n0,b\n+1,c", "1d3-2 -1=a 0=b 1=c"},
	}
}

func textExamples() []example {
	return []example{
		{"numbered", "t.txt", "Foes\n1–3\u00a0Rats\n4 Bats", vermin},
		{"text on the next line", "t.txt", "01->03\nRats\n04\nBats", vermin},
		{"stops and brackets", "t.txt", "1. 20 torches\n2) Rope", "1d2 1=20 torches 2=Rope"},
		{"numbers in the text", "t.txt", "20 torches\n3 ropes\n1d6 rats", "1d3 1=20 torches 2=3 ropes 3=1d6 rats"},
		{"ranges in the text", "t.txt", "1-4 rats\n2-12 bats\n1-6 orcs", "1d3 1=1-4 rats 2=2-12 bats 3=1-6 orcs"},
		{"dice in the first row", "t.txt", "Zombie (2d4)\nGhoul", "1d2 1=Zombie (2d4) 2=Ghoul"},
		{"commas in the text", "t.txt", "Rats, giant\nBats, small", "1d2 1=Rats, giant 2=Bats, small"},
		{"too few rows", "t.txt", "d6 Foes\nRats\nBats", "1d6 1=Rats 2=Bats"},
		{"2d2 in order", "t.txt", "2d2 Moods\na\nb\nc", "2d2 2=a 3=b 4=c"},
		{"wrapped", "t.txt", "1 A pit\n20 feet deep\n2 A door,\nlocked\n3 Dust", "1d3 1=A pit 20 feet deep 2=A door, locked 3=Dust"},
		{"wrapped with no numbers", "t.txt", "d2 Traps\nA pit\nwith spikes\nDarts", "1d2 1=A pit with spikes 2=Darts"},
		{"title above the die", "t.txt", "Cellar\n\nd4 Foe\n1-3 Rats\n4 Bats", vermin},
		{"commas in rolls", "t.txt", "1,2 a\n3,4 b", "1d4 1,2=a 3,4=b"},
		{"thousands", "t.txt", "1,000 gp\n2,000 gp", "1d2 1=1,000 gp 2=2,000 gp"},
		{"wrapped with tabs", "t.txt", "1\tA pit\nwith spikes\n2\tDust", "1d2 1=A pit with spikes 2=Dust"},
		{"gap", "t.txt", "1 a\n2 b\n3 c\n5 d\n6 e", "1d6 1=a 2=b 3=c 5=d 6=e"},
		{"folded", "t.txt", "1 Giant rats 3 Orcs\n2 Bats 4 Ogre", "1d4 1=Giant rats 2=Bats 3=Orcs 4=Ogre"},
		{"aligned", "t.txt", "d2  Foe   Mood\n1   Rats  shy\n2   Bats  bold", "1d2 1=Rats/shy 2=Bats/bold"},
		{"two numbered", "t.txt", "Foes\n1. a\n2. b\n\nMoods\n1. c\n2. d", "1d2 1=a 2=b & 1d2 1=c 2=d"},
		{"two unnumbered", "t.txt", "d2 Foes\na\nb\n\nd2 Moods\nc\nd", "1d2 1=a 2=b & 1d2 1=c 2=d"},
		{"double spaced", "t.txt", "a\n\nb\n\nc", "1d3 1=a 2=b 3=c"},
		{"composed", "t.txt", "e\u0301pe\u0301e\nb", "1d2 1=épée 2=b"},
	}
}

func foundryExamples() []example {
	const results = `"results":[{"type":0,"text":"Rats","range":[1,3]},{"type":"text","text":"<p>Bats</p>","range":[4,4]}]`
	return []example{
		{"text", "t.json", `{"name":"Foes","formula":"1d4",` + results + `}`, vermin},
		{"wrong formula", "t.txt", `{"formula":"1d5",` + results + `}`, vermin},
		{"array", "t.json", `[{` + results + `},{` + results + `}]`, vermin + " & " + vermin},
		{"pack", "t.db", `{"_id":"a",` + results + "}\n" + `{"_id":"b",` + results + "}\n" + `{"_id":"a",` + results + "}\n" +
			`{"_id":"b","$$deleted":true}`, vermin},
		{"description", "t.json", `{"results":[{"name":"Rats","description":"<p>[[/r 2d4]] &amp; more</p>","range":[1,1]},
			{"name":"","description":"Bats","range":[2,2]}]}`, "1d2 1=Rats/${2d4} & more 2=Bats/"},
		{"links", "t.json", `{"results":[{"type":1,"collection":"RollTable","text":"Gems","range":[1,1]},
			{"type":"document","documentUuid":"RollTable.x","name":"Art","range":[2,2]},
			{"text":"@UUID[RollTable.y]{Wands} @UUID[Actor.z]{Orc}","range":[3,3]}]}`, "1d3 1=${Gems} 2=${Art} 3=${Wands} Orc"},
		{"weights", "t.json", `{"results":[{"text":"Rats","weight":3},{"text":"Bats"}]}`, "3x=Rats 1x=Bats"},
	}
}

func hexDescribeExamples() []example {
	return []example{
		{"weights", "t.txt", "# note\n;foe\n3,Rats, [1d6]\n1,*[mood]*\n\n;mood\n1,[a|b]", "3x=Rats, ${1d6} 1x=${mood} & 1x=${a|b}"},
		{"nested", "t.txt", ";a\n1,[port-[A|B]] [[x|y] z]", "1x=${port-${A|B}} ${${x|y} z}"},
		{"commands", "t.txt", ";a\n1,[with x] [and x] [same x] [capitalize x] [titlecase x]", "1x=${x} ${another x} ${same x} ${capital x} ${titlecase x}"},
		{"numbers as results", "t.txt", ";a\n1,1-2\n1,3-4\n;b\n1,", "1x=1-2 1x=3-4 & 1x="},
		{"opened again", "t.txt", ";a\n1,x\n;a\n2,y", "2x=y"},
	}
}

func TestMarkdown(t *testing.T)    { each(t, markdownExamples(), joined(brief)) }
func TestDelimited(t *testing.T)   { each(t, delimitedExamples(), joined(brief)) }
func TestText(t *testing.T)        { each(t, textExamples(), joined(brief)) }
func TestFoundry(t *testing.T)     { each(t, foundryExamples(), joined(brief)) }
func TestHexDescribe(t *testing.T) { each(t, hexDescribeExamples(), joined(brief)) }

func TestNames(t *testing.T) {
	const table = "|d2|x|y|\n|-|-|-|\n|1-2|a|b|\n"
	each(t, []example{
		{"file", "dir/Foes.md", table, "Foes[]"},
		{"heading and id", "t.md", "## **Foes** (d2)\n" + table + "\n^low", "Foes[low]"},
		{"ids under one heading", "t.md", "# Foes\n" + table + "^low\n\n" + table + "^high", "low[Foes] & high[]"},
		{"same heading", "t.md", "# Foes\n" + table + "# foes\n" + table, "Foes[] & foes 2[]"},
		{"title after the die", "t.txt", "d2 Who built it\na\nb", "Who built it[]"},
		{"either die", "t.csv", "Day (d4),Night (d4),x,y\n1-3,1,a,b\n4,2-4,c,d", "Day[] & Night[]"},
		{"Foundry", "t.json", `{"_id":"k3","name":"Gems","results":[{"text":"a","range":[1,1]}]}`, "Gems[k3]"},
	}, joined(func(s Sheet) string { return fmt.Sprintf("%s%v", s.Name, s.Aliases) }))
}

func TestNotes(t *testing.T) {
	each(t, []example{
		{"inferred", "t.txt", "2-6 a\n7-12 b", "1 no die is named; 2d6 is inferred"},
		{"overruled", "t.json", `{"formula":"1d3","results":[{"text":"a","range":[1,2]}]}`, `"1d3" does not match`},
		{"joined", "t.txt", "1. a\nb\n2. c", `2 "b" has no roll`},
		{"left out", "t.txt", "1. a\n2. b\n\nBy Ann", `4 "By Ann" is below the table`},
		{"header guessed", "t.csv", "a,b\nc,d", `1 "a,b" is taken as the header`},
		{"no weight", "t.csv", "weight,x\n0,a\n1,b", `2 "0,a" has a weight of 0`},
		{"open bracket", "t.txt", ";a\n1,[b", "2 a bracket with no partner"},
		{"row with no weight", "t.txt", ";a\n1,b\nc", `3 "c" is passed over`},
		{"command", "t.txt", ";a\n1,[here b]", `2 Hex Describe's command "here"`},
	}, func(t *testing.T, e example, sheets []Sheet) {
		if got := fmt.Sprint(sheets[0].Notes); !strings.Contains(got, e.want) {
			t.Errorf("got %s, want %s", got, e.want)
		}
	})
}

func TestDamageIsNamed(t *testing.T) {
	for _, e := range []example{
		{"date", "t.csv", "d4,x\n2-Jan,a\n3-4,b", `t.csv:2: "2-Jan" is a date`},
		{"all dates", "t.csv", "02/01/2024,a\n04/03/2024,b", `t.csv:1: "02/01/2024" is a date`},
		{"French date", "t.csv", "1-févr.;a\n3;b\n4;c", `t.csv:1: "1-févr." is a date`},
		{"date as a number", "t.csv", "d4,x\n45293,a\n3-4,b", `t.csv:2: "45293" is a date`},
		{"date in a list", "t.txt", "1 a\n2 b\n4-Mar c\n5 d", `t.txt:3: "4-Mar" is a date`},
		{"extra cell", "t.csv", "d2,x\n1,a, b\n2,c", `t.csv:2: this row has 3 cells`},
		{"extra Markdown cell", "t.md", "|d2|x|\n|-|-|\n|1|a|b|", `t.md:3: this row has 3 cells`},
		{"row with no pipe", "t.md", "|d2|x|\n|-|-|\n|1|a|\n2 b", `t.md:4: cannot read "2 b"`},
		{"open quote", "t.csv", "d2,x\n1,\"a\n2,b", `t.csv:2: a quote is opened`},
		{"bad range", "t.csv", "d6,x\n1-2,a\n3-x,b\n5-6,c", `t.csv:3: cannot read "3-x"`},
		{"backward range", "t.txt", "1-2 a\n4-3 b\n5-6 c\n7 d", `t.txt:2: cannot read "4-3"`},
		{"no readable range", "t.csv", "d2,x\n1E+00,a\n2E+00,b", `t.csv:2: cannot read "1E+00"`},
		{"bad weight", "t.csv", "weight,x\nlots,a\n2,b", `t.csv:2: cannot read "lots" as a weight`},
		{"binary", "t.csv", "a\nb\x00", "t.csv:2: this is not text"},
		{"JSON", "t.db", "{}\n\n{\"name\":,}\n{}", "t.db:3: the JSON is damaged"},
		{"Foundry range", "t.json", "{\"results\":[\n{\"text\":\"a\",\"range\":[3,1]}]}", "t.json:2: each result needs a range"},
	} {
		if sheets, err := readNamed(e.file, []byte(e.text)); err == nil || !strings.HasPrefix(err.Error(), e.want) {
			t.Errorf("%s: got %v, %v; want %s", e.name, sheets, err, e.want)
		}
	}
}

func TestNoTable(t *testing.T) {
	for file, text := range map[string]string{
		"empty.txt":  "\n",
		"header.csv": "d6,Foe\n",
		"note.md":    "# Tuesday\n\nWe met at the inn.\n\n# To do\n- [ ] maps\n- [x] snacks",
		"other.json": `{"name":"module","version":3}`,
	} {
		if sheets, err := readNamed(file, []byte(text)); !errors.Is(err, NoTableError{file}) {
			t.Errorf("%s: got %v, %v", file, sheets, err)
		}
	}
}

// readNamed reads a file whose stem is that of its own name.
func readNamed(file string, text []byte) ([]Sheet, error) {
	return Read(file, strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)), text)
}
