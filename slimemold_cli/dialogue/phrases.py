"""The phrase matcher, from `language`."""

from slimemold_cli.language.phrases import Hit, Phrases, any_of
from slimemold_cli.language.tokens import BREAK, NEGATORS, tokens_of

__all__ = ["BREAK", "NEGATORS", "Hit", "Phrases", "any_of", "tokens_of"]
