#!/usr/bin/env bash
# Makes the Owlbear SDK, which a browser cannot import as it is published, into one module with its licences beside it.
set -euo pipefail
cd "$(dirname "$0")"
out=../../internal/web/owlbear/vendored
node_modules/.bin/esbuild node_modules/@owlbear-rodeo/sdk/lib/index.js --bundle --format=esm --minify --log-level=warning \
  --banner:js='// @ts-nocheck' --outfile=$out/sdk.js
for package in @owlbear-rodeo/sdk events immer js-base64 uuid; do
  printf '%s\n\n' "== $package" "$(cat node_modules/$package/LICENSE*)"
done >$out/owlbear-sdk.LICENSE
