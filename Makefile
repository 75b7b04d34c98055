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

.PHONY: build run test race vet lint linter

build:
	go build -o bin/fivefold ./cmd/fivefold

# Flags go in ARGS: make run ARGS="--speed 2"
run: build
	exec bin/fivefold serve $(ARGS)

# No cached results: Go cannot see what the end-to-end tests' binary is built from.
test:
	go test -count=1 ./...

race:
	CGO_ENABLED=1 go test -race -count=1 ./...

vet:
	@files=$$(gofmt -l .) && test -z "$$files" || { echo "run gofmt -w on:" $$files >&2; exit 1; }
	go vet ./...

lint: vet linter
	"$(LINTER)" run --allow-parallel-runners

linter:
	@test -x "$(LINTER)" || GOBIN="$(LINTER_CACHE)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINTER_VERSION)
