"""Splits a command line into words, operators and redirections, in one pass."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum

from slimemold_cli.text import Pattern

MAX_DEPTH = 12
_MAX_STEPS = 6000
LITERAL_DOLLAR = "\0"  # a quoted `$`, kept apart until variables are expanded
SUBSTITUTED = "$(…)"

_BLANKS = Pattern(r"(?:[ \t\r]|[\\`]\r?\n|#[^\n]*+)*+")
_OPERATOR = Pattern(r"(?P<redirect>[\d&*]?(?:<<<|<<-?|>>|>&|<&|>\||[<>](?!\()))|&&|\|\||\|&|;;|[;&|()\n]")
_PLAIN = Pattern(r"(?:[^\s;&|()<>'\"\\$`]++|\\(?=[\w.])|\$\{[^}\n]{0,200}\}|\$(?![('])|(?<=\w)\(\))++")
_HERE_STRING = Pattern(r"(?s)@(['\"])\r?\n(.*?)(?:\n\1@|\Z)")  # PowerShell's
_IN_QUOTES = Pattern(r"(?:[^\"\\$`]++|\\(?![\"\\$`\n])|\$(?!\())++")


class Kind(Enum):
    WORD = 1
    OPERATOR = 2
    REDIRECT = 3


@dataclass(slots=True)
class Token:
    kind: Kind
    text: str
    start: int
    end: int
    quoted: bool = False
    body: str = ""  # of the here-document that this word delimits
    substitutions: list[list[Token]] = field(default_factory=list)


class Lexer:
    def __init__(self, source: str) -> None:
        self.source = source
        self.complete = True
        self._at = 0
        self._steps = 0

    def tokens(self, closer: str = "", depth: int = 0) -> list[Token]:
        """Up to the end, or to the `)` or backtick that closes a substitution."""
        found: list[Token] = []
        awaiting_body: list[Token] = []
        open_groups = 0
        while self._may_go_on(depth):
            if blanks := _BLANKS.match(self.source, self._at):
                self._at = blanks.end()
            if self._at >= len(self.source):
                break
            if closer and not open_groups and self.source[self._at] == closer:
                self._at += 1
                break
            if match := _OPERATOR.match(self.source, self._at):
                self._at = match.end()
                found.append(Token(Kind.REDIRECT if match["redirect"] else Kind.OPERATOR, match[0], *match.span()))
                open_groups = max(0, open_groups + (match[0] == "(") - (match[0] == ")"))
                while match[0] == "\n" and awaiting_body:
                    self._read_body(awaiting_body.pop(0))
                continue
            word = self._word(closer, depth)
            if found and found[-1].kind is Kind.REDIRECT and found[-1].text in ("<<", "<<-"):
                awaiting_body.append(word)
            found.append(word)
        return found

    def _may_go_on(self, depth: int) -> bool:
        self._steps += 1
        if self._steps > _MAX_STEPS or depth > MAX_DEPTH:
            self.complete = False
        return self.complete and self._at < len(self.source)

    def _word(self, closer: str, depth: int) -> Token:
        source = self.source
        word = Token(Kind.WORD, "", self._at, self._at)
        parts: list[str] = []
        in_quotes = False
        while self._may_go_on(depth):
            at, char = self._at, source[self._at]
            if at == word.start and (match := _HERE_STRING.match(source, at)):
                parts.append(match[2].replace("$", LITERAL_DOLLAR))
                self._at, word.quoted = match.end(), True
            elif match := (_IN_QUOTES if in_quotes else _PLAIN).match(source, at):
                parts.append(match[0])
                self._at = match.end()
            elif char == '"':
                in_quotes, word.quoted = not in_quotes, True
                self._at += 1
            elif char == "\\":
                parts.append(source[at + 1 : at + 2].replace("\n", "").replace("$", LITERAL_DOLLAR))
                self._at += 2
            elif source.startswith(("$(", "<(", ">("), at) or char == "`" != closer:
                self._at += 1 if char == "`" else 2
                inner = self.tokens("`" if char == "`" else ")", depth + 1)
                word.substitutions.append(inner)
                parts.append("\n".join(token.body for token in inner if token.body) or SUBSTITUTED)
            elif source.startswith(("'", "$'"), at):
                start = source.index("'", at) + 1
                end = source.find("'", start)
                end = len(source) if end < 0 else end
                parts.append(source[start:end].replace("$", LITERAL_DOLLAR))
                self._at, word.quoted = end + 1, True
            else:
                self._at += at == word.start  # an odd space, such as a form feed
                break
        word.text, word.end = "".join(parts), self._at
        return word

    def _read_body(self, delimiter: Token) -> None:
        start = at = self._at
        while at < len(self.source):
            end = self.source.find("\n", at)
            end = len(self.source) if end < 0 else end
            line = self.source[at:end]
            if line.strip().rstrip(')"') == delimiter.text:
                delimiter.body = self.source[start:at]
                self._at = at + line.index(delimiter.text) + len(delimiter.text)
                return
            at = end + 1
        delimiter.body, self._at = self.source[start:], len(self.source)
