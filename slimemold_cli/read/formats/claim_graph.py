"""A claim graph, `{"claims", "edges"}`: written by hand, exported, or our own JSON report."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from typing import TypeVar

from slimemold_cli.model import Basis, Claim, ClaimGraph, Edge, Flag, InputError, Relation, Speaker
from slimemold_cli.read.records import NumberedRecord, Record, line_of, text_of

CLAIM_LIMIT = 1_000_000
_Choice = TypeVar("_Choice", bound=StrEnum)


def recognises(record: Record) -> bool:
    return isinstance(record.get("claims"), list)


def read(path: str, records: Iterable[NumberedRecord]) -> ClaimGraph:
    graph = ClaimGraph(path=path)
    for line, record in records:
        if isinstance(record, str) or not recognises(record):
            raise InputError(path, f"line {line} is no part of the claim graph")
        if len(graph.claims) + len(record["claims"]) > CLAIM_LIMIT:
            raise InputError(path, f"the graph has more than the limit of {CLAIM_LIMIT:,} claims")
        if not isinstance(record.get("edges", []), list):
            raise InputError(path, "'edges' is not a list")
        graph.guessed |= record.get("guessed_edges") is True
        for key, parse in ("claims", _add_claim), ("edges", _add_edge):
            for number, item in enumerate(record.get(key, []), 1):
                try:
                    if not isinstance(item, dict):
                        raise ValueError("is not an object")
                    parse(graph, item, line_of(item, line))
                except ValueError as error:
                    raise InputError(path, f"{key[:-1]} {number} {error}") from None
    _check_ids(graph)
    return graph


def _choice(kind: type[_Choice], value: object, name: str) -> _Choice:
    try:
        return kind(str(value).strip().lower())
    except ValueError:
        raise ValueError(f"has the {name} {str(value)[:40]!r}; use one of {', '.join(kind)}") from None


def _id(item: Record, *keys: str) -> str:
    for key in keys:
        if isinstance(item.get(key), str | int):
            return str(item[key])
    raise ValueError(f"has no {keys[0]!r}")


def _add_claim(graph: ClaimGraph, item: Record, line: int) -> None:
    speaker = _choice(Speaker, item.get("speaker") or "user", "speaker")
    default_basis = Basis.LLM_OUTPUT if speaker is Speaker.ASSISTANT else Basis.VIBES
    confidence = 0.5 if item.get("confidence") is None else item["confidence"]
    if not isinstance(confidence, int | float) or not 0 <= confidence <= 1:
        raise ValueError("has a confidence that is not a number from 0 to 1")
    if not (text := text_of(item, "text") or text_of(item, "quote")):
        raise ValueError("has no 'text'")
    listed = item.get("flags")
    if listed is None:  # the predecessor's export has a column for each flag
        listed = [flag for flag in Flag if item.get(flag)]
    if not isinstance(listed, list):
        raise ValueError("has 'flags' that are not a list")
    turn = item.get("turn", item.get("turn_number"))
    graph.claims.append(
        Claim(
            id=_id(item, "id"),
            text=text,
            speaker=speaker,
            basis=_choice(Basis, item.get("basis") or default_basis, "basis"),
            confidence=confidence,
            flags=tuple(_choice(Flag, flag, "flag") for flag in listed),
            path=graph.path,
            line=line,
            quote=text_of(item, "quote") or text,
            session=str(item.get("session") or item.get("session_id") or ""),
            turn=turn if isinstance(turn, int) else 0,
            same_as=_id(item, "same_as") if item.get("same_as") is not None else None,
            challenged=bool(item.get("challenged")),
            closed=bool(item.get("closed")),
            is_action=bool(item.get("action")),
        )
    )


def _add_edge(graph: ClaimGraph, item: Record, _line: int) -> None:
    relation = _choice(Relation, item.get("relation"), "relation")
    ends = _id(item, "from", "from_id"), _id(item, "to", "to_id")
    graph.edges.append(Edge(*ends, relation, stated=item.get("stated") is not False))


def _check_ids(graph: ClaimGraph) -> None:
    ids: set[str] = set()
    for claim in graph.claims:
        if claim.id in ids:
            raise InputError(graph.path, f"two claims have the id {claim.id[:40]!r}")
        ids.add(claim.id)
    named = [end for edge in graph.edges for end in (edge.source, edge.target)]
    for claim_id in named + [claim.same_as for claim in graph.claims if claim.same_as is not None]:
        if claim_id not in ids:
            raise InputError(graph.path, f"an edge or 'same_as' names {claim_id[:40]!r}, but no claim has that id")
