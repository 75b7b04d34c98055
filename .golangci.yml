version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    misspell:
      ignore-rules:
        - sorceror # Daleken's spelling of the class
    revive:
      rules:
        - name: package-comments
        - name: var-naming
        - name: indent-error-flow
        - name: superfluous-else
        - name: receiver-naming
        - name: unreachable-code
        - name: context-as-argument
        - name: error-return
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
