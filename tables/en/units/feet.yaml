# The books' own units. An "in" is an inch of movement, which is 10 ft. "\_" is a space at which no line breaks.
units:
  entries:
    ft: ${amount}′
    yd: {text: "${amount}′", times: 3}
    in: ${amount}″
    miles: {text: "${amount}\_miles", one: "${amount}\_mile"}
    lb: {text: "${amount}\_lb", one: "${amount}\_lb"}
