---@meta
-- Definitions for editors that use the Lua language server. Keep this file beside your scripts; it is not one itself.

---@class Context
---@field id string The room or hex in hand, or "".
---@field depth integer The dungeon depth, or outdoors the level that the region is stocked for.

---@alias Cell [integer, integer]
---@alias Row string|{ text: string, weight: integer? }

---@class Noun
---@field name string
---@field plural? string
---@field article? string

---@class Look
---@field at string
---@field text string

---@class Stats
---@field ac integer
---@field weak_ac integer
---@field hd string
---@field move string
---@field thac0 integer
---@field attacks string
---@field damage string
---@field saves integer[] Poison, wands, paralysis, breath, spells.
---@field alignment string
---@field xp integer
---@field ascending integer If not 0, AC and THAC0 are taken from it to give ascending AC and the attack bonus.
---@field always_hit boolean
---@field move_in_feet boolean
---@field routine string A round's attacks in words, in place of attacks and damage.
---@field morale integer

---@class Group: Noun
---@field id string
---@field count integer
---@field hp integer[] One for each creature.
---@field called string? The proper name of one of them
---@field nearby integer
---@field leads boolean
---@field stats Stats
---@field notes string
---@field class string
---@field spells string[]
---@field items Item[]

---@class Other: Noun
---@field count integer

---@class Encounter
---@field monsters? Group[]
---@field others? Other[]
---@field lair? boolean
---@field dangerous? boolean
---@field activity? string
---@field carried? Hoard

---@class Coins
---@field cp? number
---@field sp? number
---@field ep? number
---@field gp? number
---@field pp? number

---@class Valuable: Noun
---@field value number In gold pieces.

---@class Item
---@field id? string
---@field name string
---@field kind? string
---@field text? string
---@field number? integer
---@field charges? integer
---@field spells? string[]
---@field curse? string
---@field sword? table
---@field weight? integer

---@class Hoard
---@field type string
---@field coins Coins
---@field gems Valuable[]
---@field jewellery Valuable[]
---@field items Item[]
---@field maps { kind: string, text: string, to: string, cache: Hoard? }[]
---@field value number Worked out again after a hook.
---@field weight integer Worked out again after a hook.
---@field where string
---@field found string

---@class Trap
---@field kind? string
---@field name string
---@field clue? string
---@field trigger? string
---@field effect? string
---@field to? string
---@field at? Cell
---@field oddity? boolean A curiosity, and no trap

---@class Room: Encounter
---@field name string
---@field description string
---@field looks Look[]
---@field stock "empty"|"monster"|"monster-treasure"|"trap"|"trap-treasure"|"treasure"|"special"|"plot"|"junction"
---@field trap? Trap
---@field hoard? Hoard
---@field id string Read only.
---@field cells Cell[] Read only.
---@field shape string Read only.
---@field apse string Read only.
---@field niches boolean Read only.
---@field label Cell Read only.
---@field furniture { kind: string, at: Cell, wall: string }[] Read only.
---@field water Cell[] Read only.

---@class Site: Encounter
---@field kind "town"|"village"|"stronghold"|"dungeon"|"lair"|"ruin"|"landmark"
---@field name string
---@field population? integer
---@field description? string
---@field looks? Look[]
---@field hoard? Hoard

---@class Hex
---@field site? Site
---@field id string Read only.
---@field terrain string Read only.
---@field elevation integer Read only.
---@field rolled_from string Read only.
---@field crossing string Read only.

---@class Plot
---@field summary string
---@field villain { name: string, monster: string, wants: string, manner: string, tactics: string, terms: string, at: string }
---@field weakness { name: string, at: string, found: string, effect: string } Its name and place are read only.
---@field prize { name: string, at: string, story: string, use: string } Its name and place are read only.
---@field clock { when: string, text: string, at: string }[]
---@field clues { at: string, name: string, text: string, tells: string }[]
---@field endings string[] For victory, failure and a bargain.
---@field kind string Read only.
---@field founder string
---@field witness string Read only.

---@class Rumour
---@field text string
---@field about string The id of a room or a hex.
---@field truth? boolean True if left out.

---@class Section
---@field title string
---@field text string Each line is a paragraph.

---@class Level
---@field depth integer
---@field name string
---@field rooms Room[]
---@field [string] any

---@class Module
---@field title string
---@field dungeons { id: string, name: string, levels: Level[], [string]: any }[]
---@field region? { name: string, home: string, hexes: Hex[], [string]: any }
---@field rumours Rumour[] May be added to.
---@field sections Section[] May be added to.
---@field [string] any

gen = {}

---Defines a table, or replaces the built-in table of that name.
---@param name string
---@param rows Row[]|fun(ctx: Context): string|number
function gen.table(name, rows) end

---Adds a hook.
---@param event "room"
---@param hook fun(room: Room, ctx: Context): Room?
---@overload fun(event: "hex", hook: fun(hex: Hex, ctx: Context): Hex?)
---@overload fun(event: "encounter", hook: fun(encounter: Encounter, ctx: Context): Encounter?)
---@overload fun(event: "hoard", hook: fun(hoard: Hoard, ctx: Context): Hoard?)
---@overload fun(event: "plot", hook: fun(plot: Plot, ctx: Context): Plot?)
---@overload fun(event: "finish", hook: fun(module: Module, ctx: Context))
function gen.on(event, hook) end

---Rolls dice such as "2d6x100". The word "level" stands for the depth.
---@param dice string
---@return integer
function gen.roll(dice) end

---Is true n times in `of`.
---@param n integer
---@param of integer
---@return boolean
function gen.chance(n, of) end

---Picks from a list, or rolls on the table with this name.
---@generic T
---@param from T[]
---@return T
---@overload fun(from: string): string
function gen.pick(from) end

---Rolls a group of monsters.
---@param id string
---@param count? integer|string From 1 to 1000, or dice. The book's number if left out.
---@return Group
function gen.monster(id, count) end

---Rolls a hoard.
---@param type? string A treasure type. By dungeon level if left out.
---@return Hoard
function gen.hoard(type) end
