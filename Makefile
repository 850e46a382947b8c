# docs/installing.md describes these targets.

MACOS := $(filter Darwin,$(shell uname -s))

# Fyne's "ci" tag swaps the real window for a software one. That needs no display, and except on macOS no C compiler.
HEADLESS := CGO_ENABLED=$(if $(MACOS),1,0)
# With -trimpath, whatever ./e2e builds shares the slow part of "make build".
REAL_WINDOW = GOFLAGS="$$(go env GOFLAGS) -trimpath" PLYSCOPE_BIN="$(or $(PLYSCOPE_BIN),$(CURDIR)/bin/plyscope)"

# Two targets at once would fight over the package manager's lock, and spoil the benchmarks.
.NOTPARALLEL:
.PHONY: run build test languages lint e2e bench screenshots package package-windows clean e2e-setup

run: build
	bin/plyscope $(FILES)

build:
	@scripts/install-deps.sh window
	@echo "Building. The first build takes several minutes, later ones a few seconds."
	CGO_ENABLED=1 go build -trimpath -ldflags='-s -w' -o bin/ .
	CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o bin/ ./cmd/plyjudge

test:
	$(HEADLESS) go test -tags ci ./...

languages:
	$(HEADLESS) go test -count=1 -tags ci,languages -run Languages ./internal/cli ./analysis/formula

lint:
	$(HEADLESS) go vet -tags ci,e2e,languages,z3 ./...
	$(HEADLESS) scripts/golangci-lint.sh run

e2e: e2e-setup
	$(REAL_WINDOW) go test -count=1 -tags e2e ./e2e/...

bench: e2e-setup
	$(HEADLESS) go test -tags ci -p 1 -run '^$$' -bench . ./...
	$(REAL_WINDOW) go test -tags e2e -run '^$$' -bench . ./e2e

screenshots: e2e-setup
	$(REAL_WINDOW) go run ./e2e/screenshots

ifneq ($(MACOS),)
package:
	scripts/package-macos.sh
else
package: build
	scripts/package-linux.sh
endif

package-windows:
	scripts/package-windows.sh

clean:
	rm -rf bin dist

e2e-setup: $(if $(PLYSCOPE_BIN),,build)
	@scripts/install-deps.sh e2e
