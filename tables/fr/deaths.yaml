# What a death does to a plot.
plot-death-lines:
  entries:
    leaderless: dans l’attente d’ordres qui ne viennent pas
    witness-dead: ${witness} n’est plus. Un indice qui y renvoie ne mène qu’à un corps, et à quelques mots gravés qui désignent ${weakness-room}.
    patron-dead: ${patron} n’est plus. Ses héritiers verseront la récompense, mais exigeront deux preuves plutôt qu’une.
