#!/usr/bin/env bash
# Keeps a release's contract, Go package and database, for later ones to be checked against.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ ! ${1-} =~ ^[A-Za-z0-9][A-Za-z0-9._-]*$ ]]; then
  echo 'Name the release in letters, digits, dots and dashes: make snapshots RELEASE=v1.1.0' >&2
  exit 1
fi
kept=internal/test/faults/testdata/releases/$1
if [[ -e $kept ]]; then
  echo "$kept exists, and what a release left is never replaced. Choose another name." >&2
  exit 1
fi

# Made aside, so that a failure leaves no half of a release.
new=$(mktemp -d)
trap 'rm -rf "$new"' EXIT
cp openapi.yaml "$new"
apidiff=$(go tool -modfile tools/apidiff/go.mod -n apidiff)
GOFLAGS="$(go env GOFLAGS) -trimpath" "$apidiff" -w "$new/api.export" ./api
go test -count=1 -run '^TestADatabaseKeptTodayPlaysOn$' ./internal/test/faults -keep "$new"
mkdir "$kept"
cp "$new"/* "$kept"
echo "Commit $kept."
