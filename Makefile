TOOL := go tool -modfile tools/go.mod

NODE := tools/node_modules/.bin

.PHONY: bench test test-browser test-faults lint lint-js lint-contract fmt generate check-generated check-compatible snapshots cross dist

test: ## Run the tests, with the race detector.
	go test -race ./...

test-browser: ## Run the tests that need Chromium.
	go test -tags browser ./internal/test/browser

test-faults: ## Run the tests that kill servers and databases. They need PgBouncer.
	go test -tags faults ./internal/test/faults

lint: ## Lint all Go code, tests included.
	$(TOOL) golangci-lint run

lint-js: tools/node_modules ## Lint the JavaScript, and check its types against openapi.yaml.
	$(NODE)/eslint --config tools/eslint.config.js internal/web
	$(NODE)/openapi-typescript openapi.yaml --default-non-nullable=false --output tools/node_modules/.croupier/schema.d.ts
	$(NODE)/tsc --project tools

lint-contract: tools/node_modules ## Lint openapi.yaml.
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true $(NODE)/redocly lint --config tools/redocly.yaml openapi.yaml

tools/node_modules: tools/package-lock.json
	cd tools && npm ci --ignore-scripts --no-audit --no-fund && touch node_modules

fmt: ## Format all Go code.
	$(TOOL) golangci-lint fmt

generate: ## Make api/ again from openapi.yaml.
	go generate ./api

check-generated: ## Fail if api/ or go.mod is out of date.
	@before=$$(cat api/*.gen.go | cksum) && $(MAKE) -s generate && [ "$$before" = "$$(cat api/*.gen.go | cksum)" ] || \
		{ echo 'api/ was out of date: commit what "make generate" has made'; exit 1; }
	go mod tidy -diff

check-compatible: ## Fail if openapi.yaml breaks clients of the released contract.
	go tool -modfile tools/oasdiff/go.mod oasdiff breaking --fail-on WARN internal/test/faults/testdata/openapi.yaml openapi.yaml

snapshots: ## At a release, keep its database and contract for later ones to be checked against.
	go test -count=1 -run TestTheReleasedDatabasePlaysOn ./internal/test/faults -update

cross: ## Check that the server builds for macOS and Windows.
	GOOS=darwin GOARCH=arm64 go build ./...
	GOOS=windows GOARCH=amd64 go build ./...

dist: ## Build archives for Linux, macOS and Windows. VERSION names them; the default is the git tag or commit.
	tools/dist.sh

bench: ## Measure the server against pgbench, in about six minutes. BENCH passes flags, such as -only=reads.
	go build -o croupier ./cmd/croupier
	go run ./internal/test/bench $(BENCH)
