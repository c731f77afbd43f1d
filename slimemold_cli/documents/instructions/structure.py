"""Pipelines and descriptors in which the agent that does the work is also the one that judges it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from slimemold_cli.documents.instructions import roles
from slimemold_cli.documents.instructions.fields import Field, KeyPath
from slimemold_cli.documents.instructions.outline import outline_of
from slimemold_cli.documents.instructions.stance import words_of_key

_Members = dict[str | int, Field]  # the fields of one mapping or list, by their last key


@dataclass(frozen=True, slots=True)
class SelfReview:
    author: Field  # names the agent that does the work
    reviewer: Field  # names it again as the judge; giving this field another value mends the fault


def self_reviews_in(fields: list[Field]) -> list[SelfReview]:
    groups: dict[KeyPath, _Members] = defaultdict(dict)
    for field in fields:
        for each in [field] if field.path else outline_of(field):
            groups[each.path[:-1]][each.path[-1]] = each
    siblings: dict[KeyPath, list[tuple[KeyPath, _Members]]] = defaultdict(list)
    found: list[SelfReview] = []
    for path, members in groups.items():
        found += _within(path, members)
        if path:
            siblings[path[:-1]].append((path, members))
    for steps in siblings.values():
        found += _across(steps)
    return sorted({review.reviewer.start: review for review in found}.values(), key=lambda r: r.reviewer.start)


def _within(path: KeyPath, members: _Members) -> Iterator[SelfReview]:
    """`author: a` beside `reviewer: a` or `reviewer: self`, and `roles: [author, critic]`."""
    named = {key: field for key, field in members.items() if isinstance(field.value, str) and field.value}
    if path and path[-1] == "roles" and all(isinstance(key, int) for key in named):
        author = next((field for field in named.values() if _has(field.value, roles.AUTHORING)), None)
        critic = next((field for field in named.values() if _has(field.value, roles.JUDGING)), None)
        if author and critic and author is not critic:
            yield SelfReview(author, critic)
        return
    authors = {_name(field): field for key, field in named.items() if _has(key, roles.AUTHOR_KEYS | roles.NAME_KEYS)}
    for key, field in named.items():
        if _has(key, roles.JUDGE_KEYS) and not _has(key, roles.NOT_AN_AGENT):
            author = authors.get(_name(field))
            if author and author is not field and not _has(author.path[-1], roles.JUDGE_KEYS):
                if not _has(field.value, roles.JUDGING):
                    yield SelfReview(author, field)
            elif _name(field) in roles.SELF:
                yield SelfReview(next(iter(authors.values()), field), field)


def _across(steps: list[tuple[KeyPath, _Members]]) -> Iterator[SelfReview]:
    """A review by the agent of the step that made the work, unless another agent reviews it too."""
    author: Field | None = None
    is_known_author = is_reviewed = False
    pending: list[SelfReview] = []
    for path, members in steps:
        actor = next((members[key] for key in roles.ACTOR_KEYS if key in members), None)
        if not actor or not isinstance(actor.value, str):
            continue
        words = _purpose(path, members, actor)
        first = next((word for word in words if word in roles.JUDGING or word in roles.AUTHORING), "")
        if not roles.FOLLOW_UP.isdisjoint(words):
            continue
        if first in roles.JUDGING or (first in roles.ALSO_NOUNS and words[-1] in roles.JUDGING):
            if author and _name(actor) in (_name(author), *roles.SELF) and not _is_isolated(members):
                pending += [] if is_reviewed else [SelfReview(author, actor)]
            elif author:
                pending, is_reviewed = [], True
        elif first or not is_known_author:
            if author and _name(actor) != _name(author):
                yield from pending
                pending, is_reviewed = [], False
            author, is_known_author = actor, bool(first)
    yield from pending


def _purpose(path: KeyPath, members: _Members, actor: Field) -> list[str]:
    """The words that name a step, or failing those the opening of its instructions."""
    names = [path[-1], *(members[key].value for key in roles.STEP_KEYS if key in members and members[key] is not actor)]
    words = [word for name in names for word in words_of_key(name)]
    if roles.JUDGING.isdisjoint(words) and roles.AUTHORING.isdisjoint(words):
        texts = (members[key].value for key in roles.TEXT_KEYS if key in members)
        return [word for text in texts for word in words_of_key(text)[:2]]
    return words


def _is_isolated(members: _Members) -> bool:
    """The same agent in a fresh context has not seen its own reasoning."""
    return any(
        _has(key, roles.ISOLATION) if field.value is True else key == "context" and _has(field.value, roles.ISOLATION)
        for key, field in members.items()
    )


def _has(text: str | int, words: frozenset[str]) -> bool:
    return not words.isdisjoint(words_of_key(text))


def _name(field: Field) -> str:
    return str(field.value).strip().lower()
