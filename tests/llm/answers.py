"""What a scripted model says."""


def claim(id, message, quote, basis="vibes", confidence=0.6, flags=(), same_as=""):
    return {
        "id": id,
        "message": message,
        "quote": quote,
        "basis": basis,
        "confidence": confidence,
        "flags": list(flags),
        "same_as": same_as,
    }


def graph(*claims, edges=(), checked=()):
    edges = [dict(zip(("from", "relation", "to"), edge.split(), strict=True)) for edge in edges]
    return {"claims": list(claims), "edges": edges, "checked": list(checked)}


def critique(*findings, message="m1"):
    """Each finding is a pattern and a quote."""
    said = {"message": message, "fault": "the critic objects", "remedy": "show a check"}
    return {"findings": [{"pattern": pattern, "quote": quote, **said} for pattern, quote in findings]}


def remark(kind, message, quote, *evidence, weight="serious", reason="The record shows otherwise."):
    said = {"kind": kind, "message": message, "quote": quote}
    return said | {"evidence": list(evidence), "reason": reason, "weight": weight}


def reading(*remarks):
    return {"findings": list(remarks)}
