units:
  entries:
    ft: ${amount}′
    in: ${amount}″
    miles: "${amount}\_milles"
    lb: "${amount}\_livres"
