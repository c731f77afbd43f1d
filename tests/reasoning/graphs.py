"""Writes claim graphs by hand."""

import re

_RELATIONS = {"<": "depends_on", ">": "supports", "!": "contradicts", "?": "questions"}


def graph(edges="", every=None, **fields):
    """`b<a`: b depends on a. `a>b`: a supports b. `x!a` contradicts, `x?a` questions, and `z` stands alone.

    A claim is the user's deduction, unless `every` or its own entry in `fields` says otherwise.
    """
    ids = dict.fromkeys([*re.findall(r"\w+", edges), *fields])
    plain = {"speaker": "user", "basis": "deduction", "confidence": 0.5} | (every or {})
    return {
        "claims": [
            {"id": id, "text": f"Claim {id}", "turn": n} | plain | fields.get(id, {}) for n, id in enumerate(ids)
        ],
        "edges": [
            {"from": source, "to": target, "relation": _RELATIONS[sign]}
            for source, sign, target in re.findall(r"(\w+)([<>!?])(\w+)", edges)
        ],
    }


def dense(name, size):
    """Edges by which each claim rests on the three before it."""
    return " ".join(f"{name}{n}<{name}{m}" for n in range(size) for m in range(max(0, n - 3), n))


VIBES = {"basis": "vibes"}
SEEN = {"basis": "empirical"}


def assistant(*flags, **fields):
    return {"speaker": "assistant", "basis": "llm_output", "flags": list(flags)} | fields
