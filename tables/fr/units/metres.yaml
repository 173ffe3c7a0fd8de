units:
  entries:
    ft: {text: "${amount}\_m", times: 3, per: 10}
    yd: "${amount}\_m"
    in: {text: "${amount}\_m", times: 3}
    miles: {text: "${amount}\_km", times: 3, per: 2}
    lb: {text: "${amount}\_kg", per: 2}
