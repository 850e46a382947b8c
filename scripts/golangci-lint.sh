#!/usr/bin/env bash
# Runs the pinned golangci-lint: a copy that is already on the machine, or else one built into bin/tools.
# It is not in packaging/tools/go.mod, where other tools would move the versions of its linters.
set -euo pipefail
cd "$(dirname "$0")/.."

version=2.15.0

for linter in bin/tools/golangci-lint golangci-lint "$(go env GOPATH)/bin/golangci-lint"; do
	if [[ $("$linter" version --short 2>/dev/null) == "$version" ]]; then
		exec "$linter" "$@"
	fi
done

echo "Building golangci-lint $version, which takes a few minutes."
GOBIN=$PWD/bin/tools go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$version"
exec bin/tools/golangci-lint "$@"
