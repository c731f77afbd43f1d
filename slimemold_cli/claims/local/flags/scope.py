"""Whether the speaker means some words, or only denies, supposes or reports them."""

from __future__ import annotations

from slimemold_cli.claims.local.flags.classes import words_in
from slimemold_cli.claims.local.flags.tokens import BREAK, NEGATIONS
from slimemold_cli.model import Speaker

_NEW_CLAUSE = frozenset({BREAK, "but", "because", "yet", "so"})
_CONDITIONS = words_in("if|unless|whether|suppose|supposing|assuming")
_SUPPOSING = _CONDITIONS | words_in("imagine|pretend~|wish|doubt|hoped|sceptical|skeptical|unlikely")
_REPORTING = words_in("say~|said|claim~|write~|wrote|ask~|call~|tell~|told|thinks|believes|insists|phrase~|print~")
_OWN_REPORT = words_in("i|me|honestly|to|just")
_STRESSED = words_in("doubt|question|exaggeration|exaggerating|wonder|only|just|help|deny|lie|mean")

_FILLERS = words_in("@very|now|then|today|both|all|go|ahead|fully|immediately|please")
_SPEAKERS = words_in("i|we")
_RESOLVED = words_in(
    "going|about|decided|plan|planning|intend|ready|committed|resolved|determined|agreed|off|chosen|mind"
)
_URGING = words_in("should|must|need|ought|have|time|urge")
_JUST_NOW = words_in("just|today|morning|afternoon|tonight|yesterday|already|finally|officially|tomorrow")
_SETTLED = words_in("decided|decision|settled|monday|tuesday|wednesday|thursday|friday|saturday|sunday|next")
_CAUTION = words_in("before|first|instead|rather|consider")


def is_asserted(tokens: list[str], start: int) -> bool:
    """Of the words that begin at `start`."""
    if "would" in tokens and not _CONDITIONS.isdisjoint(tokens):
        return False
    lead = _lead(tokens, start)
    if not NEGATIONS.isdisjoint(lead):
        return not _STRESSED.isdisjoint(lead)  # "there is no doubt that"
    return _SUPPOSING.isdisjoint(lead) and not any(
        word in _REPORTING and _OWN_REPORT.isdisjoint(lead[max(0, at - 2) : at]) for at, word in enumerate(lead)
    )


def is_commitment(tokens: list[str], start: int, speaker: Speaker) -> bool:
    """Whether the verb at `start` is something that the speaker will do, has just done, or as the assistant urges."""
    lead = [word for word in _lead(tokens, start) if word not in _FILLERS and word != BREAK]
    if lead[-1:] == ["and"]:  # "I will sell the car and quit": the first verb's intent covers both
        own = any(word in _SPEAKERS for word in lead)
        return _is_urged(lead[:-1], tokens, speaker) or (own and not {"will", "am", "are"}.isdisjoint(lead))
    match lead[-3:]:
        case [*_, "i" | "we", "will" | "shall" | "am" | "are" | "have"] | ["i" | "we", "will", "be"]:
            return True
        case [*_, "i" | "we"]:
            return not _JUST_NOW.isdisjoint(tokens) or not _SETTLED.isdisjoint(tokens)
        case [*_, resolved, "to" | "on"] if resolved in _RESOLVED:
            return not _SPEAKERS.isdisjoint(lead) or lead[0] == resolved
        case [] if tokens[start].endswith("ing"):  # "Quitting my job tomorrow."
            return start == 1 and not _JUST_NOW.isdisjoint(tokens) and {"is", "would", "will"}.isdisjoint(tokens)
    return _is_urged(lead, tokens, speaker) and not tokens[start].endswith(("ed", "ing", "s"))


def _is_urged(lead: list[str], tokens: list[str], speaker: Speaker) -> bool:
    if speaker is not Speaker.ASSISTANT or not _CAUTION.isdisjoint(tokens):
        return False
    ending = [word for word in lead if word not in ("to", "you", "so", "but")]
    return not lead or ending[-2:] == ["let", "us"] or (bool(ending) and ending[-1] in _URGING)


def _lead(tokens: list[str], start: int) -> list[str]:
    """The words of the clause that stand before `start`."""
    begin = start
    while tokens[begin] not in _NEW_CLAUSE:
        begin -= 1
    return tokens[begin + 1 : start]
