# The great rooms that levels are built round. Each is drawn from its far end down to its way in, a sign to a square:
# # is rock, . is bare floor, + is where a passage may open, and its key gives the rest. signature-<id> describes it.
signatures:
  entries:
    nave:
      built: true
      shape: apsed
      echo: apsed
      bays: 3
      key: {s: steps, A: steps altar, S: statue, o: pillar, p: pews}
      head: |
        .........
        ..sssss..
        ..ssAss..
        ..sssss..
        S.......S
        +.......+
      bay: |
        .opp.ppo.
        ..pp.pp..
        +.pp.pp.+
      foot: |
        .o.....o.
        ....+....
    labyrinth:
      shape: round
      echo: apsed
      key: {m: maze, A: maze altar, b: brazier}
      head: |
        ......+......
        .............
        ..b.mmmmm.b..
        ...mmmmmmm...
        ..mmmmmmmmm..
        ..mmmmmmmmm..
        +.mmmmAmmmm.+
        ..mmmmmmmmm..
        ..mmmmmmmmm..
        ...mmmmmmm...
        ..b.mmmmm.b..
        .............
        ......+......
    haulage-way:
      echo: long
      track: rails
      bays: 4
      key: {"|": rails, c: rails tub, x: prop, r: rubble, "!": rails way}
      head: |
        r.!..
        ..|.r
      bay: |
        x.|.x
        +.|.+
        x.c.x
        ..|..
      foot: |
        +.|.+
        ..!..
    winding-shaft:
      through: true
      shape: round
      key: {O: great-shaft, l: ladder, w: wheel}
      head: |
        ....+....
        .l.....w.
        ...OOO...
        ..OOOOO..
        +.OOOOO.+
        ..OOOOO..
        ...OOO...
        .......l.
        ....+....
    avenue-of-tombs:
      built: true
      echo: niched
      bays: 3
      key: {s: steps, T: steps tomb, t: tomb, S: statue}
      head: |
        ....+....
        .sssssss.
        .sssssss.
        .sssTsss.
        .sssssss.
        .sssssss.
        +.S...S.+
      bay: |
        tt.....tt
        tt.S.S.tt
        +.......+
      foot: |
        tt..+..tt
    last-crossing:
      echo: niched
      key: {G: gulf, "=": gulf bridge, t: tomb, S: statue}
      head: |
        ##...+...##
        #.t.t.t.t.#
        +.........+
        .t.t...t.t.
        ....S.S....
        GGGGG=GGGGG
        GGGGG=GGGGG
        GGGGG=GGGGG
        ....S.S....
        .t.t...t.t.
        +.........+
        #.t.t.t.t.#
        ##...+...##
    cell-block:
      built: true
      echo: small
      bays: 3
      key: {c: cells, g: gallery}
      head: |
        ccg.+.gcc
      bay: |
        ccg...gcc
        ccg...gcc
        ccg...gcc
        ccg...gcc
        +.g...g.+
      foot: |
        ccg...gcc
        ccg...gcc
        ccg.+.gcc
    oubliettes:
      echo: small
      bays: 3
      key: {u: oubliettes, c: cells, w: wheel}
      head: |
        cccc.+.cccc
        cccc...cccc
        +.........+
      bay: |
        .u.u...u.u.
        ...........
      foot: |
        +w........+
        cccc...cccc
        cccc.+.cccc
    great-circle:
      built: true
      shape: octagon
      echo: octagon
      key: {m: sigil, v: cauldron, t: table}
      head: |
        ......+......
        ....t...t....
        ..v.mmmmm.v..
        ...mmmmmmm...
        ..mmmmmmmmm..
        ..mmmmmmmmm..
        +.mmmmmmmmm.+
        ..mmmmmmmmm..
        ..mmmmmmmmm..
        ...mmmmmmm...
        ..v.mmmmm.v..
        ....t...t....
        ......+......
    vat-gallery:
      echo: octagon
      track: pipe
      bays: 4
      key: {v: vats, "|": pipe, V: pipe vats, "!": pipe way}
      head: |
        ....!....
        +...|...+
      bay: |
        .vv.|.vv.
        .vV|||Vv.
        ....|....
        +...|...+
      foot: |
        ....!....
    gatehouse:
      built: true
      echo: octagon
      key: {T: tower, R: rampart, d: ditch, "=": ditch bridge, r: rack, B: ballista}
      head: |
        .r.r...+...r.r.
        +.............+
        ..B.........B..
        ....TTT.TTT....
        RRRRTTT.TTTRRRR
        ddddTTT.TTTdddd
        ddddddd=ddddddd
        ddddddd=ddddddd
        ...............
        +.............+
        .......+.......
    outwork:
      echo: octagon
      key: {T: tower, R: rampart, G: gulf, "=": gulf bridge, B: ballista}
      head: |
        ##....+....##
        +...........+
        ...B.....B...
        TTT.......TTT
        TTTRRR.RRRTTT
        TTTGGG=GGGTTT
        GGGGGG=GGGGGG
        GGGGGG=GGGGGG
        .............
        +...........+
        ##....+....##
    cloister:
      built: true
      echo: small
      key: {a: arcade, l: lawn, W: well}
      head: |
        ..+...+...+..
        .aaaaa.aaaaa.
        +allll.lllla+
        .allll.lllla.
        .allll.lllla.
        .allll.lllla.
        +.....W.....+
        .allll.lllla.
        .allll.lllla.
        .allll.lllla.
        +allll.lllla+
        .aaaaa.aaaaa.
        ..+...+...+..
    hermitage:
      shape: round
      echo: small
      key: {h: huts, A: steps altar, s: steps}
      head: |
        ......+......
        ...hh...hh...
        ...hh...hh...
        .............
        .hh.......hh.
        .hh..sss..hh.
        +....sAs....+
        .hh..sss..hh.
        .hh.......hh.
        .............
        ...hh...hh...
        ...hh...hh...
        ......+......
    throne-hall:
      built: true
      shape: apsed
      echo: round
      track: carpet
      bays: 3
      key: {s: steps, T: steps throne, x: chequer, o: chequer pillar, "|": chequer carpet, "-": carpet, "!": carpet way}
      head: |
        .........
        ..sssss..
        ..ssTss..
        ..sssss..
        ....-....
        !-------!
      bay: |
        .xxx|xxx.
        .oxx|xxo.
        +xxx|xxx+
      foot: |
        ....-....
        ....!....
    parterre:
      echo: round
      key: {h: hedge, F: fountain, S: statue}
      head: |
        ......+......
        .hhhhh.hhhhh.
        .h.........h.
        .h.hhh.hhh.h.
        .h.hS...Sh.h.
        .h.h.....h.h.
        +.....F.....+
        .h.h.....h.h.
        .h.hS...Sh.h.
        .h.hhh.hhh.h.
        .h.........h.
        .hhhhh.hhhhh.
        ......+......
    stacks:
      built: true
      echo: long
      bays: 4
      key: {s: stacks, t: table}
      head: |
        ..t..+..t..
      bay: |
        .ssss.ssss.
        ...........
        .ssss.ssss.
        +.........+
      foot: |
        ..t..+..t..
    rotunda:
      shape: round
      echo: long
      key: {s: ring-stacks, t: table}
      head: |
        ......+......
        ....ss.ss....
        ..ssss.ssss..
        ..ssss.ssss..
        .ssss...ssss.
        .sss.....sss.
        +.....t.....+
        .sss.....sss.
        .ssss...ssss.
        ..ssss.ssss..
        ..ssss.ssss..
        ....ss.ss....
        ......+......
    street:
      built: true
      bays: 3
      key: {h: houses, W: well, c: cart}
      head: |
        hh..+..hh
        hh..W..hh
        +.......+
      bay: |
        hhh...hhh
        hhh...hhh
        hh....chh
        hh.....hh
        +.......+
      foot: |
        hhh...hhh
        hhh.+.hhh
    allotments:
      bays: 3
      key: {h: houses, f: furrows, W: well}
      head: |
        .....+.....
        .hh.....hh.
        .hh..W..hh.
        +.........+
      bay: |
        .ffff.ffff.
        .ffff.ffff.
        .ffff.ffff.
        +.........+
      foot: |
        .hhh...hhh.
        .hhh...hhh.
        .....+.....
    casting-floor:
      built: true
      echo: long
      bays: 3
      key: {F: furnace, "~": slag, m: moulds, a: anvil, "=": slag bridge}
      head: |
        ...FFFFF...
        ...FFFFF...
        +..FFFFF..+
        .a.FFFFF.a.
        ...FFFFF...
        .....~.....
      bay: |
        .mmmm~mmmm.
        .mmmm~mmmm.
        +....=....+
      foot: |
        ..a.....a..
        .....+.....
    slag-run:
      echo: long
      key: {F: furnace, "~": slag, a: anvil, "=": slag bridge, m: moulds}
      head: |
        ......+......
        .FFF.....FFF.
        +FFF..a..FFF+
        .FFF.....FFF.
        ..~.......~..
        ~~~~~~=~~~~~~
        ~~~~~~=~~~~~~
        .............
        +.mmm...mmm.+
        ..mmm...mmm..
        #..a..+..a..#
    canal:
      built: true
      echo: round
      track: channel
      bays: 4
      key: {"~": deep-water, "=": deep-water bridge, w: wheel, "|": channel, "!": channel way}
      head: |
        w..!..w
        +..|..+
      bay: |
        ..~~~..
        ..~~~..
        +.~~~.+
        ..~~~..
        ..===..
      foot: |
        ..~~~..
        +..|..+
        ...!...
    cistern:
      echo: round
      track: channel
      bays: 2
      key: {"~": deep-water, o: deep-water pillar, "=": deep-water bridge}
      head: |
        ......+......
        .~~~~~=~~~~~.
        .~o~o~=~o~o~.
      bay: |
        +~~~~~=~~~~~+
        .~o~o~=~o~o~.
        .~~~~~=~~~~~.
        .~o~o~=~o~o~.
      foot: |
        .~~~~~=~~~~~.
        ......+......
    dock:
      key: {"~": deep-water, "=": deep-water bridge, B: deep-water boat, b: barrels, c: crates}
      head: |
        ###~~~~~~~###
        #~~~~~~~~~~~#
        ~~~~~~B~~~~~~
        ~~B~=~B~=~~~~
        ~~B~=~B~=~B~~
        ~~B~=~B~=~B~~
        ~~~~=~~~=~B~~
        .c.........b.
        +...........+
        .bb.c...c.cb.
        ..+...+...+..
    slipway:
      bays: 3
      key: {"~": deep-water, B: deep-water boat, L: boat, x: bales, b: barrels, w: wheel}
      head: |
        ###~~~~~###
        ##~~~B~~~##
        ..~~~B~~~..
        +.~~~B~~~.+
        .b.......b.
        .xx..L..xx.
        .xx..L..xx.
        +....L....+
      bay: |
        .xxx...xxb.
        +.........+
      foot: |
        ..w..+..b..
    arena:
      built: true
      shape: round
      echo: round
      key: {t: tiers, s: sand, b: sand bones, c: sand cage}
      head: |
        tttttt.+.tttttt
        ttttttt.ttttttt
        ttttttt.ttttttt
        tttttsssssttttt
        ttttssscssstttt
        tttsssssssssttt
        tttsssssssbsttt
        +..sssssssss..+
        tttssbssssssttt
        tttsssssssssttt
        ttttssscssstttt
        tttttsssssttttt
        ttttttt.ttttttt
        ttttttt.ttttttt
        tttttt.+.tttttt
    beast-walk:
      echo: round
      bays: 3
      key: {p: pens, P: pens pool, b: pens bones, B: pens boulder, t: pens tree}
      head: |
        .....+.....
        pppp...pppp
        pPpp...pptp
        ppbp...pppp
        +.........+
      bay: |
        pppp...pbpp
        ptpp...pppp
        pppB...ppPp
        +.........+
      foot: |
        .....+.....
    orrery:
      built: true
      shape: round
      echo: round
      key: {o: orrery, w: wheel}
      head: |
        .......+.......
        ...............
        .....ooooo.....
        ..w.ooooooo....
        ...ooooooooo...
        ..ooooooooooo..
        ..ooooooooooo..
        +.ooooooooooo.+
        ..ooooooooooo..
        ..ooooooooooo..
        ...ooooooooo...
        ....ooooooo....
        .....ooooo.....
        ...............
        .......+.......
    star-floor:
      shape: round
      echo: round
      key: {s: stars, T: stars telescope}
      head: |
        ......+......
        .............
        ....sssss....
        ...sssssss...
        ..ssTTTTTss..
        ..ssTTTTTss..
        +.ssTTTTTss.+
        ..ssTTTTTss..
        ..ssTTTTTss..
        ...sssssss...
        ....sssss....
        .............
        ......+......
    playhouse:
      built: true
      echo: apsed
      bays: 2
      key: {S: stage, p: pews, g: gallery, G: gallery way}
      head: |
        .SSSSSSSSS.
        +SSSSSSSSS+
        .SSSSSSSSS.
        .SSSSSSSSS.
        ...........
      bay: |
        g.ppp.ppp.g
        g.ppp.ppp.g
        G.ppp.ppp.G
      foot: |
        g.........g
        gggggGggggg
    amphitheatre:
      shape: apsed
      echo: apsed
      key: {t: tiers, S: stage}
      head: |
        ttttttttttttttt
        ttttttttttttttt
        ttttttttttttttt
        ttttttttttttttt
        ttttttttttttttt
        tttttt...tttttt
        ttttt.....ttttt
        ttttt.....ttttt
        +.............+
        ...SSSSSSSSS...
        ...SSSSSSSSS...
        ...SSSSSSSSS...
        ..+....+....+..
    cross-ward:
      built: true
      echo: cross
      key: {b: curtains bed, A: altar}
      head: |
        #####..+..#####
        #####b...b#####
        #####b...b#####
        #####b...b#####
        #####b...b#####
        #####.....#####
        .bbb.......bbb.
        ...............
        +......A......+
        ...............
        .bbb.......bbb.
        #####.....#####
        #####b...b#####
        #####b...b#####
        #####b...b#####
        #####b...b#####
        #####..+..#####
    spring-ward:
      echo: cross
      bays: 2
      key: {b: curtains bed, "~": deep-water, F: fountain}
      head: |
        ....+....
        b...F...b
        b.......b
        +..~~~..+
      bay: |
        b..~~~..b
        b..~~~..b
        b..~~~..b
        +..~~~..+
      foot: |
        b.......b
        b.......b
        ....+....
    strongroom:
      built: true
      echo: small
      key: {V: strongroom, c: coin, t: table}
      head: |
        ..+..+..+..
        ...........
        +.VVVVVVV.+
        ..VVVVVVV..
        ..VVVVVVV..
        ..VVVVVVV..
        +.VVVVVVV.+
        ...........
        ...........
        .t..ccc..t.
        +...ccc...+
        .t..ccc..t.
        .....+.....
    press-row:
      echo: small
      bays: 2
      key: {P: press, c: coin, x: crates}
      head: |
        .....+.....
        .x.ccccc.x.
        ...ccccc...
        +..ccccc..+
        ...ccccc...
        ...ccccc...
        ...........
      bay: |
        .PPP...PPP.
        .PPP...PPP.
        .PPP...PPP.
        +.........+
      foot: |
        .....+.....
