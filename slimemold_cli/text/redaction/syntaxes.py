"""Secrets that are known by where they stand: in an address, a header, or the arguments of a program."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator

from slimemold_cli.text.pattern import Pattern
from slimemold_cli.text.redaction.values import Span, is_stand_in, looks_random

_ARGUMENT = r"[\"']?(?P<secret>(?<=\")[^\"\n]{1,200}(?=\")|(?<=')[^'\n]{1,200}(?=')|[^\s\"'`-][^\s\"'`]{0,200})"
_LATER = r"\b(?:[^\n|;&`]|(?<=\\)\n){0,200}?"  # in the same command
_QUOTED = r"[\"'](?P<secret>[^\"'\n]{1,200})[\"']"

# Each pattern is tried only where one of its hints stands, at the start of the hint.
_SYNTAXES = {
    "://": r"://(?:[^\s/:\"'`]{0,100}:(?P<secret>(?!\d{1,5}[/?])[^\s/\"'`]{1,200}|(?!\d)[^\s@\"'`]{1,60})"
    r"|(?P<random>[\w.~%-]{16,400}):?)@[\w\[$<{]",
    "hooks.slack.com discord webhook.office.com hooks.zapier.com": r"(?:hooks\.slack\.com/\w+|discord"
    r"(?:app)?\.com/api/webhooks"
    r"|webhook\.office\.com/webhookb2|hooks\.zapier\.com/hooks/catch)/(?P<secret>[\w/@-]{12,})",
    "bearer": r"(?i)bearer[ \t]{1,4}(?P<secret>(?=[a-z_.-]{0,40}\d)[\w.~+/=|-]{8,}|[\w~+/=]{20,})",
    "authorization": r"(?i)authorization[\"'\]]{0,2} ?[:=,] ?[\"'`]?(?:basic|token|bot|bearer|api-?key|key|ssws"
    r"|negotiate|ntlm)"
    r" (?P<secret>[\w.~+/=:|-]{8,})",
    "basic": r"Basic (?P<random>[A-Za-z0-9+/]{16,}={0,2})",
    "cookie": r"(?i)cookie[\"']?(?:: ?| )[\"']?[\w.-]{1,80}=(?P<secret>[^\s\"'`;]{1,4000}"
    r"(?:; ?(?!path|domain|expires|max-age|samesite)[\w.-]{1,80}=[^\s\"'`;]{1,4000}){0,50})",
    "curl": rf"curl{_LATER} (?:(?:-[a-zA-Z]{{0,4}}u ?|--"
    rf"(?:proxy-)?user[ =])[\"']?[^\s:]{{0,100}}:|-b [\"']?\w{{1,80}}=)"
    r"(?P<secret>[^\s\"'`]{1,400})",
    "mysql mariadb": rf"(?:mysql|mariadb)\w{{0,10}}{_LATER} -p{_ARGUMENT}",
    "7z": rf"7za?{_LATER} -p{_ARGUMENT}",
    "http": rf"https? (?:[^\n|;&`]{{0,200}}? )??(?:-a|--auth)[ =][\"']?[^\s:]{{1,100}}:{_ARGUMENT}",
    "infura.io alchemy.com": r"(?:infura\.io|alchemy\.com)(?:/ws)?/v\d/(?P<random>[\w-]{16,})",
    "sshpass": rf"sshpass -p ?{_ARGUMENT}",
    "login mongo mosquitto_": rf"(?:login |mongo(?:sh|dump|restore|export|import)? (?=-)|mosquitto_)(?:[^\n"
    rf"|;&`]{{0,200}}? )??-[pP] {_ARGUMENT}",
    "redis-cli": rf"redis-cli{_LATER} -a {_ARGUMENT}",
    "sqlcmd zip": rf"(?:sqlcmd|zip){_LATER} -P ?{_ARGUMENT}",
    "ldap": rf"ldap[a-z]{{3,8}}{_LATER} -w ?{_ARGUMENT}",
    "openssl": rf"openssl{_LATER} (?:-k |-pass(?:in|out|word)? pass:){_ARGUMENT}",
    "keytool": rf"keytool{_LATER} -\w{{0,4}}(?:store|key)pass {_ARGUMENT}",
    "htpasswd": rf"htpasswd -[a-zA-Z]{{0,4}}b[a-zA-Z]{{0,4}}(?: [^\s|>;&]{{1,100}}){{1,2}} {_ARGUMENT}",
    "smbclient": rf"smbclient{_LATER} -U ?[\"']?[^\s%]{{1,100}}%{_ARGUMENT}",
    "echo printf": rf"(?:echo|printf)(?: -n| [\"']?%s[\"']?)? {_ARGUMENT}[\"']? ?\| ?"
    r"[^\n|;&]{0,200}?(?:--password-stdin|--with-token|sudo -S|chpasswd|secret (?:put|set|create))",
    "-securestring": rf"(?i)-SecureString (?:-String )?{_QUOTED}",
    "identified": rf"(?i)identified (?:with \w{{1,40}} )?by {_QUOTED}",
    "auth credential login": rf"(?i)(?:auth ?= ?|auth|credentials?|login)\("
    rf"(?:[\"'][^\"'\n]{{1,100}}[\"']|\w{{0,20}}(?:user|name|mail)),"
    rf" ?{_QUOTED}",
    "code=": r"(?<=[?&])code=(?P<random>[\w%/.-]{16,})",
    "sqlplus": r"sqlplus(?: -\w{1,9})? \w{1,64}/(?P<secret>[^\s@]{1,200})",
    "secret": rf"secrets? (?:set|create|put){_LATER} (?:--body|--value|-b)[ =]{_ARGUMENT}",
    "vault": r"vault login (?P<random>[\w.-]{16,})",
    "ssh-keygen": rf"ssh-keygen{_LATER} -[NP] {_QUOTED}",
    "add_user": rf"add_user [\w.-]{{1,64}} {_ARGUMENT}",
    "machine": r"machine \S{1,100}\s{1,20}login \S{1,100}\s{1,20}password (?P<secret>\S{1,200})",
    ":5432:": r":5432:[\w*-]{1,64}:[\w*-]{1,64}:(?P<secret>\S{1,200})",
    "$2 $argon2 $6$ $y$ $apr1$": r"(?P<secret>\$(?:2[aby]|argon2\w{1,2}|6|y|apr1)\$[\w./+$=,]{20,})",
}
_PATTERNS = [(hints.split(), Pattern(source)) for hints, source in _SYNTAXES.items()]
_HINT = Pattern("|".join(re.escape(hint) for hints, _ in _PATTERNS for hint in hints))
# Every syntax holds one of these. Few sentences do, and they are quicker to search for than the hints.
_MARKS: tuple[str, ...] = ("://", " -", "$", "|", '("', "('", "@", "basic ", ":5432:", "code=", "_user")
_MARKS += ("hook", "bearer", "authorization", "cookie", "identified", "login", "/v2/", "/v3/")
_DATABASE = Pattern(r"(?<![\w.-])[\w.-]{1,64}:(?P<secret>[^\s\"'`]{1,200}?)@(?:tcp|unix)\(")  # as Go's drivers write it


def find(text: str, lower: str) -> Iterator[Span]:
    for mark in _MARKS:
        if mark in lower:
            break
    else:
        return
    for hint in _HINT.finditer(lower):
        for pattern in _patterns_for(hint[0]):
            if (match := pattern.match(text, hint.start())) and (group := match.lastgroup):
                value = match[group]
                if not is_stand_in(value) and (group == "secret" or looks_random(value)):
                    yield match.span(group)
    if "@tcp(" in lower or "@unix(" in lower:
        yield from (match.span("secret") for match in _DATABASE.finditer(text) if not is_stand_in(match["secret"]))


@functools.cache
def _patterns_for(hint: str) -> list[re.Pattern[str]]:
    return [pattern for hints, pattern in _PATTERNS if hint in hints]
