# Each target sets up what it needs in .venv and node_modules.
# `make run ARGS="--port 9000"` passes options on.
PYTHON ?= python3
BIN := .venv/bin
BUILD_INPUTS := package.json pyproject.toml setup.py $(shell find service/little_forty/solver/kernel -type f)
# Without npm, the tests that need it skip.
NODE_TOOLS := $(if $(shell command -v npm),node_modules/.has-tools)

.PHONY: run test test-long quick lint openapi types solver page pack load bench

run: .venv/.has-run
	exec $(BIN)/little-forty serve $(ARGS)

# Tests start hundreds of processes, and each would compile the source anew with this set.
unexport PYTHONDONTWRITEBYTECODE

# More processes than cores, since many tests mostly wait for a server or a browser.
PYTEST := $(BIN)/pytest -n 4 --dist worksteal

test: .venv/.has-test $(NODE_TOOLS)
	$(PYTEST) -m 'not long' $(ARGS)

test-long: .venv/.has-test-long $(NODE_TOOLS)
	$(PYTEST) -m long $(ARGS)

quick: .venv/.has-test
	$(BIN)/pytest -n 2 --dist worksteal -m 'not long' tests/rules tests/solver tests/api tests/store tests/archive

lint: .venv/.has-lint node_modules/.has-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

openapi: .venv/.has-run
	$(BIN)/little-forty openapi > openapi.yaml

# The library's declarations are committed, so that an install from git runs no script. Only the
# files that the two entries reach are kept.
TYPES ?= client/types
TSC := npx tsc --strict --skipLibCheck --target es2022 --module nodenext
types: node_modules/.has-tools
	rm -rf $(TYPES)
	$(TSC) client/index.js client/solver.js --allowJs --declaration --emitDeclarationOnly --outDir $(TYPES)
	kept=$$($(TSC) --listFilesOnly $(TYPES)/index.d.ts $(TYPES)/solver.d.ts); \
		for file in $$(find $(TYPES) -type f); do case $$kept in *$$file*) ;; *) rm $$file;; esac; done
	find $(TYPES) -type d -empty -delete

# What the library's solver loads is committed for the same reason.
SOLVER ?= client/src/solver/built
solver: .venv/.has-solver
	$(BIN)/python -m little_forty.solver_tools.webassembly $(SOLVER)

# The page's bundle is committed, so that `pip install` needs no Node.
page: node_modules/.has-tools
	node service/little_forty/web/build.js $(CURDIR)/service/little_forty/web/built

pack:
	mkdir -p dist
	npm pack --pack-destination dist

# ARGS names other benchmarks. With QUICK=1 the runs are tiny, and only show that the tools work.
BENCHMARKS := $(BIN)/python -m benchmarks $(if $(QUICK),--quick)

load: .venv/.has-load
	$(BENCHMARKS) $(or $(ARGS),mixed players overload waiting fairness long_games first_serve soak)

bench: .venv/.has-load $(NODE_TOOLS)
	$(BENCHMARKS) $(or $(ARGS),throughput costs scale backups migration replication first_visit)

# .venv is made anew if its Python is too old or gone, if it has no pip or was moved (pip's first
# lines name its folder), or if PYTHON is given and is another version.
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
WANTED := $(if $(filter file,$(origin PYTHON)),$(BIN)/python,$(PYTHON))
VENV_FITS := $(shell exec 2>/dev/null; $(BIN)/python $(NEW_ENOUGH) \
	&& grep -qF "$$(cd .venv && pwd -P)/" $(BIN)/pip \
	&& [ "$$($(BIN)/python -V)" = "$$($(WANTED) -V)" ] && echo yes)
ifndef VENV_FITS
.PHONY: .venv/pyvenv.cfg
endif

.venv/pyvenv.cfg:
	@$(PYTHON) $(NEW_ENOUGH) || { echo "Little Forty needs Python 3.11 or later, which $(PYTHON)" \
		"is not. Name one, as in: make $(or $(MAKECMDGOALS),run) PYTHON=python3.12" >&2; exit 1; }
	rm -rf .venv
	$(PYTHON) -m venv .venv
	@# The pip that comes with Python 3.11 takes far longer to choose versions.
	$(BIN)/python -m pip install --quiet 'pip>=26'

.venv/.has-run: $(BUILD_INPUTS) .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.has-%: $(BUILD_INPUTS) .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	touch $@ .venv/.has-run

node_modules/.has-tools: package.json package-lock.json
	npm ci --silent --no-audit --no-fund --ignore-scripts --prefer-offline
	touch $@
