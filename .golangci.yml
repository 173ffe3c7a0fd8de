version: "2"
run:
  tests: true
  build-tags: [browser]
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
  exclusions:
    rules:
      - {linters: [gochecknoglobals], source: 'lazyregexp\.New\('} # as it allows regexp.MustCompile
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
