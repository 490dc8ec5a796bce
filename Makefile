# Each target sets up what it needs in .venv. `make run ARGS="--port 9000"` passes options on.
PYTHON ?= python3
BIN := .venv/bin
BUILD_INPUTS := pyproject.toml setup.py $(wildcard service/little_forty/solver/kernel/*)

.PHONY: run test lint openapi load bench

run: .venv/.has-run
	exec $(BIN)/little-forty serve $(ARGS)

test: .venv/.has-test
	$(BIN)/pytest -n auto --maxprocesses 4 $(ARGS)

lint: .venv/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

openapi: .venv/.has-run
	$(BIN)/little-forty openapi > openapi.yaml

load: .venv/.has-load
	$(BIN)/python -m benchmarks $(or $(ARGS),players waiting)

bench: .venv/.has-load
	$(BIN)/python -m benchmarks $(or $(ARGS),throughput costs scale)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.has-run: $(BUILD_INPUTS) | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.has-%: $(BUILD_INPUTS) | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	touch $@ .venv/.has-run
