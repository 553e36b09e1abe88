TOOL := go tool -modfile tools/go.mod

NODE := tools/node_modules/.bin
TYPES := tools/node_modules/.croupier

# Spaces inside an html template can show on the page, so Prettier leaves those alone.
PRETTIER := $(NODE)/prettier --print-width 120 --embedded-language-formatting off --log-level warn 'internal/**/*.js' '!**/vendored/**'

CODEGEN := $(TOOL) oapi-codegen -config tools/oapi-codegen.yaml
GENERATED := api

# The contract without its room to grow: each AnyX is read as X. Go types need no such room, and the
# table screen comes with the server that it calls. In Go, a null skill is already a nil pointer.
AS_KNOWN := -e 's|schemas/Any|schemas/|g'
FOR_GO := sed $(AS_KNOWN) -e 's|schemas/NewSkills|schemas/Skills|g' openapi.yaml

# The result is thrown away, so optimizing it would only cost time.
TRIAL_BUILD := go build -gcflags='all=-N -l -dwarf=false' -ldflags=-w -o /dev/null ./cmd/croupier

.PHONY: bench test test-browser test-faults soak test-cluster lint lint-js lint-contract lint-workflows fmt generate check-generated check-compatible snapshots cross dist

test: ## Run the tests, with the race detector.
	go test -race -timeout 20m ./...

test-browser: tools/node_modules ## Run the tests that need Chromium, Firefox and WebKit.
	go test -tags browser -timeout 30m ./internal/test/browser

test-faults: ## Run the tests that kill servers and databases. They need PgBouncer.
	go test -tags faults ./internal/test/faults

soak: ## Play a million actions through a thousand kills. SOAK passes flags, such as -actions=20000 -kills=20 -failovers=2.
	go test -tags faults,soak -count 1 -timeout 0 -v -run '^TestSoak$$' ./internal/test/faults $(SOAK)

test-cluster: ## Run the tests of the API and of webhooks on Citus. CLUSTER is the coordinator's URL.
	@[ -n '$(CLUSTER)' ] || { echo 'give the URL of a Citus coordinator: make test-cluster CLUSTER=postgres://...'; exit 1; }
	@CROUPIER_TEST_CLUSTER='$(CLUSTER)' go test -count 1 -p 1 -timeout 30m ./internal/httpapi ./internal/webhook

lint: ## Lint all Go code, tests included.
	$(TOOL) golangci-lint run

lint-js: tools/node_modules tools/tabletops/node_modules ## Lint the JavaScript, and check its types against openapi.yaml.
	$(PRETTIER) --check
	$(NODE)/eslint --config tools/eslint.config.js internal/web internal/site internal/test/browser/testdata
	$(NODE)/openapi-typescript openapi.yaml --output $(TYPES)/published.d.ts
	sed $(AS_KNOWN) openapi.yaml > $(TYPES)/known.yaml
	$(NODE)/openapi-typescript $(TYPES)/known.yaml --output $(TYPES)/schema.d.ts
	$(NODE)/tsc --project tools
	$(NODE)/tsc --project tools/tabletops

lint-contract: tools/node_modules ## Lint openapi.yaml.
	REDOCLY_TELEMETRY=off REDOCLY_SUPPRESS_UPDATE_NOTICE=true $(NODE)/redocly lint --config tools/redocly.yaml openapi.yaml

lint-workflows: ## Lint the workflows for GitHub Actions.
	go tool -modfile tools/actionlint/go.mod actionlint

%/node_modules: %/package-lock.json
	cd $* && npm ci --ignore-scripts --no-audit --no-fund && touch node_modules

fmt: tools/node_modules ## Format all Go and JavaScript.
	$(TOOL) golangci-lint fmt
	$(PRETTIER) --write

generate: ## Make api/ again from openapi.yaml.
	$(FOR_GO) | $(CODEGEN) -generate types -o $(GENERATED)/types.gen.go /dev/stdin
	$(FOR_GO) | $(CODEGEN) -generate client -o $(GENERATED)/client.gen.go /dev/stdin
	$(FOR_GO) | $(CODEGEN) -generate chi-server,strict-server -o $(GENERATED)/server.gen.go /dev/stdin
	$(CODEGEN) -generate spec -o $(GENERATED)/spec.gen.go openapi.yaml

check-generated: ## Fail if api/ or go.mod is out of date.
	@fresh=$$(mktemp -d) && trap 'rm -rf "$$fresh"' EXIT && $(MAKE) -s generate GENERATED="$$fresh" && \
		for file in api/*.gen.go; do \
			cmp -s $$file "$$fresh/$${file#api/}" || { echo "$$file is out of date: run \"make generate\""; exit 1; }; \
		done
	go mod tidy -diff

check-compatible: ## Fail if openapi.yaml or api/ breaks a program written against a release.
	tools/check-compatible.sh

snapshots: ## Keep the release named RELEASE, for later ones to be checked against.
	tools/snapshots.sh '$(RELEASE)'

cross: ## Check that the server builds for macOS and Windows.
	GOOS=darwin GOARCH=arm64 $(TRIAL_BUILD)
	GOOS=windows GOARCH=amd64 $(TRIAL_BUILD)

dist: ## Build archives for Linux, macOS and Windows. VERSION names them; the default is the git tag or commit.
	tools/dist.sh

LAST_RELEASE = d88dfda

bench: ## Measure real play beside the last release, and then the bounds. BENCH passes flags, such as -only=tables.
	dir=$$(mktemp -d) && trap 'rm -rf "$$dir"' EXIT && \
		git archive $(LAST_RELEASE) | tar -x -C "$$dir" && go build -C "$$dir" -o release ./cmd/croupier && \
		go build -o "$$dir/current" ./cmd/croupier && \
		go run ./internal/test/bench -croupier "$$dir/current" -release "$$dir/release" $(BENCH)
