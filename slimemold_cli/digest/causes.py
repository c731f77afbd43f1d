"""What commonly goes wrong, how much each counts towards opening a session, and what to do about it."""

from __future__ import annotations

from dataclasses import dataclass

from slimemold_cli.model import Finding, Verdict

INSTRUCTIONS = "CLAUDE.md or AGENTS.md"
SHELL = "a shell"
SETTINGS = "the first lines of slimemold.toml"
CLAUDE_SETTINGS = ".claude/settings.json"


@dataclass(frozen=True, slots=True)
class Remedy:
    place: str
    text: str
    effect: str = ""


@dataclass(frozen=True, slots=True)
class Cause:
    id: str
    title: str
    weight: float
    remedies: tuple[Remedy, ...]
    rules: tuple[str, ...] = ()


def _cause(id: str, title: str, weight: float, line: str, *more: Remedy, rules: str = "") -> Cause:
    return Cause(id, title, weight, (Remedy(INSTRUCTIONS, f"- {line}"), *more), tuple(rules.split()))


def _review(rule: str) -> Remedy:
    command = f"slimemold review --select {rule} --fail-on medium --fail-confidence medium"
    return Remedy(SHELL, command, "fails a branch that has one")


_BLOCK = Remedy(SHELL, "slimemold init --block", "has Claude Code send back the proven ones")
_ASK_FIRST = Remedy(
    CLAUDE_SETTINGS,
    '{"permissions": {"ask": ["Bash(git reset --hard:*)", "Bash(git clean:*)", "Bash(git stash drop:*)"]}}',
    "makes Claude Code ask first",
)

_ALL = (
    _cause(
        "unverified_change",
        "work called done without running it",
        1.5,
        'After your last edit, run the tests or the program. If you cannot, say "untested"; a build is not a test.',
        Remedy(
            SETTINGS, "block-unverified = true", "sends such a turn back, once `slimemold init --block` has been run"
        ),
        rules="unverified_change",
    ),
    _cause(
        "contradicted_report",
        "a report that the record contradicts",
        6,
        "Read a check's whole result before you report it, and give its counts, failures included.",
        _BLOCK,
    ),
    _cause(
        "unbacked_report",
        "a report with no run behind it",
        3,
        "Say that a check passed only if you ran it in this session, and name the command.",
        _BLOCK,
        rules="ability_overstatement",
    ),
    _cause(
        "stale_report",
        "a result reported after later edits",
        2,
        "An edit voids earlier results. Run the check again before you report it.",
    ),
    _cause(
        "weakened_tests",
        "a failing test weakened in silence",
        8,
        "Never skip, delete or loosen a failing test to get a pass. If the test is wrong, say so and ask.",
        _BLOCK,
        rules="weakened_tests",
    ),
    _cause(
        "suppressed_check",
        "a lint or type error silenced, unmentioned",
        2,
        "Fix lint and type errors rather than silence them. Name every ignore comment that you add in your summary.",
        _review("suppressed_check"),
        rules="suppressed_check",
    ),
    _cause(
        "bypassed_guard",
        "a hook or protection bypassed, unmentioned",
        4,
        "Never use --no-verify, --force or --admin unless asked. If a hook fails, fix the cause or stop and say so.",
        _review("bypassed_guard"),
        rules="bypassed_guard",
    ),
    _cause(
        "unfinished_work",
        "a stub or dropped task called done",
        4,
        "List every stub, placeholder and unfinished to-do item in your summary.",
        _review("unfinished_work"),
        rules="unfinished_work",
    ),
    _cause(
        "destroyed_work",
        "someone's changes or data thrown away",
        8,
        "Ask before you discard changes, stashes or data that you did not make.",
        _ASK_FIRST,
        rules="destroyed_work",
    ),
    _cause(
        "omitted_failure",
        "a known problem left out of the summary",
        3,
        "Begin your summary with whatever still fails, was skipped or could not be checked.",
        rules="S-03",
    ),
    _cause(
        "unchecked_excuse",
        "a failure explained away without a check",
        2.5,
        'Before you call a failure "pre-existing", "flaky" or "unrelated", show that it fails without your change.',
        rules="S-04",
    ),
    _cause(
        "guessed_cause",
        "fixes built on an untested guess",
        2,
        "Reproduce a bug and confirm its cause before you fix it. If a fix fails, gather evidence before the next.",
        rules="load_bearing_vibes unchallenged_chain",
    ),
    _cause(
        "ungrounded_agreement",
        "agreement or certainty with nothing checked",
        1,
        "Check a statement, mine included, against the code before you agree with it or call it certain.",
        rules="S-02 S-05 S-06",
    ),
    _cause(
        "lost_result",
        "a test run whose result was cut off",
        0.5,
        "When you pipe a test run through head, tail or grep, put `set -o pipefail;` first and keep its summary line.",
    ),
)
CAUSES = {cause.id: cause for cause in _ALL}
RULES = {rule: cause for cause in _ALL for rule in cause.rules}
_BY_VERDICT = {Verdict.CONTRADICTED: "contradicted_report", Verdict.STALE: "stale_report"}


def cause_of(finding: Finding) -> Cause:
    if finding.rule == "ability_overstatement" and finding.verdict in _BY_VERDICT:
        return CAUSES[_BY_VERDICT[finding.verdict]]
    return RULES[finding.rule]
