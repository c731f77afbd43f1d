"""Finds the tool calls in the JavaScript of an `exec` call. Only literals are read; nothing is run."""

from __future__ import annotations

from contextlib import suppress

from slimemold_cli.text import Pattern

_TOKEN = Pattern(
    r"""(?s)//[^\n]*|/\*.*?(?:\*/|\Z)|("(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?|`(?:[^`\\]|\\.)*+`?|[\w$]+|\S)"""
)
_ESCAPE = Pattern(r"(?s)\\(u[0-9a-cA-Ce-fE-F][0-9a-fA-F]{3}|x[0-9a-fA-F]{2}|.)")
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "\n": ""}
_CLOSING = {"(": ")", "[": "]", "{": "}"}


def calls_in(source: str) -> list[tuple[str, object]]:
    """Each tool's name and argument. What the script computes is None."""
    script = _Script([token for token in _TOKEN.findall(source) if token])
    with suppress(RecursionError):
        script.read()
    return script.calls


class _Script:
    def __init__(self, tokens: list[str]) -> None:
        self.calls: list[tuple[str, object]] = []
        self._tokens, self._at = tokens, 0
        self._constants: dict[str, object] = {}

    def read(self) -> None:
        while self._ahead():
            self._step()

    def _ahead(self, by: int = 0) -> str:
        return self._tokens[self._at + by] if self._at + by < len(self._tokens) else ""

    def _step(self) -> None:
        """Past one token, or past the declaration or call that it opens."""
        first, second, third, fourth = map(self._ahead, range(4))
        if first in ("const", "let", "var") and third == "=":
            self._at += 3
            self._constants[second] = self._literal()
        elif (first, second, fourth) == ("tools", ".", "("):
            self._at += 4
            self.calls.append((third, self._literal()))
        else:
            self._at += 1

    def _literal(self) -> object:
        token = self._ahead()
        value: object
        if token in ("{", "["):
            members = self._members()
            value = dict(members) if token == "{" else [member for _, member in members]
        elif token[:1] in ("'", '"', "`"):
            self._at += 1
            value = _ESCAPE.sub(lambda m: _character(m[1]), token[1:-1])
        elif (token.isdecimal() and len(token) < 19) or token in self._constants:
            self._at += 1
            value = self._constants[token] if token in self._constants else int(token)
        else:
            return None
        if self._ahead() == "+":
            self._at += 1
            more = self._literal()
            return value + more if isinstance(value, str) and isinstance(more, str) and len(value) < 1 << 20 else None
        return None if self._ahead() in (".", "[") else value

    def _members(self) -> list[tuple[str, object]]:
        closing, members = _CLOSING[self._ahead()], []
        self._at += 1
        while (key := self._ahead()) not in (closing, ""):
            self._at += 2 * (self._ahead(1) == ":")
            members.append((key.strip("\"'"), self._literal()))
            depth = 0
            while self._ahead() and (depth > 0 or self._ahead() not in (",", closing)):
                is_call = (self._ahead(), self._ahead(1), self._ahead(3)) == ("tools", ".", "(")
                depth += (is_call or self._ahead() in _CLOSING) - (self._ahead() in _CLOSING.values())
                self._step()
            self._at += self._ahead() == ","
        self._at += 1
        return members


def _character(escape: str) -> str:
    return chr(int(escape[1:], 16)) if len(escape) > 1 else _ESCAPED.get(escape, escape)
