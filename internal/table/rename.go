package table

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Renamed returns finished text with one name in the place of another wherever that stands as whole words, and the
// words before it contracted or elided to suit. Each name is given as it stands in a sentence, with its article if it
// takes one. Where the old one stands without its article, as in a heading, so does the new.
func (r Roller) Renamed(text, old, fresh string) string {
	bare := r.Bare(old)
	var done string
	for bare != "" {
		before, after, found := strings.Cut(text, bare)
		if !found {
			break
		}
		if done += before; endsInWord(done) || opensWithWord(after) {
			done += bare
		} else {
			done = r.withName(done, bare != old, fresh)
		}
		text = after
	}
	return done + text
}

func endsInWord(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	return unicode.IsLetter(last) || unicode.IsDigit(last) || last == '-'
}

func opensWithWord(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(first) || unicode.IsDigit(first) || first == '-'
}

// withName adds a name to some text, in the place of the article that ends it if the old name had one.
func (r Roller) withName(before string, hadArticle bool, name string) string {
	stem, word := r.set.lastWord(before)
	if !hadArticle {
		return r.set.join(stem+word, name)
	}
	for article := range strings.SplitSeq(r.set.word("grammar", "definite"), "|") {
		rest, ends := strings.CutSuffix(strings.ToLower(word), article+" ")
		if !ends || rest != "" && !strings.HasSuffix(rest, " ") {
			continue
		}
		whole := r.set.join(stem+rest, name)
		if word != strings.ToLower(word) {
			whole = stem + Capitalised(whole[len(stem):])
		}
		return whole
	}
	return before + r.Bare(name)
}

// lastWord splits text before its last word, which it gives in full and with a space after: "de le " for "du ".
func (s *Set) lastWord(text string) (stem, word string) {
	for _, name := range []string{"elisions", "contractions"} {
		for _, row := range cmp.Or(s.get(name), &Table{}).Rows {
			short := row.Text()
			if name == "contractions" {
				short += " "
			}
			if cut := len(text) - len(short); cut >= 0 && strings.EqualFold(text[cut:], short) && !endsInWord(text[:cut]) {
				if text[cut:] != short {
					return text[:cut], Capitalised(row.Key) + " "
				}
				return text[:cut], row.Key + " "
			}
		}
	}
	head, spaced := strings.CutSuffix(text, " ")
	if !spaced {
		return text, ""
	}
	stem = strings.TrimRightFunc(head, unicode.IsLetter)
	return stem, text[len(stem):]
}

// Definite gives a name its article, unless it has one.
func (r Roller) Definite(name string) string { return r.set.definite(r.Bare(name)) }

// MidSentence returns a name as it stands in the middle of a sentence, where its article has no capital.
func (r Roller) MidSentence(name string) string {
	bare := r.Bare(name)
	return strings.ReplaceAll(strings.ToLower(name[:len(name)-len(bare)]), "'", "’") + bare
}
