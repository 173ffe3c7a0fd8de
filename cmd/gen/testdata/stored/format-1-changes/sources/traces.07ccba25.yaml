aftermath-visit: [{at: Chalk, text: An arrow points home.}]
