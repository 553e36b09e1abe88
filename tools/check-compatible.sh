#!/usr/bin/env bash
# Fails if openapi.yaml or the package api would break a program written against a kept release.
set -euo pipefail
cd "$(dirname "$0")/.."

# Each new operation adds a method to these, as api/doc.go warns.
tolerated='^- (Client|ClientWithResponses|Server|StrictServer)Interface\.[A-Za-z0-9]+: added$'

status=0
for release in internal/test/faults/testdata/releases/*; do
  echo "Against ${release##*/}:"
  # levels.txt allows what the contract's "Growth" announces: more values, and higher limits, in answers.
  # It forbids the loss of an optional field, which oasdiff would pass.
  go tool -modfile tools/oasdiff/go.mod oasdiff breaking --fail-on WARN --severity-levels tools/oasdiff/levels.txt \
    "$release/openapi.yaml" openapi.yaml || status=1

  # apidiff exits with 0 whatever it finds.
  changes=$(go tool -modfile tools/apidiff/go.mod apidiff -incompatible "$release/api.export" ./api)
  if grep -Ev -e "$tolerated" -e '^$' <<<"$changes"; then
    echo "These changes to the package api break Go programs."
    status=1
  fi
done
exit $status
