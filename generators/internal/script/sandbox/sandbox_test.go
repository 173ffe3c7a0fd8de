package sandbox

import (
	"strings"
	"testing"
	"time"
)

func TestLanguage(t *testing.T) {
	const all = `local function all(...) local t = {} for i = 1, select("#", ...) do t[i] = tostring((select(i, ...))) end return table.concat(t, ",") end `
	for body, want := range map[string]string{
		`local a, b = 1, 2; a, b = b, a; return all(a, b)`:                                             "2,1",
		`local x, y = 0, 1; for i = 1, 9 do x, y = y, x + y end return x`:                              "34",
		`local t = {1, 2}; t[1], t[2] = t[2], t[1]; return all(unpack(t))`:                             "2,1",
		`local i, t = 1, {}; i, t[i] = i + 1, 20; return all(i, t[1], t[2])`:                           "2,20,nil",
		`local a, b, c = 0, 0, 0; a, b, c = unpack({1, 2}); return all(a, b, c)`:                       "1,2,nil",
		`local a, b = 1, 2; (function() a, b = b, a end)(); return all(a, b)`:                          "2,1",
		`local a = "x"; a = a .. ("y" .. a) .. 1; return (a .. "!") .. a`:                              "xyx1!xyx1",
		`return all(os, io, debug, package, require, load, loadstring, dofile, loadfile, pcall)`:       strings.Repeat("nil,", 9) + "nil",
		`return all(xpcall, coroutine, getfenv, setfenv, collectgarbage, newproxy, ("").dump)`:         strings.Repeat("nil,", 6) + "nil",
		`return ("%5.1f|%-3d|%03d|%s|%x|100%%|%s"):format(1.25, 7, 7.9, {}, 255, 2)`:                   "  1.2|7  |007|table|ff|100%|2",
		`local t = {3, 1, 2, 0}; t[4] = nil; table.sort(t); return all(unpack(t))`:                     "1,2,3",
		`local t = {3, 1, 2}; table.sort(t, function(a, b) return a > b end) return all(unpack(t))`:    "3,2,1",
		`local t = {}; for i = 1, 5000 do t[i] = "x" end return #table.concat(t, ", ")`:                "14998",
		`return all(gen.chance(6, 6), gen.chance(0, 6), gen.pick({ { a = 1 } }).a)`:                    "true,false,1",
		`return gen.pick({ "rare", { weight = 1000000, text = "common" } })`:                           "common",
		`return all(("a.b"):find(".", 1, true))`:                                                       "2,2",
		`return all(("hello world"):find("(o)%s*(w)"))`:                                                "5,7,o,w",
		`return all(("hello"):find("l+", -2))`:                                                         "4,4",
		`return all(("hello"):match("^e"))`:                                                            "nil",
		`return all(("  a b "):match("^%s*(.-)%s*$"))`:                                                 "a b",
		`return all(("f(a(b))c"):match("()(%b())"))`:                                                   "2,(a(b))",
		`return all(("say 'hi' x"):match("(['x])(.-)%1"))`:                                             "',hi",
		`return all(("a-]Z9"):match("[a%-]+[]][^a-z]%d?%D?$"))`:                                        "a-]Z9",
		`return all(("cat concat"):gsub("%f[%w]cat", "<%0%%>"))`:                                       "<cat%> concat,1",
		`return all(("abc"):gsub("", "-"))`:                                                            "-a-b-c-,4",
		`return all(("aaa"):gsub("^a", string.upper))`:                                                 "Aaa,1",
		`return all(("a b c"):gsub("%a", { a = 1, c = "x" }, 2))`:                                      "1 b c,2",
		`return all(("a=b"):gsub("(%w)=(%w)", "%2=%1"))`:                                               "b=a,1",
		`local s = ""; for k, v in ("a=1, b=2"):gmatch("(%w+)=(%w+)") do s = s .. v .. k end return s`: "1a2b",
	} {
		s := load(t, all+`gen.table("t", function() `+body+` end)`)
		if got, err := s.Text("t", Place{}, rulesFor(s)); got != want {
			t.Errorf("%s: got %q, %v, want %q", body, got, err, want)
		}
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	for body, words := range map[string]string{
		`return gen.monster("ork")`:  `unknown monster "ork"`,
		`gen.monster("orc", 1001)`:   "from 1 to 1000",
		`gen.roll("1d")`:             "bad dice",
		`gen.roll()`:                 "string expected",
		`gen.chance(1)`:              "second number",
		`gen.pick(3)`:                "or a list",
		`math.random(0)`:             "upper limit",
		`gen.on("room", print)`:      "top level",
		`it.trap.name = "x"`:         "not there",
		`x = "a" .. it.nothing`:      "concat",
		`os.time()`:                  "not there",
		`x = ("a"):match("[a")`:      "bad pattern",
		`x = ("a"):match("(a")`:      "bad pattern",
		`x = ("a"):gsub("a", "%2")`:  "no capture",
		`x = ("%p"):format({})`:      "cannot read",
		`table.sort({ 1, "a", {} })`: "compare",
	} {
		s := load(t, hookOn("room", body))
		wantError(t, s.Room(sampleRoom(), Place{}, rulesFor(s)), 3, words)
	}
}

func TestRunaways(t *testing.T) {
	const big = `local s, t = ("x"):rep(60000), {} `
	for _, c := range []struct{ name, body, words string }{
		{"loop", `while true do end`, "too long"},
		{"goto", `::a:: x = 1 goto a`, "too long"},
		{"recursion", `local function f() return 1 + f() end f()`, "too deeply"},
		{"tail calls", `local function f() return f() end f()`, "too long"},
		{"metamethods", `x = setmetatable({}, { __index = function(t, k) return t[k] + 1 end }).a`, "too deeply"},
		{"gsub recursion", `local function f() ("a"):gsub("a", f) end f()`, "too deeply"},
		{"varargs", `local function f(...) return f(1, ...) end f(unpack({}, 1, 1e9))`, "too many values"},
		{"rep", `x = ("x"):rep(1e10)`, "too long"},
		{"doubling", `local s = "x" while true do s = s .. s end`, "too long"},
		{"chain", big + `while true do s = s` + strings.Repeat(" .. s", 150) + ` end`, "too long"},
		{"format", `x = ("%999999999d"):format(1)`, "widths"},
		{"gsub", big + `x = s:gsub(".", s)`, "too long"},
		{"gsub captures", big + `x = s:gsub(".+", ("%0"):rep(30000))`, "too long"},
		{"concat", big + `for i = 1, 9999 do t[i] = s end x = table.concat(t)`, "too long"},
		{"backtracking", `x = ("a"):rep(99):find(("a*"):rep(20) .. "b")`, "too long"},
		{"long pattern", big + `x = s:match(("x?"):rep(30000))`, "too complex"},
		{"strings", big + `for i = 1, 1e9 do t[i] = s .. i end`, "memory"},
		{"tables", `local t = {} while true do t = { a = t } t[1] = 1 local u = {} u.x = 1 t.u = u end`, "the script"},
		{"sparse tables", `local t = {} for i = 1, 1e9 do t[i] = { [131000] = 1 } end`, "the script"},
		{"far index", `local t = {} for i = 1, 1e9 do t[67000000 + i] = 1 end`, "the script"},
		{"closures", `local f while true do local g = f f = function() return g end end`, "too long"},
		{"print", `while true do print("x") end`, "too long"},
		{"monsters", `local t = {} while true do t[#t + 1] = gen.monster("orc", 1000) end`, "too long"},
		{"hoards", `while true do gen.hoard() end`, "too long"},
		{"picks", `gen.pick("self")`, "nest too deeply"},
		{"branching picks", `while true do gen.pick("busy") end`, "too long"},
		{"nested memory", `gen.pick("greedy")`, "memory"},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := load(t, hookOn("room", c.body+` end) gen.table("self", function() return gen.pick("self") end) `+
				`gen.table("busy", function() for i = 1, 500000 do end return "" end) `+
				`gen.table("greedy", function() `+big+`for i = 1, 999 do t[i] = s .. i end return gen.pick("greedy") .. #t`))
			if s.log = nil; c.words != "too long" { // on a busy machine the clock could stop it first
				s.patience = time.Millisecond
			}
			wantError(t, s.Room(sampleRoom(), Place{}, rulesFor(s)), 3, c.words)
		})
	}
}
