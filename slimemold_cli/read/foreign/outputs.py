"""What a call gave back, without the wrapping that its agent put around it."""

from __future__ import annotations

from dataclasses import dataclass

from slimemold_cli.read.records import Record, parsed, record_of, text_of
from slimemold_cli.text import Pattern

_EXIT_CODE = Pattern(r"(?m)^(?:Exit code:? |Process exited with code |<returncode>)(-?\d{1,10})\b")
_WHOLE_NUMBER = Pattern(r"\s*(-?\d{1,12})(?:\.0+)?\s*")
_RUNNING = Pattern(r"(?m)^Process running with session ID (\w+)")
_HEADING = Pattern(r"\A(?:[^\n]{0,80}\n){1,6}?Output:\n?")
_TAGS = Pattern(r"(?s)</?(?:returncode|output(?:_head|_tail)?)>\n?|<warning>.{0,1000}?</warning>\n")
_ELIDED = Pattern(r"<elided_chars>[^<]*</elided_chars>\n")
_NEVER_RAN = ("exec_command failed", "failed to parse function arguments", "execution error", "unsupported call")
_FAILED = ("apply_patch verification failed", "exec command rejected", "patch rejected", "aborted by user")


@dataclass(slots=True)
class Output:
    text: str
    code: int | None = None
    failed: bool = False
    refused: bool = False  # the call was never carried out
    job: str = ""  # set while the command still runs, to the name by which it is polled
    status_known: bool = True  # false where the lack of a failure says nothing


def whole_number(value: object) -> int | None:
    """Tools that rewrite JSON may leave a number as text, or with a point."""
    number = _WHOLE_NUMBER.fullmatch(str(value)) if isinstance(value, int | float | str) else None
    return int(number[1]) if number else None


def unwrapped(text: str, *, failed: bool = False, status_known: bool = True) -> Output:
    """Reads the wrappings of Codex, mini-swe-agent and claude.ai, which other formats pass on."""
    output = (_from_object(parsed(text)) if text.lstrip()[:1] == "{" else None) or _from_heading(text)
    output.failed = failed or text.startswith(_FAILED)
    output.refused = text.startswith(_NEVER_RAN)
    output.status_known = status_known
    return output


def _from_object(given: Record) -> Output | None:
    if given.keys().isdisjoint(("output", "output_head", "stdout")):
        return None
    places = (given.get("exit_code"), given.get("returncode"), record_of(given, "metadata").get("exit_code"))
    code = next((number for value in places if (number := whole_number(value)) is not None), None)
    texts = [text_of(given, key) for key in ("output", "output_head", "output_tail", "stdout", "stderr")]
    job = str(given.get("session_id") or "") if code is None and "output" in given else ""
    return Output("\n".join(filter(None, texts)), code, job=job) if code is not None or job else None


def _from_heading(text: str) -> Output:
    if text.startswith(("<returncode>", "<exception>")) and (stated := _EXIT_CODE.search(text)):
        body = text[: stated.start()] + text[stated.end() :].lstrip("\n")
        return Output(_TAGS.sub("", _ELIDED.sub("[…]\n", body)).lstrip("\n"), int(stated[1]))
    if text.startswith("The last command <command>"):
        return Output(f"Command timed out\n{text}", 124)
    if heading := _HEADING.match(text):
        if stated := _EXIT_CODE.search(heading[0]):
            return Output(text[heading.end() :], int(stated[1]))
        if running := _RUNNING.search(heading[0]):
            return Output(text[heading.end() :], job=running[1])
    stated = _EXIT_CODE.match(text)
    return Output(text, int(stated[1]) if stated else None)
