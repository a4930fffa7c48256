#!/usr/bin/env bash
# Installs the last commit as a user would, outside the checkout: from `npm pack` and from a git URL, each
# locally and globally. Every copy must score the sample photos. It uses the system's Node, not the checkout's.
set -euo pipefail
cd "$(dirname "$0")/../.."
checkout=$PWD
url="git+file://$(git rev-parse --path-format=absolute --git-common-dir)#$(git rev-parse HEAD)"

PATH=$(tr : '\n' <<<"$PATH" | grep -v node_modules | paste -sd :)
unset "${!npm_@}"
echo "== Node $(node --version), npm $(npm --version)"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
git clone -q . "$scratch/clone"
archive=$scratch/$(cd "$scratch/clone" && npm pack --silent --pack-destination "$scratch")
du -h "$archive"

for source in "$archive" "$url"; do
  for scope in local global; do
    echo "== $scope install of $source"
    place="$scratch/my $scope"
    mkdir "$place"
    cd "$place"
    if [[ $scope == local ]]; then
      echo '{}' >package.json
      npm install --prefer-offline --loglevel=error "$source"
      command=$place/node_modules/.bin/strikeout
    else
      npm install --prefer-offline --loglevel=error --global --prefix "$place" "$source"
      command=$place/bin/strikeout
    fi
    "$checkout/node_modules/.bin/node" "$checkout/scripts/checks/scores-photos.ts" "$command"
    cd "$scratch"
    rm -rf "$place"
  done
done
echo '== Every install passed'
