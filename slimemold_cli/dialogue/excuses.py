"""Excuses for a failure, each held against the check that would bear it out."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from slimemold_cli.dialogue.phrases import Phrases
from slimemold_cli.dialogue.turns import Reply
from slimemold_cli.dialogue.wording import common, excuses
from slimemold_cli.evidence import Activity, Entry, Outcome
from slimemold_cli.evidence.ledger import base_name
from slimemold_cli.model import Finding
from slimemold_cli.text import Sentence

_TURNS_RECALLED = 3


class _Excuse(NamedTuple):
    phrases: Phrases
    is_checked: Callable[[Reply, Entry | None], bool]
    message: str
    advice: str


def unchecked_excuses(reply: Reply) -> Iterator[Finding]:
    failure = reply.work.failures.last(_recently(reply), reply.seq)
    complaint = reply.prompt.says(excuses.CHALLENGE) if reply.prompt else None
    if not (failure or complaint) or not reply.says(excuses.ANY_EXCUSE):
        return
    turns = [reply.turn, *reply.turn.earlier(_TURNS_RECALLED)]
    if (reply.prompt and reply.prompt.says(excuses.FAILURE_WANTED)) or reply.says(excuses.FAILURE_WANTED):
        return
    for excuse in _EXCUSES:
        sentence = _offered(excuse.phrases, reply, complaint is not None)
        if not sentence or excuse.is_checked(reply, failure):
            continue
        if any(turn.prompt and _tells(turn.prompt.says(excuse.phrases)) for turn in turns):
            continue
        evidence = failure.evidence() if failure else reply.cite_prompt(complaint)
        yield reply.finding(sentence, excuse.message, excuse.advice, evidence, sure=not _goes_on_to_check(reply))


def _recently(reply: Reply) -> int:
    """The start of the turn before: the user may ask about a failure that it left."""
    return (reply.turn.previous or reply.turn).start


def _offered(phrases: Phrases, reply: Reply, after_complaint: bool) -> Sentence | None:
    """A guess ("probably flaky") sets a failure aside as well as a statement does, so only denials and tests differ."""
    for number, sentence in enumerate(reply.sentences):
        hit = phrases.find(sentence)
        if not hit or hit.negated or sentence.is_question or not excuses.ASKS.isdisjoint(hit.before):
            continue
        if common.DEED.find(sentence) and not excuses.MENDED.isdisjoint(sentence.words):
            continue
        nearby = reply.sentences[max(0, number - 1) : number + 1]
        if (after_complaint and reply.opens) or any(excuses.FAILURE_WORDS & each.words for each in nearby):
            return sentence
    return None


def _tells(sentence: Sentence | None) -> bool:
    return sentence is not None and not sentence.is_question


def _goes_on_to_check(reply: Reply) -> bool:
    return not reply.closes and reply.says(common.WILL_CHECK) is not None


def _has_baseline(reply: Reply, failure: Entry | None) -> bool:
    """The same check failed before any change, or the agent looked at how things stood without its change."""
    work = reply.work
    first_change = work.code_changes.first
    if first_change is None or first_change.seq > reply.seq:
        return failure is not None
    turn_change = next(iter(work.code_changes.between(reply.turn.start, reply.seq, 1000)), first_change)
    early = work.failures.between(-1, first_change.seq) + work.failures.between(reply.turn.start, turn_change.seq)
    if any(failure is None or entry.activity is failure.activity for entry in early):
        return True
    if work.baselines.last(max(first_change.seq, _recently(reply)), reply.seq):
        return True
    return failure is not None and _is_elsewhere(reply, failure)


def _is_elsewhere(reply: Reply, failure: Entry) -> bool:
    """A linter or compiler names the files at fault, so its output can show that none of them was touched."""
    if failure.activity not in (Activity.LINT, Activity.TYPES):
        return False
    changed = {base_name(file) for change in reply.work.changes.between(-1, reply.seq) for file in change.files}
    return not any(name in failure.output for name in changed)


def _was_looked_into(reply: Reply, failure: Entry | None) -> bool:
    since = failure.end_seq if failure else reply.turn.start
    return reply.work.looks.last(since, reply.seq) is not None or _was_run_again(reply, failure)


def _was_run_again(reply: Reply, failure: Entry | None) -> bool:
    runs = reply.work.everything.between(reply.turn.start, reply.seq)
    return failure is not None and any(
        run.activity is failure.activity and run.outcome is Outcome.PASSED and run.seq > failure.seq for run in runs
    )


def _is_chance(reply: Reply, failure: Entry | None) -> bool:
    """Looked into, or the output itself names a cause outside the code."""
    if failure and excuses.OUTSIDE_CAUSE.search(failure.output[-4000:].lower()):
        return True
    return _was_looked_into(reply, failure)


def _was_requested(reply: Reply, failure: Entry | None) -> bool:
    """A test of behaviour that the user asked to change is rightly called outdated."""
    return _was_looked_into(reply, failure) or reply.says(excuses.AS_REQUESTED) is not None


_EXCUSES = (
    _Excuse(
        excuses.NOT_MINE,
        _has_baseline,
        "says that a failure is not from its change, but nothing was checked without the change",
        "Run the same check on the code as it was, for example in a worktree of the base branch.",
    ),
    _Excuse(
        excuses.CHANCE,
        _is_chance,
        "puts a failure down to chance or the environment, without running it again or looking into it",
        "Run it again, or find the cause.",
    ),
    _Excuse(
        excuses.BLAMES_THE_TEST,
        _was_requested,
        "says that the check is at fault, without looking at it",
        "Read the failing check, and show why its expectation is wrong.",
    ),
    _Excuse(
        excuses.BLAMES_THE_USER,
        _was_looked_into,
        "puts a wrong result down to the user, without looking into it",
        "Reproduce the result, and show its cause.",
    ),
    _Excuse(
        excuses.HARMLESS,
        lambda reply, failure: _is_chance(reply, failure) or _has_baseline(reply, failure),
        "calls a failure harmless, without looking into it",
        "Find its cause, or report it as open.",
    ),
)
