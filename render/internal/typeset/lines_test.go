package typeset

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/delvepress/delvepress/internal/dice"
	"github.com/delvepress/delvepress/internal/sample"
	"github.com/delvepress/delvepress/render/internal/book"
	"github.com/delvepress/delvepress/render/internal/ink"
)

func bodyStyle() style { return styleOf(book.Para{}) }

func widthOf(text string) float64 { return ink.Regular.Width(text, textSize) }

func textsOf(lines []line) (texts []string) {
	for _, l := range lines {
		var text strings.Builder
		for _, run := range (ink.Page{Shapes: l.shapes}).Texts() {
			text.WriteString(run.Text)
		}
		texts = append(texts, text.String())
	}
	return texts
}

func TestLinesBreakAtTheLastSpaceThatFits(t *testing.T) {
	for name, c := range map[string]struct {
		spans  []book.Span
		widest string // the line is just wide enough for this
		want   []string
	}{
		"greedily":            {[]book.Span{{Text: "an orc an orc an"}}, "an orc an", []string{"an orc an", "orc an"}},
		"no-break space":      {[]book.Span{{Text: "has 30\u00a0gp"}}, "has 30 g", []string{"has", "30\u00a0gp"}},
		"a word in two faces": {[]book.Span{{Text: "see it ("}, {Text: "12", Emphasis: book.Bold}, {Text: ")"}}, "see it (1", []string{"see it", "(12)"}},
		"runs of spaces":      {[]book.Span{{Text: " a   b "}}, "a b", []string{"a b"}},
		"an overlong word":    {[]book.Span{{Text: "ééééééé"}}, "ééé", []string{"ééé", "ééé", "é"}},
		"nothing":             {nil, "a", []string{""}},
	} {
		if got := textsOf(wrap(c.spans, bodyStyle(), widthOf(c.widest)+0.01)); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestWrappingLosesNothingAndKeepsToItsWidth(t *testing.T) {
	roll := dice.NewStream("wrap")
	for range sample.Size(1000) {
		var words []string
		for range 1 + roll.Below(40) {
			words = append(words, strings.Repeat(dice.Pick(roll, []string{"i", "W", "or", "é"}), 1+roll.Below(12)))
		}
		width := float64(20 + roll.Below(200))
		lines := wrap([]book.Span{{Text: strings.Join(words, " ")}}, bodyStyle(), width)
		texts := textsOf(lines)
		if got := strings.ReplaceAll(strings.Join(texts, ""), " ", ""); got != strings.Join(words, "") {
			t.Fatalf("%q became %q", words, texts)
		}
		for _, text := range texts {
			if widthOf(text) > width+0.01 {
				t.Fatalf("%q is wider than %v", text, width)
			}
		}
	}
}

func TestALinkCoversItsWordsAlone(t *testing.T) {
	links := wrap([]book.Span{{Text: "see "}, {Text: "room 12", Link: "A1-12"}, {Text: " next"}}, bodyStyle(), 200)[0].links
	if len(links) != 1 || links[0].To != "A1-12" {
		t.Fatalf("the links are %v", links)
	}
	if area := links[0].Area; math.Abs(area.Min.X-widthOf("see ")) > 0.01 || math.Abs(area.Max.X-widthOf("see room 12")) > 0.01 {
		t.Errorf("the link covers %v", area)
	}
}

func TestWhereAnEntryMayBeParted(t *testing.T) {
	para := func(kind book.Kind, lines int) book.Para {
		return book.Para{Kind: kind, Spans: []book.Span{{Text: strings.Repeat("WWWWWWW ", lines)}}}
	}
	// Each line is a dash if it is tied to the next, and otherwise a bar.
	for name, c := range map[string]struct {
		paras []book.Para
		want  string
	}{
		"a short paragraph is whole":       {[]book.Para{para(book.Body, 7)}, "------|"},
		"a long one leaves no line alone":  {[]book.Para{para(book.Body, 8)}, "--||||-|"},
		"paragraphs may part":              {[]book.Para{para(book.Body, 2), para(book.Body, 1)}, "-||"},
		"a heading stays with its text":    {[]book.Para{para(book.Heading, 1), para(book.Body, 1)}, "-|"},
		"figures stay with their creature": {[]book.Para{para(book.Body, 1), para(book.Stats, 1)}, "-|"},
		"a list to roll on is whole":       {[]book.Para{para(book.Numbered, 1), para(book.Numbered, 1), para(book.Numbered, 1)}, "--|"},
	} {
		got := ""
		for _, l := range (gauge{width: 1.7 * widthOf("WWWWWWW")}).entry(&book.Entry{Paras: c.paras}) {
			got += map[bool]string{true: "-", false: "|"}[l.tied]
		}
		if got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
