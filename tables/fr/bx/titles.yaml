# A title for each level. The last is kept from then on.
level-titles:
  entries:
    cleric: [acolyte, adepte, prêtre ou prêtresse, vicaire, curé, doyen, évêque, lama, matriarche ou patriarche]
    fighter: &fighter [vétéran, guerrier, maître d’armes, héros, bretteur, myrmidon, champion, preux, seigneur ou dame]
    dwarf: *fighter
    halfling: [vétéran, guerrier, maître d’armes, héros, bretteur, myrmidon, champion, shérif]
    magic-user: [médium, voyant, conjurateur, magicien, enchanteur, sorcier ou sorcière, ensorceleur, nécromancien, mage]
    elf: [médium-vétéran, voyant-guerrier, conjurateur-maître d’armes, magicien-héros, enchanteur-bretteur, sorcier-myrmidon,
      ensorceleur-champion, nécromancien-preux, seigneur ou dame mage]
    thief: [apprenti, malandrin, détrousseur, cambrioleur, coupe-bourse, aigrefin, chapardeur, voleur, maître voleur]

title-lines:
  entries:
    heading: Titre
    rising: ${name} ; puis ${list}.
