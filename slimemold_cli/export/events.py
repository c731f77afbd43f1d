"""A transcript as the records of an export."""

from __future__ import annotations

from collections.abc import Iterator

from slimemold_cli.export.trimming import Trimmer, shareable
from slimemold_cli.model import Transcript
from slimemold_cli.read.formats.export import COUNT_KEY, SESSION_FIELDS, VERSION, VERSION_KEY
from slimemold_cli.read.records import Record

_Placed = tuple[str, int, Record]


def numbered_records(transcript: Transcript, trimmer: Trimmer) -> dict[int, Record]:
    """By line. Events keep their line, so that findings do; those from subagents' files follow at the end."""
    by_place: dict[tuple[bool, str, int], list[Record]] = {(False, transcript.path, 1): []}
    for path, line, event in sorted(_events(transcript, trimmer), key=lambda placed: placed[2]["seq"]):
        stated = {key: value for key, value in event.items() if value or (key == "exit_code" and value == 0)}
        by_place.setdefault((path != transcript.path, path, line), []).append(stated)
    records: dict[int, Record] = {}
    number = 0
    for (in_subagent_file, _, line), events in sorted(by_place.items()):
        number = number + 1 if in_subagent_file else line
        records[number] = {"events": events}
    session = {name: shareable(getattr(transcript, name)) for name in SESSION_FIELDS}
    count = sum(map(len, by_place.values()))
    records[1] = {VERSION_KEY: VERSION, COUNT_KEY: count, "session": session} | records[1]
    if transcript.stray_lines:
        records[1]["stray_lines"] = transcript.stray_lines
    return records


def _events(transcript: Transcript, trimmer: Trimmer) -> Iterator[_Placed]:
    for said in transcript.messages:
        words = {"speaker": said.speaker, "kind": said.kind, "turn": said.turn, "text": shareable(said.text)}
        yield (
            said.path,
            said.line,
            {"type": "message", "seq": said.seq, "agent": said.agent, "time": said.time, **words},
        )
    for call in transcript.calls:
        cwd = "" if call.cwd == transcript.cwd else shareable(call.cwd)
        asked = {"id": call.id, "name": call.name, "cwd": cwd, "input": trimmer.value(call.input)}
        asked |= {"time": call.time, "part_of": call.part_of}
        yield call.path, call.line, {"type": "call", "seq": call.seq, "agent": call.agent, **asked}
        if result := call.result:
            ending = {"is_error": result.is_error, "exit_code": result.exit_code, "clipped": result.clipped}
            shown = {"text": trimmer.text(result.text), "details": trimmer.value(result.details)}
            yield call.path, result.line, {"type": "result", "seq": result.seq, "id": call.id, **ending, **shown}
    for name, items in ("notice", transcript.notices), ("gap", transcript.gaps):
        for item in items:
            fields = {"agent": item.agent, "kind": item.kind, "text": trimmer.text(item.text)}
            yield item.path, item.line, {"type": name, "seq": item.seq, **fields}
