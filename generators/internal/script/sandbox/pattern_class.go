package sandbox

import (
	"strings"
)

func inItem(item string, c byte) bool {
	switch item[0] {
	case '.':
		return true
	case '%':
		return inClass(item[1], c)
	case '[':
		set, negated := strings.CutPrefix(item[1:len(item)-1], "^")
		return inSet(set, c) != negated
	}
	return item[0] == c
}

func inSet(set string, c byte) bool {
	for found := false; set != ""; {
		switch {
		case set[0] == '%' && len(set) > 1:
			found, set = inClass(set[1], c), set[2:]
		case len(set) > 2 && set[1] == '-':
			found, set = set[0] <= c && c <= set[2], set[3:]
		default:
			found, set = set[0] == c, set[1:]
		}
		if found {
			return true
		}
	}
	return false
}

func inClass(class, c byte) bool {
	const lowerCase = 0x20
	letter, digit := 'a' <= c|lowerCase && c|lowerCase <= 'z', '0' <= c && c <= '9'
	var in bool
	switch class | lowerCase {
	case 'a':
		in = letter
	case 'c':
		in = c < ' ' || c == 0x7f
	case 'd':
		in = digit
	case 'l':
		in = letter && c >= 'a'
	case 'p':
		in = c > ' ' && c < 0x7f && !letter && !digit
	case 's':
		in = c == ' ' || '\t' <= c && c <= '\r'
	case 'u':
		in = letter && c < 'a'
	case 'w':
		in = letter || digit
	case 'x':
		in = digit || letter && c|lowerCase <= 'f'
	case 'z':
		in = c == 0
	default:
		return class == c
	}
	return in == (class&lowerCase != 0)
}
