TOOL := go tool -modfile tools/go.mod

.PHONY: bench test lint fmt generate check-generated check-compatible snapshots cross

test: ## Run the tests, with the race detector.
	go test -race ./...

lint: ## Lint all Go code, tests included.
	$(TOOL) golangci-lint run

fmt: ## Format all Go code.
	$(TOOL) golangci-lint fmt

generate: ## Make api/ again from openapi.yaml.
	go generate ./api

check-generated: ## Fail if api/ or go.mod is out of date.
	@before=$$(cat api/*.gen.go | cksum) && $(MAKE) -s generate && [ "$$before" = "$$(cat api/*.gen.go | cksum)" ] || \
		{ echo 'api/ was out of date: commit what "make generate" has made'; exit 1; }
	go mod tidy -diff

check-compatible: ## Fail if openapi.yaml breaks clients of the released contract.
	go tool -modfile tools/oasdiff/go.mod oasdiff breaking --fail-on WARN internal/faulttest/testdata/openapi.yaml openapi.yaml

snapshots: ## At a release, keep its database and contract for later ones to be checked against.
	go test -count=1 -run TestTheReleasedDatabasePlaysOn ./internal/faulttest -update

cross: ## Check that the server builds for macOS and Windows.
	GOOS=darwin GOARCH=arm64 go build ./...
	GOOS=windows GOARCH=amd64 go build ./...

bench: ## Measure the server against pgbench, in about six minutes. BENCH passes flags, such as -only=reads.
	go build -o croupier ./cmd/croupier
	go run ./internal/bench $(BENCH)
