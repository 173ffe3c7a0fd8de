# Given names, which are the same in every language. Each is a stem and an ending, and the ending tells the gender.

# Those of humans. A module's people are of one of them, or less often of a second.
name-culture: [lowland, northern, southern, eastern, western, desert]

# The culture of a monster or class, or else of its nature. All others are named as humans are.
kind-cultures:
  entries:
    dwarf: dwarvish
    gnome: dwarvish
    elf: elvish
    fey: elvish
    halfling: halfling
    centaur: centaur
    warband: goblin
    brute: giant
    lordly: ancient
    vampire: ancient
    medusa: centaur
    hungry-dead: ancient
    mindless-dead: ancient
    spirit: ancient
    construct: ancient
    elemental: ancient
    dragon: draconic
    reptile: draconic
    winged: draconic
    vermin: goblin
    hunter: giant
    ape: giant

name-rules:
  entries:
    # Words that come before a given name, in any language.
    titles: [Brother, Sister, Father, Mother, Captain, Old, Lord, Lady, King, Queen, Master, Mistress, Prince, Princess, Doctor, Widow,
      Frère, Sœur, Père, Mère, Capitaine, Vieux, Vieille, Sire, Dame, Roi, Reine, Maître, Maîtresse, Princesse, Docteur, Veuve]

name-stem-lowland: [Al, Ber, Ed, Os, Wil, God, Ald, Ead, Her, Rad, Sig, Theo, Wulf, Bald, Ever,
  Gar, Leof, Ran, Thur, Wal, Ans, Col, Dun, Fre, Gil, Har, Mar, Nor, Rein, Win]
given-he-lowland: ["${name-stem-lowland}${ric|mund|win|bert|frid|mar|stan|gar|brand|noth|helm|bald}"]
given-she-lowland: ["${name-stem-lowland}${wyn|gith|burga|frida|hild|trude|linde|swith|lith|run|mina|sende}"]

name-stem-northern: [Ar, As, Ey, Gunn, Hall, Hjal, Ing, Jor, Ket, Rag, Sten, Sval, Thor, Ulf, Vig,
  Ber, Dag, Fin, Geir, Hro, Kol, Odd, Sol, Tor, Val, Yng, Bryn, Eil, Frey, Run]
given-he-northern: ["${name-stem-northern}${vald|kel|mod|dan|leif|grim|ulf|nar|vard|olf|finn|stein}"]
given-she-northern: ["${name-stem-northern}${dis|veig|unn|hildr|gerd|rid|laug|borg|ny|frid|vor|katla}"]

name-stem-southern: [Aur, Bast, Cas, Dom, Fab, Gal, Lor, Luc, Marc, Oct, Orl, Pasc, Quir, Ros, Sab,
  Serv, Tib, Val, Vit, Cel, Cor, Em, Flor, Jul, Lav, Nic, Ren, Sev, Terz, Verr]
given-he-southern: ["${name-stem-southern}${io|ano|ello|ino|ando|enzo|etto|aldo|ario|esco|iano|erio}"]
given-she-southern: ["${name-stem-southern}${ia|ana|ella|ina|anda|enza|etta|alda|aria|esca|iana|ora}"]

name-stem-eastern: [Bogo, Bori, Dobro, Draho, Jaro, Kazi, Lado, Lubo, Mysli, Miro, Rado, Rosti, Stani, Svato, Veli,
  Vlado, Zbi, Zdi, Brani, Cesti, Gosti, Ljude, Mezi, Ostro, Prebi, Rati, Sobe, Tiho, Voje, Zori]
given-he-eastern: ["${name-stem-eastern}${mir|slav|dan|gost|mil|bor|voj|dar|mysl|polk|rad|lub}"]
given-she-eastern: ["${name-stem-eastern}${mira|slava|dana|mila|rada|luba|neva|vesta|lena|nka|gneva|sha}"]

name-stem-western: [Aed, Bran, Cad, Cael, Con, Cyn, Der, Eil, Fer, Gwal, Id, Kev, Lorc, Mael, Mer,
  Mor, Ner, Ow, Pen, Rhod, Tal, Teg, Tref, Ur, Bled, Car, Dun, Elf, Gar, Mab]
given-he-western: ["${name-stem-western}${oc|an|wal|fan|ec|og|gan|wyr|ach|dry|vael|ien}"]
given-she-western: ["${name-stem-western}${wen|eth|ys|wyth|ona|ith|enna|aith|elen|ara|illa|aven}"]

name-stem-desert: [Az, Bah, Dar, Far, Ghal, Haz, Isk, Jal, Kam, Mah, Nad, Nas, Qas, Raf, Sah,
  Sham, Tah, Yaz, Zah, Zub, Bas, Dil, Firz, Jam, Khal, Mun, Rash, Sul, Tam, Zar]
given-he-desert: ["${name-stem-desert}${im|ir|ad|un|id|eem|oud|an|if|ar|esh|az}"]
given-she-desert: ["${name-stem-desert}${ima|ira|ida|una|iya|eh|ana|ifa|ara|een|ila|aza}"]

name-stem-dwarvish: [Bor, Brun, Dur, Dwal, Gim, Grun, Kaz, Khar, Mor, Nor,
  Orm, Thra, Thrum, Ulm, Vond, Bal, Dor, Hald, Skaf, Torg]
given-he-dwarvish: ["${name-stem-dwarvish}${in|ek|grim|dal|rik|um|ak|li|or|nur}"]
given-she-dwarvish: ["${name-stem-dwarvish}${a|dis|hild|ra|unn|ki|da|veig|ja|ris}"]

name-stem-elvish: [Ael, Cael, Eli, Fael, Gala, Ili, Lae, Lori, Mae, Nae,
  Ori, Sae, Sil, Tae, Thali, Vae, Yll, Ari, Ithi, Quel]
given-he-elvish: ["${name-stem-elvish}${rion|las|thir|ndor|mar|vian|dris|nor|rael|ssar}"]
given-she-elvish: ["${name-stem-elvish}${wen|riel|ssa|thiel|nwe|lia|dria|vyre|lune|ril}"]

name-stem-halfling: [Bar, Bod, Cor, Dob, Fal, Fen, Hob, Jol, Lob, Mer,
  Mun, Nob, Ped, Pip, Pol, Rol, Tam, Tob, Wil, Wim]
given-he-halfling: ["${name-stem-halfling}${o|by|kin|ric|bert|wick|old|do|ias|in}"]
given-she-halfling: ["${name-stem-halfling}${a|ina|sy|etta|ella|ony|ily|ula|issa|elia}"]

name-stem-centaur: [Andr, Chry, Dor, Eury, Hal, Hipp, Kall, Lyk, Mel, Nes,
  Pher, Pyr, Rhod, Sthen, Thal, Xanth, Ark, Kyll, Orth, Tel]
given-he-centaur: ["${name-stem-centaur}${os|akos|ylas|ion|andros|ias|eus|ikles|on|ades}"]
given-she-centaur: ["${name-stem-centaur}${e|ia|ope|anthe|one|ippe|is|eia|andra|yone}"]

name-stem-goblin: [Grub, Skar, Ulg, Vrek, Snag, Yez, Korb, Huk, Draz, Ozg, Thruk, Gash,
  Murz, Krag, Zib, Borz, Yar, Rukh, Skeg, Hag, Nurk, Grish, Mog, Urz]
given-he-goblin: ["${name-stem-goblin}${nak|ug|ash|ik|ol|gor|uk|rat|oz|ag|dak|ur}"]
given-she-goblin: ["${name-stem-goblin}${na|ga|sha|ka|ra|za|la|ith|ekka|ya|ri|ubi}"]

name-stem-giant: [Gorm, Hrug, Dund, Thol, Brog, Murr, Tunk, Gruff, Drub, Ulm,
  Harl, Skrym, Bolg, Thrym, Vorg, Krum, Lod, Og, Hrod, Grond]
given-he-giant: ["${name-stem-giant}${ar|ock|um|ur|ag|ir|old|ok|un|ath}"]
given-she-giant: ["${name-stem-giant}${a|ga|ra|unn|da|eth|ha|ild|ja|ma}"]

name-stem-ancient: [Morv, Kess, Oszr, Ishm, Corv, Vorr, Maug, Ezr, Nith, Sark, Zabd, Merr,
  Thess, Azh, Orm, Khar, Mazr, Veth, Tyrr, Izk, Sethr, Ilv, Cazm, Orr]
given-he-ancient: ["${name-stem-ancient}${ath|ar|ek|erai|ane|el|is|ach|ard|on|iel|ovar}"]
given-she-ancient: ["${name-stem-ancient}${ara|ega|issa|ith|ira|esha|anna|yne|ele|ua|ys|emis}"]

name-stem-draconic: [Vorra, Ssze, Ulmo, Karro, Ysga, Mordre, Thessa, Ixha, Skal, Nimme,
  Azzur, Pharra, Orme, Drau, Vexi, Querri, Sarko, Ilvra, Hethra, Zyrre]
given-he-draconic: ["${name-stem-draconic}${thax|roth|wang|vane|rion|gaunt|mund|xis|goth|khar}"]
given-she-draconic: ["${name-stem-draconic}${ldra|rith|line|thys|ssa|myre|xa|neth|vra|shen}"]

given-he: ["${given-he-${same name-culture}}"]
given-she: ["${given-she-${same name-culture}}"]
