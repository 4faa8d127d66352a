PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

.PHONY: demo test test-all lint benchmarks

demo: .venv/installed
	mkdir -p out
	$(BIN)/gridwright paint featured -o out/featured.png
	$(BIN)/gridwright solve example:slant example:numbrix example:crossapix

test: .venv/installed-dev
	$(PYTEST) -m "not slow"

test-all: test
	$(PYTEST) -m slow

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

benchmarks: .venv/installed-dev
	$(BIN)/python -m benchmarks

$(BIN)/python:
	$(PYTHON) -m venv .venv

# An editable install compiles nothing, and under PYTHONDONTWRITEBYTECODE every command would pay for that.
.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/python -m compileall -q src
	touch $@

.venv/installed-dev: pyproject.toml examples/kurodoko/pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]" --editable examples/kurodoko
	$(BIN)/python -m compileall -q src
	touch .venv/installed $@
