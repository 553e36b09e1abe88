TOOL := go tool -modfile tools/go.mod

.PHONY: test lint fmt generate check-generated cross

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

cross: ## Check that the server builds for macOS and Windows.
	GOOS=darwin GOARCH=arm64 go build ./...
	GOOS=windows GOARCH=amd64 go build ./...
