#!/usr/bin/env bash
# Makes each library that a browser cannot import as it is published into one module, with its licences beside it.
set -euo pipefail
cd "$(dirname "$0")"

out=../../internal/web/owlbear/vendored
node_modules/.bin/esbuild node_modules/@owlbear-rodeo/sdk/lib/index.js --bundle --format=esm --minify --log-level=warning \
  --banner:js='// @ts-nocheck' --outfile=$out/sdk.js
for package in @owlbear-rodeo/sdk events immer js-base64 uuid; do
  printf '%s\n\n' "== $package" "$(cat node_modules/$package/LICENSE*)"
done >$out/owlbear-sdk.LICENSE

# The table screen checks proofs with this, because a page on plain HTTP has no crypto.subtle.
out=../../internal/web/static/screen/vendored
echo 'export { sha256 } from "@noble/hashes/sha2.js";' |
  node_modules/.bin/esbuild --bundle --format=esm --minify --log-level=warning --banner:js='// @ts-nocheck' --outfile=$out/sha256.js
cp node_modules/@noble/hashes/LICENSE $out/noble-hashes.LICENSE
