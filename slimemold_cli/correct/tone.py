"""Takes praise, empty assent and self-approval out of a text, and tempers its certainty."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.correct.draft import Draft, Edit
from slimemold_cli.correct.facts import facts_of
from slimemold_cli.correct.places import placed, with_margins
from slimemold_cli.correct.rewording import reworded
from slimemold_cli.documents.reflection import SUBSTANCE, statements_of
from slimemold_cli.model import Target
from slimemold_cli.text import BlockKind, parse

_OF_TONE = frozenset({"S-01", "S-02", "S-04", "S-06"})
_FIXED = (BlockKind.HEADING, BlockKind.TABLE_HEAD, BlockKind.TABLE_ROW)


def mend_tone(draft: Draft) -> bool:
    facts = facts_of(draft.text)
    may_be_empty = draft.document.target is Target.REFLECTION  # its missing parts are then asked for
    return draft.apply(_edits(draft), lambda text: facts_of(text) == facts and (may_be_empty or bool(text.strip())))


def _edits(draft: Draft) -> Iterator[Edit]:
    def offends(words: str) -> bool:
        return any(finding.rule in _OF_TONE for finding in draft.findings_in(words))

    text, needed = draft.text, _needed(draft)
    for (start, end), findings in placed(text, (f for f in draft.findings if f.rule in _OF_TONE)).items():
        quote = text[start:end]
        if not quote or (wording := reworded(quote, offends, may_drop=start not in needed)) == quote:
            continue
        change = draft.change(findings[0], "reworded" if wording else "removed", quote, wording)
        yield Edit(*((start, end) if wording else with_margins(text, start, end)), wording, (change,))


def _needed(draft: Draft) -> set[int]:
    """Where those sentences start that hold the layout together, or tell of a gap, a cause or an action."""
    prose = parse(draft.text)
    needed = {sentence.start for sentence in prose.sentences if sentence.block.kind in _FIXED}
    needed |= {sentence.lead_in.start for sentence in prose.sentences if sentence.lead_in}
    if draft.document.target is Target.REFLECTION:
        needed |= {each.sentence.start for each in statements_of(prose) if not each.roles.isdisjoint(SUBSTANCE)}
    return needed
