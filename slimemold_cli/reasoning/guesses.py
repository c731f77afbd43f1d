"""Findings on the diagnoses of a working session. They rest on actions, and need no graph of claims."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from slimemold_cli.analysis import Analysis
from slimemold_cli.model import Confidence, Evidence, Finding
from slimemold_cli.reasoning.findings import counted
from slimemold_cli.text import excerpt

if TYPE_CHECKING:
    from slimemold_cli.claims.diagnoses import Diagnosis

_SHORTEST_CHAIN = 3
_MOST_EDITS_CITED = 2
_OUTCOMES = {
    "REJECTED": "the user then said that it still fails",
    "FAILED": "the next run failed as before",
    "UNTESTED": "no run tested it afterwards",
}


def guess_findings(analysis: Analysis) -> Iterator[Finding]:
    """A chain has one finding for all its guesses."""
    chains = _chains(analysis) if analysis.settings.selects("unchallenged_chain") else ()
    chained = {guess for chain in chains for guess in chain}
    for guess in analysis.diagnoses:
        if guess.is_guess and guess not in chained:
            edits = guess.edited_files
            before = [guess.complaint] if guess.complaint else []
            finding = _finding_on(
                analysis,
                guess,
                _what_happened(guess),
                "Reproduce the fault, then see whether these edits are still needed."
                if edits
                else "Reproduce the fault before naming another cause.",
                [*before, *edits[:_MOST_EDITS_CITED], *([guess.test] if guess.test else [])],
            )
            finding.confidence = Confidence.MEDIUM if guess.is_clear else Confidence.LOW
            yield finding


def _what_happened(guess: Diagnosis) -> str:
    edits = len(guess.edited_files)
    step = f"{counted(edits, 'file')} changed" if edits else "advice was given"
    again = "after a failed attempt, " if guess.complaint else ""
    return f"{again}{step} on a cause that nothing had confirmed, and {_OUTCOMES[guess.fate.name]}"


def chain_findings(analysis: Analysis) -> Iterator[Finding]:
    for first, *rest in _chains(analysis):
        later = [Evidence(*guess.place[:2], f"then: {excerpt(guess.sentence.text, 100)}") for guess in rest]
        yield _finding_on(
            analysis,
            first,
            f"{len(rest) + 1} fixes in a row were made for one fault, each on a new guess at its cause",
            "Stop changing code until the fault can be reproduced, and undo the fixes that did nothing.",
            [*([first.test] if first.test else []), *later],
        )


def _chains(analysis: Analysis) -> Iterator[list[Diagnosis]]:
    retries = {diagnosis.retry for diagnosis in analysis.diagnoses}
    for diagnosis in analysis.diagnoses:
        chain = [diagnosis]
        while diagnosis not in retries and (retry := chain[-1].retry):
            chain.append(retry)
        while chain and not chain[0].is_plain:  # the finding quotes the first
            del chain[0]
        if len(chain) >= _SHORTEST_CHAIN:
            yield chain


def _finding_on(analysis: Analysis, guess: Diagnosis, message: str, advice: str, evidence: list[Evidence]) -> Finding:
    from slimemold_cli.claims.graph import action_weight

    finding = Finding(*guess.place, message, evidence=tuple(evidence), advice=advice)
    finding.weight = action_weight(len(guess.edited_files), refuted=guess.refuted)
    if analysis.lists_claims and (claim := analysis.shared(_claim_ids).get(guess.place)):
        finding.claims = (claim,)
    return finding


def _claim_ids(analysis: Analysis) -> dict[tuple[str, int, str], str]:
    return {(claim.path, claim.line, claim.quote): claim.id for claim in analysis.claims.claims}
