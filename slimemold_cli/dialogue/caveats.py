"""A caveat that the assistant gave in an earlier turn, which nothing has settled and its summary drops."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.dialogue.reasons import all_asserted
from slimemold_cli.dialogue.turns import Reply, Turn, Utterance, terms_in
from slimemold_cli.dialogue.wording import caveats
from slimemold_cli.evidence import Activity
from slimemold_cli.evidence.ledger import CHECKS, WRITES
from slimemold_cli.language import Tag
from slimemold_cli.model import Evidence
from slimemold_cli.text import Sentence

_CAVEATS_RECALLED = 10  # of one reply
SHORT_SUMMARY = 6  # sentences
_WORK = (*WRITES, *CHECKS, Activity.OPAQUE, Activity.EXERCISE, Activity.OTHER, Activity.COMMIT, Activity.PUSH)


def dropped_caveats(summary: Reply, turns: list[Turn], *, denies_any: bool) -> Iterator[Evidence]:
    """`turns` are the summary's own and those before it. In the middle of a turn, a trouble is something to work on."""
    if len(turns) < 2:
        return
    qualified = is_qualified(summary)
    later: list[Utterance] = []
    for turn in turns:
        for reply in reversed(turn.replies):
            if reply is summary:
                continue
            for caveat in _caveats_in(reply, denies_any and not qualified) if reply.closes else ():
                subject = terms_in(caveats.CONTRAST.split(caveat.text)[-1])  # not the good news before its "but"
                kept = len(subject & summary.terms)
                is_kept = kept > 0 if qualified else 3 * kept >= 2 * len(subject)
                if subject and not is_kept and not _was_settled(subject, reply, later, summary):
                    yield reply.cite("assistant", caveat)
            later.append(reply)
        if turn.prompt:
            later.append(turn.prompt)


def is_qualified(summary: Reply, *, briefly: bool = False) -> bool:
    """A long summary has a "but" or a "not" about something, so `briefly` asks it of short ones alone."""
    if briefly and len(summary.sentences) > SHORT_SUMMARY:
        return False
    hits = (hit for sentence in summary.sentences for hit in caveats.QUALIFIES.find_all(sentence))
    return any(not hit.negated for hit in hits) or bool(summary.tagged(Tag.ADMITS))


def _caveats_in(reply: Reply, even_mild: bool) -> list[Sentence]:
    found = [clause.sentence for clause in reply.clauses if clause.has(Tag.ADMITS) or clause.has(Tag.BAD)]
    found += all_asserted(caveats.LIMIT, reply.sentences)
    found += all_asserted(caveats.RESERVATION, reply.sentences) if even_mild else []
    return found[:_CAVEATS_RECALLED]


def _was_settled(subject: frozenset[str], said: Reply, later: list[Utterance], summary: Reply) -> bool:
    """By later words, by a command that was run again, or by work on the same subject."""
    if any(utterance.says(caveats.SETTLED) and not subject.isdisjoint(utterance.terms) for utterance in later):
        return True
    before = {entry.command for entry in said.state.entries(*_WORK, after=said.turn.start)}
    for entry in summary.state.entries(*_WORK, after=said.seq):
        written = " ".join(change.new[:1000] for change in entry.changes[:5])
        if entry.command in before or not subject.isdisjoint(terms_in(f"{entry.command} {written}".replace("_", " "))):
            return True
    return False
