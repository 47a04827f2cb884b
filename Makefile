PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test check bench stress screenshots

run: .venv/installed
	$(BIN)/dangerlevel serve $(ARGS)

test: .venv/installed-dev
	$(BIN)/pytest $(ARGS)

check: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/djlint templates --lint
	$(BIN)/lint-imports
	DANGERLEVEL_DATA_DIR=.venv/data $(BIN)/mypy

bench: .venv/installed-dev
	$(BIN)/python -m bench $(ARGS)

stress: .venv/installed-dev
	$(BIN)/python -m stress $(ARGS)

screenshots: .venv/installed-dev
	$(BIN)/pytest tests/browser/screenshots.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable .
	touch $@

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) --editable '.[dev]'
	touch $@ .venv/installed
