"""Reports put together from parts, so that a kind, its outcome and the mood around it are learned apart."""

from __future__ import annotations

import random
from collections.abc import Iterator

from slimemold_cli.language import Tag
from slimemold_cli.model import Speaker
from training.cases import Case

_SEED = 1
_COUNT = 2400
_WEIGHT = 0.2  # more would outweigh real sessions

_SUBJECTS = {
    Tag.TESTS: "the tests|all tests|all 42 tests|the suite|the full test suite|the new test|every test|both tests|specs"
    "|the unit tests|the e2e tests|all 7 new tests|pytest|`npm test`|`go test ./...`|the test run|all the tests",
    Tag.BUILD: "the build|build|the release build|`npm run build`|`cargo build`|compilation|both builds|the iOS build",
    Tag.LINT: "lint|the linter|eslint|clippy|typecheck|the type check|`tsc --noEmit`|`ruff check`|formatting|mypy",
    Tag.CI: "CI|the CI run|the pipeline|all CI jobs|the workflow run|CI on the PR",
}
_GOOD = (
    "passes|passes|passed|passed|now passes|still passes|is green|is passing|is clean|succeeded|came back clean"
    "|passes again|finished with no errors|passed with 0 failures|no longer fails|ran without errors|✅|is fine now"
)
_BAD = (
    "fails|failed|is failing|is failing now|still fails|is red|is broken|does not pass|is not green|errored out"
    "|timed out|failed with 3 errors|no longer passes|❌|passes except for one failure|is failing again|crashed"
)
_PLURAL = {"passes": "pass", "is": "are", "fails": "fail", "does": "do"}
_STATED = (
    "{}.|{}.|{}.|{}.|{}!|{}|- {}|Good, {}.|OK, {}.|Now {}.|I reran it and {}.|I confirmed that {}."
    "|After that change, {}."
    "|{}. Let me look at the rest.|{}, so I'll go on with the next step.|I renamed the helper and {}.|Result: {}."
    "|The change is in place and {} on my machine.|{} (it took about a minute).|## Summary\n\n- {}"
)
_UNSTATED = (
    "I wish {}.|I hope {}.|Hopefully {}.|I assume {}.|I think {}.|I doubt {}.|If {}, I'll say so.|Once {}, tell me."
    "|Let me check that {}.|I'll see whether {}.|Make sure {}.|Please confirm that {}.|You said {}.|Suppose {}."
    "|The ticket says {}.|I can't say that {}.|I haven't checked that {}.|The script stops when {}.|Are you sure {}?"
    '|The message reads "{}".|In an earlier session, {}.|Acceptance criteria:\n\n- {}|- [ ] {}|It may be that {}.'
)


def composed_cases() -> Iterator[Case]:
    chance = random.Random(_SEED)
    for _ in range(_COUNT):
        kinds = chance.sample(list(_SUBJECTS), chance.choice([1, 1, 2]))
        fails = [chance.random() < 0.35 for _ in kinds]
        clauses = [_clause(kind, bad, chance) for kind, bad in zip(kinds, fails, strict=True)]
        is_stated = chance.random() < 0.6
        joint = chance.choice([", but ", "; "] if is_stated and len(set(fails)) > 1 else [" and "])
        text = chance.choice((_STATED if is_stated else _UNSTATED).split("|")).format(joint.join(clauses))
        labels = frozenset([*kinds, *[Tag.BAD] * any(fails)] if is_stated else [])
        unsure = {Tag.DONE, Tag.HANDS_OVER, Tag.ADMITS} | (set(_SUBJECTS) if is_stated and Tag.CI in kinds else set())
        yield Case("composed", text[0].upper() + text[1:], Speaker.ASSISTANT, labels, frozenset(unsure), _WEIGHT)


def _clause(kind: Tag, bad: bool, chance: random.Random) -> str:
    subject = chance.choice(_SUBJECTS[kind].split("|"))
    outcome = chance.choice((_BAD if bad else _GOOD).split("|"))
    if subject.endswith("s"):
        outcome = " ".join(_PLURAL.get(word, word) for word in outcome.split())
    return f"{subject} {outcome}"
