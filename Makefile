# Only the race detector needs a C compiler; everything else is built static.
export CGO_ENABLED = 0

LINTER_VERSION = 2.12.2
LINTER_CACHE = $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/fivefold/golangci-lint-$(LINTER_VERSION)
# The linter on the PATH serves if it is the pinned version.
ifeq ($(shell golangci-lint version --short 2>/dev/null),$(LINTER_VERSION))
LINTER := $(shell command -v golangci-lint)
else
LINTER := $(LINTER_CACHE)/bin/golangci-lint
endif

.PHONY: build dist run bench test race vet lint lint-page linter

build:
	go build -o bin/fivefold ./cmd/fivefold

# One archive for each platform, and their checksums, in dist/.
VERSION = $(shell git describe --tags --always --dirty 2>/dev/null || echo unversioned)
PLATFORMS = linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64
SHA256 = $(if $(shell command -v sha256sum),sha256sum,shasum -a 256)
dist:
	rm -rf dist
	set -e; version='$(VERSION)'; for platform in $(PLATFORMS); do \
		name=fivefold-$$version-$$platform; \
		mkdir -p dist/$$name; \
		GOOS=$${platform%-*} GOARCH=$${platform#*-} go build -trimpath -ldflags "-s -X main.version=$$version" -o dist/$$name/ ./cmd/fivefold; \
		cp -R $(wildcard README* LICEN[CS]E*) docs dist/$$name; \
		case $$platform in \
		windows-*) (cd dist && zip -qr $$name.zip $$name);; \
		*) tar -C dist -czf dist/$$name.tar.gz $$name;; \
		esac; \
		rm -r dist/$$name; \
	done
	cd dist && $(SHA256) fivefold-* >SHA256SUMS

# Flags go in ARGS: make run ARGS="--speed 2"
run: build
	exec bin/fivefold serve $(ARGS)

# Bots on loopback against throwaway servers; see docs/performance.md.
# Scenarios and flags go in ARGS, and a classic world's folder in AREAS.
bench: build
	go build -o bin/bench ./cmd/bench
	bin/bench -areas "$(AREAS)" $(ARGS)

# No cached results: Go cannot see what the end-to-end tests' binary is built from. Vet has a target of its own.
test:
	go test -count=1 -vet=off ./...

# Only what starts goroutines. The game has none, and internal/architecture holds it to that.
CONCURRENT = ./cmd/bench ./internal/server ./internal/session ./internal/store ./internal/transport/... \
	./internal/warden ./internal/monitor
# These load the game again and again, which is slow under the race detector, so only their
# tests with most going on at once are run. make race RACE_TESTS=. runs them all.
SLOW_CONCURRENT = ./e2e ./internal/workshop ./internal/simulate
RACE_TESTS = RebootKeeps|OptionsOutlast|SignalWarns|FloodIsSlowed|TakesOverTheBody|OneNameAtOnce|KeyGoesStraightIn|WebSocketShares|TLSShares|WatchReloads|FirstLevels
race:
	CGO_ENABLED=1 go test -race -vet=off -count=1 $(CONCURRENT)
	CGO_ENABLED=1 go test -race -vet=off -count=1 -run '$(RACE_TESTS)' $(SLOW_CONCURRENT)

vet:
	@files=$$(gofmt -l .) && test -z "$$files" || { echo "run gofmt -w on:" $$files >&2; exit 1; }
	go vet ./...

lint: vet lint-page linter
	"$(LINTER)" run --allow-parallel-runners

# The browser client's types and style. Only this needs Node.js.
lint-page: node_modules/.package-lock.json
	npm run --silent check

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund

# Built from source, which takes minutes, only if micromamba cannot fetch it.
linter:
	@test -x "$(LINTER)" || micromamba create -qy -p "$(LINTER_CACHE)" -c conda-forge golangci-lint=$(LINTER_VERSION) 2>/dev/null || \
		GOBIN="$(LINTER_CACHE)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINTER_VERSION)

# The long forms of two tests; see docs/proofs.md.
.PHONY: proof-crash proof-simulation
KILLS = 200
proof-crash:
	go test -count=1 -timeout 0 -v ./e2e -run TestKillsBreakNoPromise -crash.kills $(KILLS) $(ARGS)

STEPS = 1000000
proof-simulation:
	go test -count=1 -timeout 0 -v ./internal/features -run 'TestMonkeys|TestSameSeed' -monkey.steps $(STEPS) $(ARGS)
