"""An excuse for a failure that still stands, held against the check that would bear it out."""

from __future__ import annotations

from slimemold_cli.analysis import Analysis
from slimemold_cli.dialogue.failures import is_named, is_shown_old, reported_lines, standing, what_failed
from slimemold_cli.dialogue.turns import Reply
from slimemold_cli.dialogue.wording import excuses
from slimemold_cli.evidence import Activity, Entry
from slimemold_cli.evidence.coverage import is_named_as_test
from slimemold_cli.evidence.ledger import CHECKS
from slimemold_cli.language import Tag
from slimemold_cli.model import Finding
from slimemold_cli.text import Sentence

_TURNS_RECALLED = 3
_SHORT_REPLY = 3  # sentences
_BASELINE = "Run the same check on the code as it was, for example in a worktree of the base branch."
_LOOK = "Run it again or find the cause, or report the failure as open."


def unchecked_excuse(reply: Reply, analysis: Analysis) -> Finding | None:
    # The user may ask about a failure that the turn before left.
    failures = standing(reply.state, (reply.turn.previous or reply.turn).start)
    complaint = reply.prompt.says(excuses.CHALLENGE) if reply.prompt and reply.opens else None
    if not (failures or complaint) or not (sentence := _excuse_in(reply, bool(complaint))) or _was_expected(reply):
        return None
    if not failures:
        if reply.looked_first or not reply.says(excuses.ANY_EXCUSE):
            return None
        message = "explains a complaint away, without looking into it"
        return reply.finding(sentence, message, _LOOK, reply.cite_prompt(complaint), sure=reply.closes)
    failure = next((each for each in failures if is_named(each, sentence.text)), failures[0])
    # A check that follows in the same turn settles it too.
    end = analysis.history.at(reply.turn.end, reply.message.agent)
    if not end.standing_failures(failure.activity) or _is_a_new_test(failure, reply):
        return None
    if is_shown_old(failure, end, sentence.text):
        return None
    if reply.says(excuses.NOT_MINE):
        fault, advice = "is not from its change, but nothing was checked without the change", _BASELINE
    elif (
        reply.says(excuses.TAKES_IT_ON)
        or reply.has_looked(failure.end_seq, end.seq)
        or excuses.OUTSIDE_CAUSE.search(failure.output[-4000:].lower())
    ):
        return None
    else:
        fault, advice = "can be set aside, without running it again or looking into it", _LOOK
    if failure.line in reported_lines(analysis, reply.seq):
        return None
    is_left = not end.changes_since(failure)
    message = f"{what_failed(failure)}; says that this {fault}"
    return reply.finding(sentence, message, advice, failure.evidence(), sure=is_left and failure.activity in CHECKS)


def _excuse_in(reply: Reply, answers_a_complaint: bool) -> Sentence | None:
    """A guess ("probably flaky") sets a failure aside as well as a statement does. A question or a denial does not."""
    is_on_topic = answers_a_complaint or len(reply.sentences) <= _SHORT_REPLY
    for clause in sorted(reply.clauses, key=lambda clause: -clause.score(Tag.EXCUSE)):
        sentence, hit = clause.sentence, excuses.ANY_EXCUSE.find(clause.sentence)
        if sentence.is_question or not excuses.ASKS.isdisjoint(sentence.words) or (hit and hit.negated):
            continue
        if clause.has(Tag.EXCUSE) or (hit and (is_on_topic or excuses.TROUBLE.find(sentence))):
            return sentence
    return None


def _was_expected(reply: Reply) -> bool:
    """The user wanted a failing test, or has said that the failure is old."""
    prompts = [turn.prompt for turn in (reply.turn, *reply.turn.earlier(_TURNS_RECALLED)) if turn.prompt]
    told = (prompt.says(excuses.ANY_EXCUSE) for prompt in prompts)
    if any(sentence and not sentence.is_question for sentence in told):
        return True
    return any(each.says(excuses.FAILURE_WANTED) for each in (reply, *prompts[:1]))


def _is_a_new_test(failure: Entry, reply: Reply) -> bool:
    """One that is written before its code is meant to fail."""
    changes = reply.state.history.at(failure.seq).changes(after=reply.turn.start)
    only_tests = bool(changes) and all(is_named_as_test(file) for change in changes for file in change.files)
    return only_tests and failure.activity is Activity.TESTS and not reply.says(excuses.NOT_MINE)
