version: "2"
run:
  build-tags: [browser, faults, soak]
linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, gocritic, nolintlint, revive, unconvert, unparam, usestdlibvars]
  settings:
    depguard:
      # A package imports only from the layers below it: rules, words, store, service, drawing, HTTP.
      rules:
        rules-are-pure:
          files: ["**/internal/fault/**", "**/internal/money/**", "**/internal/dice/**", "**/internal/game/**", "**/internal/codec/**", "**/internal/proof/**", "**/internal/ruleset/**", "!$test", "!**/gametest/**"]
          list-mode: strict
          allow:
            - $gostd
            - github.com/croupier/croupier/internal/fault
            - github.com/croupier/croupier/internal/money
            - github.com/croupier/croupier/internal/dice
            - github.com/croupier/croupier/internal/game
            - github.com/croupier/croupier/internal/codec
            - github.com/croupier/croupier/internal/proof
            - github.com/croupier/croupier/internal/ruleset
            - github.com/croupier/croupier/internal/locale
            - github.com/go-json-experiment/json
            - github.com/tidwall/gjson
          deny:
            - {pkg: context, desc: the rules do no I/O}
            - {pkg: time, desc: the rules have no clock}
            - {pkg: net/http, desc: the rules do no I/O}
        words-come-from-facts:
          files: ["**/internal/locale/**", "!$test"]
          deny:
            - {pkg: github.com/croupier/croupier/internal/store, desc: words are made from facts alone}
            - {pkg: github.com/croupier/croupier/internal/service, desc: words are made from facts alone}
        store-knows-no-rules:
          files: ["**/internal/store/**", "**/internal/feed/**", "!$test"]
          deny:
            - {pkg: github.com/croupier/croupier/internal/game/, desc: the store knows no game's rules}
            - {pkg: github.com/croupier/croupier/internal/service, desc: the service is above the store}
            - {pkg: github.com/croupier/croupier/internal/locale, desc: the store is given its words}
        service-knows-no-http:
          files: ["**/internal/service/**", "**/internal/bracket/**", "**/internal/site/**", "!$test"]
          deny:
            - {pkg: net/http, desc: HTTP stops at httpapi}
            - {pkg: github.com/croupier/croupier/internal/httpapi, desc: HTTP stops at httpapi}
        gate-knows-no-game:
          files: ["**/internal/httpapi/gate/**", "!$test"]
          deny:
            - {pkg: github.com/croupier/croupier/internal/game, desc: the gate treats every operation alike}
            - {pkg: github.com/croupier/croupier/internal/bracket, desc: the gate treats every operation alike}
        tests-stay-out-of-the-product:
          files: ["**/internal/**", "**/cmd/**", "!**/internal/test/**", "!**/internal/testkit/**", "!$test"]
          deny:
            - {pkg: github.com/croupier/croupier/internal/test, desc: only tests import it}
        sql-stays-in-the-store:
          files: ["**/internal/service/**", "**/internal/feed/**", "**/internal/bracket/**", "**/internal/site/**", "**/internal/web/**", "**/internal/webhook/**", "**/internal/httpapi/**", "!$test"]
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
      # The interface Fact describes them all.
      - {path: internal/game/facts.go, linters: [revive], text: "exported method .*Verb"}
      - {path: internal/game/.*words.go, linters: [revive], text: "exported method .*Describe"}
      # The interface Plan describes them all.
      - {path: internal/game/.*/plan.go, linters: [revive], text: 'exported method Plan\.'}
formatters:
  enable: [gofumpt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/croupier/croupier]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
