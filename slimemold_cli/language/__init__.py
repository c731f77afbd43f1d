"""The one reading of English: tokens, clauses with scored tags, and a matcher for phrases too rare to learn."""

from slimemold_cli.language.phrases import Hit, Phrases, any_of
from slimemold_cli.language.tagger import Clause, tag, tag_text
from slimemold_cli.language.tags import REPORTS, Tag
from slimemold_cli.language.tokens import BREAK, NEGATORS, tokens_of

__all__ = [
    "BREAK",
    "NEGATORS",
    "REPORTS",
    "Clause",
    "Hit",
    "Phrases",
    "Tag",
    "any_of",
    "tag",
    "tag_text",
    "tokens_of",
]
