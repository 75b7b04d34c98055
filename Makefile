# Only the race detector needs a C compiler; everything else is built static.
export CGO_ENABLED = 0

LINTER_VERSION = 2.15.0
LINTER_CACHE = $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/fivefold/golangci-lint-$(LINTER_VERSION)
# The linter on the PATH serves if it is the pinned version.
ifeq ($(shell golangci-lint version --short 2>/dev/null),$(LINTER_VERSION))
LINTER := $(shell command -v golangci-lint)
else
LINTER := $(LINTER_CACHE)/golangci-lint
endif

.PHONY: build run load test race vet lint linter

build:
	go build -o bin/fivefold ./cmd/fivefold

# Flags go in ARGS: make run ARGS="--speed 2"
run: build
	exec bin/fivefold serve $(ARGS)

# Bots on loopback against a throwaway server; see docs/performance.md.
BOTS = 1000
load: build
	go build -o bin/mudload ./cmd/mudload
	data=$$(mktemp -d); \
	bin/fivefold serve --data "$$data" --telnet 127.0.0.1:4900 --ssh off --max-per-address 0 --password-cost test $(ARGS) 2>"$$data/log" >/dev/null & \
	server=$$!; trap 'kill $$server; wait; rm -rf "$$data"' EXIT; \
	until grep -qs '"ready"' "$$data/log"; do kill -0 $$server || { cat "$$data/log"; exit 1; }; sleep 0.1; done; \
	bin/mudload -addr 127.0.0.1:4900 -dialogue cmd/mudload/dialogues/fivefold.json -bots $(BOTS) -ramp 200 -pid $$server

# No cached results: Go cannot see what the end-to-end tests' binary is built from.
test:
	go test -count=1 ./...

# Only what starts goroutines. The game has none, and internal/architecture holds it to that.
CONCURRENT = ./e2e ./cmd/mudload ./internal/server ./internal/session ./internal/store ./internal/transport/... \
	./internal/workshop ./internal/content/load
race:
	CGO_ENABLED=1 go test -race -count=1 $(CONCURRENT)

vet:
	@files=$$(gofmt -l .) && test -z "$$files" || { echo "run gofmt -w on:" $$files >&2; exit 1; }
	go vet ./...

lint: vet linter
	"$(LINTER)" run --allow-parallel-runners

linter:
	@test -x "$(LINTER)" || GOBIN="$(LINTER_CACHE)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINTER_VERSION)
