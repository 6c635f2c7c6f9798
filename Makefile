# The venv holds a compiled copy of the package, rebuilt when src/ changes. src/ itself is the interpreted mode.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
SOURCES := $(shell find src/exactgrid -not -path '*__pycache__*')

.PHONY: demo test lint bench bench-long install clean

demo: install
	$(BIN)/exactgrid --version
	$(BIN)/exactgrid solve airstrike examples/airstrike.in
	$(BIN)/exactgrid solve towers examples/towers.in
	$(BIN)/exactgrid solve garbling examples/garbling.in

test: install .venv/test-extra
	$(BIN)/pytest -n auto --dist worksteal --mode compiled
	PYTHONPATH="$(CURDIR)/src" $(BIN)/pytest -n auto --dist worksteal --mode interpreted

lint: .venv/test-extra .venv/lint-extra
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: install .venv/test-extra
	$(BIN)/python -m benchmarks $(ARGS)

bench-long: install .venv/test-extra
	$(BIN)/python -m benchmarks ladders large $(ARGS)

install: .venv/installed

.venv/created:
	$(PYTHON) -m venv .venv
	$(PIP) install --upgrade pip 'setuptools>=84' 'Cython>=3.3,<4'
	touch $@

.venv/installed: .venv/created pyproject.toml setup.py $(SOURCES)
	rm -rf src/*.egg-info
	if [ -d build ]; then find build -path 'build/lib*' -type f ! -name '*.so' -delete; fi
	$(PIP) install --no-build-isolation .
	touch $@

.venv/%-extra: pyproject.toml | .venv/installed
	$(PIP) install --no-build-isolation '.[$*]'
	touch $@

clean:
	rm -rf .venv build dist src/*.egg-info
