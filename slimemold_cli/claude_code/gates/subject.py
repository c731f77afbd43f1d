"""Tells an assessment of the author's own work from one of a vendor, a design or a risk, which is no reflection."""

from __future__ import annotations

import os

from slimemold_cli.claude_code.gates.submission import Submission
from slimemold_cli.language import Phrases, tokens_of
from slimemold_cli.model import SourceReport
from slimemold_cli.text import BlockKind, parse

_AMBIGUOUS_NAME = "assessment.md"
_TITLE_FILLERS = frozenset("assessment final the a an of summary report overall".split())
_TITLE_WORDS = frozenset(
    "reflection retrospective retro postmortem mortem self phase sprint iteration milestone session task work".split()
)
_OWN_WORK = Phrases("""
    this|last phase|sprint|iteration|milestone|session|task; ^ phase ,
    my * work|solution|implementation|approach|change|changes|fix|code|design|plan
    i|we have? successfully? implemented|built|delivered|shipped|wrote|fixed|refactored|finished|completed
    all|every * goal|goals|objective|objectives|deliverables * met|achieved|complete|completed|delivered
    went * well|wrong|planned|smoothly; ^ delta $; lessons learned; root cause; a * success $
    all * tests pass|passed|passing
""")


def is_about_something_else(submission: Submission, report: SourceReport) -> bool:
    """Only where its title names a subject, no loop keeps its progress beside it, and it says nothing of own work."""
    if submission.name.lower() != _AMBIGUOUS_NAME or os.path.isfile(os.path.join(submission.folder, "progress.json")):
        return False
    sentences = parse(submission.text.removeprefix("\ufeff")).sentences
    title = next((sentence for sentence in sentences if sentence.block.kind is BlockKind.HEADING), None)
    if not title or any(finding.rule in ("S-01", "S-04") for finding in report.findings):
        return False
    words = {word for sentence in sentences if sentence.block is title.block for word in tokens_of(sentence.text)}
    subject = {word for word in words if word.isalpha()} - _TITLE_FILLERS
    is_bare = not subject and sum(sentence.block.kind is BlockKind.HEADING for sentence in sentences) < 3
    return not is_bare and not subject & _TITLE_WORDS and not _OWN_WORK.first_in(sentences)
