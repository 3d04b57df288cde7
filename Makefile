PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(PATH)
# The tests start Python many times, and each start would compile the source again.
unexport PYTHONDONTWRITEBYTECODE

PIP_INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check
PAGE := src/parlour/page/index.html
PAGE_SOURCES := $(shell find web -name node_modules -prune -o -type f ! -name '*.gen.ts' -print)

.PHONY: run test lint format docs screenshots

run: .venv/installed $(PAGE)
	$(BIN)/parlour serve $(ARGS)

test: lint $(PAGE)
	$(BIN)/pytest -q -n 2 --dist loadfile --no-loadscope-reorder $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache >/dev/null || $(BIN)/lint-imports --no-cache
	$(BIN)/python -m parlour.api.live.typescript > web/src/protocol.gen.ts
	cd web && $(BIN)/deno install --quiet && $(BIN)/deno task check

format: .venv/installed-dev
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	cd web && $(BIN)/deno fmt

docs: .venv/installed
	$(BIN)/python -m parlour.games.werewolf.hollow.reference > docs/millers-hollow-reference.md

screenshots: .venv/installed-dev $(PAGE)
	PARLOUR_SCREENSHOTS=1 $(BIN)/pytest -q tests/browser
	$(BIN)/python -m tests.browser.readme_images

$(PAGE): $(PAGE_SOURCES) | .venv/installed
	cd web && $(BIN)/deno install --quiet && $(BIN)/deno task build

.venv/installed: pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(PIP_INSTALL) --editable . deno
	touch $@

# uv resolves the many development packages far faster than pip.
.venv/installed-dev: pyproject.toml
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(PIP_INSTALL) uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --editable '.[dev]'
	touch .venv/installed $@
