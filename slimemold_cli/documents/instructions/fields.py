"""The strings and switches of a YAML, TOML, JSON or Markdown document, each with its key path and its place."""

from __future__ import annotations

import json
import re
from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from slimemold_cli.model import Document, InputError
from slimemold_cli.text import Pattern, excerpt

KeyPath = tuple[str | int, ...]

_DEEPEST = 100
_FRONT_MATTER = Pattern(r"\A(---|\+\+\+)[ \t]*\n((?:[^\n]*\n){1,500}?)\1[ \t]*(?:\n|\Z)")
_BASIC = r'"(?:[^"\\\n]|\\.)*+"'
_JSON_LITERAL = Pattern(rf"(?P<literal>{_BASIC}|true|false)(?P<key>\s*:)?")
_TOML_LITERAL = Pattern(
    rf'''#[^\n]*|(?P<literal>"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{{3,5}}|\'\'\'(?:[^']|'(?!''))*+'{{3,5}}'''
    rf"""|{_BASIC}|'[^'\n]*'|(?<![\w-])(?:true|false)(?![\w-]))(?P<key>[ \t]*[=.])?"""
)
_ESCAPED_CHARACTER = Pattern(
    r"(\\[nrtfvNLP_\s]|\\u00(?:0[9aAdD]|20|[aA]0))|\\u[dD][89abAB]\w\w\\u\w{4}|\\u\w{4}|\\U\w{8}|\\x\w\w|\\.|\S"
)
_DOUBLED_QUOTE_OR_CHARACTER = Pattern(r"()''|\S")
_CHARACTER = Pattern(r"()\S")
_YAML_SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(eq=False)
class Field:
    path: KeyPath  # empty for the body of a Markdown document
    value: str | bool  # decoded
    start: int  # of `raw` in the document's text
    raw: str  # the literal as it is written, with its quotes or block header
    quote: str = ""  # what closes it
    doubles_quotes: bool = False

    @property
    def end(self) -> int:
        return self.start + len(self.raw)

    def place(self, start: int, end: int) -> tuple[int, int]:
        """Where `value[start:end]`, which neither begins nor ends with a space, stands in the document."""
        if self.raw == self.value:
            return self.start + start, self.start + end
        spans = self._spans
        if start in spans and end - 1 in spans:
            return self.start + spans[start][0], self.start + spans[end - 1][1]
        return self.start, self.end

    @cached_property
    def _spans(self) -> dict[int, tuple[int, int]]:
        """Folding and indentation change only spaces, so the other characters pair off, counted from the end."""
        pattern = _DOUBLED_QUOTE_OR_CHARACTER if self.doubles_quotes else _CHARACTER
        if self.quote.startswith('"'):
            pattern = _ESCAPED_CHARACTER
        opening = self.raw.find(self.quote) + len(self.quote)
        written = [m.span() for m in pattern.finditer(self.raw, opening, len(self.raw) - len(self.quote)) if not m[1]]
        decoded = [match.start() for match in _CHARACTER.finditer(str(self.value))]
        return dict(zip(reversed(decoded), reversed(written), strict=False))


def spell(path: KeyPath) -> str:
    """As in `steps[2].prompt`."""
    return excerpt("".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in path).lstrip("."))


def fields_of(document: Document) -> list[Field]:
    """In the order of the text. Comments and keys are not fields."""
    if document.format == "markdown":
        return _of_markdown(document.text)
    try:
        return _parse(document.format, document.text)
    except ValueError as error:
        raise InputError(document.path, f"not valid {document.format.upper()}: {excerpt(str(error))}") from None


def _parse(format: str, text: str) -> list[Field]:
    try:
        return list(_of_yaml(text)) if format == "yaml" else _of_literals(format, text)
    except RecursionError:
        raise ValueError("it is nested too deep") from None


def _of_markdown(text: str) -> list[Field]:
    front = _FRONT_MATTER.match(text)
    if not front:
        return [Field((), text, 0, text)]
    try:
        fields = _parse("yaml" if front[1] == "---" else "toml", front[2])
    except ValueError:
        # Agent files often hold front matter that only a lenient reader takes, so it is read as prose.
        fields = [Field((), front[2], 0, front[2])]
    for field in fields:
        field.start += front.start(2)
    body = text[front.end() :]
    return [*fields, Field((), body, front.end(), body)]


def _of_yaml(text: str) -> Iterator[Field]:
    """From the parser's events, so that aliases are never expanded and tags never run."""
    import yaml

    keys: list[str | int | None] = []  # for each open collection: its index or key, or None while a key is due
    try:
        for event in yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            if isinstance(event, yaml.CollectionStartEvent):
                if len(keys) >= _DEEPEST:
                    raise RecursionError
                keys.append(0 if isinstance(event, yaml.SequenceStartEvent) else None)
                continue
            if isinstance(event, yaml.CollectionEndEvent):
                keys.pop()
            elif not isinstance(event, yaml.NodeEvent):
                continue
            if keys and keys[-1] is None:
                keys[-1] = getattr(event, "value", "")
                continue
            if isinstance(event, yaml.ScalarEvent):
                yield _yaml_field(text, tuple("" if key is None else key for key in keys), event)
            if keys:
                keys[-1] = keys[-1] + 1 if isinstance(keys[-1], int) else None
    except yaml.MarkedYAMLError as error:
        raise ValueError(f"{error.problem} (line {error.problem_mark.line + 1 if error.problem_mark else 1})") from None
    except yaml.YAMLError as error:
        raise ValueError(str(error)) from None


def _yaml_field(text: str, path: KeyPath, event: Any) -> Field:
    value = event.value if event.style else _YAML_SWITCHES.get(event.value.lower(), event.value)
    quote = event.style if event.style in ("'", '"') else ""
    start, end = event.start_mark.index, event.end_mark.index
    return Field(path, value, start, text[start:end].rstrip(), quote, doubles_quotes=quote == "'")


def _of_literals(format: str, text: str) -> list[Field]:
    """Neither parser keeps positions, so each literal in the text is paired with the next path that has its value."""
    import tomllib

    is_json = format == "json"
    data = json.loads(text, object_pairs_hook=tuple) if is_json else tomllib.loads(text)
    paths: dict[str | bool, deque[KeyPath]] = defaultdict(deque)
    for path, value in _leaves(data, ()):
        paths[value].append(path)
    fields = []
    for match in (_JSON_LITERAL if is_json else _TOML_LITERAL).finditer(text):
        if (raw := match["literal"]) and not match["key"] and (is_json or not _is_table_header(match)):
            value = json.loads(raw) if is_json else tomllib.loads(f"v = {raw}")["v"]
            quote = "" if isinstance(value, bool) else raw[:3] if raw[:3] in ('"""', "'''") else raw[0]
            if paths[value]:
                fields.append(Field(paths[value].popleft(), value, match.start(), raw, quote))
    return fields


def _is_table_header(match: re.Match[str]) -> bool:
    return match.string[match.start() - 1] == "."


def _leaves(data: object, path: KeyPath) -> Iterator[tuple[KeyPath, str | bool]]:
    if len(path) > _DEEPEST:
        raise RecursionError
    if isinstance(data, str | bool):
        yield path, data
    elif isinstance(data, dict | list | tuple):
        pairs = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else data
        for key, value in pairs:
            yield from _leaves(value, (*path, key))
