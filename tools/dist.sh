#!/usr/bin/env bash
# Builds an archive for each platform, and their checksums, into dist/. Needs zip.
# VERSION names them, and PLATFORMS, such as "linux/amd64", builds only some.
set -euo pipefail
cd "$(dirname "$0")/.."
version=${VERSION:-$(git describe --tags --always --dirty)}

# The program holds other people's code and fonts, whose licences ask to travel with it.
licenses() {
  mkdir "$1"
  cp internal/web/static/screen/vendored/*.LICENSE internal/web/owlbear/vendored/*.LICENSE internal/bracket/typeset/fonts/*.LICENSE "$1"
  cat "$(go env GOROOT)/LICENSE" >"$1/go.LICENSE"
  echo 'Croupier includes these Go modules, unchanged. "go mod download MODULE@VERSION" fetches the source of one.' >"$1/modules.txt"
  go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' ./cmd/croupier | sort -u |
    while read -r module release dir; do
      echo "$module@$release" >>"$1/modules.txt"
      file=$1/${module//\//_}.LICENSE
      find "$dir" -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) ! -name '*.go' -exec cat {} + >"$file"
      [[ -s $file ]] || { echo "$module has no licence file." >&2 && exit 1; }
    done
}

rm -rf dist
for platform in ${PLATFORMS:-linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64}; do
  export GOOS=${platform%/*} GOARCH=${platform#*/} CGO_ENABLED=0
  name=croupier-$version-$GOOS-$GOARCH
  mkdir -p "dist/$name"
  go build -trimpath -ldflags "-s -w -X main.version=$version" -o "dist/$name/" ./cmd/croupier
  cp -R LICENSE README.md openapi.yaml docs "dist/$name/"
  licenses "dist/$name/licenses"

  if [[ $GOOS == windows ]]; then
    (cd dist && zip -qr "$name.zip" "$name")
  else
    tar -C dist -czf "dist/$name.tar.gz" "$name"
  fi
  rm -r "dist/$name"
done
(cd dist && shasum -a 256 croupier-* | tee SHA256SUMS)
