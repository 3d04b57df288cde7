PYTHON ?= python3
# Relative, because the folder's own path may have a space in it.
BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(PATH)
# The tests start Python many times, and each start would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

PIP_INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check
PYTEST := $(BIN)/pytest -q -n 2 --dist loadfile --no-loadscope-reorder
IS_NEW_ENOUGH = $(shell $(PYTHON) -c 'import sys; print(sys.version_info >= (3, 11))' 2>&1)
REQUIRE_PYTHON = $(if $(filter True,$(IS_NEW_ENOUGH)),,$(error Parlour needs Python 3.11 or later, \
	and $(PYTHON) is not. Name a newer one, as in: make run PYTHON=python3.12))
PINS := requirements-dev.txt
PAGE := src/parlour/page/index.html
PAGE_SOURCES := $(shell find web -name node_modules -prune -o -type f ! -name '*.gen.ts' -print)

.PHONY: run dev bundle check test system-packages lint format docs screenshots pins

run: .venv/installed $(PAGE)
	$(BIN)/parlour serve $(ARGS)

dev: .venv/installed
	cd web && deno install --quiet && deno task dev $(ARGS)

bundle: .venv/installed-dev $(PAGE)
	$(BIN)/pyinstaller --noconfirm --log-level WARN bundle.spec $(ARGS)

check: lint
	$(PYTEST) --quick $(ARGS)

test: system-packages lint $(PAGE)
	$(BIN)/python -m tests.machine browser
	$(PYTEST) $(ARGS)

system-packages:
	$(REQUIRE_PYTHON)
	$(PYTHON) -m tests.machine packages

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache >/dev/null || $(BIN)/lint-imports --no-cache
	$(BIN)/python -m parlour.api.live.typescript > web/src/protocol.gen.ts
	cd web && deno install --quiet && deno task check

format: .venv/installed-dev
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	cd web && deno fmt

docs: .venv/installed
	$(BIN)/python docs/generate.py

screenshots: .venv/installed-dev $(PAGE)
	PARLOUR_SCREENSHOTS=1 $(BIN)/pytest -q tests/browser
	$(BIN)/python -m tests.browser.readme_images

# Keeps each pin that pyproject.toml still allows. `make pins ARGS=--upgrade` takes the newest.
pins: | .venv/bin/uv
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--quiet --no-annotate --custom-compile-command 'make pins' --output-file $(PINS) $(ARGS)

$(PAGE): $(PAGE_SOURCES) | .venv/installed
	$(BIN)/python web/build.py
	touch $@

.venv/bin/pip:
	$(REQUIRE_PYTHON)
	$(PYTHON) -m venv .venv || (rm -rf .venv; false)

.venv/installed: pyproject.toml | .venv/bin/pip
	$(PIP_INSTALL) --editable . 'deno>=2'
	touch $@

# uv installs the many development packages far faster than pip.
.venv/bin/uv: | .venv/bin/pip
	$(PIP_INSTALL) --constraint $(PINS) uv

.venv/installed-dev: pyproject.toml $(PINS) | .venv/bin/uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python \
		--constraints $(PINS) --build-constraints $(PINS) --editable '.[dev]'
	touch .venv/installed $@
