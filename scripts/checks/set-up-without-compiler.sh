#!/usr/bin/env bash
# Runs set-up as on most people's computers: with Node and npm, and no Python, make or compiler.
set -euo pipefail
cd "$(dirname "$0")/../.."

tools=$(mktemp -d)
trap 'rm -rf "$tools"' EXIT
# The programs themselves, since a version manager's stand-in would need more than this PATH.
ln -s "$(node --print process.execPath)" "$tools/node"
ln -s "$(npm exec --call 'echo "$npm_execpath"')" "$tools/npm"
ln -s "$(command -v sh)" "$tools/sh"
env PATH="$tools" node scripts/set-up.js
