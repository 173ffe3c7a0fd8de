units:
  entries:
    ft: ${amount}′
    yd: {text: "${amount}′", times: 3}
    in: ${amount}″
    miles: {text: "${amount}\_milles", one: "${amount}\_mille"}
    lb: {text: "${amount}\_livres", one: "${amount}\_livre"}
