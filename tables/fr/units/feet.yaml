units:
  entries:
    ft: ${amount}′
    yd: {text: "${amount}′", times: 3}
    in: ${amount}″
    miles: "${amount}\_milles"
    lb: "${amount}\_livres"
