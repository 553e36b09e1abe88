#!/usr/bin/env bash
# Builds an archive for each platform, and their checksums, into dist/. Needs zip and npm.
# VERSION names them, and PLATFORMS, such as "linux/amd64", builds only some.
set -euo pipefail
cd "$(dirname "$0")/.."
version=${VERSION:-$(git describe --tags --always --dirty)}

rm -rf dist
for platform in ${PLATFORMS:-linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64}; do
  export GOOS=${platform%/*} GOARCH=${platform#*/} CGO_ENABLED=0
  name=croupier-$version-$GOOS-$GOARCH
  mkdir -p "dist/$name"
  go build -trimpath -ldflags "-s -w -X main.version=$version" -o "dist/$name/" ./cmd/croupier
  cp -R LICENSE README.md CHANGELOG.md openapi.yaml docs "dist/$name/"
  cat "tools/readme/$GOOS.txt" tools/readme/common.txt >"dist/$name/START-HERE.txt"
  tools/licenses.sh "dist/$name/licenses"

  if [[ $GOOS == windows ]]; then
    (cd dist && zip -qr "$name.zip" "$name")
  else
    tar -C dist -czf "dist/$name.tar.gz" "$name"
  fi
  rm -r "dist/$name"
done
(cd dist && shasum -a 256 croupier-* | tee SHA256SUMS)
