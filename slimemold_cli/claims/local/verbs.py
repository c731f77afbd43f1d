"""What can be told of a sentence's verb without parsing it."""

from __future__ import annotations

from slimemold_cli.claims.local import cues
from slimemold_cli.claims.terms import FUNCTION_WORDS
from slimemold_cli.text import CODE, QUOTED

_COMMANDS = frozenset(
    """accept add adjust allow analyse analyze append apply ask avoid build calculate call change check choose clean
    click close collect commit compare compute configure confirm consider continue convert copy create define delete
    deploy describe detect determine disable display do document drop edit enable ensure execute explain explore export
    extract fall fetch filter find finish fix focus follow generate get give go handle help identify ignore implement
    import improve include insert install investigate keep leave limit list load look make mark merge modify move open
    parse pass pick print proceed provide push put read rebase refactor remember remove rename replace report rerun
    reset restart restore return revert review rewrite run save search see select send set show skip split start stop
    store suggest summarise summarize switch take tell test think track try update upgrade use validate verify wait
    walk wrap write""".split()
)
_BEFORE_COMMAND = frozenset(
    "and also but so now then first next finally just please ok okay yes no or maybe always never instead only".split()
)
# These show that a first word such as "build" or "search" is a noun.
_AFTER_NOUN = frozenset(
    """is are was were has have had will would can should must of isn't doesn't don't won't passes passed fails failed
    succeeds succeeded takes took means""".split()
)
_ALSO_NOUNS = frozenset("build test search load report review import export deploy commit display".split())
_SMALL_WORDS = FUNCTION_WORDS | {CODE, QUOTED}
_DETERMINERS = frozenset("a an the this that it if what whether them these those all my your our me".split())
_SUBJECTS = frozenset("i we you he she it they this that there nobody everyone nothing everything".split())
_IRREGULAR = frozenset("ran made took went got gave came broke grew fell rose lost won left kept sent said".split())
_LOOKING = frozenset(
    """measured checked tested ran counted observed saw seen noticed queried traced timed profiled benchmarked
    reproduced verified confirmed tried weighed surveyed sampled inspected logged recorded compared interviewed polled
    pulled tracked watched looked audited asked phoned rang visited found analysed analyzed examined monitored grepped
    tallied reviewed searched calculated spoke talked rehearsed piloted trialled trialed""".split()
)
_OBSERVERS = frozenset({"i", "we", "i've", "we've"})
_BEFORE_VERB = frozenset("have had just also actually then already finally personally carefully both".split())


def is_command(words: list[str]) -> bool:
    """Of a sentence of at least three words."""
    at = 0
    while at < 2 and words[at] in _BEFORE_COMMAND:
        at += 1
    if words[at] not in _COMMANDS:
        return False
    following = words[at + 1 : at + 4]
    if words[at] in _ALSO_NOUNS and len(following) > 2 and _SMALL_WORDS.isdisjoint(following[:2]):
        return False  # "Test coverage fell sharply"
    return not following or following[0] in _DETERMINERS or _AFTER_NOUN.isdisjoint(following)


def has_verb(words: list[str], marks: int) -> bool:
    if marks & cues.FINITE or (words and words[0] in _SUBJECTS) or not _IRREGULAR.isdisjoint(words):
        return True
    return any(word.endswith(("ed", "s")) for word in words[:-1]) or (len(words) > 2 and words[-1].endswith("ed"))


def tells_of_looking(words: list[str]) -> bool:
    """ "I measured ...", or any deed of the speaker's that ends in figures: "we fired 20 tiles and 10 cracked"."""
    if _OBSERVERS.isdisjoint(words):
        return False
    for at, word in enumerate(words):
        if word in _OBSERVERS:
            verb = next((later for later in words[at + 1 : at + 4] if later not in _BEFORE_VERB), "")
            if verb in _LOOKING or (verb.endswith("ed") and verb != "need" and figures_in(words) > 1):
                return True
    return False


def figures_in(words: list[str]) -> int:
    return sum(word[0].isdigit() for word in words)
