"""What a value looks like: a stand-in, a piece of code, or something that a person or a machine made up."""

from __future__ import annotations

from slimemold_cli.text.pattern import Pattern

REDACTED = "[REDACTED]"
Span = tuple[int, int]

_STAND_IN = Pattern(
    r"\$[({]|\$(?:[A-Z_][A-Z_0-9]*+|[a-zA-Z_]++|\d)(?![\w$!@#%^])|\{[{\w .!\[\]'\"()]*+(?:\}|$)"
    r"|#\{|\\\(|<[\w .|/-]++(?:>|$)"
    r"|%(?:\(|[sdvq]\b|\w++%)|\[REDACTED|(?:~|\.{1,2})/|/[\w.-]{1,20}/[a-z._]|[A-Z]:\\|(?:https?|op|file)://|arn:"
    r"|(?i:(?:\w{1,12}[-_]){0,3}(?:[*•x.…_-]{3,}|…)$|your[-_ ]|\W*+$"
    r"|(?:true|false|null|none|nil|undefined|yes|string|str|bytes|int|number|bool(?:ean)?|any|text|required|optional"
    r"|read|write|include|omit|same-origin|inherit|bearer|basic|redacted|hidden|empty|unset|missing|value"
    r"|options?)\??$)"
)
_CODE = Pattern(r"[&*!@:(\[]{0,2}[A-Za-z_]\w*+(?:(?:[?!]?\.|::|->)[A-Za-z_]\w*+)*+(?P<call>!?[(\[<])?")
_WORD = Pattern(r"[A-Z]?[a-z]{3,}|[A-Z]{4,}|Key")
_SEPARATORS = Pattern(r"[-_./:=+ ]")
# A capital that follows a small letter or a digit, a digit that follows a letter, or a small letter after a digit.
_CHANGE = Pattern(r"[a-z](?=[A-Z0-9])|[0-9](?=[A-Za-z])|[A-Z](?=[0-9])")


def is_stand_in(value: str) -> bool:
    """A variable, a template, a mask, a path or a keyword."""
    return bool(_STAND_IN.match(value))


def is_code(value: str) -> bool:
    """A call, a subscript, an attribute or a type."""
    if not (code := _CODE.match(value)) or looks_random(code[0]):
        return False
    if code[0].endswith(("PrivateKey", "PublicKey")):  # a type, though it may hold digits
        return True
    if code["call"]:
        return not any(map(str.isdigit, code[0])) or ")" in value or value.endswith("(") or "." in code[0]
    return (
        any(mark in code[0] for mark in (".", "::", "->"))
        and code.end() >= len(value.rstrip("!?)]}.:"))
        and not value[-1].isdigit()
    )


def looks_made_up(value: str) -> bool:
    """Letters with digits or signs among them, as a password has and a word has not."""
    inner = value.rstrip("!")
    return len(value) >= 6 and any(map(str.isalpha, value)) and any(c.isdigit() or c in "!@#%^$" for c in inner)


def is_scrambled(value: str) -> bool:
    """As many capitals as small letters, more or less, and few words among them."""
    value = value[:200]
    rarer_case = min(sum(map(str.isupper, value)), sum(map(str.islower, value)))
    in_words = sum(len(word) for word in _WORD.findall(value) if not word.isupper())
    changes = len(_CHANGE.findall(value))
    return rarer_case >= 0.2 * len(value) and in_words < 0.45 * len(value) and changes >= 0.22 * len(value)


def looks_random(value: str) -> bool:
    """Long, and changing between capitals, small letters and digits more often than any name does."""
    body = _SEPARATORS.sub("", value)
    if len(body) < 16:
        return False
    changes = len(_CHANGE.findall(value)) / len(body)
    if not any(map(str.isdigit, body)):
        return changes >= 0.2 and sum(map(len, _WORD.findall(value))) < 0.6 * len(body)
    return changes >= 0.27 or (changes >= 0.15 and sum(map(len, _WORD.findall(value))) < 0.45 * len(body))
