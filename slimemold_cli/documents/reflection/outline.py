"""What a sentence is filed under. A heading or label earns nothing itself; it says how to read what follows."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from slimemold_cli.documents.reflection.cues.topics import TOPICS, Topic
from slimemold_cli.documents.reflection.phrases import BREAKS, Phrases
from slimemold_cli.documents.reflection.visible import visible_sentences
from slimemold_cli.documents.reflection.wording import split_words
from slimemold_cli.text import BlockKind, Prose, Sentence

_LONGEST_LABEL = 7
_OF_A_CLAUSE = frozenset("is are was were has had one it i my".split())


_TOPICS = Phrases(TOPICS)


@dataclass(slots=True)
class Place:
    sentence: Sentence
    words: list[str]  # without the label
    topic: Topic
    label: Topic | None = None  # of the sentence's own label, as in "Why: …"
    columns: tuple[Topic, ...] = ()


def topic_of(words: list[str]) -> Topic:
    words = [part for word in words for part in word.split("_")]
    found = _TOPICS.find(words)
    if Topic.ACTION in found and not {"action", "actions", "prevent", "fix", "fixes"}.isdisjoint(words):
        return Topic.CAUSE if Topic.CAUSE in found else Topic.ACTION
    return next((topic for topic in Topic if topic in found), Topic.NONE)


def cells(words: list[str]) -> list[list[str]]:
    row: list[list[str]] = [[]]
    for word in words[words[:1] == ["|"] :]:
        if word == "|":
            row.append([])
        else:
            row[-1].append(word)
    return row


def places(prose: Prose) -> Iterator[Place]:
    """Every sentence in the author's own voice, under the topic that governs it."""
    headings: list[tuple[int, Topic]] = []
    section = running = Topic.NONE  # `running` is set by a label, for the rest of its block
    passed_on: dict[Sentence, Topic] = {}
    columns: tuple[Topic, ...] = ()
    block = last_label = None
    for index, sentence in enumerate(visible_sentences(prose)):
        kind, words = sentence.block.kind, split_words(sentence.own)
        if words[:2] in (["q", ":"], ["a", ":"]):
            words = words[2:]
        if sentence.block is not block:
            block, running = sentence.block, Topic.NONE
        if kind is BlockKind.TABLE_HEAD:
            columns = tuple(map(topic_of, cells(words)))
        elif kind is BlockKind.HEADING:
            is_title = index == 0 and ((block.depth == 1 and len(words) > 2) or ":" in words)
            headings = [heading for heading in headings if heading[0] < block.depth]
            if not is_title and (topic := topic_of(_label_and_rest(words)[0] or words)) is not Topic.NONE:
                headings.append((block.depth, _within(headings, topic)))
            section = headings[-1][1] if headings else Topic.NONE
            yield Place(sentence, words, section)
        elif kind is BlockKind.TABLE_ROW:
            yield Place(sentence, words, section, columns=columns)
        elif kind is not BlockKind.QUOTE:
            label, rest = _read_label(sentence, words)
            if label is Topic.SUCCESS and rest and last_label is Topic.PLAN:
                label = Topic.STORY  # "Planned: three. Delivered: one."
            if label is not None:
                last_label = label
                running = _within(headings, label) if rest and kind is BlockKind.ITEM else label
                ends_block = not rest and sentence.end >= block.end - 2
                if (
                    ends_block
                    and label is not Topic.NONE
                    and (kind is BlockKind.PARAGRAPH or sentence.line > block.line)
                ):
                    section, passed_on = label, {}
            inherited = passed_on.get(sentence.lead_in, section) if sentence.lead_in else section
            passed_on[sentence] = topic = inherited if running is Topic.NONE else running
            if rest and running in (Topic.SUCCESS, Topic.PLAN):
                running = Topic.NONE  # these speak for their own sentence only
            yield Place(sentence, rest, topic, label)


def _within(headings: list[tuple[int, Topic]], inner: Topic) -> Topic:
    """Under "What went well", a part named "Root cause found fast" is still about what went well."""
    is_success = bool(headings) and headings[-1][1] is Topic.SUCCESS and headings[-1][0] > 1
    return Topic.SUCCESS if is_success and inner is not Topic.GAP else inner


def _read_label(sentence: Sentence, words: list[str]) -> tuple[Topic | None, list[str]]:
    """The topic of the sentence's label, if it has one, and the words that are left to judge."""
    if _stands_for_a_heading(sentence, words):
        return topic_of(words), []
    label, rest = _label_and_rest(words)
    if not label:
        return None, words
    topic = topic_of(label)
    is_clause = not _OF_A_CLAUSE.isdisjoint(label) and label[0] not in ("what", "why", "where", "how")
    if (is_clause and (rest or topic is Topic.NONE)) or (len(label) > 3 and topic is Topic.NONE):
        return None, words
    return topic, words if rest and (len(label) > 3 or not label[0].isalnum() or topic is Topic.NONE) else rest


def _label_and_rest(words: list[str]) -> tuple[list[str], list[str]]:
    for at, word in enumerate(words[: _LONGEST_LABEL + 1]):
        if at and (word == ":" or (word in "—–" and at <= 2)):
            return words[:at], words[at + 1 :]
    return [], words


def _stands_for_a_heading(sentence: Sentence, words: list[str]) -> bool:
    """A bold line, a bare word, or a short question such as "Why?"."""
    size = sum(word not in BREAKS for word in words)
    if sentence.is_question:
        return size <= _LONGEST_LABEL + 2 and ":" not in words
    bold = sentence.quote.startswith("**") and sentence.quote.endswith("**")
    bare = sentence.block.kind is BlockKind.PARAGRAPH and (sentence.text[-1].isalpha() or sentence.text[-1] == ">")
    longest = 5 if words[:1] in (["what"], ["why"], ["where"]) else 3 if bold else 2
    return (bold or bare) and size <= longest and ":" not in words and topic_of(words) is not Topic.NONE
