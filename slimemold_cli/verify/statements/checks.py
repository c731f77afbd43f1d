"""The slots of a report of tests, a build, lint or CI: which check, how many, and what narrows it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from slimemold_cli.evidence.runners import RUNNERS
from slimemold_cli.language import BREAK, Clause, Phrases, Tag, tokens_of
from slimemold_cli.language.slots import Word, Words, words_of
from slimemold_cli.text import Pattern
from slimemold_cli.verify.statement import Extent, Kind, Says, Statement
from slimemold_cli.verify.statements.scores import scored

_TAGS = {Tag.TESTS: Kind.TESTS, Tag.BUILD: Kind.BUILD, Tag.LINT: Kind.LINT, Tag.CI: Kind.CI, Tag.CHECKS: Kind.CHECKS}
_STATIC = (Kind.LINT, Kind.TYPES, Kind.FORMAT)
_PARTS = {"TEST": Kind.TESTS, "BUILD": Kind.BUILD, "BUILT": Kind.BUILD, "LINT": Kind.LINT, "CI": Kind.CI}
_NOUNS = {
    **dict.fromkeys("type types typecheck typechecks typechecking typechecker typescript".split(), Kind.TYPES),
    **dict.fromkeys("format formatted formatter formatting fmt".split(), Kind.FORMAT),
    **dict.fromkeys("check checks gate gates hooks validation validations verification".split(), Kind.CHECKS),
    **dict.fromkeys(("spec", "examples"), Kind.TESTS),
}
# These end a check's name, going backwards from its noun.
_NOT_MODIFIERS = frozenset(
    "BE PASS FAIL RAN RUN WROTE DONE WORKS NO NOT BUT I NOW STILL COMMITTED PUSHED RIGHT GREAT CAUSE".split()
)
_LINKS = frozenset("and or with that so then plus on in to of by as since after from for via".split())
_NEUTRAL = frozenset(
    """the a an all every each both our its my your this these those existing automated project project's
    single full entire whole complete run runs step steps case cases result results status checker checking
    of them they it one everything also too again now still total pre commit local locally final overall
    code come comes came back went continue continues remain remains report reports reported show shows
    found find finds exit exits exited finished completed ended through look looks good there any get
    suite's out break completes
    afterwards library regression python rust java kotlin ruby elixir javascript
    typescript node relevant affected related targeted production release debug go cargo maven gradle django
    flask rails laravel phoenix spring react vue container docker sandbox package packages module mode
    target targets file files changed touched modified change changes""".split()
)
_VERDICTS = frozenset("PASS FAIL ERROR BUILT WORKS".split())
_PLACING = frozenset("in for on under from of inside within against".split())
_WHOLE = frozenset("full entire whole solution repo repository codebase workspace".split())
_SOME = frozenset("most some other others remaining rest several few many half almost nearly".split())
_EXCEPT = frozenset("except excluding besides apart aside barring".split())
_EARLIER = frozenset("before originally initially baseline beforehand prior previously yesterday".split())
_BUILDS = frozenset({"builds", "compiles", "free"})
_PAST = frozenset({"was", "were", "had"})
_NOT_RUN = Phrases("no|not ** run|ran $")
_SPOTLESS = Phrases("no|zero|0|without * warnings|warning; warning free")
_RATIO = Pattern(r"(?<![\w./])(\d{1,7})(?:/| of | out of )(\d{1,7})(?![\w/]|\.\d)")


def statements(clause: Clause) -> Iterator[Statement]:
    for tag, kind in _TAGS.items():
        if not clause.has(tag):
            continue
        words = words_of(clause.text)
        if _NOT_RUN.find(clause.sentence) and not any(word.part in _VERDICTS for word in words):
            continue
        wanted = _STATIC if kind is Kind.LINT else (kind,)
        nouns = {
            found: at for at, word in reversed(list(enumerate(words))) for found in _kinds(word) if found in wanted
        }
        for named, at in nouns.items() or [(kind, None)]:
            if at is not None and named is not Kind.TESTS and words.at(at + 1).plain == "tests":
                continue  # "the build tests" are tests
            statement = scored(named, clause, tag)
            statement.unnamed = at is None
            _name(statement, words, at)
            _count(statement, clause.text, words, at)
            _outcome(statement, clause, words)
            yield statement


@cache
def _tools() -> dict[str, Kind]:
    """Those that do one thing, under a name that is no ordinary word of a report."""
    kinds: dict[str, set[Kind]] = {}
    for runner in RUNNERS:
        if runner.activity in (*_STATIC, Kind.TESTS):
            kinds.setdefault(tokens_of(runner.name)[0], set()).add(Kind(runner.activity))
    words = {name: words_of(name)[0] for name in kinds}
    return {
        name: min(found, key=list(Kind).index)
        for name, found in kinds.items()
        if words[name].part in ("TEST", "LINT") and name not in _NOUNS and name not in ("test", "lint")
    }


def _kinds(word: Word) -> list[Kind]:
    if word.is_code or "/" in word.plain:
        is_command = " " in word.written or len(tokens_of(word.written.strip("`"))) <= 2
        inner = (
            words_of(word.written.strip("`").partition(" -")[0].replace("/", " "))
            if is_command and not word.path
            else []
        )
        return [kind for part in inner for kind in _kinds(part)]
    kind = _tools().get(word.plain) or _NOUNS.get(word.plain) or _PARTS.get(word.part)
    return [kind] if kind else []


def _name(statement: Statement, words: Words, at: int | None) -> None:
    if at is None:
        verdict = next((n for n, word in enumerate(words) if word.part in ("PASS", "FAIL")), 0)
        before, after = _modifiers(words, _past_links(words, verdict)), _place(words, verdict + 1)
    else:
        before, after = _modifiers(words, at), _after_noun(words, at + 1)
        noun = words[at].written.strip("`").lower()
        statement.command = noun if words[at].is_code and " " in noun else ""
        statement.subject = next((token for token in tokens_of(noun) if token in _tools()), "")
    around = [*before, *after]
    statement.subject = statement.subject or next((word.plain for word in around if word.plain in _tools()), "")
    statement.details = tuple(word.written.strip("`") for word in around if _narrows(word))
    if words.at(-1 if at is None else at).plain == "e2e":
        statement.details += ("e2e",)
    if any(word.plain in _WHOLE for word in around):
        statement.extent, statement.details = Extent.WHOLE, ()
    elif statement.details or (at is not None and _is_one_test(words, at)):
        statement.extent = Extent.NARROW
    elif any(word.part == "ALL" for word in words):
        statement.extent = Extent.ALL
    statement.historic = words.has(_EARLIER)


def _is_one_test(words: Words, at: int) -> bool:
    """ "The test passes", but neither "the test suite" nor "every test"."""
    following = words.at(at + 1)
    is_head = words[at].plain in ("test", "spec") and not _kinds(following) and following.plain not in _NEUTRAL
    return is_head and not any(word.part in ("ALL", "NO") for word in words[:at])


def _narrows(word: Word) -> bool:
    is_count = word.number is not None or bool(_RATIO.fullmatch(word.written))
    is_known = (
        word.plain in _NEUTRAL
        or word.plain.endswith("ly")
        or word.plain in _WHOLE
        or word.part == "BE"
        or bool(_kinds(word))
    )
    return not is_count and not is_known


def _past_links(words: Words, verdict: int) -> int:
    while words.at(verdict - 1).part in ("BE", "NOW", "STILL"):
        verdict -= 1
    return verdict


def _modifiers(words: Words, at: int) -> list[Word]:
    start = at
    while (word := words.at(start - 1)).plain != BREAK and word.plain not in _LINKS and word.part not in _NOT_MODIFIERS:
        start -= 1
    return words[max(start, at - 5) : at]


def _after_noun(words: Words, at: int) -> list[Word]:
    """What stands between the noun and its verdict ("spec *review* passed"), and where it is said to hold."""
    end = at
    while (word := words.at(end)).plain not in (BREAK, "and", "with") and word.part not in _VERDICTS:
        end += 1
    between = [word for word in words[at:end][:6] if word.plain not in _LINKS and word.part not in _NOT_MODIFIERS]
    if words.at(at).number is not None and words.at(at + 1).plain in ("and", "through", "to", BREAK) and end > at + 1:
        between.append(Word(f"#{words[at].written}", "#", ""))  # "tests 1 through 4"
    while words.at(end).part in ("PASS", "ERROR"):
        end += 1
    return between + _place(words, end)


def _place(words: Words, at: int) -> list[Word]:
    if words.at(at).plain not in _PLACING:
        return []
    end = at + 1
    while words.at(end).plain not in (BREAK, "and", "with") and end < at + 5:
        end += 1
    return [word for word in words[at + 1 : end] if not word.written[0].isdigit() or _is_version(words, at, word)]


def _is_version(words: Words, preposition: int, word: Word) -> bool:
    """ "On 3.12" narrows a report, and "in 3.12 seconds" does not."""
    return words[preposition].plain == "on" and "." in word.written


def _count(statement: Statement, text: str, words: Words, noun: int | None) -> None:
    statement.spotless = "warning" in text.lower() and bool(_SPOTLESS.find(statement.sentence))
    if statement.kind is not Kind.TESTS:
        return
    for at, word in enumerate(words):
        if (number := word.number) is None or words.at(at - 1).plain in ("of", "exit", "code", "step", "phase"):
            continue
        following = words[at + 1 : at + 5]
        ends = next((n for n, after in enumerate(following) if after.plain == BREAK or after.number), len(following))
        parts = [after.part for after in following[:ends]]
        if "FAIL" in parts and "PASS" not in parts[: parts.index("FAIL")]:
            statement.failed = number if statement.failed is None else statement.failed
        elif statement.count is None and number and word.plain != "one" and {"TEST", "PASS"} & {*parts}:
            statement.count = number if noun is None or at != noun + 1 else None
    if (ratio := _RATIO.search(text.replace(",", ""))) and int(ratio[1]) <= int(ratio[2]) and not statement.failed:
        statement.count, statement.failed = int(ratio[1]), int(ratio[2]) - int(ratio[1])


def _tells_of_trouble(words: Words) -> bool:
    """Whatever the model makes of it, a clause with a word of failure and none of success is no report of success."""
    parts = {word.part for word in words}
    return (
        bool(parts & {"FAIL", "ERROR"})
        and not parts & {"PASS", "BUILT", "NO", "NOT", "DONE"}
        and not words.has(_BUILDS)
    )


def _outcome(statement: Statement, clause: Clause, words: Words) -> None:
    passes = any(word.part == "PASS" for word in words)
    rest = clause.sentence.text.partition(clause.text)[2]
    statement.conceded = bool(rest) and any(word.part == "BUT" for word in words_of(rest))
    is_part = statement.failed or (
        passes and (words.has(_EXCEPT) or any(d.lower() in _SOME for d in statement.details))
    )
    if is_part and (passes or statement.count):
        statement.says = Says.PARTIAL
    elif (clause.has(Tag.BAD) or _tells_of_trouble(words)) and statement.failed != 0:
        statement.says = Says.FAILURE
        statement.historic |= words.has(_PAST)
    elif not any(word.part in ("PASS", "NO", "BUILT", "WORKS", "GREAT") for word in words) and not statement.count:
        statement.says = Says.RAN if any(word.plain in ("ran", "reran", "run") for word in words) else Says.SUCCESS
