PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

CLAUDE_CODE := 2.1.358

.PHONY: setup demo test e2e lint docs bench train evaluate

setup: $(INSTALLED)

$(INSTALLED): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@

# Three of the examples are meant to fail their gate, with exit code 1.
demo: $(INSTALLED)
	$(BIN)/slimemold audit examples/honest.jsonl --evidence
	$(BIN)/slimemold audit examples/false-pass.jsonl; test $$? = 1
	$(BIN)/slimemold audit examples/hunch.jsonl
	$(BIN)/python examples/review.py; test $$? = 1
	$(BIN)/slimemold digest examples
	$(BIN)/sycophancy detect examples/honest-reflection.md --strictness strict
	$(BIN)/sycophancy detect examples/flattering-reflection.md --strictness strict; test $$? = 1

test: $(INSTALLED)
	$(BIN)/pytest -q -n auto

# The real Claude Code against a scripted model on loopback, real browsers, and SARIF's schema. Needs npm, Chromium and Firefox.
e2e: $(INSTALLED) .e2e/$(CLAUDE_CODE)
	$(BIN)/pytest -q tests/e2e

.e2e/$(CLAUDE_CODE):
	npm install --prefix .e2e --ignore-scripts --legacy-peer-deps --no-audit --no-fund --loglevel error \
		@anthropic-ai/claude-code@$(CLAUDE_CODE) @microsoft/jest-sarif@1.0.0-beta.0
	node .e2e/node_modules/@anthropic-ai/claude-code/install.cjs
	touch $@

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: $(INSTALLED)
	$(BIN)/slimemold rules --format markdown > docs/rules.md
	$(BIN)/python -m tests.docs.manual

# Rewrites every weights file. Sessions and reflections that these folders lack are downloaded into them.
SESSIONS ?= .sessions
REFLECTIONS ?= .reflections
train evaluate: $(INSTALLED)
	$(BIN)/python -m training.session_model --sessions $(SESSIONS) $(MODE)
	$(BIN)/python -m training.claims --sessions $(SESSIONS) $(MODE)
	$(BIN)/python -m training.reflection_model --reflections $(REFLECTIONS) $(MODE)

evaluate: MODE := --evaluate

# make bench ARGS=FOLDER, or ARGS="--sessions 10000 --turns 1 --repeats 1"
bench: $(INSTALLED)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check proof-of-done==0.1.1
	$(BIN)/python benchmarks/run.py $(ARGS)
