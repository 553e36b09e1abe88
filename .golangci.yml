version: "2"
run:
  build-tags: [browser, faults]
linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, gocritic, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    depguard:
      # A package imports only from the layers below it: rules, store, service, drawing, HTTP.
      rules:
        rules-are-pure:
          files: ["**/internal/fault/**", "**/internal/money/**", "**/internal/dice/**", "**/internal/game/**", "!$test", "!**/gametest/**"]
          list-mode: strict
          allow:
            - $gostd
            - github.com/croupier/croupier/internal/fault
            - github.com/croupier/croupier/internal/money
            - github.com/croupier/croupier/internal/dice
            - github.com/croupier/croupier/internal/game
          deny:
            - {pkg: context, desc: the rules do no I/O}
            - {pkg: time, desc: the rules have no clock}
            - {pkg: net/http, desc: the rules do no I/O}
        store-knows-no-rules:
          files: ["**/internal/store/**", "**/internal/feed/**", "!$test"]
          deny:
            - {pkg: github.com/croupier/croupier/internal/game/, desc: the store knows no game's rules}
            - {pkg: github.com/croupier/croupier/internal/service, desc: the service is above the store}
        sql-stays-in-the-store:
          files: ["**/internal/service/**", "**/internal/feed/**", "**/internal/bracket/**", "**/internal/web/**", "**/internal/httpapi/**", "!$test"]
          deny:
            - {pkg: github.com/jackc/pgx, desc: all SQL is in the store}
        only-httpapi-imports-api:
          files: ["**/internal/**", "**/cmd/croupier/**", "!**/internal/httpapi/**", "!**/internal/testkit/apitest/**", "!$test"]
          deny:
            - {pkg: github.com/croupier/croupier/api, desc: generated types stop at httpapi}
  exclusions:
    rules:
      # Its exported methods are the contract's operations, which openapi.yaml describes.
      - {path: internal/httpapi/, linters: [revive], text: "exported: exported method"}
formatters:
  enable: [gofumpt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/croupier/croupier]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
