called-lines:
  entries:
    plural: serviteurs de ${name}
    leader: à la tête de ${faction}. ${manner}
