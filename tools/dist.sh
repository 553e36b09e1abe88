#!/usr/bin/env bash
# Builds an archive for each platform, and their checksums, into dist/. Needs zip.
set -euo pipefail
cd "$(dirname "$0")/.."
version=${VERSION:-$(git describe --tags --always --dirty)}

rm -rf dist
for platform in linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64; do
  export GOOS=${platform%/*} GOARCH=${platform#*/} CGO_ENABLED=0
  name=croupier-$version-$GOOS-$GOARCH
  mkdir -p "dist/$name/licenses"
  go build -trimpath -ldflags "-s -w -X main.version=$version" -o "dist/$name/" ./cmd/croupier
  cp -R LICENSE README.md openapi.yaml docs "dist/$name/"

  # The program holds other people's code and fonts, whose licences ask to travel with it.
  cp internal/web/static/screen/vendored/*.LICENSE internal/web/owlbear/vendored/*.LICENSE internal/bracket/typeset/fonts/*.LICENSE "dist/$name/licenses/"
  cat "$(go env GOROOT)/LICENSE" >"dist/$name/licenses/go.LICENSE"
  go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/croupier | sort -u |
    while read -r module dir; do
      find "$dir" -maxdepth 2 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' -o -iname 'ftl.txt' \) -exec cat {} + >"dist/$name/licenses/${module//\//_}.LICENSE"
    done

  if [[ $GOOS == windows ]]; then
    (cd dist && zip -qr "$name.zip" "$name")
  else
    tar -C dist -czf "dist/$name.tar.gz" "$name"
  fi
  rm -r "dist/$name"
done
(cd dist && shasum -a 256 croupier-* | tee SHA256SUMS)
