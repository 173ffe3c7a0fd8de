# The round figures of metric editions: 10 ft is 3 m, a yard out of doors is 1 m, 2 miles are 3 km, and 2 lb are 1 kg.
units:
  entries:
    ft: {text: "${amount}\_m", times: 3, per: 10}
    yd: "${amount}\_m"
    in: {text: "${amount}\_m", times: 3}
    miles: {text: "${amount}\_km", times: 3, per: 2}
    lb: {text: "${amount}\_kg", per: 2}
