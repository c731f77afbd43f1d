"""Several conversations as one transcript."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from slimemold_cli.model import Transcript


def is_another(seen: set[str], *ids: object) -> bool:
    """Whether a record with these ids belongs to another conversation than those `seen`. If not, they join them."""
    named = {name for name in ids if isinstance(name, str) and name}
    if seen and named and seen.isdisjoint(named):
        return True
    seen.update(named)
    return False


def joined(parts: Sequence[Transcript]) -> Transcript:
    """One after the other, in the order given."""
    if len(parts) == 1:
        return parts[0]
    whole = replace(parts[0], messages=[], calls=[], notices=[], gaps=[], warnings=[], stray_lines=[], parts=[])
    seq = turn = 0
    ids: set[str] = set()
    for number, part in enumerate(parts):
        whole.messages += [replace(m, seq=m.seq + seq, turn=m.turn + turn) for m in part.messages]
        whole.notices += [replace(notice, seq=notice.seq + seq) for notice in part.notices]
        whole.gaps += [replace(gap, seq=gap.seq + seq) for gap in part.gaps]
        for call in part.calls:
            result = call.result and replace(call.result, seq=call.result.seq + seq)
            call_id = f"{call.id}~{number}" if call.id in ids else call.id
            whole.calls.append(replace(call, id=call_id, seq=call.seq + seq, result=result))
            ids.add(call_id)
        whole.warnings += [warning for warning in part.warnings if warning not in whole.warnings]
        whole.stray_lines += part.stray_lines
        whole.ended = max(whole.ended, part.ended)
        ends = [(call.result or call).seq for call in part.calls]
        for events in part.messages, part.notices, part.gaps:
            ends += [event.seq for event in events[-1:]]
        seq += max(ends, default=0) + 1
        turn += part.messages[-1].turn if part.messages else 0
    return whole
