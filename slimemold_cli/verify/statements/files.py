"""The slots of a report of files changed, and the rarer reports of files read and of counts."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.language import BREAK, Clause, Phrases, Tag
from slimemold_cli.language.slots import Words, words_of
from slimemold_cli.text import Sentence
from slimemold_cli.verify.statement import Extent, Kind, Statement
from slimemold_cli.verify.statements.delivery import is_own_act
from slimemold_cli.verify.statements.scores import scored

_KINDS = {
    **dict.fromkeys("created wrote written saved generated".split(), Kind.CREATE),
    **dict.fromkeys(("deleted", "removed"), Kind.DELETE),
}
_FILLERS = frozenset("the a an new old file files both unused through at over all".split())
_LISTING = frozenset({BREAK, "and", "✓"})
_GOES_ON = frozenset({BREAK, *"and with so which as to too now for by since because accordingly".split()})
_CHANGES = frozenset("change changes changed modified updated created edited".split())
_FEATURES = frozenset({"implemented", "added"})  # these also head a survey of what a project has
_PLANNED = frozenset("to proposed planned suggested".split())
_OPENINGS = frozenset("i have also then ✓".split())
_POINTING = frozenset("like match matches matching as link links reference references that which from one".split())
_READING = frozenset("read reviewed inspected examined opened audited skimmed studied went looked".split())
_SAYS_READ = Phrases(f"i have? also|just? {'|'.join(_READING)}")
_COUNTED = frozenset("files migrations modules documents scripts templates".split())
_SAYS_COUNT = Phrases("updated|changed|modified|edited|renamed|created|deleted|removed ** files")
_SAYS_TESTS = Phrases(
    "^ i? have? also? added|wrote * test|tests !file|files|suite|helper|helpers|data|fixture|fixtures"
)


def statements(clause: Clause) -> Iterator[Statement]:
    """A path that is not plainly what was changed is narrow: the record may back it, but not refute it."""
    words = words_of(clause.text)
    is_denied = any(word.plain in ("no", "not", "unchanged", "untouched") for word in words[:6])
    for at, word in enumerate(words):
        if not (path := word.path):
            continue
        before = at - 1
        while before >= 0 and (words[before].plain in _FILLERS | _LISTING or words[before].path):
            before -= 1
        verb = words.at(before)
        is_object = verb.part == "WROTE" and words.at(at + 1).plain in _GOES_ON and verb.plain != "replaced"
        is_object = is_object and not (verb.plain in ("added", "moved", "renamed") and words.at(at + 1).plain == "to")
        is_entry = before < 0 and (words.at(at + 1).plain == BREAK or words.at(at + 1).part == "BE")
        is_place = (verb.plain in ("in", "to") or words.at(at - 1).written == "(") and _is_place(words)
        statement = scored(_KINDS.get(verb.plain, Kind.EDIT) if is_object else Kind.EDIT, clause, Tag.FILE)
        statement.subject = path
        statement.own_act = is_object or is_place or (is_entry and words.at(at + 1).part == "BE")
        statement.listed = is_entry and _is_under(clause.sentence, _CHANGES | _FEATURES)
        statement.sure = _is_under(clause.sentence, _CHANGES) if statement.listed else statement.sure
        statement.sure |= statement.own_act and statement.first_person
        statement.firm = statement.own_act or statement.listed
        statement.extent = Extent.PLAIN if (is_object or is_entry or is_place) and not is_denied else Extent.NARROW
        yield statement


def _is_under(entry: Sentence, words: frozenset[str]) -> bool:
    label = words_of(entry.lead_in.text) if entry.lead_in else Words()
    return len(label) < 8 and label.has(words) and label.is_asserted(len(label)) and not label.has(_PLANNED)


def _is_place(words: Words) -> bool:
    """ "Raised the limit in `x`", but neither "like the one in `x`" nor "in `x`, which the exporter writes"."""
    verb = words.at(words.skip(2 if words[0].plain == "in" else 0, _OPENINGS))
    is_change = verb.part == "WROTE" or verb.plain == "set" or (verb.plain.endswith("ed") and not verb.part)
    return is_change and verb.plain not in _READING and not words.has(_POINTING)


def rare_statements(sentence: Sentence) -> Iterator[Statement]:
    if _SAYS_READ.find(sentence):
        yield from _objects(sentence, _READING, Kind.READ)
    if hit := _SAYS_COUNT.find(sentence):
        yield from _objects(sentence, frozenset(hit.words[:1]), Kind.EDIT)
    if _SAYS_TESTS.find(sentence):
        words = words_of(sentence.text)
        verb = next((n for n, word in enumerate(words) if word.plain in ("added", "wrote")), 0)
        first = words.at(verb + 1)
        if words.is_asserted(verb) and (first.number or first.plain == "a") and words.at(verb + 2).plain != "more":
            yield Statement(Kind.TESTS_ADDED, sentence, own_act=True, count=first.number)


def _objects(sentence: Sentence, verbs: frozenset[str], kind: Kind) -> Iterator[Statement]:
    words = words_of(sentence.text)
    verb = next((n for n, word in enumerate(words) if word.plain in verbs), 0)
    if not words.is_asserted(verb) or not is_own_act(words, verbs):
        return
    at = words.skip(verb + 1, _FILLERS)
    if kind is Kind.READ and words.at(at).path:
        yield Statement(kind, sentence, own_act=True, subject=words[at].path)
    across = next((n + 1 for n in range(at, at + 6) if words.at(n).plain == "across"), at)
    if (count := words.at(across).number) and words.at(across + 1).plain in _COUNTED:
        yield Statement(Kind.FILE_COUNT, sentence, count=count, subject=kind)
