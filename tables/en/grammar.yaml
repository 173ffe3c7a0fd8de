grammar:
  entries:
    definite: the
    decimal-mark: .
    thousands-mark: ","
