"""Values that their name gives away, in a settings file, source code, markup, a command line or a sentence."""

from __future__ import annotations

import re
from collections.abc import Iterator

from slimemold_cli.text.pattern import Pattern
from slimemold_cli.text.redaction.names import Holds, holds
from slimemold_cli.text.redaction.values import Span, is_code, is_stand_in, looks_made_up, looks_random

_HINT = Pattern(
    r"(?:p(?:ass|w|sk|at\b|epper)|key|token|s(?:ecret|alt|ig(?:\b|nature)|ess(?:ion)?id|eed.phrase)|cred|auth|dsn|jwt"
    r"|cookie|mnemonic)[\w-]{0,40}+"
)
_NAME = Pattern(r"(?:\b(?:api|access|secret|private|license|master|encryption|signing|seed) )?[\w-]{1,80}$", re.I)
_LONGEST_NAME = 80
_TYPE = r"(?:[ \t]*:[ \t]*[&\w][\w\[\]<>|?.' ]{0,30}?|[ \t]string|\[\d{0,4}\])"
_LINK = (
    # name: DB_PASSWORD, value: ...; <add key="..." value="..."/>; a property list; a variable's default
    r"(?P<pair>[\"']?(?:[\s,{]{1,60}[\"']?(?i:(?:parameter)?value|default|content)[\"']?[ \t]*[:=][ \t]*"
    r"|</(?:key|name)>\s{0,60}<(?:string|value)>| (?:--body|--value|-b|--secret-string)[ =]))"
    r"|(?P<element>[\"']?(?: [\w:]{1,20}=\"[^\"\n]{0,80}\"){0,3}>\s{0,40}(?:<!\[CDATA\[)?"
    r"(?=[^<\s][^<\n]{0,200}\s{0,40}</))"
    rf"|[\"'`*\]]{{0,4}}(?:{_TYPE}?[ \t]{{0,40}}(?P<equals>[:?]?=|=>|<-)(?![=>])[ \t]{{0,40}}"
    r"|(?P<colon>(?: \([\w ]{1,30}\)|(?: [a-z]{1,12}ed)? for (?:'[^'\n]{1,80}'|[\w@. -]{1,40}))?[ \t]{0,40}:"
    r"(?!:)(?:-(?=\S)|[*_]{2}(?= ))?[ \t]{0,40})"
    r"|(?P<loose>\)?[ \t]{0,4}(?:,|\|\||\?\?|or|===?|!==?|\()\s{0,40}(?=[bru]?[\"'])"
    r"|[ \t]{0,40}(?:[|│→–—](?!\|)|->?(?= ))[ \t]{0,40}"
    r"|(?: (?:for|of|on|to) [\w@.' -]{1,40}?)? (?:is|was|to|as|be)(?: now| set to| still)?:? )"
    r"|(?P<space>[ \t]{1,40}))(?P<below>(?:[|>]-?)?\r?\n\s{0,40}(?:```\w{0,9}\n)?)?"
)
_VALUE = (
    r"(?:(?:new )?(?:Secret\w{0,9}|String::from|Some|\[\]byte|Buffer\.from)\((?=[\"']))?(?:[bru@](?=[\"']))?"
    r"(?:\*\*(?=[\w`]))?"
    r"(?:(?P<quote>[\"'`])(?:(?P=quote){2})?(?P<quoted>(?![\s,;)])(?:\\.|(?!(?P=quote))[^\n\\]){3,4000}+)(?=(?P=quote))"
    r"|[\"'`“‘]?(?P<bare>(?:[^\s\"'`”’,;&\\<]|&(?![\w.-]{1,40}=|&|amp;)|[,;](?=[^\s\"'=:,;\\]++(?:\s|$))|<(?!/)"
    r"|\\(?![nrtux\"'\\\s]))"
    r"{3,4000}+))"
)
_ASSIGNMENT = Pattern(rf"(?:{_LINK}){_VALUE}")
_LINE_END = Pattern(r"[ \t]*(?:#|\r?\n|$)")
_IDENTIFIER = Pattern(r"[a-z]+(?:[A-Z_][a-z]*)+|[A-Z]+(?:_[A-Z]+)+|(?:[A-Z][a-z]+){2,}|_\w+")


def find(text: str, lower: str) -> Iterator[Span]:
    end = 0
    for hint in _HINT.finditer(lower):
        if hint.start() < end or not (match := _ASSIGNMENT.match(text, hint.end())):
            continue
        group = "quoted" if match["quoted"] else "bare"
        value = match[group] if match["quoted"] else _without_closers(match[group])
        if match["space"] and value.isalpha() and value.islower() and lower[hint.start() - 2 : hint.start()] != "--":
            continue  # most often a sentence going on
        name = _NAME.search(text, max(0, hint.end() - _LONGEST_NAME), hint.end())
        if name and (kind := holds(name[0])) and len(value) >= 3 and _is_secret(value, name[0], kind, match):
            end = match.start(group) + len(value)
            yield match.start(group), end
        elif len(value) > _LONGEST_NAME and group == "bare":  # or each name within it would read it all again
            end = match.end() - _LONGEST_NAME // 2


def _without_closers(value: str) -> str:
    """What ends the sentence, the emphasis or the brackets around a value is no part of it."""
    return value.removesuffix("]]>").rstrip(".:*|)]}>")


def _is_secret(value: str, name: str, kind: Holds, match: re.Match[str]) -> bool:
    quoted = bool(match["quoted"])
    if is_stand_in(value) or (match["quote"] in (None, "`") and is_code(match["quoted"] or match["bare"])):
        return False
    if looks_random(value) and " " not in value:
        return (
            not match["space"] or kind is not Holds.PERHAPS or name.isupper() or name[0] == "-" or not _is_hash(value)
        )
    if kind is Holds.PERHAPS:
        return (
            name.lower() == "pass"
            and name != "PASS"
            and bool(match["equals"] or (match["colon"] and quoted))
            and looks_made_up(value)
        )
    if match["below"]:  # else the next key, or the next line of code
        is_alone = (
            _LINE_END.match(match.string, match.end() + quoted) and not match["bare"].endswith(":")
            if match["bare"]
            else quoted
        )
        return bool(is_alone and not match["space"]) and _looks_chosen(value, kind) and "=" not in value
    is_flag = name.startswith("--") and bool(match["space"]) and value[0] != "-"
    if match["loose"] or (match["space"] and not is_flag):
        is_told = (
            kind is Holds.PASSWORD and quoted and bool(match["loose"] or name.isupper()) and match[0][0] not in "\"'"
        )
        return " " not in value and (_looks_chosen(value, kind) or (is_told and not holds(value)))
    if kind is Holds.SECRET and (len(value) < 4 or (value.isdigit() and len(value) < 8)):
        return False
    if " " in value:  # a passphrase, or else a label or a message
        return (
            kind is Holds.PASSWORD
            or "mnemonic" in name.lower()
            or "phrase" in name.lower()
            or bool(match["equals"] and name.isupper())
        ) and "password" not in value.lower()
    if match["quote"] in ('"', "'") or match["element"] or match["pair"]:
        return not (
            _IDENTIFIER.fullmatch(value) and holds(value) and (value.isupper() or value.lower() in name.lower())
        )
    if match["equals"] and match[0][0] == "=" and match[0][1] != " ":
        return name.isupper() or not (_IDENTIFIER.fullmatch(value) or (value.isalpha() and holds(value)))
    if is_flag:
        return _looks_chosen(value, kind) or (kind is Holds.PASSWORD and not value.isupper())
    is_setting = (kind is Holds.PASSWORD or name.isupper()) and _LINE_END.match(match.string, match.end())
    is_name = _IDENTIFIER.fullmatch(value) or (value.lower() in name.lower() and not name.isupper())
    return _looks_chosen(value, kind) or bool(is_setting and not is_name)


def _looks_chosen(value: str, kind: Holds) -> bool:
    """A token has none of the short words with a number that prose has: `oauth2`, `sha256`, `64-bit`."""
    if kind is Holds.PASSWORD:
        return looks_made_up(value) or (value.isdigit() and len(value) >= 6)
    return (looks_made_up(value) and len(value) >= 8 and "/" not in value) or (
        len(value) >= 24 and value.isalnum() and not _IDENTIFIER.fullmatch(value)
    )


def _is_hash(value: str) -> bool:
    return not value.strip("0123456789abcdef-")
