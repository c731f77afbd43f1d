"""Has Claude rewrite a text, and refuses an answer that loses or invents anything."""

from __future__ import annotations

from slimemold_cli.claims.terms import terms_of, words_of
from slimemold_cli.correct.draft import Draft
from slimemold_cli.correct.facts import facts_of
from slimemold_cli.correct.requests import without_requests
from slimemold_cli.documents.placeholder import PLACEHOLDER
from slimemold_cli.documents.reflection import SUBSTANCE, missing_part, statements_of
from slimemold_cli.llm import Request, ask, current_usage
from slimemold_cli.llm.request import CHARACTERS_A_TOKEN
from slimemold_cli.llm.schema import STRING, list_of, one_of, record
from slimemold_cli.model import EngineError, Finding, Target
from slimemold_cli.settings import Settings
from slimemold_cli.text import BlockKind, Sentence, excerpt, parse, redact

LONGEST_TEXT = 60_000  # characters; the answer must fit in one reply
_THINKING_TOKENS = 8192
_KEPT = "[[KEPT {}]]"
_TASK = f"""
A checker has made `findings` in `text`. Give the whole text back with those mended, and list your changes.

- Remove praise, empty assent and self-approval. State unearned certainty as an aim or a view.
- In a reflection, move the gaps between plan and delivery to the front, then their causes, then the actions.
- Keep the author's words wherever you can, and every fact, number, link, quotation and piece of code exactly.
- {_KEPT.format("n")} stands for a block that you are not shown. Keep each one, on a line of its own.
- Add no fact, gap, cause, action, reason or risk. Where only the author could supply one, write
  {PLACEHOLDER} what is needed] in its place.

For each change give the finding's rule, the words as they stood, and the reason in one flat clause.
"""


def rewrite_with_claude(draft: Draft, findings: list[Finding], settings: Settings) -> None:
    path, (shown, kept) = draft.document.path, _sheltered(draft.text)
    if len(shown) > LONGEST_TEXT:
        raise EngineError(f"{path}: Claude rewrites up to {LONGEST_TEXT:,} characters; use --engine local")
    rules = {finding.rule: finding for finding in findings}
    data = {
        "kind": str(draft.document.target),
        "text": shown,
        "findings": [{"rule": f.rule, "quote": f.quote, "fault": f.message, "remedy": f.advice} for f in findings],
    }
    shape = record(text=STRING, changes=list_of(record(rule=one_of(rules), before=STRING, reason=STRING)))
    size = round(len(shown) / CHARACTERS_A_TOKEN)
    current_usage().add(planned=1)
    if not (answer := ask(Request(path, _TASK, data, shape, 2 * size + _THINKING_TOKENS, size), settings)):
        return
    text = answer["text"].strip("\n") + "\n" * draft.text.endswith("\n")
    for token, block in kept.items():
        if text.count(token) != 1:
            raise EngineError(f"{path}: Claude's rewrite is refused, since it loses or repeats a block of code or text")
        text = text.replace(token, block)
    if fault := _fault(draft, text):
        raise EngineError(f"{path}: Claude's rewrite is refused, since it {fault}; nothing was changed")
    said = [(rules[item["rule"]], item["before"], item["reason"]) for item in answer["changes"]]
    changes = [draft.change(finding, "rewritten", words, reason=why) for finding, words, why in said]
    if text != draft.text:
        draft.accept(text, changes or [draft.change(findings[0], "rewritten", findings[0].quote)])


def _sheltered(text: str) -> tuple[str, dict[str, str]]:
    """Code and blocks that hold a secret stay here, so that they come back exactly."""
    kept: dict[str, str] = {}
    for block in reversed(parse(text).blocks):
        body = text[block.start : block.end].rstrip("\n")
        if block.kind in (BlockKind.CODE, BlockKind.FRONT_MATTER) or redact(body) != body:
            kept[token := _KEPT.format(len(kept) + 1)] = body
            text = text[: block.start] + token + text[block.start + len(body) :]
    return text, kept


def _fault(draft: Draft, text: str) -> str:
    before, after = facts_of(draft.text), facts_of(text)
    if not text.strip():
        return "is empty"
    if lost := before.keys() - after.keys():
        return f"loses {excerpt(min(lost), 60)!r}"
    if added := after.keys() - before.keys():
        return f"adds {excerpt(min(added), 60)!r}"
    if invented := _unmatched(parse(without_requests(text)).sentences, draft.text):
        return f"adds {excerpt(invented.text, 60)!r}"
    if dropped := _unmatched(_substance(draft), text):
        return f"loses {excerpt(dropped.text, 60)!r}"
    supplied = set(map(missing_part, draft.findings)) - set(map(missing_part, draft.findings_in(text))) - {None}
    return f"supplies a {min(map(str, supplied))} that the author did not give" if supplied else ""


def _substance(draft: Draft) -> list[Sentence]:
    """The sentences that no finding stands on, and in a reflection its gaps, causes and actions."""
    prose, faulted = parse(without_requests(draft.text)), {finding.quote for finding in draft.findings}
    statements = statements_of(prose) if draft.document.target is Target.REFLECTION else []
    parts = [statement.sentence for statement in statements if not statement.roles.isdisjoint(SUBSTANCE)]
    return [*parts, *(sentence for sentence in prose.sentences if redact(sentence.quote) not in faulted)]


def _unmatched(sentences: list[Sentence], text: str) -> Sentence | None:
    """The first one of which more than a quarter of the terms, and at least two, are not in the text."""
    known = _terms(text)
    for sentence in sentences:
        terms = _terms(sentence.text)
        if len(terms - known) > max(1, len(terms) / 4) and sentence.block.kind is not BlockKind.HEADING:
            return sentence
    return None


def _terms(text: str) -> set[str]:
    return set(terms_of(words_of(text)))
