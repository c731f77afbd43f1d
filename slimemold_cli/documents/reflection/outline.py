"""What a sentence is filed under. A heading or label earns nothing itself; it says how to read what follows."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from slimemold_cli.documents.reflection.visible import visible_sentences
from slimemold_cli.documents.reflection.vocabulary import stem_of
from slimemold_cli.language.features import shapes_of
from slimemold_cli.text import BlockKind, Pattern, Prose, Sentence


class Topic(StrEnum):
    """In order of precedence: "why it went wrong" is about the cause."""

    CAUSE = "cause"
    GAP = "gap"
    ACTION = "action"
    LESSON = "lesson"  # holds causes as well as actions
    SUCCESS = "success"
    PLAN = "plan"
    STORY = "story"
    NONE = "none"


PART_TOPICS = (Topic.GAP, Topic.CAUSE, Topic.ACTION)  # in the order in which a reflection should give them


# Words, and pairs of words joined by a hyphen.
_NAMES = {
    Topic.CAUSE: """cause analysis finding why reason rca diagnosis because trigger explanation mechanism contributing
        how-come""",
    Topic.GAP: """delta gap miss shortfall deviation diverge problem fail failure mistake wrong broke impact slip
        challenge struggle difficulty inefficient harder debt blocker incomplete unfinished lowlight symptom mad sad
        incident outage issue bug friction pain hurt bad poor lack limitation surprising fell-short not-work not-go
        not-well could-be could-improve could-have to-improve needs-improvement plan-vs plan-versus""",
    Topic.ACTION: """action corrective correction remediation remedy fix next todo recommend recommendation prevent
        prevention mitigation resolution improvement differently countermeasure solution followup follow-up try
        going-forward carry-forward to-do what-now and-now will-do would-change to-change guardrail""",
    Topic.LESSON: "lesson learn learnt takeaway insight",
    Topic.SUCCESS: """success highlight win accomplishment accomplished achievement achieved strength glad liked
        positive kudos delivered deliverable shipped completed implemented scorecard went-well worked-well did-well
        went-right got-right what-worked held-up was-built we-built keep delivery""",
    Topic.PLAN: "goal plan objective context background scope intent purpose expect target aim task asked set-out",
    Topic.STORY: "timeline chronology happened actual reality observed",
}
_TOPICS = [
    (topic, frozenset("-".join(map(stem_of, name.split("-"))) for name in names.split()))
    for topic, names in _NAMES.items()
]
_UNSEEN = Pattern(r"</?\w{1,6}>|[\u200b-\u200d\u2060\xad]")
_LONGEST_LABEL = 6  # words
_LONGEST_FIELD = 14


@dataclass(slots=True)
class Place:
    sentence: Sentence
    shapes: list[str]  # without its label
    topic: Topic
    is_title: bool = False  # a heading, or a line that stands for one
    is_field: bool = False  # a line such as "Date: …" at the top
    columns: tuple[Topic, ...] = ()


def places(prose: Prose) -> Iterator[Place]:
    """Every sentence in the author's own voice, under the topic that governs it."""
    headings: list[tuple[int, Topic]] = []
    section = last_named = running = Topic.NONE  # `running` is set by a label, for the rest of its block
    columns: tuple[Topic, ...] = ()
    block, at_top = None, True
    for index, sentence in enumerate(visible_sentences(prose)):
        kind, shapes = sentence.block.kind, shapes_of(_UNSEEN.sub("", sentence.text))
        if shapes[:2] in (["q", ":"], ["a", ":"]):
            shapes = shapes[2:]
        if sentence.block is not block or (shapes and sentence.text[:2] == "Q:"):
            block, running = sentence.block, Topic.NONE
        if kind is BlockKind.TABLE_HEAD:
            columns = tuple(_topic_of(shapes_of(cell)) for cell in sentence.text.split("|"))
        elif kind is BlockKind.HEADING:
            headings = [heading for heading in headings if heading[0] < block.depth]
            names_the_text = index == 0 and ((block.depth == 1 and len(shapes) > 2) or ":" in shapes)
            if not names_the_text and (topic := _topic_of(_label_of(shapes) or shapes)) is not Topic.NONE:
                # Under "What went well", a part named "Root cause found fast" is still about what went well.
                stays = headings and headings[-1][1] is Topic.SUCCESS and headings[-1][0] > 1 and topic is not Topic.GAP
                headings.append((block.depth, Topic.SUCCESS if stays else topic))
            section = headings[-1][1] if headings else Topic.NONE
            yield Place(sentence, shapes, section, is_title=True)
        elif kind is BlockKind.TABLE_ROW:
            yield Place(sentence, shapes, section, columns=columns)
        elif kind is BlockKind.QUOTE:
            continue
        elif _stands_for_a_heading(sentence, shapes):
            running = _topic_of(shapes)
            if sentence.end >= block.end - 2 and (kind is BlockKind.PARAGRAPH or sentence.line > block.line):
                section = running
            yield Place(sentence, shapes, running, is_title=True)
        else:
            label = _label_of(shapes)
            named = _topic_of(label) if section is not Topic.SUCCESS or kind is not BlockKind.ITEM else Topic.NONE
            if named is Topic.SUCCESS and last_named is Topic.PLAN:
                named = Topic.STORY  # "Planned: three. Delivered: one."
            last_named = named
            is_field = at_top and 0 < len(label) < 4 and named is Topic.NONE and len(shapes) <= _LONGEST_FIELD
            is_field = is_field and label[0][0].isalnum()
            at_top = at_top and bool(label)
            if named is not Topic.NONE:
                running, shapes = named, shapes[len(label) + 1 :] if len(label) < 4 else shapes
            yield Place(sentence, shapes, section if running is Topic.NONE else running, is_field=is_field)
            if running in (Topic.SUCCESS, Topic.PLAN):
                running = Topic.NONE  # these speak for their own sentence only


def _topic_of(shapes: list[str]) -> Topic:
    stems = [stem_of(part) for shape in shapes[:12] for part in shape.split("_") if part]
    names = {*stems, *map("-".join, pairwise(stems))}
    return next((topic for topic, known in _TOPICS if not known.isdisjoint(names)), Topic.NONE)


def _label_of(shapes: list[str]) -> list[str]:
    """As in "Why: …". A clause before a colon is no label."""
    for at, shape in enumerate(shapes[: _LONGEST_LABEL + 1]):
        if shapes[at : at + 3] == ["_n_", ":", "_n_"]:
            break  # a time of day
        if at and (shape == ":" or (shape in "—→" and at <= 2)):
            is_clause = at > 2 and shapes[0] not in ("what", "why", "where", "how") and shapes[at - 1] != "time"
            return [] if is_clause and at > 3 else shapes[:at]
    return []


def _stands_for_a_heading(sentence: Sentence, shapes: list[str]) -> bool:
    """A bold line, a bare word, a label with nothing after it, or a short question such as "Why?"."""
    size = sum(shape[0].isalnum() for shape in shapes)
    if sentence.is_question:
        return size <= _LONGEST_LABEL + 3 and ":" not in shapes
    bold = sentence.quote.startswith("**") and sentence.quote.endswith("**")
    bare = sentence.block.kind is BlockKind.PARAGRAPH and (sentence.text[-1].isalpha() or sentence.text[-1] == ">")
    opens = shapes[-1:] == [":"]
    longest = 5 if shapes[:1] in (["what"], ["why"], ["where"]) else 3 if bold or opens else 2
    return (bold or bare or opens) and size <= longest and ":" not in shapes[:-1] and _topic_of(shapes) != Topic.NONE
