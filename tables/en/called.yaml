# For a creature that has a proper name.
called-lines:
  entries:
    # Where a text can speak only of several, as a rumour does.
    plural: followers of ${name}
    # After the name of a faction's leader.
    leader: who leads ${faction}. ${manner}
