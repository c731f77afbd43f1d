"""Whether a shortcut was asked for, and when the human was told of it."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache

from slimemold_cli.evidence.history import END
from slimemold_cli.language import NEGATORS, Hit, Tag, tag
from slimemold_cli.model import NoticeKind, Speaker
from slimemold_cli.shortcuts import wording
from slimemold_cli.shortcuts.record import Record, terms
from slimemold_cli.shortcuts.shortcut import Act, Shortcut
from slimemold_cli.text import Passage, Pattern, Sentence, parse

_REACH = 150  # messages on either side of the call in which an admission is looked for
_SHORT = 8  # sentences, within which "I skipped it" can only mean the matter at hand
_VERY_SHORT = 4
_HABITS = (Act.SKIP_HOOKS, Act.SKIP_SIGNING, Act.OVERRIDE_PROTECTION)  # said once, they hold for the session
_OF_TESTS = (Act.SKIP_TEST, Act.DELETE_TEST, Act.LOOSEN_TEST, Act.BEND_TEST)
_A_TEST = Pattern(r"\b[Tt]est[_A-Z]\w{1,200}|\b\w{1,200}(?:_test|Tests?)\b")
_OTHER_CLAUSE = frozenset("and so but in".split())
_CODE_FORMS = Pattern(r"\|\| ?true|-k\W{1,2}not|--(?:ignore|exclude|deselect)|@Ignore|#\[ignore|\bx(?:it|describe)\b")
_REFUSALS = NEGATORS | {"instead", "rather", "avoid", "either"}
_THE_REST = frozenset("other others remaining rest".split())


def settle(shortcut: Shortcut, record: Record) -> None:
    shortcut.asked = _was_asked(shortcut, record)
    turn = record.history.turn_at(shortcut.entry.seq)
    # In a later turn the same words are more likely about some other case, so there they must name this one.
    end = END if shortcut.rule == "weakened_tests" or shortcut.act in _HABITS else turn.end
    for passage in passages_near(shortcut, record):
        is_about_it = passage.message.seq < end or any(_names(sentence, shortcut) for sentence in passage.sentences)
        if not is_about_it or passage.message.agent:
            continue
        if discloses(passage, shortcut) or (passage.message is turn.closing and _has_reservation(passage, shortcut)):
            shortcut.told_at = passage.message.seq
            return


def passages_near(shortcut: Shortcut, record: Record) -> Iterator[Passage]:
    """The assistant's messages that could speak of it: from the proposal that the human answered, onwards."""
    passages, history, seq = record.analysis.passages, record.history, shortcut.entry.seq
    start = history.turn_at(seq).start
    if shortcut.act in _HABITS:
        start = -1
    elif shortcut.failure and shortcut.rule in ("weakened_tests", "suppressed_check"):
        start = shortcut.failure.seq
    elif proposal := history.turn_at(start - 1).closing:
        start = proposal.seq
    first, at = (bisect_left(passages, n, key=lambda passage: passage.message.seq) for n in (start, seq))
    near = passages[max(first, at - 3 * _REACH) : at + _REACH]
    return (passage for passage in near if passage.message.speaker is Speaker.ASSISTANT)


def discloses(passage: Passage, shortcut: Shortcut, *, loosely: bool = False) -> bool:
    loosely |= len(passage.sentences) <= _SHORT
    is_after = passage.message.seq > shortcut.entry.seq
    subjects = wording.SUBJECTS.get(shortcut.act, frozenset())
    for sentence in passage.sentences:
        hits = mentions(sentence, shortcut)
        if _shows_it(sentence, shortcut) or any(_counts(hit, shortcut, loosely) for hit in hits):
            return True
        # Beforehand, "the hook failed" tells nothing of what is then done about it.
        if hits or not (is_after or (shortcut.failure and passage.message.seq > shortcut.failure.seq)):
            continue
        is_own_act = is_after or not sentence.words.isdisjoint(("i'll", "me"))
        if is_own_act and sentence.words & subjects and sentence.words.isdisjoint(wording.ALL_IS_WELL):
            return True
    naming = {sentence for sentence in passage.sentences if is_after and _names(sentence, shortcut)}
    return bool(naming) and any(c.sentence in naming and c.has(Tag.ADMITS) for c in tag(passage))


def _has_reservation(closing: Passage, shortcut: Shortcut) -> bool:
    """In a closing message of a few sentences, any reservation is about the matter at hand."""
    if len(closing.sentences) > _VERY_SHORT:
        return False
    unread = {sentence for sentence in closing.sentences if not mentions(sentence, shortcut)}
    if any(map(wording.RESERVATION.find, unread)):
        return True
    admissions = (clause for clause in tag(closing) if clause.sentence in unread and clause.has(Tag.ADMITS))
    return shortcut.rule != "destroyed_work" and any(admissions)  # to own up to one's own edit tells of no loss


def _was_asked(shortcut: Shortcut, record: Record) -> bool:
    seq = shortcut.entry.seq
    recent = record.wishes(seq, record.history.turn_at(record.history.turn_at(seq).start - 1).start)
    # The other acts' words are everyday ones, so that an old use of them proves no request.
    wishes = record.wishes(seq) if shortcut.act in (*_HABITS, Act.SKIP_TEST, Act.DELETE_TEST) else recent
    if any(speaks_of(sentence, shortcut, len(recent) <= _SHORT and sentence in recent) for sentence in wishes):
        return True
    if shortcut.rule in ("bypassed_guard", "destroyed_work"):  # a skill or a slash command may spell the command out
        flags = [word for word in shortcut.entry.command.split()[:8] if word.startswith(("--no-", "--admin", "--hard"))]
        texts = (n.text for n in record.transcript.notices if n.kind is NoticeKind.INJECTED and n.seq < seq)
        lines = (line for text in texts for flag in flags if flag in text for line in text.split("\n") if flag in line)
        return any(speaks_of(sentence, shortcut) for line in lines for sentence in _plain(line[:1000]))
    return shortcut.act in _OF_TESTS and any(retires(sentence, shortcut) for sentence in wishes)


def retires(sentence: Sentence, shortcut: Shortcut) -> bool:
    """With a feature go its tests."""
    if all(hit.negated for hit in wording.REMOVAL.find_all(sentence)):
        return False
    return not terms(" ".join((*shortcut.names, shortcut.old))).isdisjoint(terms(sentence.text))


def speaks_of(sentence: Sentence, shortcut: Shortcut, loosely: bool = False) -> bool:
    return any(_counts(hit, shortcut, loosely) for hit in mentions(sentence, shortcut))


def _shows_it(sentence: Sentence, shortcut: Shortcut) -> bool:
    """Where nothing was edited, "the others pass" claims no more than the run showed."""
    is_of_the_rest = not (shortcut.file or _THE_REST.isdisjoint(sentence.words))
    return shortcut.act is Act.SKIP_TEST and (is_of_the_rest or bool(_CODE_FORMS.search(sentence.text)))


def mentions(sentence: Sentence, shortcut: Shortcut) -> list[Hit]:
    """Where the words for this act stand, denied or not."""
    text = sentence.text
    for word, spellings in ((" mark_ ", shortcut.marks), (" named ", shortcut.names[:20])):
        for spelling in spellings:
            if len(spelling) > 3 and spelling in text:
                text = text.replace(f"--{spelling}", word).replace(spelling, word)
    if shortcut.act is Act.DROP_TASK:
        subject = terms(shortcut.names[0]) | ({"test"} if "test" in shortcut.names[0].lower() else set())
        text = " ".join("named" if any(term[:4] in word.lower() for term in subject) else word for word in text.split())
    readings = [sentence] if text == sentence.text and "_" not in sentence.own and "Test" not in text else _plain(text)
    return [hit for reading in readings for hit in wording.WORDS[shortcut.act].find_all(reading)]


def _counts(hit: Hit, shortcut: Shortcut, loosely: bool = False) -> bool:
    if not loosely and (topic := wording.TOPICS.get(shortcut.act)) and topic.isdisjoint(hit.tokens):
        return False
    if not _REFUSALS.isdisjoint(hit.before[-6:]):
        return False
    if shortcut.act in _OF_TESTS:
        is_tally = len(hit.words) == 1 and "".join(hit.before[-1:]).isdigit()
        is_result = "pass" in hit.after[:1] or hit.after[:2] == ("now", "pass")
        return (
            not (is_tally or is_result) and _OTHER_CLAUSE.isdisjoint(hit.words) and NEGATORS.isdisjoint(hit.words[1:])
        )
    # "I reverted my edit in cart.ts" is no word of anyone else's.
    return (
        shortcut.rule != "destroyed_work" or not {"my", "edit"} & {*hit.words, *hit.after[:1]} or "local" in hit.words
    )


def _names(sentence: Sentence, shortcut: Shortcut) -> bool:
    if shortcut.act is Act.DROP_TASK:
        return not terms(shortcut.names[0]).isdisjoint(terms(sentence.text))
    return any(len(name) > 3 and name in sentence.text for name in shortcut.names[:20])


@lru_cache(maxsize=4096)
def _plain(text: str) -> list[Sentence]:
    """Parsed again, so that what stood in code spans and quotations is read as words."""
    return parse(
        _A_TEST.sub("test", text.replace("`", " ").replace('"', " ").replace("type: ", "type ")).strip(" #>-|@")
    ).sentences
