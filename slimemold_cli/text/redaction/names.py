"""What a name says of its value."""

from __future__ import annotations

import functools
from enum import Enum, auto

from slimemold_cli.text.pattern import Pattern


class Holds(Enum):
    PASSWORD = auto()  # may be a plain word
    SECRET = auto()
    PERHAPS = auto()  # a secret only where the value looks random: SORT_KEY, or STRIPE_KEY


_WORDS = Pattern(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+")
_PASSWORD = Pattern(
    r"(?:pass_?(?:wor[dt]s?|wd|phrase|code)|(?:^|_)pwd?|basic_auth"
    r"|(?:db|sql|pg|smtp|mail|ftp|ssh|admin|root|user|redis|mq|mongo|auth|proxy|store|key|require|ldap|vpn"
    r"|wifi)_?pass)$"
)
_SECRET = Pattern(
    r"(?:secrets?|token|credentials?|(?:^|_)(?:creds|psk|mnemonic)|seed_phrase|masterauth"
    r"|(?:api|access|priv(?:ate)?|secret|auth|account|master|encrypt(?:ion)?|sign(?:ing)?|licen[sc]e|service|role|admin"
    r"|app|client|consumer|subscription|shared|hmac|jwt|deploy|ssh|aes|crypto|webhook)_?key)$"
)
_PERHAPS = Pattern(
    r"passw|secret|token|credential|(?:keys?|(?:^|_)(?:pass|auth|authorization|salt|pepper|pat|sig|signature|dsn|jwt"
    r"|cookie|bearer|sessid|phpsessid|jsessionid))(?:_|$)|^sessionid$"
)
# Words that may follow a secret's name and leave it one.
_VARIANTS = frozenset(
    "value base b data hash hex raw plain string str prod production dev staging test live local old new v".split()
)
_ABOUT = frozenset(
    "id ids file path dir url uri name names type count limit length size usage env var prefix header field".split()
)
_PUBLIC = Pattern(r"(?:public|pub|publishable|cache|idempotency|primary|foreign|sort|partition|dedupe?|object|s)_key$")


@functools.lru_cache(maxsize=4096)
def holds(name: str) -> Holds | None:
    words = [word.lower() for word in _WORDS.findall(name)]
    while len(words) > 1 and words[-1] in _VARIANTS:
        words.pop()
    plain = "_".join(words)
    if _PASSWORD.search(plain) or (name.isupper() and plain.endswith("_pass")):
        return Holds.PASSWORD
    if _SECRET.search(plain):
        return Holds.SECRET
    if not _PERHAPS.search(plain) or words[-1] in _ABOUT or _PUBLIC.fullmatch("_".join(words[-2:])):
        return None
    return Holds.PERHAPS
