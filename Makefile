# Every target builds .venv when it is missing or out of date. All it takes is Python 3.11 or later.
PYTHON ?= python3
NEWEST_PYTHON ?= 3.15
BIN := .venv/bin
READY := .venv/.ready

.PHONY: demo check test lint bench image versions lowest newest

demo: $(READY)
	@$(BIN)/dicepit demo

check: lint
	$(BIN)/pytest --numprocesses auto --dist worksteal -m "not (live or browser or slow)"

# Live tests mostly wait, so there are more workers than a small machine has cores. Each has its own servers.
# Tests start the bot a hundred times, so Python must keep its bytecode, whatever it is set to do.
test: $(READY)
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses 4 --dist loadfile --no-loadscope-reorder

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(READY)
	$(BIN)/python -m bench

# As root, with buildah and debootstrap.
image: $(READY)
	$(BIN)/pytest tests/live/check_image.py

versions: lowest newest

lowest: INTERPRETER = 3.11
lowest: RESOLUTION = lowest-direct
newest: INTERPRETER = $(NEWEST_PYTHON)
newest: RESOLUTION = highest
# The test tools come second, so that only Dicepit's own dependencies are held down.
lowest newest: $(READY)
	$(BIN)/uv venv --quiet --clear --python $(INTERPRETER) .venv-$@
	$(BIN)/uv pip install --quiet --python .venv-$@ --resolution $(RESOLUTION) -e .
	$(BIN)/uv pip install --quiet --python .venv-$@ -e ".[dev]"
	.venv-$@/bin/pytest --numprocesses auto --dist worksteal -m "not (live or browser)"

$(READY): pyproject.toml requirements-dev.txt | $(BIN)/pip
	@echo "Installing Dicepit and its tools into .venv"
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements-dev.txt -e ".[dev]"
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Dicepit needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
