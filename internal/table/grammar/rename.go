package grammar

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Renamed returns finished text with one name in the place of another wherever that stands as whole words, and the
// words before it contracted or elided to suit. Each name is given as it stands in a sentence, with its article if it
// takes one. Where the old one stands without its article, as in a heading, so does the new.
func (l Language) Renamed(text, old, fresh string) string {
	bare := l.Bare(old)
	var done string
	for bare != "" {
		before, after, found := strings.Cut(text, bare)
		if !found {
			break
		}
		if done += before; endsInWord(done) || opensWithWord(after) {
			done += bare
		} else {
			done = l.withName(done, bare != old, fresh)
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
func (l Language) withName(before string, hadArticle bool, name string) string {
	stem, word := l.lastWord(before)
	if !hadArticle {
		return l.Join(stem+word, name)
	}
	for article := range strings.SplitSeq(l.Word("grammar", "definite"), "|") {
		rest, ends := strings.CutSuffix(strings.ToLower(word), article+" ")
		if !ends || rest != "" && !strings.HasSuffix(rest, " ") {
			continue
		}
		whole := l.Join(stem+rest, name)
		if word != strings.ToLower(word) {
			whole = stem + Capitalised(whole[len(stem):])
		}
		return whole
	}
	return before + l.Bare(name)
}

// lastWord splits text before its last word, which it gives in full and with a space after: "de le " for "du ".
func (l Language) lastWord(text string) (stem, word string) {
	for _, name := range []string{"elisions", "contractions"} {
		for full, short := range l.Entries(name) {
			if name == "contractions" {
				short += " "
			}
			if cut := len(text) - len(short); cut >= 0 && strings.EqualFold(text[cut:], short) && !endsInWord(text[:cut]) {
				if text[cut:] != short {
					return text[:cut], Capitalised(full) + " "
				}
				return text[:cut], full + " "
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

// MidSentence returns a name as it stands in the middle of a sentence, where its article has no capital.
func (l Language) MidSentence(name string) string {
	bare := l.Bare(name)
	return strings.ReplaceAll(strings.ToLower(name[:len(name)-len(bare)]), "'", "’") + bare
}
