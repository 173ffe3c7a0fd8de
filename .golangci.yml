version: "2"
run:
  tests: true
linters:
  default: standard
  enable:
    - errorlint
    - gochecknoglobals
    - gocritic
    - nilerr
    - predeclared
    - revive
    - unconvert
    - unparam
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
