"""Whether a sentence is a claim, and on what basis. The weights come from `training/claims`."""

from __future__ import annotations

from itertools import combinations, pairwise

from slimemold_cli.claims.local.word_classes import claim_classes
from slimemold_cli.claims.terms import FUNCTION_WORDS
from slimemold_cli.language import linear, tokens_of
from slimemold_cli.model import Basis
from slimemold_cli.text import BlockKind, Pattern, Sentence

CLAIM = "claim"
BASES = [basis.value for basis in Basis if basis not in (Basis.VIBES, Basis.LLM_OUTPUT)]

_AMID_CLAIMS = 0.3
_LONGEST = 40  # tokens that are read
_FIGURE = Pattern(r"\d")
_NAME = Pattern(r" [A-Z][a-z]{2}")
_CITED = Pattern(r"\]\(http|\[\^?\d+\]|\((?:[A-Z][\w&., ]{2,40})?(?:19|20)\d\d\)")
_ASIDE = Pattern(r"\([A-Z][a-z]{2,}(?:'s|[,)]| and | & | et )")
_GLOSS = Pattern(r"\*\*[^*]{2,40}(?:\*\* ?[:—–-]|:\*\*) (\w+)")
_ENDINGS = {"s": "_s", "d": "_d", "g": "_g"}  # a rough sign of a plural, a past tense and a participle
_join = " ".join


def features_of(sentence: Sentence, context: tuple[str, ...]) -> set[str]:
    """`context` says how much of it the speaker's tool calls had shown."""
    tokens, quote = tokens_of(sentence.own)[:_LONGEST], sentence.quote
    if not tokens:
        return set()
    lookup = claim_classes().get
    classed = list(map(lookup, tokens, tokens))
    classes = list(dict.fromkeys(filter(None, map(lookup, tokens))))
    marks = [name for name, found in (("figure", _FIGURE.search(quote)), ("named", _NAME.search(quote))) if found]
    if "(" in quote or "[" in quote:
        marks += [name for name, pattern in (("cited", _CITED), ("aside", _ASIDE)) if pattern.search(quote)]
    end, block, size = sentence.text[-1], sentence.block.kind, len(tokens).bit_length()
    end = end if end in ".:?!" else ""
    features = {
        *tokens,
        *classes,
        *map(_join, pairwise(classed)),
        *map(">".join, combinations(classes, 2)),
        *(f"{mark}={name}" for mark in marks for name in ("", *classes)),
        *context,
        f"^{tokens[0]}",
        f"^{classed[0]}",
        f"^{_join(tokens[:2])}",
        f"^{_join(classed[:2])}",
        "^" + _join([token if token in FUNCTION_WORDS else _ENDINGS.get(token[-1], "_") for token in tokens[:2]]),
        f"end={end}",
        f"size={size}{end}",
        f"{block}={end}",
        f"{block}={size}",
    }
    if len(tokens) > 2 and tokens[0] not in FUNCTION_WORDS:  # a name perhaps, as in "Arrow showed that"
        features |= {f"^_ {classed[1]}", f"^_ {classed[1]} {classed[2]}"}
    if tokens[0] == "let" and "be" in tokens[2:6]:
        features.add("let _ be")
    if gloss := quote[0] == "*" and _GLOSS.match(quote):
        features |= {"gloss=", f"gloss={gloss[1].lower()}"}
    if block is BlockKind.ITEM and sentence.lead_in:
        features.update(f"lead={word}" for word in sentence.lead_in.words)
    return features


class Kinds:
    def __init__(self) -> None:
        self._model = linear.load("claims")
        self._any_basis = sum(self._model.bits[name] for name in BASES)

    def read(self, sentence: Sentence, context: tuple[str, ...]) -> int:
        return self._model.total(features_of(sentence, context))

    def is_claim(self, reading: int, *, amid_claims: bool) -> bool:
        """A doubtful sentence in the middle of an argument is more likely a step of it."""
        return self._model.has(reading, CLAIM) or (amid_claims and self._model.score(reading, CLAIM) >= _AMID_CLAIMS)

    def basis(self, reading: int) -> Basis | None:
        """None where nothing establishes it. Each basis is held to its own threshold, so that rare ones are found."""
        model = self._model
        if not reading & self._any_basis:
            return None
        found = [name for name in BASES if model.has(reading, name)]
        return Basis(max(found, key=lambda name: model.score(reading, name) / model.thresholds[name]))
