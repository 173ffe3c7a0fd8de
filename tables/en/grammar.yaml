grammar:
  entries:
    definite: the
    possessive-endings: ’s s’
    decimal-mark: .
    thousands-mark: ","
