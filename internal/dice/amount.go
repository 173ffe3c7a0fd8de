package dice

import (
	"fmt"
	"regexp"
	"strconv"
)

var bookRange = regexp.MustCompile(`^(\d{1,6}) ?[-–−] ?(\d{1,6})$`)

// ParseAmount is Parse, but reads a range as the dice that a book means by it: 2-8 is 2d4, and 3-8 is 1d6+2.
func ParseAmount(text string) (Expr, error) {
	match := bookRange.FindStringSubmatch(text)
	if match == nil {
		return Parse(text)
	}
	low, _ := strconv.Atoi(match[1])
	high, _ := strconv.Atoi(match[2])
	if high <= low {
		return Expr{}, fmt.Errorf("the range %s must run from low to high", text)
	}
	sides := []int{4, 6, 8, 10, 12, 20, 100, 3, 2}
	for _, scale := range []int{1, 10, 100} {
		for _, n := range sides {
			if count := low / scale; count > 0 && count <= 9 && count*scale == low && low*n == high {
				return Parse(fmt.Sprintf("%dd%d", count, n) + suffix("x", scale, 1))
			}
		}
	}
	for count := 1; count <= 9; count++ {
		for _, n := range sides[:8] {
			if count*(n-1) == high-low {
				return Parse(fmt.Sprintf("%dd%d", count, n) + bonus(low-count))
			}
		}
	}
	if high-low+1 == 66 { // a d66 is something else
		return Parse("(1d132+1)/2" + bonus(low-1))
	}
	return Parse(fmt.Sprintf("1d%d", high-low+1) + bonus(low-1))
}

func suffix(sign string, n, none int) string {
	if n == none {
		return ""
	}
	return sign + strconv.Itoa(n)
}

func bonus(n int) string {
	if n < 0 {
		return strconv.Itoa(n)
	}
	return suffix("+", n, 0)
}
