"""The four modes of correction."""

from __future__ import annotations

from slimemold_cli.correct.annotate import annotate
from slimemold_cli.correct.asking import ask_the_author
from slimemold_cli.correct.draft import Draft
from slimemold_cli.correct.headings import drop_emptied_headings
from slimemold_cli.correct.instructions import remove_instructions, separate_critic
from slimemold_cli.correct.order import put_gaps_first
from slimemold_cli.correct.tone import mend_tone
from slimemold_cli.documents.placeholder import PLACEHOLDER
from slimemold_cli.model import CorrectionMode, Finding, Target
from slimemold_cli.settings import Engine, Settings

_MOST_ROUNDS = 50  # one edit can lay bare the next, as where praise opens a reply twice


def correct(draft: Draft, findings: list[Finding], mode: CorrectionMode, settings: Settings) -> None:
    """One pass. `findings` are those of the draft as it stands, the critic's and the hooks' included."""
    if mode is CorrectionMode.DETECT_ONLY or not findings:
        return
    if mode is CorrectionMode.ANNOTATE:
        annotate(draft, findings)
        return
    if draft.document.target in (Target.REFLECTION, Target.COMPLETION):
        steps = [mend_tone, drop_emptied_headings, put_gaps_first, ask_the_author]
        if settings.engine is Engine.CLAUDE and PLACEHOLDER not in draft.text:
            from slimemold_cli.correct.claude import rewrite_with_claude

            rewrite_with_claude(draft, findings, settings)
    else:
        steps = [remove_instructions, *([separate_critic] if mode is CorrectionMode.FULL_RESTRUCTURE else [])]
    for _ in range(_MOST_ROUNDS):
        if not any(step(draft) for step in steps):
            break
