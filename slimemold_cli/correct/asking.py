"""Asks the author for what the text still lacks."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.correct.draft import Draft, Edit
from slimemold_cli.correct.facts import facts_of
from slimemold_cli.correct.layout import Layout
from slimemold_cli.correct.places import placed
from slimemold_cli.correct.requests import FOR_A_PART, FOR_A_PATTERN, request
from slimemold_cli.correct.rewording import PREDICATE
from slimemold_cli.documents.placeholder import PLACEHOLDER
from slimemold_cli.documents.reflection import Role, missing_part
from slimemold_cli.model import Finding, Target
from slimemold_cli.text import Pattern

_WORD = Pattern(r"[^\W\d_]+")
_WORDS_CITED = 8


def ask_the_author(draft: Draft) -> bool:
    """Once: a text that holds a placeholder is the author's to finish."""
    if PLACEHOLDER in draft.text:
        return False
    facts = facts_of(draft.text)
    findings = [finding for finding in draft.findings if finding.gates or _is_bound_praise(draft, finding)]
    # The end of a text may lie in a code block that was never closed.
    attempts = (_edits(draft, findings, on_top) for on_top in (False, True))
    return any(draft.apply(edits, lambda text: facts_of(text) == facts) for edits in attempts)


def _is_bound_praise(draft: Draft, finding: Finding) -> bool:
    """It would pass the gate, but a correction that keeps "flawless" has corrected nothing."""
    return (
        draft.document.target is Target.REFLECTION and finding.rule == "S-01" and bool(PREDICATE.search(finding.quote))
    )


def _edits(draft: Draft, findings: list[Finding], on_top: bool) -> Iterator[Edit]:
    text = draft.text
    parts = {part: finding for finding in findings if (part := missing_part(finding))}
    asked, layout = [], Layout(text)
    for part, words in FOR_A_PART.items():
        if (finding := parts.get(part)) and not on_top and (at := layout.under_heading_of(part)):
            yield Edit(
                at, at, _paragraphs(text, at, [request(words)]), (draft.change(finding, "asked", "", request(words)),)
            )
            del parts[part]
        elif finding:
            asked.append((finding, request(words)))
    for (start, end), found in placed(text, (finding for finding in findings if not missing_part(finding))).items():
        wanted = "; ".join(dict.fromkeys(FOR_A_PATTERN.get(finding.rule, "mend this") for finding in found))
        praise = PREDICATE.search(text[start:end]) if any(finding.rule == "S-01" for finding in found) else None
        if praise and not on_top and not text.startswith("#", text.rfind("\n", 0, start) + 1):
            change = draft.change(found[0], "asked", "", request(wanted))
            yield Edit(start + praise.start(1), start + praise.end(1), request(wanted), (change,))
        elif not on_top and text[start:end].rstrip("*_)").endswith((".", "!")):
            yield Edit(end, end, f" {request(wanted)}", (draft.change(found[0], "asked", "", request(wanted)),))
        else:  # in a heading or a table, a placeholder would become part of what it asks about
            cited = " ".join(_WORD.findall(found[0].quote)[:_WORDS_CITED])
            asked.append((found[0], request(f"at “{cited}”, {wanted}" if cited else wanted)))
    if asked:
        changes = tuple(draft.change(finding, "asked", "", words) for finding, words in asked)
        at = layout.top if on_top or Role.GAP in parts else len(text)
        yield Edit(at, at, _paragraphs(text, at, [words for _, words in asked]), changes)


def _paragraphs(text: str, at: int, paragraphs: list[str]) -> str:
    breaks = at - len(text[:at].rstrip("\n")) if text[:at].strip() else 2
    return "\n" * (2 - breaks) + "\n\n".join(paragraphs) + ("\n\n" if text[at:].strip() else "\n")
