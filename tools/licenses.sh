#!/usr/bin/env bash
# Gathers the licences of other people's code and fonts that the program holds, for GOOS and GOARCH. Needs npm.
# Usage: tools/licenses.sh NEW-FOLDER
set -euo pipefail
mkdir "$1"
out=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."

# Vendored JavaScript and fonts have theirs beside them.
find internal -name '*.LICENSE' -not -path '*/testdata/*' -exec cp {} "$out" \;
cat "$(go env GOROOT)/LICENSE" >"$out/go.LICENSE"

echo 'Croupier includes these Go modules, unchanged. "go mod download MODULE@VERSION" fetches the source of one.' >"$out/modules.txt"
go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' ./cmd/croupier | sort -u |
  while read -r module release dir; do
    echo "$module@$release" >>"$out/modules.txt"
    file=$out/${module//\//_}.LICENSE
    find "$dir" -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' -o -name PATENTS \) ! -name '*.go' \
      -exec cat {} + >"$file"
    if [[ ! -s $file ]]; then
      echo "$module has no licence file." >&2
      exit 1
    fi
  done

# The module swgui embeds Swagger UI, without its notice or those of the libraries that are bundled in it.
swagger=$(sed -n 's/^SWAGGER_UI_VERSION_V5 := v//p' "$(go list -m -f '{{.Dir}}' github.com/swaggest/swgui)/Makefile")
cd "$out"
package=$(npm pack --silent "swagger-ui-dist@${swagger:?swgui no longer names its version of Swagger UI}")
tar -xzOf "$package" package/LICENSE package/NOTICE package/swagger-ui-{bundle,standalone-preset}.js.LICENSE.txt >swagger-ui.LICENSE
rm "$package"
