package sandbox

import "testing"

// The answers are those of the reference interpreter, Lua 5.1.5.
func TestNumbersAreLua51s(t *testing.T) {
	const helpers = `local function all(...) local t = {} for i = 1, select("#", ...) do t[i] = tostring((select(i, ...))) end return table.concat(t, ",") end
local function two() return 3, 4 end
local function kinds(a, b) return type(a) .. "/" .. type(b) end
local odd = setmetatable({}, { __add = kinds, __mod = kinds, __pow = kinds, __concat = kinds })
`
	for _, c := range []struct{ values, want string }{
		{`100 * 1.1, 0.1 + 0.2, 1 / 3, 2 ^ 53, 1e14, 1e-5, math.huge, -1e999, 0010, 0xff`,
			"110,0.3,0.33333333333333,9.007199254741e+15,1e+14,1e-05,inf,-inf,10,255"},
		{`100 * 1.1 .. " gp", table.concat({ 100 * 1.1, 1 / 3 }, 0.1 * 3), ("%s"):format(100 * 1.1)`,
			"110 gp,1100.30.33333333333333,110"},
		{`(("a"):gsub("a", 0.1 * 3)), (("a"):gsub("a", { a = 0.1 * 3 })), string.rep(0.1 * 3, "2"), string.len(1 / 3)`,
			"0.3,0.3,0.30.3,16"},
		{`"010" + 0, "010" * "2", 1 - "010", "010" / 4, -"010", "010" % 3, "2" ^ "010"`,
			"10,20,-9,2.5,-10,1,1024"},
		{`tonumber("1e2"), tonumber("010"), tonumber(" 0x1F\r"), tonumber("5."), tonumber("ff", 16), tonumber(11, 2)`,
			"100,10,31,5,255,3"},
		{`tonumber("1_000"), tonumber("0b11"), tonumber("1e"), tonumber(""), tonumber("8", 8), tonumber({})`,
			"nil,nil,nil,nil,nil,nil"},
		{`math.floor("010"), math.max(9, "010"), ("abc"):sub("2", "2"), string.char("65"), (select("2", "a", "b"))`,
			"10,10,b,A,b"},
		{`(function() local t = {} for i = "1", "010", "4" do table.insert(t, "1", i) end return table.concat(t, " ", "1", "3") end)()`,
			"9 5 1"},
		{`1 % 0.1, 5.5 % -2, -5 % 3, math.fmod(-5, 3), math.mod(-5, 3), math.modf(1 / 0)`,
			"0,-0.5,1,-2,-2,inf,0"},
		{`("%d %i %g %g %x %u %c %5.1f %#x"):format("12", "010", 1 / 3, 1234567, -1, 3, 65, 1 / 0, 0)`,
			"12 10 0.333333 1.23457e+06 ffffffffffffffff 3 A   inf 0"},
		{`math.log10(1000) == 3, 8 ^ (1 / 3) == 2, 10 ^ -2 == 0.01, (-2) ^ 3, 2 ^ 1024, math.sin(math.pi), math.log(0)`,
			"true,true,true,-8,inf,1.2246467991474e-16,-inf"},
		{`"1" + odd, odd % 2, "1" ^ odd, "a" .. odd .. 1 .. 2, odd .. 1`,
			"string/table,table/number,string/table,atable/string,table/number"},
		{`"x" .. two(), 7 % two(), "a" .. 1 % 0.1, (function(...) return 1 .. ... end)(2, 3)`,
			"x3,1,a0,12"},
	} {
		s := load(t, helpers+`gen.table("t", function() return all(`+c.values+`) end)`)
		if got, err := s.Text("t", Place{}, rulesFor(s)); got != c.want {
			t.Errorf("%s: got %q, %v, want %q", c.values, got, err, c.want)
		}
	}
}

func TestNumbersReachTheModuleAsTheyPrint(t *testing.T) {
	s := load(t, `gen.table("list", { 100 * 1.1 }) gen.table("function", function() return 100 * 1.1 end)
gen.on("hoard", function(hoard) hoard.coins.gp, hoard.coins.sp = 100 * 0.29, 28.9 end)`)
	if got := s.Tables()[0].Rows[0].Text; got != "110" {
		t.Errorf("the row is %q", got)
	}
	if got, err := s.Text("function", Place{}, rulesFor(s)); got != "110" {
		t.Errorf("the function gives %q, %v", got, err)
	}
	hoard := sampleRoom().Hoard
	if err := s.Hoard(hoard, Place{}, rulesFor(s)); hoard.Coins.GP != 29 || hoard.Coins.SP != 28 {
		t.Errorf("the coins are %+v, %v", hoard.Coins, err)
	}
}
