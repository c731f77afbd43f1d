"""How a claim was established."""

from __future__ import annotations

from slimemold_cli.claims.local import cues
from slimemold_cli.claims.local.statement import Said
from slimemold_cli.claims.local.verbs import figures_in, tells_of_looking
from slimemold_cli.model import Basis, Speaker
from slimemold_cli.text import Pattern

_CITATION = Pattern(
    r"\((?:[A-Z][a-z]+(?:,? (?:19|20)\d\d|'s |(?:, | & | and )[A-Z][a-z]+, e)|(?:19|20)\d\d\)"
    r"|(?<=Theory \()[A-Z])|\[\^?\d+\](?<=[ .]\[\d\])"
)
_ATTRIBUTION = Pattern(
    r"[A-Z][a-z]+(?:'s? (?:\w+ ){0,2}(?:work|theory|law|principle|study|paper|book|experiments?|research)\b"
    r"|(?<!This)(?<!That)(?<!You)(?<!We)(?<!It) (?:showed|argued|proved|demonstrated|wrote|argues) that)"
)
_ATTRIBUTING_WORDS = frozenset(
    """work theory law principle study paper book experiment experiments
    research showed argued proved demonstrated wrote argues""".split()
)
_TALLY = Pattern(r"\b\d[\d,]* (?:out )?of (?:the |our )?\d")
_GLOSS = Pattern(
    r"\*\*[\w -]{0,30}(?:ity|ics|ism|ence|ance|ness)(?:\*\*:|:\*\*|\*\* [—–-]) (?:[Tt]he|[Aa]n?|[Ww]hen|[Hh]ow) "
)
_BY_WORDING = (
    (cues.SUPPOSITION, Basis.ASSUMPTION),
    (cues.OBSERVATION, Basis.EMPIRICAL),
    (cues.SOURCE, Basis.RESEARCH),
    (cues.DEFINING, Basis.DEFINITION),
    (cues.COMPARISON, Basis.ANALOGY),
    (cues.PRACTICE, Basis.CONVENTION),
)
_ANY_WORDING = sum(cue for cue, _ in _BY_WORDING)
_LONGEST_WITHOUT_RESULT = 6  # terms
_GUESSED = cues.HUNCH | cues.HEDGE | cues.OPINION


def basis_of(said: Said, *, observed: bool, concluded: bool) -> Basis | None:
    """`observed`: the record shows it. `concluded`: its own sentence gives a reason for it.

    None where nothing establishes it.
    """
    marks, words = said.cues, said.words
    if words[:1] == ["let"] and "be" in words[2:5]:
        return Basis.DEFINITION
    if marks & _ANY_WORDING:
        basis = next(basis for cue, basis in _BY_WORDING if marks & cue)
        if not (observed and basis in (Basis.ANALOGY, Basis.DEFINITION, Basis.CONVENTION)):
            return basis
    if _cites(said):
        return Basis.RESEARCH
    if not marks & cues.HUNCH and (tells_of_looking(words) or _is_count(said)):
        return Basis.EMPIRICAL
    if not marks & cues.HUNCH and (concluded or marks & cues.INFERENCE or _is_entailed(said)):
        return Basis.DEDUCTION
    if observed:
        return Basis.EMPIRICAL
    return Basis.DEFINITION if _GLOSS.match(said.claim.quote) else None


def continues_evidence(said: Said, before: Said) -> bool:
    """Whether it gives the result of what its neighbour tells of: "I timed the import. It takes 40 seconds."."""
    if not before.evidenced or before.sentence.block is not said.sentence.block or said.cues & (_GUESSED | cues.UNREAL):
        return False
    if figures_in(said.words) or said.words[:1] in (["it"], ["they"]):
        return True
    return not figures_in(before.words) and len(before.terms) <= _LONGEST_WITHOUT_RESULT


def _cites(said: Said) -> bool:
    text, quote = said.claim.text, said.claim.quote
    if "](http" in quote or "[^" in quote or (("(" in text or "[" in text) and _CITATION.search(text)):
        return True
    return not _ATTRIBUTING_WORDS.isdisjoint(said.words) and bool(_ATTRIBUTION.search(text))


def _is_count(said: Said) -> bool:
    """A person's "4 of 120", or a figure from a named record. The assistant's needs a tool call behind it."""
    if said.claim.speaker is Speaker.ASSISTANT or said.cues & (_GUESSED | cues.THESIS):
        return False
    return bool(_TALLY.search(said.claim.text) or (said.cues & cues.RECORD and figures_in(said.words)))


def _is_entailed(said: Said) -> bool:
    return bool(said.premise and said.cues & cues.NECESSITY and "if" in said.words[:3])
