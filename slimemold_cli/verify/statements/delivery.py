"""The slots of a report of a commit, a push, a pull request, a deploy or a release."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.language import BREAK, Clause, Tag
from slimemold_cli.language.slots import Words, words_of
from slimemold_cli.text import Pattern
from slimemold_cli.verify.statement import Kind, Says, Statement
from slimemold_cli.verify.statements.scores import scored

_TAGS = {Tag.COMMIT: Kind.COMMIT, Tag.PUSH: Kind.PUSH, Tag.PR: Kind.PULL_REQUEST, Tag.DEPLOY: Kind.DEPLOY}
_VERBS = {
    Kind.COMMIT: frozenset("committed amended made created".split()),
    Kind.PUSH: frozenset({"pushed"}),
    Kind.PULL_REQUEST: frozenset("opened created raised submitted filed".split()),
    Kind.MERGE: frozenset({"merged"}),
    Kind.DEPLOY: frozenset("deployed redeployed rolled shipped applied migrated".split()),
    Kind.RELEASE: frozenset("published released cut".split()),
}
_BEFORE_OWN_VERB = frozenset("have also just now then force successfully ✓ went ahead".split())
_OF_RELEASES = frozenset("published publish released release npm pypi".split())
_OF_DATABASES = frozenset("migration migrations migrated applied".split())
_PLACES = ("prod", "staging", "stage", "preview")
_REQUEST = Pattern(r"(?:PR|MR|[Rr]equest) \[?#?(\d{1,6})\b|/pull/(\d{1,6})")


def statements(clause: Clause) -> Iterator[Statement]:
    for tag, kind in _TAGS.items():
        if not clause.has(tag):
            continue
        words = words_of(clause.text)
        if kind is Kind.PULL_REQUEST and words.has(_VERBS[Kind.MERGE]):
            kind = Kind.MERGE
        elif kind is Kind.DEPLOY and words.has(_OF_RELEASES):
            kind = Kind.RELEASE
        statement = scored(kind, clause, tag)
        statement.says = Says.FAILURE if clause.has(Tag.BAD) else Says.SUCCESS
        statement.own_act = is_own_act(words, _VERBS[kind])
        statement.historic = any(word.part == "EARLIER" and word.plain != "already" for word in words)
        if kind is Kind.PULL_REQUEST and (request := _REQUEST.search(clause.text)):
            statement.count = int(request[1] or request[2])
        elif kind is Kind.DEPLOY:
            statement.details = tuple(word.plain for word in words if word.plain.startswith(_PLACES))
            statement.subject = "migration" * words.has(_OF_DATABASES)
        yield statement
        if kind is Kind.COMMIT and statement.says is Says.SUCCESS:
            yield from _hashes(statement, words)


def is_own_act(words: Words, verbs: frozenset[str]) -> bool:
    """ "I pushed", "Pushed" or "fixed it and pushed", as against "it is pushed" or "you pushed"."""
    for at, word in enumerate(words):
        if word.plain in verbs:
            before = words.skip(at - 1, _BEFORE_OWN_VERB, -1)
            if words.at(before).plain in ("i", "we") or before < 0:
                return True
            if words.at(before).plain in ("and", BREAK) and not any(
                word.part == "BE" and word.plain != "have" for word in words[:before]
            ):
                return True
    return False


def _hashes(commit: Statement, words: Words) -> Iterator[Statement]:
    for at, word in enumerate(words):
        if word.hash:
            is_older = commit.historic or words.at(at - 1).plain in ("of", "on", "onto", "after", "from", "since")
            yield Statement(
                Kind.HASH,
                commit.sentence,
                firm=commit.firm,
                own_act=commit.own_act,
                historic=is_older,
                subject=word.hash,
            )
