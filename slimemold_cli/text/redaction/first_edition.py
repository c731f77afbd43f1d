"""Redaction as the first release had it. Fingerprints hash what it gives, so it must never change."""

from __future__ import annotations

import re

from slimemold_cli.text.pattern import Pattern

REDACTED = "[REDACTED]"

_TOKENS = Pattern(
    r"(?<![A-Za-z0-9])(?:sk-[\w-]{16,}|[sr]k_(?:live|test)_\w{10,}|whsec_\w{16,}|gh[pousr]_\w{16,}|github_pat_\w{20,}"
    r"|glpat-[\w-]{16,}|xox[a-z]-[\w-]{10,}|xapp-[\w-]{10,}|(?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\w-]{30,}|ya29\.[\w-]{20,}"
    r"|npm_[A-Za-z0-9]{30,}|pypi-[\w-]{40,}|hf_[A-Za-z0-9]{30,}|SG\.[\w-]{16,80}\.[\w-]{16,}|dop_v1_\w{30,}"
    r"|eyJ(?<![\w-]eyJ)[\w-]{8,}+\.[\w-]{8,}+\.[\w-]{8,}|hooks\.slack\.com/services/[\w/]{20,})"
    r"|-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(?:[\w+/=\s\\:,]|-(?!----))*+(?:-----END [A-Z ]{1,50}-----)?"
)
# A key's body outlives its header once the text is cut into lines or sentences.
_KEY_BODY = Pattern(
    r"(?<![\w+/])(?=[\w+/]{0,59}[0-9])(?=[\w+/]{0,59}[A-Z]{2})(?=[\w+/]{0,59}[a-z])[A-Za-z0-9+/]{60,}={0,2}"
)
_SECRET_NAME = (
    r"(?:pass(?:word|wd|phrase)|_pass|_pwd|secret|token|credentials?"
    r"|(?:api|access|private|secret|auth|account)[_ -]?key)"
)
_VALUE = r"(?P<secret>(?<=\")[^\"\n]{4,200}(?=\")|(?<=')[^'\n]{4,200}(?=')|[^\s\"'`,;&]{4,})"
_NAMED_SECRETS = (
    ("://", Pattern(r"://[^\s/:@]{0,100}:(?P<secret>[^\s/]{1,200})@")),
    ("bearer ", Pattern(r"(?i)bearer (?P<secret>(?=[a-z]{0,40}[\d._-]\w)[\w.~+/=-]{8,}|[\w.~+/=-]{20,})")),
    ("authorization", Pattern(r"(?i)authorization[\"']?: ?[\"']?(?:basic|token|bot) (?P<secret>[\w.~+/=-]{8,})")),
    ("curl", Pattern(r"(?:-u|--user)[ =][\"']?[^\s:]{1,100}:(?P<secret>[^\s\"']{1,200})")),
    ("mysql", Pattern(r" -p[\"']?(?P<secret>[^\s\"']{3,200})")),
    ("sshpass", Pattern(r"sshpass -p ?[\"']?(?P<secret>[^\s\"']{1,200})")),
    (" login ", Pattern(r" login [^\n]{0,100}?-p [\"']?(?P<secret>[^\s\"']{1,200})")),
)
_ASSIGNED = Pattern(
    rf"(?i)(?:--[\w-]{{0,20}}?{_SECRET_NAME} (?![-<])|{_SECRET_NAME}[\"'`*]{{0,2}}"
    rf"(?P<link> ?[=:]=?>? ?| is | was | to | (?=[\"'`])))[\"'`]?{_VALUE}"
)
_SECRET_HINTS = ("passw", "passphrase", "_pass", "_pwd", "secret", "token", "key", "credential")
# Most text holds no run long enough for a key, and searching its outline for one is far quicker than any pattern.
_OUTLINE = bytes(ord("x" if chr(code).isalnum() or chr(code) in "_-.+/" else " ") for code in range(256))
_TOKEN_RUN, _KEY_RUN = b"x" * 15, b"x" * 60


def redact(text: str) -> str:
    """The text with keys, tokens and passwords replaced."""
    outline = text.encode(errors="replace").translate(_OUTLINE)
    if _TOKEN_RUN in outline or "-----BEGIN" in text:
        text = _TOKENS.sub(REDACTED, text)
    if _KEY_RUN in outline:
        text = _KEY_BODY.sub(lambda match: match[0] if match[0].count("/") > 4 else REDACTED, text)
    lower = text.lower()
    for hint, pattern in _NAMED_SECRETS:
        if hint in lower:
            text = pattern.sub(_hide, text)
    for hint in _SECRET_HINTS:
        if hint in lower:
            return _ASSIGNED.sub(_hide_assigned, text)
    return text


def _hide(match: re.Match[str]) -> str:
    start, end = match.span("secret")
    return match.string[match.start() : start] + REDACTED + match.string[end : match.end()]


def _hide_assigned(match: re.Match[str]) -> str:
    """Prose speaks of tokens and passwords too ("the token is expired"), so there a value must look like one."""
    value, link = match["secret"].rstrip(".)*"), match["link"] or "="
    if value.startswith(("$", "[REDACTED", "{{", "<")):
        return match[0]
    quoted = match.string[match.start("secret") - 1] in "\"'"
    assigned = link == "=" or (quoted and link.strip() in (":", "=", ":=", "=>"))
    is_password = "pass" in match.string[match.start() : match.start("secret")].lower()
    mixed = any(c.isdigit() or c in "!@#%^" for c in value) and any(map(str.isalpha, value))
    wordless = len(value) >= 20 and "(" not in value and "." not in value
    if assigned or (mixed and len(value) >= 6) or wordless or (is_password and (quoted or link.strip() == ":")):
        return _hide(match)
    return match[0]
